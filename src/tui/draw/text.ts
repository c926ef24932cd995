import { stripVTControlCharacters } from 'node:util';
import wrap from 'wrap-ansi';
import { unicode } from '../terminal/blessed';

/** The columns that blessed gives a text. */
export function widthOf(text: string): number {
  return unicode.strWidth(stripVTControlCharacters(text));
}

export function padded(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}

/** Plain text cut to a width, keeping its beginning or its end. */
export function truncated(text: string, width: number, keep: 'start' | 'end' = 'start'): string {
  if (widthOf(text) <= width) return text;
  const characters = keep === 'start' ? [...text].slice(0, width) : [...text].slice(-width);
  while (characters.length > 0 && widthOf(characters.join('')) >= width)
    characters.splice(keep === 'start' ? -1 : 0, 1);
  return keep === 'start' ? `${characters.join('')}…` : `…${characters.join('')}`;
}

/** Wraps a text, but never at a space that `tied` matches. */
export function wrappedExceptAt(tied: RegExp, text: string, width: number): string[] {
  return wrapped(text.replace(tied, '\u00a0'), width).map((line) => line.replaceAll('\u00a0', ' '));
}

export function wrapped(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  return wrap(text, Math.max(1, width), { hard: true }).split('\n');
}
