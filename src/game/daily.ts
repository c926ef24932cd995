import { DEFAULT_SIZE, type Recipe } from '../generate/generate';

const DAY_MS = 24 * 60 * 60 * 1000;

export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Everyone must get the same maze on a date, whatever their release: never change this. */
export function dailyRecipe(date: string): Recipe {
  return { ...DEFAULT_SIZE, seed: `daily-${date}`, generator: 'backtracker', loops: 30, mud: 0 };
}

/** The days solved in a row up to a date. A streak lasts until the day after its last is over. */
export function streakOn(date: string, solved: readonly string[]): number {
  const days = new Set(solved);
  const last = Date.parse(date) - (days.has(date) ? 0 : DAY_MS);
  let streak = 0;
  while (days.has(utcDate(last - streak * DAY_MS))) streak++;
  return streak;
}
