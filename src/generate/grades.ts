import { namesOf } from '../maze/tables';

export interface Grade {
  /** A walker's steps rise from the fewest possible to about the most in four equal ratios. */
  level: 1 | 2 | 3 | 4;
  /** The maze is cut into this many districts, and the route winds through some of them. */
  districts: number;
}

export const GRADES = {
  easy: { level: 1, districts: 3 },
  medium: { level: 2, districts: 6 },
  hard: { level: 3, districts: 14 },
  expert: { level: 4, districts: 32 },
} satisfies Record<string, Grade>;

export type GradeName = keyof typeof GRADES;
/** From the easiest to the hardest. */
export const GRADE_NAMES: GradeName[] = namesOf(GRADES);
