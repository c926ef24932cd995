// A grid with a character for each tile.
import { findBlock, rowOf, type Block, type Cells, type Row } from './block';
import { typed } from './flags';
import type { Source } from './lines';
import type { ReadOptions } from './reading';
import { hasBlanks, isBorder, marginOf, tableOf } from './rows';
import { BLANK, type Table } from './table';

const USUAL = /^[#X%.*~≈01\p{So}]$/u;
const WIDE_TILES = /^(?=.*\S)(?:\p{Emoji_Presentation}| {2})+$/u;

export function readCharacters({ lines }: Source, { wall }: ReadOptions): Table {
  const block = findBlock(lines, charactersOf, USUAL);
  const rows = withFirstIndent(block.rows);
  const margin = marginOf(rows);
  const isMatrix = rows.some(({ text }) => /^\s*\d\d[\d\s]*$/.test(text));
  const step = [4, 3, 2].find((each) => isSpacedOut(rows, margin, each));
  const packed = step ? rows.map((row) => everyNth(row, margin, step)) : rows;
  // Blanks that are left make the spacing a guess, which --wall overrules.
  if (!step || (hasBlanks(packed) && wall !== undefined))
    return tableOf(withOpenEdges({ ...block, rows }), isMatrix);
  const remedy = `If they are tiles, say ${typed('wall', [packed[0].cells[packed[0].left]])}.`;
  if (hasBlanks(packed)) block.notes.push(`Read the spaces between symbols as padding. ${remedy}`);
  return tableOf({ ...block, rows: packed }, isMatrix);
}

/** An emoji is one character. It is two columns wide, so between emoji two spaces are one tile. */
function charactersOf(text: string): Cells {
  const narrow = WIDE_TILES.test(text) ? text.replaceAll('  ', BLANK) : text;
  return /[\ud800-\udfff]/.test(narrow) ? [...narrow] : narrow;
}

/** Programs often print spaces between tiles. Taken for floor, those would breach every wall. */
function isSpacedOut(rows: Row[], margin: number, step: number): boolean {
  const isOnStep = (cell: string, x: number): boolean => (x - margin) % step === 0 || !cell.trim();
  if (rows.length < 2 || !rows.every(({ cells }) => [...cells].every(isOnStep))) return false;
  // A few symbols may line up by chance, but not three in a row, nor where dots are the floor.
  const proof = new RegExp(`(\\S {${step - 1}}){2}\\S|\\.`, 'u');
  return rows.some(({ text }) => proof.test(text));
}

function everyNth(row: Row, from: number, step: number): Row {
  const cells = [...row.cells.slice(from)].filter((_, x) => x % step === 0);
  return rowOf(row, cells);
}

/** Copying indented text often loses the indent of the first line alone. */
function withFirstIndent([first, ...rest]: Row[]): Row[] {
  const margin = marginOf(rest);
  const isLost = first.left === 0 && isBorder(first) && rest.at(-1)?.right === margin + first.right;
  return [isLost ? rowOf(first, [...BLANK.repeat(margin), ...first.cells]) : first, ...rest];
}

/** Where spaces are the floor and an edge has no wall, the spaces beyond it may be floor too. */
function withOpenEdges(block: Block): Block {
  const { rows, captions, notes } = block;
  if (!hasBlanks(rows)) return block;
  const width = Math.max(...rows.map(({ right }) => right));
  const beside = (edge: Row, step: number): Row[] => {
    const line = captions.find(({ number }) => number === edge.number + step);
    if (!line || line.text.trim() || !line.text[marginOf(rows)] || isBorder(edge)) return [];
    const isRow = line.text.length >= width;
    const role = isRow
      ? 'a row. If it is none, delete it'
      : 'no row. If it is one, fill it with dots';
    notes.push(`Read line ${line.number}, which holds only spaces, as ${role}.`);
    return isRow ? [rowOf(line, line.text)] : [];
  };
  const all = [...beside(rows[0], -1), ...rows, ...beside(rows[rows.length - 1], 1)];
  const isWalled = rows.filter(({ right }) => right === width).length >= 0.7 * rows.length;
  if (isWalled || rows.some(({ cells }) => cells.length !== width + 1))
    return { ...block, rows: all };
  notes.push('Read the space at the end of every line as floor. If it is none, delete it.');
  return { ...block, rows: all.map((row) => ({ ...row, right: width + 1 })) };
}
