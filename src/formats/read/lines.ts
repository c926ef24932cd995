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

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let blankWidth = 0;
  for (let from = 0, number = 1; from < text.length; number++) {
    const found = text.indexOf('\n', from);
    const end = found < 0 ? text.length : found;
    const line = end === from ? '' : text.slice(from, end).trimEnd();
    if (line.length > MAX_LINE_LENGTH) throw tooLarge('wide');
    if (line !== '' && lines.push({ number, text: line, blankWidth }) > MAX_LINES)
      throw tooLarge('tall');
    blankWidth = line === '' ? Math.max(blankWidth, end - from) : 0;
    from = end + 1;
  }
  return lines;
}

export function indentOf({ text }: Line): number {
  return text.length - text.trimStart().length;
}

export function countOf(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

/** The line and column of an index into a text, both from 1. */
export function placeOf(text: string, index: number): [line: number, column: number] {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < index; end = text.indexOf('\n', end + 1)) {
    line++;
    lineStart = end + 1;
  }
  return [line, index - lineStart + 1];
}
