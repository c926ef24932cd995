// A grid with a character for each tile.
import { findBlock, severalMazes } from './block';
import { errorAt, raggedRow, strayAt } from './builder';
import { namedBy, typed } from './flags';
import { indentOf, type Line, type Source } from './lines';
import type { ReadOptions } from './reading';
import { BLANK, Table } from './table';

const USUAL = /^[#X%.*~≈01\p{So}]$/u;
const WIDE_TILES = /^(?:\p{Emoji_Presentation}| {2})+$/u;
/** A row of one symbol, but for a gap or two. */
const BORDER = /^\s*(?:.\s?){0,2}([^\s.0])(?:\s?\1){2,}(?:.{1,3}\1*){0,2}$/u;

/** An emoji is one character. It is two columns wide, so between emoji two spaces are one tile. */
function charactersOf(text: string): string | string[] {
  const narrow = /\S/.test(text) && WIDE_TILES.test(text) ? text.replaceAll('  ', BLANK) : text;
  return /[\ud800-\udfff]/.test(narrow) ? [...narrow] : narrow;
}

export function readCharacters(source: Source, options: ReadOptions): Table {
  const named = [...namedBy(options.wall), ...namedBy(options.floor)];
  const block = findBlock(
    source.lines,
    ({ text }) => charactersOf(text),
    (symbol) => USUAL.test(symbol) || named.includes(symbol),
  );
  const rows = withFirstIndent(block.rows);
  const indent = Math.min(...rows.map(indentOf));
  const texts = rows.map(({ text }) => charactersOf(text.slice(indent)));
  const pitch = [4, 3, 2].find((step) => isSpacedOut(texts, step, options.wall !== undefined)) ?? 1;
  const length = Math.max(...texts.map((text) => text.length));
  const table = new Table(Math.ceil(length / pitch));
  const tilesOf = (text: string | string[]): string | string[] =>
    pitch === 1 ? text : [...text].filter((_, i) => i % pitch === 0);
  const hasBlanks = texts.some((text) => tilesOf(text).includes(BLANK));

  for (const { number, text, padding } of withBlankRows(
    rows,
    source.all,
    indent + length,
    hasBlanks,
    table.notes,
  )) {
    const tab = text.indexOf('\t', indent);
    if (tab >= 0) throw strayAt(number, tab + 1, '\t', 'Use a space for each tile.');
    const symbols = tilesOf(charactersOf(text.slice(indent)));
    if (!hasBlanks && symbols.length < table.width && /^[\d\s]+$/.test(text))
      throw raggedRow(number, symbols.length, table.width);
    const isPadded = Math.max(text.length, 1) + padding >= indent + length;
    table.add(number, symbols, (x) => indent + x * pitch + 1, !isPadded);
  }
  if (pitch > 1 && hasBlanks)
    table.notes.push(
      `Read the spaces between the characters as separators. If they are tiles, say ${typed('wall', [table.at(0, 0)])}.`,
    );
  return block.finish(table);
}

/** Programs often print spaces between tiles. Taken for floor, those would breach every wall. */
function isSpacedOut(
  texts: (string | string[])[],
  pitch: number,
  areSpacesTiles: boolean,
): boolean {
  const every = (test: (character: string, x: number) => boolean): boolean =>
    texts.every((text) => Array.prototype.every.call(text, test));
  if (texts.length < 2 || !every((character, x) => x % pitch === 0 || character === BLANK))
    return false;
  const isFull =
    texts.every((text) => text.length === texts[0].length) &&
    every((character, x) => x % pitch > 0 || character !== BLANK);
  const kinds = new Set(
    texts
      .slice(0, 100)
      .flatMap((text) => [...text].filter((character) => !/[ SG]/.test(character))),
  );
  if (isFull && kinds.size > 1) return true;
  const run = new RegExp(`(\\S) {${pitch - 1}}\\1 {${pitch - 1}}\\1|\\. {${pitch - 1}}\\.`, 'u');
  return !areSpacesTiles && texts.some((text) => run.test([...text].join('')));
}

/** Copying indented text often loses the indent of the first line alone. */
function withFirstIndent([first, ...rest]: Line[]): Line[] {
  const indent = Math.min(...rest.map(indentOf));
  const isLost =
    indentOf(first) === 0 &&
    BORDER.test(first.text) &&
    rest.at(-1)?.text.length === indent + first.text.length;
  return [isLost ? { ...first, text: BLANK.repeat(indent) + first.text } : first, ...rest];
}

/** Where blanks are floor, a blank line between the rows, or a full one at an open edge, is a row. */
function withBlankRows(
  rows: Line[],
  all: Line[],
  width: number,
  hasBlanks: boolean,
  notes: string[],
): Line[] {
  const isBorder = ({ text }: Line): boolean => BORDER.test(text);
  const blanks = new Map(all.filter(({ text }) => text === '').map((line) => [line.number, line]));
  const blanksFrom = (number: number, step: number, isRow: (line: Line) => boolean): Line[] => {
    const found: Line[] = [];
    for (let line = blanks.get(number); line && isRow(line); line = blanks.get(line.number + step))
      found.push(line);
    return found;
  };
  const [above, below] = [-1, 1].map((step) => {
    const edge = rows[step < 0 ? 0 : rows.length - 1];
    if (
      !hasBlanks ||
      isBorder(edge) ||
      (blanks.get(edge.number + step)?.padding ?? 0) <= Math.min(...rows.map(indentOf))
    )
      return [];
    const found = blanksFrom(edge.number + step, step, ({ padding }) => padding >= width);
    const role =
      found.length > 0
        ? 'a row of floor. If it is none, delete it'
        : 'no row. If it is one, write it as dots';
    notes.push(`Read line ${edge.number + step}, which holds only spaces, as ${role}.`);
    return found;
  });

  const isDoubleSpaced =
    rows.length > 2 && rows.every((row, i) => row.number === rows[0].number + 2 * i);
  const hasOtherFloor =
    !rows.some(({ text }) => text.trim().includes(BLANK) && hasBlanks) &&
    rows.some(({ text }) => /[.0]/.test(text));
  const isWalled = rows.some(isBorder);
  const middle = rows.flatMap((row, i) => {
    const gap = rows[i + 1]?.number > row.number ? blanksFrom(row.number + 1, 1, () => true) : [];
    if (gap.length === 0) return [row];
    if (!hasOtherFloor && (gap[0].padding >= width || (!isWalled && !isDoubleSpaced)))
      return [row, ...gap];
    if (isDoubleSpaced && (isWalled || hasOtherFloor)) return [row];
    if (i > 0 && i + 2 < rows.length) throw severalMazes(gap[0].number);
    throw errorAt(
      gap[0].number,
      undefined,
      'a blank line splits the maze. Delete it, or write an open row as dots.',
    );
  });
  return [...above.reverse(), ...middle, ...below];
}
