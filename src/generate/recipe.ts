import { checkName, checkPercent, checkWhole } from '../maze/checks';
import { MazeError } from '../maze/errors';
import { randomSeed } from '../maze/random';
import { GENERATOR_NAMES, type GeneratorName } from './generators';
import { GRADE_NAMES, type GradeName } from './grades';
import { readOutline } from './outline';
import { drawingOf, SHAPE_NAMES, type ShapeName } from './shapes';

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
  /** Set for a small star. Recipes that 0.2.0 stored lack it, and keep the thin star that they had. */
  redrawn?: boolean;
}

export type GenerateOptions = Partial<Omit<Recipe, 'seed' | 'redrawn'>> & {
  seed?: string | number;
};

/** Checks the options and fills in those left out. */
export function recipeFrom(options: GenerateOptions): Recipe {
  const recipe = checkRecipe(options);
  const { shape, outline, width, height } = recipe;
  const hasDrawing = shape && !outline && drawingOf(shape as ShapeName, width, height);
  return hasDrawing ? { ...recipe, redrawn: true } : recipe;
}

/** Checks a recipe from a save or a ghost code. It gives the maze that it gave when it was stored. */
export function storedRecipe(stored: GenerateOptions & { redrawn?: unknown }): Recipe {
  return (stored.redrawn ? recipeFrom : checkRecipe)(stored);
}

function checkRecipe(options: GenerateOptions): Recipe {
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
