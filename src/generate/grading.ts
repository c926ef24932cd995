// Redraws a carved maze until it is as hard as its grade says.
import { clamp } from '../maze/clamp';
import { Random } from '../maze/random';
import type { Work } from '../maze/work';
import { paddedBitmap, floodFill } from './bitmap';
import { GRADES, type Grade, type GradeName } from './grades';
import type { CellLayout } from './cell-layout';
import { addLoops, loopsRandom, type Shortcut } from './loops';
import { addBranches } from './false-branches';
import { masterMaze } from './master';
import type { Recipe } from './recipe';
import { layRoute } from './route';
import { MazeBuilder } from './maze-builder';
import { progressBetween, inStages, isTimeToYield } from './stages';
import { simulateWalkers } from './walkers';

/** Candidates are made until they add up to this many cells, within these limits. */
const CELL_BUDGET = 40_000;
const MIN_CANDIDATES = 2;
const MAX_CANDIDATES = 50;
/** The moves for each cell of the maze that `expert` asks of a walker. */
const MAX_MOVES_PER_CELL = 1.2;
/** How many cells of false branches waste one move. A first guess, corrected after each candidate. */
const CELLS_PER_MOVE = 0.7;

/** A perfect maze that may become the graded one. */
export interface Candidate {
  builder: MazeBuilder;
  /** The cells from the start to the goal. */
  route: number[];
  /** For a maze that is to have loops. */
  shortcut?: Shortcut;
}

/** Makes candidates, lets the walkers try each, and returns the one nearest to the grade. */
export function* bestCandidate(
  carved: MazeBuilder,
  layout: CellLayout,
  recipe: Recipe,
  name: GradeName,
): Work<Candidate> {
  const random = new Random(`${recipe.seed}/${name}`);
  const shaped = { ...layout, shape: layout.shape ?? paddedBitmap(layout.columns, layout.rows) };
  if (name === 'master') {
    const tree = yield* progressBetween(0, 0.9, masterMaze(carved, shaped, random));
    const [builder, route] = [new MazeBuilder(layout, random), tree.route()];
    yield* progressBetween(0.9, 0.95, tree.carveInto(builder));
    if (recipe.loops === 0) return { builder, route };
    return {
      builder,
      route,
      shortcut: yield* progressBetween(0.95, 1, shortcutsIn(builder, route)),
    };
  }
  const target = yield* progressBetween(0, 0, targetFor(shaped, GRADES[name]));
  const count = clamp(Math.floor(CELL_BUDGET / layout.cells), MIN_CANDIDATES, MAX_CANDIDATES);
  const stage = inStages(count * (recipe.loops > 0 ? 5 : 3));
  let best: { candidate: Candidate; error: number } | undefined;
  let cellsPerMove = CELLS_PER_MOVE;
  for (let made = 1; ; made++) {
    // In a small maze a long route leaves no room for false branches, so shorter ones are tried too.
    const regions = GRADES[name].regions / (made % 2 === 1 ? 1 : 2);
    const route = yield* stage(layRoute(carved, shaped, regions, random));
    const builder = new MazeBuilder(layout, random);
    yield* stage(addBranches(builder, carved, route, (target - route.length) * cellsPerMove));
    const candidate: Candidate = { builder, route };
    // It is measured with the very loops that it would get.
    const walked = { width: builder.width, height: builder.height, tiles: builder.tiles.slice() };
    if (recipe.loops > 0) {
      candidate.shortcut = yield* stage(shortcutsIn(builder, route));
      yield* stage(addLoops(walked, recipe.loops, loopsRandom(recipe.seed), candidate.shortcut));
    }
    const moves = yield* stage(simulateWalkers(builder, walked.tiles, layout, random));
    const error = moves.reduce((sum, taken) => sum + Math.max(taken / target, target / taken), 0);
    if (!best || error < best.error) best = { candidate, error };
    if (made === count) return best.candidate;
    yield made / count;
    const median = moves.sort((a, b) => a - b)[moves.length >> 1];
    cellsPerMove = clamp(cellsPerMove * clamp(target / median, 0.6, 1.5), 0.05, 2);
  }
}

/** The moves from cell to cell that a walker should take. */
function* targetFor(
  { shape, cells, start, goal }: Required<CellLayout>,
  { level }: Grade,
): Work<number> {
  const { from } = yield* floodFill(shape, [start]);
  let target = 0;
  for (let cell = goal; cell !== start; cell = from[cell]) target++;
  // JavaScript engines round square roots alike, but not powers, and a seed must keep its maze.
  const ratio = Math.sqrt(Math.sqrt((MAX_MOVES_PER_CELL * cells) / target));
  for (let i = 0; i < level; i++) target *= ratio;
  return target;
}

/** Each cell branches off the route at one fork. Joining two cells skips the route between theirs. */
function* shortcutsIn(builder: MazeBuilder, route: number[]): Work<Shortcut> {
  const forks = new Int32Array(builder.marks.length);
  route.forEach((cell, place) => (forks[cell] = place + 1));
  const waiting = [...route];
  for (let count = 0; waiting.length > 0; count++) {
    const cell = waiting.pop() as number;
    for (let direction = 0; direction < 4; direction++) {
      const next = cell + builder.offsets[direction];
      if (forks[next] || !builder.has(next) || !builder.isOpen(cell, next)) continue;
      forks[next] = forks[cell];
      waiting.push(next);
    }
    if (isTimeToYield(count)) yield count / forks.length;
  }
  return (tile, other) => Math.abs(forks[builder.cellOf(tile)] - forks[builder.cellOf(other)]);
}
