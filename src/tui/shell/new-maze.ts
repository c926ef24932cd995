// The keys n, g and e, which the modes share.
import { GENERATOR_NAMES } from '../../generate/generators';
import type { Recipe } from '../../generate/generate';
import { generatePuzzle, withRandomEnds, type Puzzle } from '../../game/puzzle';
import { nextOf } from '../../maze/tables';
import { Random, randomSeed } from '../../maze/random';
import type { Host } from './mode';

export function withNextGenerator(recipe: Recipe): Recipe {
  return { ...recipe, generator: nextOf(GENERATOR_NAMES, recipe.generator) };
}

export function makeMaze(host: Host, recipe: Recipe, then: (puzzle: Puzzle) => void): void {
  host.work('Building the maze', generatePuzzle({ recipe }), then);
}

export function pickEnds(host: Host, puzzle: Puzzle, then: (puzzle: Puzzle) => void): void {
  host.work('Choosing the ends', withRandomEnds(puzzle, new Random(randomSeed())), then);
}
