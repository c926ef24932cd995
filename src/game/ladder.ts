import { recipeFrom, type Recipe } from '../generate/generate';
import type { Work } from '../maze/work';
import { generateSourcedMaze, type SourcedMaze } from './sourced-maze';

/** The setting that holds the highest rung won. */
export const LADDER_WON = 'ladder.won';

export interface Rung {
  name: string;
  maze: Pick<Recipe, 'width' | 'height'> & Partial<Recipe>;
  fog?: boolean;
}

/**
 * A climb through grades, sizes, shapes and fog. The first twelve rungs fit 80×24. Progress is
 * stored as a rung's number, so new rungs go at the end.
 */
export const LADDER: Rung[] = [
  { name: 'First steps', maze: { width: 9, height: 5, difficulty: 'easy' } },
  { name: 'The garden', maze: { width: 13, height: 7, difficulty: 'medium' } },
  { name: 'Sweetheart', maze: { width: 19, height: 10, difficulty: 'medium', shape: 'heart' } },
  { name: 'The long way', maze: { width: 19, height: 10, difficulty: 'medium' } },
  { name: 'Dusk', maze: { width: 9, height: 5, difficulty: 'medium' }, fog: true },
  { name: 'Full moon', maze: { width: 19, height: 10, difficulty: 'hard', shape: 'circle' } },
  { name: 'The marsh', maze: { width: 19, height: 10, difficulty: 'hard', loops: 15, mud: 12 } },
  { name: 'False friends', maze: { width: 19, height: 10, difficulty: 'hard' } },
  { name: 'Nightfall', maze: { width: 13, height: 7, difficulty: 'hard' }, fog: true },
  { name: 'The knot', maze: { width: 19, height: 10, difficulty: 'expert' } },
  {
    name: 'Black heart',
    maze: { width: 19, height: 10, difficulty: 'expert', shape: 'heart' },
    fog: true,
  },
  { name: 'Midnight', maze: { width: 19, height: 10, difficulty: 'hard' }, fog: true },
  { name: 'The diamond', maze: { width: 25, height: 25, difficulty: 'hard', shape: 'diamond' } },
  { name: 'North star', maze: { width: 35, height: 33, difficulty: 'expert', shape: 'star' } },
  { name: 'The city', maze: { width: 40, height: 22, difficulty: 'expert' } },
  { name: 'The labyrinth', maze: { width: 28, height: 16, difficulty: 'expert' }, fog: true },
  { name: 'Crossroads', maze: { width: 19, height: 10, difficulty: 'master' } },
  { name: 'The summit', maze: { width: 39, height: 21, difficulty: 'master' } },
];

/** A new maze for a rung, counted from 1. */
export function rungMaze(rung: number): Work<SourcedMaze> {
  return generateSourcedMaze({ recipe: recipeFrom(LADDER[rung - 1].maze), rung });
}
