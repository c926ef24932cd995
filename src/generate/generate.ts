import { positionOf, withEnds, type Maze } from '../maze/maze';
import { Random } from '../maze/random';
import { finish, type Work } from '../maze/work';
import { GENERATORS } from './generators';
import type { Draft } from './grading';
import { layoutOf, type Layout } from './layout';
import { addLoops, loopsRandom } from './loops';
import { addMud } from './mud';
import type { Recipe } from './recipe';
import { DONE, FRONTIER, Site } from './site';
import { between, isPause } from './stages';

export * from './recipe';

/** The parts of the progress that go to fitting a shape, and to the generator of a graded maze. */
const FITTING_SHARE = 0.2;
const CARVING_SHARE = 0.1;

/** A recipe's generator at work, and then its grading. It can stop after any step. */
export class Carving {
  readonly site: Site;
  done = false;
  progress = 0;
  /** What a graded maze is being reworked into, once that has been chosen. */
  draft: Draft | undefined;
  private readonly work: Work<void>;

  constructor(
    private readonly recipe: Recipe,
    private readonly layout: Layout = finish(layoutOf(recipe)),
  ) {
    this.site = new Site(layout, new Random(recipe.seed));
    this.work = this.carve();
  }

  get round(): number {
    return this.site.steps;
  }

  /** Takes so many steps at most: it also returns during long work that shows none. */
  run(rounds: number): void {
    if (rounds <= 0) return;
    this.site.pauseAt = this.site.steps + rounds;
    const step = this.work.next();
    if (step.done) this.done = true;
    this.progress = step.done ? 1 : step.value;
  }

  private *carve(): Work<void> {
    const { site, layout, recipe } = this;
    const { carve, stepsPerCell } = GENERATORS[recipe.generator];
    const steps = layout.cells * stepsPerCell;
    const share = recipe.difficulty ? CARVING_SHARE : 1;
    for (const carver = carve(site); !carver.next().done;)
      yield share * Math.min(1, site.steps / steps);
    if (!recipe.difficulty || layout.cells === 1) return;
    const { bestDraft } = require('./grading') as typeof import('./grading');
    this.draft = yield* between(share, 1, bestDraft(site, layout, recipe, recipe.difficulty));
    yield* rework(site, this.draft);
  }
}

/** Turns a site into a draft where it can be watched: first the route, then the other changes. */
function* rework(site: Site, { site: draft, route }: Draft): Work<void> {
  for (let i = 1; i < route.length; i++) {
    site.open(route[i - 1], FRONTIER);
    site.carve(route[i - 1], route[i], FRONTIER);
    if (site.pause()) yield 1;
  }
  for (let tile = 0; tile < site.tiles.length; tile++) {
    if (isPause(tile)) yield 1;
    if (site.tiles[tile] === draft.tiles[tile]) continue;
    site.tiles[tile] = draft.tiles[tile];
    site.head = site.cellOf(tile);
    if (site.pause()) yield 1;
  }
  for (const cell of route) site.marks[cell] = DONE;
}

export function* build(recipe: Recipe): Work<Maze> {
  const { seed, loops, mud, difficulty: grade } = recipe;
  const fitted = recipe.shape === undefined ? 0 : FITTING_SHARE;
  const layout = yield* between(0, fitted, layoutOf(recipe));
  const carving = new Carving(recipe, layout);
  for (carving.run(0x4000); !carving.done; carving.run(0x4000))
    yield fitted + (1 - fitted) * carving.progress;
  const { site, draft } = carving;
  const { width, height, tiles } = site;
  const [start, goal] = [layout.start, layout.goal].map((end) =>
    positionOf(site, site.tileOf(end)),
  );
  const maze = withEnds({ width, height, tiles, seed, grade }, start, goal);
  // Each draws its own numbers, so loops and mud never change an ungraded maze beneath them.
  if (loops > 0) yield* addLoops(maze, loops, loopsRandom(seed), draft?.shortcut);
  if (mud > 0) yield* addMud(maze, mud, new Random(`${seed}/mud`));
  return maze;
}
