// The small print under a maze, which says how to make it again.
import { printable } from '../../maze/escape';
import type { Maze } from '../../maze/maze';
import { hexOf, isPlainWord } from '../plain-word';
import { textWidth } from './font';

/** Text in pieces that are kept whole on a line if they can be, such as `--seed 7`. */
export type Caption = readonly string[];

/** A seed may be of any length, but nobody would type more than this from paper. */
const MAX_LENGTH = 1000;

/** For a maze whose recipe is not known. A seed that the fonts may lack is given as a flag, in hex. */
export function defaultCaption({ seed, grade }: Maze): Caption {
  const parts = [
    seed !== undefined && (isPlainWord(seed) ? `Seed ${seed}` : `--seed-hex=${hexOf(seed)}`),
    grade && printable(grade),
  ];
  return parts
    .filter((part) => typeof part === 'string')
    .flatMap((part, i) => (i > 0 ? ['·', part] : [part]));
}

/** Breaks a caption into lines, between its pieces or, where one is wider than a line, inside it. */
export function wrapCaption(caption: Caption, size: number, width: number): string[] {
  if (caption.join(' ').length > MAX_LENGTH)
    return wrapCaption(['The seed is too long to print.'], size, width);
  const lines: string[] = [];
  const fits = (text: string): boolean => textWidth(text, size) <= width;
  for (const piece of caption) {
    const joined = `${lines.at(-1)} ${piece}`;
    if (lines.length > 0 && fits(joined)) {
      lines[lines.length - 1] = joined;
      continue;
    }
    lines.push('');
    for (const letter of piece) {
      if (fits(lines.at(-1) + letter)) lines[lines.length - 1] += letter;
      else lines.push(letter);
    }
  }
  return lines;
}
