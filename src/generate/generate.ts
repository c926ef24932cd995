import { checkName, checkPercent, checkWhole } from '../maze/checks';
import { MazeError } from '../maze/errors';
import { withEnds, type Maze } from '../maze/maze';
import { Random, randomSeed } from '../maze/random';
import type { Work } from '../maze/work';
import { GENERATOR_NAMES, GENERATORS, type GeneratorName } from './generators';
import { GRADE_NAMES, type GradeName } from './grades';
import { addLoops } from './loops';
import { addMud } from './mud';
import { readOutline } from './outline';
import { SHAPE_NAMES } from './shapes';
import { Site } from './site';

export const MAX_CELLS = 2000;
/** The size in cells that fills an 80×24 terminal. */
export const DEFAULT_SIZE = { width: 19, height: 10 };

/** Everything that decides a generated maze. The size is in cells. */
export interface Recipe {
  width: number;
  height: number;
  seed: string;
  generator: GeneratorName;
  /** The percentage of dead ends to open. */
  loops: number;
  /** The percentage of floor to turn to mud. */
  mud: number;
  difficulty?: GradeName;
  /** One of `SHAPE_NAMES` or, with an outline, the name of the picture that it came from. */
  shape?: string;
  /** A picture's dark part, as `writeOutline` gives it. */
  outline?: string;
}

export type GenerateOptions = Partial<Omit<Recipe, 'seed'>> & { seed?: string | number };

/** Checks the options and fills in those left out. */
export function recipeFrom(options: GenerateOptions): Recipe {
  const seed = options.seed ?? randomSeed();
  if (typeof seed !== 'string' && typeof seed !== 'number') {
    throw new MazeError('The seed must be text or a number, such as "apple".');
  }
  return {
    width: checkWhole('width', options.width ?? DEFAULT_SIZE.width, MAX_CELLS),
    height: checkWhole('height', options.height ?? DEFAULT_SIZE.height, MAX_CELLS),
    seed: String(seed),
    generator: checkName('generator', options.generator ?? 'prim', GENERATOR_NAMES),
    loops: checkPercent('loops', options.loops ?? 0),
    mud: checkPercent('mud', options.mud ?? 0),
    ...(options.difficulty !== undefined && {
      difficulty: checkName('difficulty', options.difficulty, GRADE_NAMES),
    }),
    ...checkShape(options),
  };
}

function checkShape({ shape, outline }: GenerateOptions): Pick<Recipe, 'shape' | 'outline'> {
  if (outline === undefined)
    return shape === undefined ? {} : { shape: checkName('shape', shape, SHAPE_NAMES) };
  readOutline(outline);
  return { shape: String(shape ?? 'picture'), outline };
}

/** A recipe's generator at work. It can stop after any step. */
export class Carving {
  readonly site: Site;
  done = false;
  private readonly carver: Generator<void, void, void>;
  private readonly expectedSteps: number;

  constructor({ width, height, seed, generator }: Recipe) {
    this.site = new Site(width, height, new Random(seed));
    this.carver = GENERATORS[generator].carve(this.site);
    this.expectedSteps = width * height * GENERATORS[generator].stepsPerCell;
  }

  get round(): number {
    return this.site.steps;
  }

  get progress(): number {
    return Math.min(1, this.round / this.expectedSteps);
  }

  run(rounds: number): void {
    this.site.pauseAt = this.site.steps + rounds;
    if (rounds > 0 && this.carver.next().done) this.done = true;
  }
}

export function* build(recipe: Recipe): Work<Maze> {
  const { seed, loops, mud } = recipe;
  const carving = new Carving(recipe);
  for (carving.run(0x4000); !carving.done; carving.run(0x4000)) yield carving.progress;
  const { width, height, tiles } = carving.site;
  const maze = withEnds(
    { width, height, tiles, seed, grade: recipe.difficulty },
    { x: 1, y: 1 },
    { x: width - 2, y: height - 2 },
  );
  // Each draws its own numbers, so loops and mud never change the maze beneath them.
  if (loops > 0) yield* addLoops(maze, loops, new Random(`${seed}/loops`));
  if (mud > 0) yield* addMud(maze, mud, new Random(`${seed}/mud`));
  return maze;
}
