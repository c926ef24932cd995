// The grade `master`: a route with many deep wrong turns, which mislead from either end.
import { clamp } from '../maze/clamp';
import type { Random } from '../maze/random';
import { STRAIGHT } from '../maze/steps';
import type { Work } from '../maze/work';
import type { CellLayout } from './cell-layout';
import { appealAlong } from './false-branches';
import { GRADES } from './grades';
import { layRoute } from './route';
import type { MazeBuilder } from './maze-builder';
import { inStages, isTimeToYield, progressBetween } from './stages';
import { MazeTree, wantedForks } from './tree';

/** Drafts are made until they add up to this many cells, and the best is improved. */
const DRAFT_BUDGET = 20_000;
const MAX_DRAFTS = 20;
/** Scoring a swap visits every cell, so the tries are limited to this divided by the cells. */
const SWAP_BUDGET = 35_000_000;
/** A small maze stops improving long before that. */
const SWAPS_PER_CELL = 1000;
/** At first a swap is kept even if it loses this much score. The tolerance then falls to nothing. */
const TOLERANCE = 2;
/** A growing branch forks at about one cell in this many. */
const CELLS_PER_FORK = 10;

export function* masterMaze(
  carved: MazeBuilder,
  layout: Required<CellLayout>,
  random: Random,
): Work<MazeTree> {
  const count = clamp(Math.floor(DRAFT_BUDGET / layout.cells), 1, MAX_DRAFTS);
  const stage = inStages(4 * count);
  let best: { tree: MazeTree; score: number } | undefined;
  for (let made = 1; ; made++) {
    const route = yield* stage(layRoute(carved, layout, GRADES.master.regions, random));
    const tree = yield* stage(growBranches(carved, layout, route, random));
    const score = tree.score();
    if (!best || score > best.score) best = { tree, score };
    if (made === count) break;
  }
  yield* progressBetween(0.5, 1, improve(best.tree, layout, random));
  return best.tree;
}

/** Fills the maze with long, winding branches, from the turns that are most tempting both ways. */
function* growBranches(
  carved: MazeBuilder,
  layout: CellLayout,
  route: number[],
  random: Random,
): Work<MazeTree> {
  const { offsets } = carved;
  const tree = new MazeTree(carved, layout);
  const reached = new Uint8Array(carved.marks.length);
  let count = 0;
  const join = (cell: number, direction: number): number => {
    tree.toggle(cell, direction);
    reached[cell + offsets[direction]] = 1;
    return cell + offsets[direction];
  };
  const freeSides = (cell: number): number[] =>
    STRAIGHT.filter((side) => carved.has(cell + offsets[side]) && !reached[cell + offsets[side]]);

  /** Depth-first, as the backtracker does. The branches take turns, so they share the room. */
  function* grow(turns: SideTurn[]): Work<void> {
    let branches = turns.flatMap(({ cell, direction }) =>
      reached[cell + offsets[direction]] ? [] : [[join(cell, direction)]],
    );
    while (branches.length > 0) {
      for (const stack of branches) {
        if (random.below(CELLS_PER_FORK) === 0)
          stack.push(stack[Math.max(0, stack.length - CELLS_PER_FORK)]);
        const cell = stack[stack.length - 1];
        const sides = freeSides(cell);
        const kept = sides.filter((side) => carved.isOpen(cell, cell + offsets[side]));
        if (sides.length === 0) stack.pop();
        else stack.push(join(cell, random.pick(kept.length > 0 ? kept : sides)));
        if (isTimeToYield(++count)) yield Math.min(1, count / (2.2 * layout.cells));
      }
      branches = branches.filter((stack) => stack.length > 0);
    }
  }

  reached[route[0]] = 1;
  for (let i = 1; i < route.length; i++)
    join(route[i - 1], offsets.indexOf(route[i] - route[i - 1]));
  const [appeal, appealBackwards] = [route, route.toReversed()].map((way) =>
    appealAlong(carved, way),
  );
  const turns = route
    .flatMap((cell) =>
      freeSides(cell).map((direction): SideTurn => {
        const [ahead, back] = [appeal, appealBackwards].map((of) =>
          of(cell, cell + offsets[direction]),
        );
        return { cell, direction, score: Math.sign(ahead) + Math.sign(back) + random.next() };
      }),
    )
    .sort((a, b) => b.score - a.score);
  yield* grow(turns.slice(0, wantedForks(layout)));
  // The route may have shut some cells off from all of those.
  for (const turn of turns) yield* grow([turn]);
  return tree;
}

/** A way off the route. */
interface SideTurn {
  cell: number;
  direction: number;
  score: number;
}

/** Hill climbing, which at first accepts slightly worse mazes so as not to get stuck. */
function* improve(tree: MazeTree, { cells }: CellLayout, random: Random): Work<void> {
  const tries = Math.min(SWAPS_PER_CELL * cells, Math.floor(SWAP_BUDGET / cells));
  let score = tree.score();
  for (let tried = 0, visited = 0; tried < tries; tried++) {
    const swap = tree.trySwap(random);
    if (!swap) continue;
    const next = tree.score();
    if (next >= score - TOLERANCE * (1 - tried / tries)) score = next;
    else tree.undo(swap);
    if ((visited += cells) < 0x10000) continue;
    visited = 0;
    yield tried / tries;
  }
}
