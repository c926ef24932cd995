import { MAX_SIDE } from '../../maze/maze';
import { tooLarge } from './draft';

/** Room for a maze at the size limit in its wordiest form, with captions. */
const MAX_LINES = 4 * MAX_SIDE;
const MAX_LINE_LENGTH = 32 * MAX_SIDE;

/** A line that is not blank, without the spaces at its end. */
export interface Line {
  number: number;
  text: string;
  /** The length of the longest blank line between this one and the one before. */
  blankWidth: number;
}

/** Windows programs sometimes double the carriage return. */
export const LINE_BREAK = /\r?\r?\n|\r/;

/** Yields the lines that are not blank, one at a time: a file may hold millions that are. */
export function* eachLine(text: string): Generator<Line> {
  const breaks = new RegExp(`${LINE_BREAK.source}|$`, 'g');
  let blankWidth = 0;
  for (let from = 0, number = 1; from < text.length; from = breaks.lastIndex, number++) {
    breaks.test(text);
    const line = text.slice(from, breaks.lastIndex);
    const content = line.trimEnd();
    if (content !== '') yield { number, text: content, blankWidth };
    blankWidth =
      content === '' ? Math.max(blankWidth, line.length > 1 ? line.search(/[\r\n]/) : 0) : 0;
  }
}

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (const line of eachLine(text)) {
    if (line.text.length > MAX_LINE_LENGTH) throw tooLarge('wide');
    // Turns no-break spaces and full-width digits, commas and letters into the plain ones.
    if (lines.push({ ...line, text: line.text.normalize('NFKC') }) > MAX_LINES)
      throw tooLarge('tall');
  }
  return lines;
}

/** A line that is one string of a list, with its quotes gone and its columns kept. */
export function unquoted(line: Line): Line {
  const match = /^(\s*)(["'])([^"']*[^"'\s]) *\2,?$/.exec(line.text);
  return match ? { ...line, text: `${match[1]} ${match[3]}` } : line;
}

export function indentOf({ text }: Line): number {
  return text.length - text.trimStart().length;
}

export function countOf(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

/** The line and column of an index into a text, both from 1. */
export function placeOf(text: string, index: number): [line: number, column: number] {
  const breaks = new RegExp(LINE_BREAK, 'g');
  let line = 1;
  let lineStart = 0;
  for (; breaks.test(text) && breaks.lastIndex <= index; line++) lineStart = breaks.lastIndex;
  return [line, index - lineStart + 1];
}
