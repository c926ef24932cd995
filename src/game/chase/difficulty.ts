import type { Recipe } from '../../generate/generate';
import type { MonsterKind } from './state';

export const MAX_LEVEL = 9999;

export function levelAfter(level: number): number {
  return Math.min(MAX_LEVEL, level + 1);
}

export interface Difficulty {
  maze: Omit<Recipe, 'seed'>;
  keys: number;
  monsters: MonsterKind[];
  pace: number;
}

/** Up to here, levels fit 80×24. */
const LAST_SMALL_LEVEL = 6;
const FIRST_WIDTHS = [11, 14, 17];
const FIRST_CASTS: MonsterKind[][] = [['hunter'], ['hunter', 'guard'], ['hunter', 'ambusher']];
const CAST: MonsterKind[] = ['hunter', 'ambusher', 'guard'];

/** Levels grow by the logarithm of their number: without end, yet always quick to prove. */
export function difficultyOf(level: number): Difficulty {
  const growth = Math.log(Math.max(1, level / LAST_SMALL_LEVEL));
  const width = FIRST_WIDTHS[level - 1] ?? 19 + Math.round(8 * growth);
  const monsters = 3 + Math.floor(2 * Math.log(level / 4));
  return {
    maze: {
      width,
      height: Math.round((width * 10) / 19),
      generator: level % 3 === 0 ? 'prim' : level % 3 === 1 ? 'backtracker' : 'kruskal',
      loops: Math.max(70, 100 - level),
      mud: level < 5 ? 0 : 2,
    },
    keys: level === 1 ? 1 : level < 5 ? 2 : level < 15 ? 3 : 4,
    monsters:
      FIRST_CASTS[level - 1] ?? Array.from({ length: monsters }, (_, i) => CAST[i % CAST.length]),
    pace: Math.round(85 - 140 / (level + 3)),
  };
}
