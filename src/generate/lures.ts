// The wrong turns of a graded maze.
import type { Work } from '../maze/work';
import { eachWall, joinPieces } from './join-pieces';
import { DONE, FRONTIER, UNREACHED, type Site } from './site';
import { isPause } from './stages';
import { compassFor } from './walkers';

/** A lure has at most this share of all their cells, so that one lucky guess is not enough. */
const LARGEST_SHARE = 0.4;
/** A long route has more of them: at least one for this many of its cells. */
const ROUTE_PER_LURE = 20;
/** A lure may always have this many cells. With fewer, its end would be in sight. */
const SMALL_LURE = 12;

/** From a cell of the route to a neighbour off it: how much better it looks than the route. */
type Pull = (cell: number, turn: number) => number;

/**
 * Builds a perfect maze round a route in a fresh site, with as many of the passages of `carved`
 * as it can keep. About `lured` cells lie in lures: dead ends behind turns that look better than
 * the route. The rest lie behind turns that look worse.
 */
export function* hangBranches(
  site: Site,
  carved: Site,
  route: number[],
  lured: number,
): Work<void> {
  site.open(route[0], DONE);
  for (let i = 1; i < route.length; i++) site.carve(route[i - 1], route[i], DONE);
  const pull = pullAlong(site, route);
  const share = Math.min(LARGEST_SHARE, ROUTE_PER_LURE / route.length);
  let left = lured;
  for (const [cell, turn] of temptingTurns(site, route, pull)) {
    const size = Math.min(left, Math.max(SMALL_LURE, share * lured));
    left -= yield* growLure(site, carved, cell, turn, size);
  }
  yield* hangRest(site, carved, route, pull);
}

/** The pull of a turn is the distance to the route's end that it seems to save: -2 to 2 cells. */
function pullAlong(site: Site, route: number[]): Pull {
  const distance = compassFor(site, route[route.length - 1]);
  const onward = new Map(route.map((cell, place) => [cell, route[place + 1] ?? cell]));
  return (cell, turn) => distance(onward.get(cell) ?? cell) - distance(turn);
}

/** The best first. People also trace a maze back from its goal, so the best tempt both ways. */
function temptingTurns(site: Site, route: number[], pull: Pull): [number, number][] {
  const pullBack = pullAlong(site, [...route].reverse());
  const turns: { ends: [number, number]; worth: number }[] = [];
  for (const cell of route) {
    for (const offset of site.offsets) {
      const turn = cell + offset;
      if (site.marks[turn] !== UNREACHED || pull(cell, turn) <= 0) continue;
      const worth =
        Math.min(1, pull(cell, turn)) +
        Math.min(0.5, pullBack(cell, turn)) +
        site.random.next() / 2;
      turns.push({ ends: [cell, turn], worth });
    }
  }
  return turns.sort((a, b) => b.worth - a.worth).map(({ ends }) => ends);
}

/** It follows the generator's passages, and breaks a wall when they run out. Returns its size. */
function* growLure(
  site: Site,
  carved: Site,
  fork: number,
  first: number,
  size: number,
): Work<number> {
  const { offsets, marks } = site;
  // Both are stacks of steps: a cell of the lure, and then its neighbour.
  const passages = [fork, first];
  const walls: number[] = [];
  let count = 0;
  while (count < size && passages.length + walls.length > 0) {
    const steps = passages.length > 0 ? passages : walls;
    const cell = steps.pop() as number;
    const from = steps.pop() as number;
    if (marks[cell] !== UNREACHED) continue;
    site.carve(from, cell, DONE);
    for (let direction = 0; direction < 4; direction++) {
      const next = cell + offsets[direction];
      if (marks[next] === UNREACHED)
        (carved.isOpen(cell, next) ? passages : walls).push(cell, next);
    }
    if (isPause(++count)) yield 0;
  }
  return count;
}

/** Copies the generator's passages among the cells that are left, and joins them to the maze. */
function* hangRest(site: Site, carved: Site, route: number[], pull: Pull): Work<void> {
  const isLeft = (cell: number): boolean => site.marks[cell] !== DONE;
  const copying = eachWall(site, (cell, next) => {
    if (!isLeft(cell) || !isLeft(next) || !carved.isOpen(cell, next)) return;
    site.open(cell, FRONTIER);
    site.carve(cell, next, FRONTIER);
  });
  while (!copying.next().done) yield 0.3;
  const onRoute = new Set(route);
  // The walls that would mislead least are opened first.
  const joining = joinPieces(site, (cell, next) => {
    const fork = onRoute.has(cell) ? cell : next;
    const turn = cell + next - fork;
    if (!onRoute.has(fork)) return isLeft(cell) && isLeft(next) ? 2 : 3;
    if (pull(fork, turn) < -1) return carved.isOpen(fork, turn) ? 0 : 1;
    return pull(fork, turn) < 0 ? 4 : 5;
  });
  site.pauseAt = Infinity;
  while (!joining.next().done) yield 0.6;
}
