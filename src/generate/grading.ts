// Redraws a carved maze until it is as hard as its grade says.
import { Random } from '../maze/random';
import type { Work } from '../maze/work';
import { rimmedBitmap, spread } from './bitmap';
import { GRADES, type Grade, type GradeName } from './grades';
import type { Layout } from './layout';
import { addLoops, loopsRandom, type Shortcut } from './loops';
import { hangBranches } from './lures';
import type { Recipe } from './recipe';
import { layRoute } from './route';
import { Site } from './site';
import { between, inStages, isPause } from './stages';
import { movesIn } from './walkers';

/** Drafts are made until they add up to this many cells, within these limits. */
const BUDGET = 40_000;
const FEWEST_DRAFTS = 2;
const MOST_DRAFTS = 50;
/** The moves for each cell of the maze that the hardest grade asks of a walker. */
const MOST_MOVES = 1.2;
/** The cells of lure that waste one move: a first guess, which each draft corrects. */
const LURE_PER_MOVE = 0.7;

/** A perfect maze that may become the graded one. */
export interface Draft {
  site: Site;
  /** The cells from the start to the goal. */
  route: number[];
  /** For a maze that is to have loops. */
  shortcut?: Shortcut;
}

/** Makes drafts, lets the walkers try each, and returns the one nearest to the grade. */
export function* bestDraft(
  carved: Site,
  layout: Layout,
  recipe: Recipe,
  name: GradeName,
): Work<Draft> {
  const random = new Random(`${recipe.seed}/${name}`);
  const shaped = { ...layout, shape: layout.shape ?? rimmedBitmap(layout.columns, layout.rows) };
  const target = yield* between(0, 0, targetFor(shaped, GRADES[name]));
  const count = clamp(Math.floor(BUDGET / layout.cells), FEWEST_DRAFTS, MOST_DRAFTS);
  const stage = inStages(count * (recipe.loops > 0 ? 5 : 3));
  let best: { draft: Draft; miss: number } | undefined;
  let lurePerMove = LURE_PER_MOVE;
  for (let made = 1; ; made++) {
    // In a small maze a long route leaves no room for lures, so shorter ones are tried too.
    const districts = GRADES[name].districts / (made % 2 === 1 ? 1 : 2);
    const route = yield* stage(layRoute(carved, shaped, districts, random));
    const site = new Site(layout, random);
    yield* stage(hangBranches(site, carved, route, (target - route.length) * lurePerMove));
    const draft: Draft = { site, route };
    // It is measured with the very loops that it would get.
    const walked = { width: site.width, height: site.height, tiles: site.tiles.slice() };
    if (recipe.loops > 0) {
      draft.shortcut = yield* stage(shortcutsIn(site, route));
      yield* stage(addLoops(walked, recipe.loops, loopsRandom(recipe.seed), draft.shortcut));
    }
    const moves = yield* stage(movesIn(site, walked.tiles, layout, random));
    const miss = moves.reduce((sum, taken) => sum + Math.max(taken / target, target / taken), 0);
    if (!best || miss < best.miss) best = { draft, miss };
    if (made === count) return best.draft;
    yield made / count;
    const median = moves.sort((a, b) => a - b)[moves.length >> 1];
    lurePerMove = clamp(lurePerMove * clamp(target / median, 0.6, 1.5), 0.05, 2);
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The moves from cell to cell that a walker should take. */
function* targetFor(
  { shape, cells, start, goal }: Required<Layout>,
  { level }: Grade,
): Work<number> {
  const { from } = yield* spread(shape, [start]);
  let target = 0;
  for (let cell = goal; cell !== start; cell = from[cell]) target++;
  // Engines agree on square roots, but not on powers.
  const ratio = Math.sqrt(Math.sqrt((MOST_MOVES * cells) / target));
  for (let i = 0; i < level; i++) target *= ratio;
  return target;
}

/** Each cell hangs from one fork of the route. An opening skips what lies between two forks. */
function* shortcutsIn(site: Site, route: number[]): Work<Shortcut> {
  const forks = new Int32Array(site.marks.length);
  route.forEach((cell, place) => (forks[cell] = place + 1));
  const waiting = [...route];
  for (let count = 0; waiting.length > 0; count++) {
    const cell = waiting.pop() as number;
    for (let direction = 0; direction < 4; direction++) {
      const next = cell + site.offsets[direction];
      if (forks[next] || !site.has(next) || !site.isOpen(cell, next)) continue;
      forks[next] = forks[cell];
      waiting.push(next);
    }
    if (isPause(count)) yield count / forks.length;
  }
  return (tile, other) => Math.abs(forks[site.cellOf(tile)] - forks[site.cellOf(other)]);
}
