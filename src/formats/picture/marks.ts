// The marks of a picture, and which of them are likeliest to be its ends.
import type { Box } from '../mask';
import { chroma } from './colour';

/** More spots of one colour than this are a trail or a pattern. */
export const MAX_ALIKE = 6;

export interface Mark extends Box {
  /** Its colour in a word, or "drawn" for one in the ink of the walls. */
  name: string;
  colour: number;
}

export const isGrey = ({ name }: Mark): boolean => name === 'grey' || name === 'drawn';

/** One green mark and the red ones, or else none. Tiles that a search has coloured in are duller. */
export function greenAndReds(marks: Mark[]): Mark[] {
  const [greens, reds] = ['green', 'red'].map((name) => {
    const all = marks.filter((mark) => mark.name === name);
    const most = all.reduce((best, { colour }) => Math.max(best, chroma(colour)), 0);
    return all.filter(({ colour }) => chroma(colour) > most - 50);
  });
  const areGoals = reds.length === 1 || (reds.length > 1 && reds.length === marks.length - 1);
  return greens.length === 1 && areGoals ? [...greens, ...reds] : [];
}

export const likelyEnds = (marks: Mark[]): Mark[] =>
  marks.length === 2 ? marks : greenAndReds(marks);
