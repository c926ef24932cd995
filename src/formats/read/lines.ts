// A file as clean text and as numbered lines.
import { MazeError } from '../../maze/errors';
import { MAX_SIDE } from '../../maze/maze';
import { fileTooLarge, tooLarge } from './errors';

export const MAX_FILE_BYTES = 128 * 1024 * 1024;
/** Room for a maze at the size limit in its wordiest form, with captions. */
const MAX_LINES = 8 * MAX_SIDE;
const MAX_LINE_LENGTH = 32 * MAX_SIDE;

/** Windows programs sometimes double the carriage return. */
export const LINE_BREAK = /\r?\r?\n|\r/;
/* eslint-disable no-control-regex */
/** A byte-order mark, a terminal's colour codes, and DOS's end-of-file mark. */
const LITTER = /^\ufeff|\x1b(\[[\d;:?]{0,64}[A-Za-z]|\(B)|\x1a\r?\n?$/g;
const BINARY = /[\0-\x08]/;
const EMOJI_EXTRAS = /\ufe0e|\ufe0f|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic}/gu;

export interface Line {
  number: number;
  text: string;
}

/** A file's text. Its lines are split only if a format asks for them, since JSON may be one line. */
export class Source {
  private split: Line[] | undefined;

  constructor(readonly text: string) {}

  get lines(): Line[] {
    return (this.split ??= linesOf(this.text));
  }
}

/** Evens out what editors and terminals add to a text, and refuses what is not text. */
export function tidy(raw: string): string {
  if (raw.length > MAX_FILE_BYTES) throw fileTooLarge();
  const text = raw.replace(LITTER, '');
  if (BINARY.test(text))
    throw new MazeError(
      'this is a binary file, or UTF-16 with no byte-order mark. Save it as UTF-8 text, or if it is a picture, as a PNG.',
    );
  if (!/\S/.test(text)) throw new MazeError('it is empty.');
  return text;
}

function linesOf(text: string): Line[] {
  const lines = text.split(LINE_BREAK, MAX_LINES + 1);
  if (lines.some((line) => line.length > MAX_LINE_LENGTH)) throw tooLarge('wide');
  const rows: Line[] = [];
  for (const [index, line] of lines.entries()) {
    for (const row of unquoted(plainSymbols(line))) rows.push({ number: index + 1, text: row });
    if (rows.length > MAX_LINES) throw tooLarge('tall');
  }
  return rows;
}

/** Makes no-break spaces and full-width characters the plain ones, and each emoji one character. */
export function plainSymbols(text: string): string {
  return /[^\t -~]/.test(text) ? text.normalize('NFKC').replace(EMOJI_EXTRAS, '') : text;
}

/** The rows in a list of strings, whether a line holds one of them or all. */
function unquoted(line: string): string[] {
  const one = /^(\s*)(["'])(?= *[^"'\s])([^"']+)\2,?\s*$/.exec(line);
  if (one) return [`${one[1]} ${one[3].replace(/\\n$/, '')}`];
  const all = /^[^[]{0,80}\[((?:\s*["'][^"',]{3,}["']\s*,?){2,4097})\][^[\]]*$/.exec(line);
  const rows = all?.[1].split(/["']/).filter((_, i) => i % 2 === 1);
  return rows?.every((row) => row.length === rows[0].length && /(\S).*\1/.test(row))
    ? rows
    : [line];
}

/** The line that an index into a text is on, from 1. */
export function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = 0; at < index; at++) if (text[at] === '\n') line++;
  return line;
}
