import { namesOf } from '../maze/tables';

export const GRADES = { easy: {}, medium: {}, hard: {}, expert: {} };

export type GradeName = keyof typeof GRADES;
/** From the easiest to the hardest. */
export const GRADE_NAMES: GradeName[] = namesOf(GRADES);
