// The wrong turns of a graded maze.
import type { Work } from '../maze/work';
import { eachWall, joinPieces } from './join-pieces';
import { DONE, FRONTIER, UNREACHED, type MazeBuilder } from './maze-builder';
import { isTimeToYield } from './stages';
import { distanceTo } from './walkers';

/** One false branch has at most this share of the misleading cells, so that one lucky guess is not enough. */
const MAX_SHARE = 0.4;
/** There is at least one false branch for this many cells of the route. */
const ROUTE_PER_BRANCH = 20;
/** A false branch may always have this many cells. With fewer, its end would be in sight. */
const SMALL_BRANCH = 12;

/** How much better than the route a turn from one of its cells looks. */
type Appeal = (cell: number, turn: number) => number;

/**
 * Builds a perfect maze round a route in a fresh builder, with as many of the passages of `carved`
 * as it can keep. About `misleadingCells` cells lie in false branches: dead ends behind turns that look better than
 * the route. The rest lie behind turns that look worse.
 */
export function* addBranches(
  builder: MazeBuilder,
  carved: MazeBuilder,
  route: number[],
  misleadingCells: number,
): Work<void> {
  builder.open(route[0], DONE);
  for (let i = 1; i < route.length; i++) builder.carve(route[i - 1], route[i], DONE);
  const appeal = appealAlong(builder, route);
  const share = Math.min(MAX_SHARE, ROUTE_PER_BRANCH / route.length);
  let left = misleadingCells;
  for (const [cell, turn] of temptingTurns(builder, route, appeal)) {
    const size = Math.min(left, Math.max(SMALL_BRANCH, share * misleadingCells));
    left -= yield* growFalseBranch(builder, carved, cell, turn, size);
  }
  yield* attachRest(builder, carved, route, appeal);
}

/** The appeal of a turn is the distance to the route's end that it seems to save: -2 to 2 cells. */
export function appealAlong(builder: MazeBuilder, route: number[]): Appeal {
  const distance = distanceTo(builder, route[route.length - 1]);
  const onward = new Map(route.map((cell, place) => [cell, route[place + 1] ?? cell]));
  return (cell, turn) => distance(onward.get(cell) ?? cell) - distance(turn);
}

/** The most tempting first. People also trace back from the goal, so that direction counts too. */
function temptingTurns(builder: MazeBuilder, route: number[], appeal: Appeal): [number, number][] {
  const appealBackwards = appealAlong(builder, [...route].reverse());
  const turns: { ends: [number, number]; score: number }[] = [];
  for (const cell of route) {
    for (const offset of builder.offsets) {
      const turn = cell + offset;
      if (builder.marks[turn] !== UNREACHED || appeal(cell, turn) <= 0) continue;
      const score =
        Math.min(1, appeal(cell, turn)) +
        Math.min(0.5, appealBackwards(cell, turn)) +
        builder.random.next() / 2;
      turns.push({ ends: [cell, turn], score });
    }
  }
  return turns.sort((a, b) => b.score - a.score).map(({ ends }) => ends);
}

/** It follows the generator's passages, and breaks a wall when they run out. Returns its size. */
function* growFalseBranch(
  builder: MazeBuilder,
  carved: MazeBuilder,
  fork: number,
  first: number,
  size: number,
): Work<number> {
  const { offsets, marks } = builder;
  // Both are stacks of steps: a cell of the false branch, and then its neighbour.
  const passages = [fork, first];
  const walls: number[] = [];
  let count = 0;
  while (count < size && passages.length + walls.length > 0) {
    const steps = passages.length > 0 ? passages : walls;
    const cell = steps.pop() as number;
    const from = steps.pop() as number;
    if (marks[cell] !== UNREACHED) continue;
    builder.carve(from, cell, DONE);
    for (let direction = 0; direction < 4; direction++) {
      const next = cell + offsets[direction];
      if (marks[next] === UNREACHED)
        (carved.isOpen(cell, next) ? passages : walls).push(cell, next);
    }
    if (isTimeToYield(++count)) yield 0;
  }
  return count;
}

/** Copies the generator's passages among the cells that are left, and joins them to the maze. */
function* attachRest(
  builder: MazeBuilder,
  carved: MazeBuilder,
  route: number[],
  appeal: Appeal,
): Work<void> {
  const isLeft = (cell: number): boolean => builder.marks[cell] !== DONE;
  const copying = eachWall(builder, (cell, next) => {
    if (!isLeft(cell) || !isLeft(next) || !carved.isOpen(cell, next)) return;
    builder.open(cell, FRONTIER);
    builder.carve(cell, next, FRONTIER);
  });
  while (!copying.next().done) yield 0.3;
  const onRoute = new Set(route);
  // The walls that would mislead least are opened first.
  const joining = joinPieces(builder, (cell, next) => {
    const fork = onRoute.has(cell) ? cell : next;
    const turn = cell + next - fork;
    if (!onRoute.has(fork)) return isLeft(cell) && isLeft(next) ? 2 : 3;
    if (appeal(fork, turn) < -1) return carved.isOpen(fork, turn) ? 0 : 1;
    return appeal(fork, turn) < 0 ? 4 : 5;
  });
  builder.pauseAt = Infinity;
  while (!joining.next().done) yield 0.6;
}
