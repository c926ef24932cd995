import { namesOf } from '../maze/tables';

export interface Grade {
  /** From 1 to 4, a walker's steps rise in equal ratios. Level 5 has no target: it is `master`. */
  level: 1 | 2 | 3 | 4 | 5;
  /** The maze is cut into this many regions, and the route winds through some of them. */
  regions: number;
}

export const GRADES = {
  easy: { level: 1, regions: 3 },
  medium: { level: 2, regions: 6 },
  hard: { level: 3, regions: 14 },
  expert: { level: 4, regions: 32 },
  master: { level: 5, regions: 48 },
} satisfies Record<string, Grade>;

export type GradeName = keyof typeof GRADES;
/** From the easiest to the hardest. */
export const GRADE_NAMES: GradeName[] = namesOf(GRADES);
