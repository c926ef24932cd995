import { MAX_SIDE } from '../../maze/maze';
import { tooLarge } from './draft';

/** Room for a maze at the size limit in its wordiest form, with captions. */
const MAX_LINES = 4 * MAX_SIDE;
const MAX_LINE_LENGTH = 32 * MAX_SIDE;

/** A line without the spaces at its end. */
export interface Line {
  number: number;
  text: string;
  /** How many spaces it ended in. */
  padding: number;
}

/** The lines that are not blank, and by number the length of those that hold only spaces. */
export interface Page {
  lines: Line[];
  blanks: Map<number, number>;
}

/** Windows programs sometimes double the carriage return. */
export const LINE_BREAK = /\r?\r?\n|\r/;

/** Yields the lines that are not empty, one at a time: a file may hold millions that are. */
export function* eachLine(text: string): Generator<Line> {
  const breaks = new RegExp(`${LINE_BREAK.source}|$`, 'g');
  for (let from = 0, number = 1; from < text.length; from = breaks.lastIndex, number++) {
    const line = text.slice(from, breaks.exec(text)?.index);
    const content = line.trimEnd();
    if (line !== '') yield { number, text: content, padding: line.length - content.length };
  }
}

/** Makes no-break spaces and full-width characters the plain ones, and each emoji one character. */
export function plainSymbols(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\ufe0e|\ufe0f|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic}/gu, '');
}

export function pageOf(text: string): Page {
  const page: Page = { lines: [], blanks: new Map() };
  for (const line of eachLine(text)) {
    if (line.text.length > MAX_LINE_LENGTH) throw tooLarge('wide');
    if (line.text !== '') page.lines.push(...unquoted({ ...line, text: plainSymbols(line.text) }));
    else if (page.blanks.size < MAX_LINES) page.blanks.set(line.number, line.padding);
    if (page.lines.length > MAX_LINES) throw tooLarge('tall');
  }
  return page;
}

/** The strings of a list as lines, with their quotes gone and, for one to a line, its columns kept. */
function unquoted(line: Line): Line[] {
  const lineOf = (text: string): Line => {
    const content = text.trimEnd();
    return { number: line.number, text: content, padding: text.length - content.length };
  };
  const one = /^(\s*)(["'])(?= *[^"'\s])([^"']+)\2,?$/.exec(line.text);
  if (one) return [lineOf(`${one[1]} ${one[3].replace(/\\n$/, '')}`)];
  const list = /^[^[]{0,80}\[((?:\s*["'][^"',]{3,}["']\s*,?){2,4097})\]/.exec(line.text);
  const strings = [...(list?.[1].matchAll(/["']([^"']+)["']/g) ?? [])].map((match) => match[1]);
  const areRows =
    list && strings.every((row) => row.length === strings[0].length && /(\S).*\1/.test(row));
  return areRows && !/[[\]]/.test(line.text.slice(list[0].length)) ? strings.map(lineOf) : [line];
}

/** The characters of a text, with an emoji as one. */
export function charactersOf(text: string): string | string[] {
  return /[\ud800-\udfff]/.test(text) ? [...text] : text;
}

export function widthOf({ text }: Line): number {
  return charactersOf(text).length;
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
