// A picture's dark part as text, so that a recipe rebuilds its maze without the file.
import { MazeError } from '../maze/errors';
import type { Bitmap } from './bitmap';

/** The longest side of an outline, in dots. */
export const OUTLINE_SIDE = 256;

/** A character's index here is a run length. The last one means that the run continues. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const MORE = DIGITS.length - 1;

/** `WIDTHxHEIGHT:` and then the lengths of the runs of dots, outside and inside by turns. */
export function writeOutline({ width, height, dots }: Bitmap): string {
  let text = `${width}x${height}:`;
  for (let from = 0, dot = 0; from < dots.length; dot ^= 1) {
    const next = dots.indexOf(dot ^ 1, from);
    const run = (next < 0 ? dots.length : next) - from;
    text += DIGITS[MORE].repeat(Math.floor(run / MORE)) + DIGITS[run % MORE];
    from += run;
  }
  return text;
}

export function readOutline(outline: unknown): Bitmap {
  const damaged = new MazeError('The outline of the shape is damaged. Give the picture again.');
  const parts = typeof outline === 'string' && /^(\d+)x(\d+):([\w-]+)$/.exec(outline);
  if (!parts) throw damaged;
  const [width, height] = [Number(parts[1]), Number(parts[2])];
  if (Math.max(width, height) > OUTLINE_SIDE) throw damaged;
  const dots = new Uint8Array(width * height);
  let at = 0;
  let dot = 0;
  for (const digit of parts[3]) {
    const run = DIGITS.indexOf(digit);
    dots.fill(dot, at, (at += run));
    if (run < MORE) dot ^= 1;
  }
  if (at !== dots.length || !dots.includes(1)) throw damaged;
  return { width, height, dots };
}
