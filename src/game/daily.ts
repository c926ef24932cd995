import { DEFAULT_SIZE, type Recipe } from '../generate/generate';
import type { Source } from './sourced-maze';

const DAY_MS = 24 * 60 * 60 * 1000;
/** The date of the first daily puzzle, a Monday. */
export const FIRST_DAILY = '2026-11-30';

/** A date's maze or its chase. */
export interface Daily {
  kind: 'walk' | 'chase';
  date: string;
}

export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function daysAfter(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY_MS);
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** Everyone must get the same maze on a date, whatever their release: never change this. */
export function dailyRecipe(date: string): Recipe {
  return { ...DEFAULT_SIZE, seed: `daily-${date}`, generator: 'backtracker', loops: 30, mud: 0 };
}

/** The daily maze that a source makes, even if it was asked for by its seed or with other ends. */
export function dailyOfSource({ recipe }: Source): Daily | undefined {
  const date = /^daily-(\d{4}-\d\d-\d\d)$/.exec(recipe?.seed ?? '')?.[1];
  if (!date || !recipe || recipe.difficulty || recipe.shape) return undefined;
  const { width, height, generator } = dailyRecipe(date);
  const isSame = recipe.width === width && recipe.height === height;
  return isSame && recipe.generator === generator ? { kind: 'walk', date } : undefined;
}

/** The days solved in a row up to a date. A streak lasts until the day after its last is over. */
export function streakOn(date: string, solved: readonly string[]): number {
  const days = new Set(solved);
  const last = days.has(date) ? date : daysAfter(date, -1);
  let streak = 0;
  while (days.has(daysAfter(last, -streak))) streak++;
  return streak;
}

export function longestStreak(solved: readonly string[]): number {
  const lengths = new Map<string, number>();
  for (const day of solved.toSorted()) lengths.set(day, 1 + (lengths.get(daysAfter(day, -1)) ?? 0));
  return Math.max(0, ...lengths.values());
}
