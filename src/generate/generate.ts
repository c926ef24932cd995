import { positionOf, withEnds, type Maze } from '../maze/maze';
import { Random } from '../maze/random';
import { finish, type Work } from '../maze/work';
import { GENERATORS } from './generators';
import { bestCandidate, type Candidate } from './grading';
import { cellLayoutOf, type CellLayout } from './cell-layout';
import { addLoops, loopsRandom } from './loops';
import { addMud } from './mud';
import type { Recipe } from './recipe';
import { DONE, FRONTIER, MazeBuilder } from './maze-builder';
import { progressBetween, isTimeToYield } from './stages';

export * from './recipe';

/** The shares of the progress bar for fitting a shape, and for carving a maze that is then graded. */
const FITTING_SHARE = 0.2;
const CARVING_SHARE = 0.1;

/** Runs a recipe's generator and then its grading, a step at a time, so that the lab can show them. */
export class Carving {
  readonly builder: MazeBuilder;
  done = false;
  progress = 0;
  /** The graded maze that the carved one is being changed into, once it has been chosen. */
  candidate: Candidate | undefined;
  private readonly work: Work<void>;

  constructor(
    private readonly recipe: Recipe,
    private readonly layout: CellLayout = finish(cellLayoutOf(recipe)),
  ) {
    this.builder = new MazeBuilder(layout, new Random(recipe.seed));
    this.work = this.carve();
  }

  get round(): number {
    return this.builder.steps;
  }

  /** Takes up to `rounds` steps. It returns early during long work that has no visible steps. */
  run(rounds: number): void {
    if (rounds <= 0) return;
    this.builder.pauseAt = this.builder.steps + rounds;
    const step = this.work.next();
    if (step.done) this.done = true;
    this.progress = step.done ? 1 : step.value;
  }

  private *carve(): Work<void> {
    const { builder, layout, recipe } = this;
    const { carve, stepsPerCell } = GENERATORS[recipe.generator];
    const steps = layout.cells * stepsPerCell;
    const share = recipe.difficulty ? CARVING_SHARE : 1;
    for (const carver = carve(builder); !carver.next().done;)
      yield share * Math.min(1, builder.steps / steps);
    if (!recipe.difficulty || layout.cells === 1) return;
    this.candidate = yield* progressBetween(
      share,
      1,
      bestCandidate(builder, layout, recipe, recipe.difficulty),
    );
    yield* rework(builder, this.candidate);
  }
}

/** Copies a candidate into the builder in visible steps: first the route, then the other walls. */
function* rework(builder: MazeBuilder, { builder: candidate, route }: Candidate): Work<void> {
  for (let i = 1; i < route.length; i++) {
    builder.open(route[i - 1], FRONTIER);
    builder.carve(route[i - 1], route[i], FRONTIER);
    if (builder.pause()) yield 1;
  }
  for (let tile = 0; tile < builder.tiles.length; tile++) {
    if (isTimeToYield(tile)) yield 1;
    if (builder.tiles[tile] === candidate.tiles[tile]) continue;
    builder.tiles[tile] = candidate.tiles[tile];
    builder.head = builder.cellOf(tile);
    if (builder.pause()) yield 1;
  }
  for (const cell of route) builder.marks[cell] = DONE;
}

export function* build(recipe: Recipe): Work<Maze> {
  const { seed, loops, mud, difficulty: grade } = recipe;
  const fitted = recipe.shape === undefined ? 0 : FITTING_SHARE;
  const layout = yield* progressBetween(0, fitted, cellLayoutOf(recipe));
  const carving = new Carving(recipe, layout);
  for (carving.run(0x4000); !carving.done; carving.run(0x4000))
    yield fitted + (1 - fitted) * carving.progress;
  const { builder, candidate } = carving;
  const { width, height, tiles } = builder;
  const [start, goal] = [layout.start, layout.goal].map((end) =>
    positionOf(builder, builder.tileOf(end)),
  );
  const maze = withEnds({ width, height, tiles, seed, grade }, start, goal);
  // Loops and mud have their own random streams, so they never change the maze beneath them.
  if (loops > 0) yield* addLoops(maze, loops, loopsRandom(seed), candidate?.shortcut);
  if (mud > 0) yield* addMud(maze, mud, new Random(`${seed}/mud`));
  return maze;
}
