import { MAX_SIDE } from '../../maze/maze';
import { tooLarge } from './builder';

/** Room for a maze at the size limit in its wordiest form, with captions. */
const MAX_LINES = 8 * MAX_SIDE;
const MAX_LINE_LENGTH = 32 * MAX_SIDE;

/** Windows programs sometimes double the carriage return. */
export const LINE_BREAK = /\r?\r?\n|\r/;

/** A line without the spaces at its end. */
export interface Line {
  number: number;
  text: string;
  /** How many spaces it ended in. */
  padding: number;
}

/** A file's text. Its lines are split only if a format asks for them. */
export class Source {
  private split: Line[] | undefined;

  constructor(readonly text: string) {}

  /** Blank ones included. */
  get all(): Line[] {
    return (this.split ??= linesOf(this.text));
  }

  get lines(): Line[] {
    return this.all.filter(({ text }) => text !== '');
  }
}

function linesOf(text: string): Line[] {
  const lines = text.split(LINE_BREAK, MAX_LINES + 1);
  if (lines.length > MAX_LINES) throw tooLarge('tall');
  if (lines.some((line) => line.length > MAX_LINE_LENGTH)) throw tooLarge('wide');
  return lines.flatMap((line, index) =>
    unquoted(plainSymbols(line)).map((row) => {
      const content = row.trimEnd();
      return { number: index + 1, text: content, padding: row.length - content.length };
    }),
  );
}

/** Makes no-break spaces and full-width characters the plain ones, and each emoji one character. */
export function plainSymbols(text: string): string {
  if (!/[^\t -~]/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/\ufe0e|\ufe0f|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic}/gu, '');
}

/** The rows in a list of strings, whether a line holds one of them or all. */
function unquoted(line: string): string[] {
  const one = /^(\s*)(["'])(?= *[^"'\s])([^"']+)\2,?\s*$/.exec(line);
  if (one) return [`${one[1]} ${one[3].replace(/\\n$/, '')}`];
  const list = /^[^[]{0,80}\[((?:\s*["'][^"',]{3,}["']\s*,?){2,4097})\][^[\]]*$/.exec(line);
  const rows = Array.from(list?.[1].matchAll(/["']([^"']+)["']/g) ?? [], (match) => match[1]);
  return list && rows.every((row) => row.length === rows[0].length && /(\S).*\1/.test(row))
    ? rows
    : [line];
}

export function indentOf({ text }: Line): number {
  return text.length - text.trimStart().length;
}

export function countOf(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, '').length;
}

/** The line and column of an index into a text, both from 1. */
export function placeOf(text: string, index: number): [line: number, column: number] {
  let [line, lineStart] = [1, 0];
  for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1)) {
    line++;
    lineStart = at + 1;
  }
  return [line, index - lineStart + 1];
}
