// A hexadecimal digit a cell, whose bits are its walls. Lines of x,y under them give the ends.
import { WALL } from '../../maze/terrain';
import { sizeIn } from './body';
import { raggedProblem } from './cells';
import { Draft, errorAt, GOAL, START } from './draft';
import type { Line } from './lines';
import type { Reading } from './reading';

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
const BITS = '1 north, 2 east, 4 south and 8 west';
const CELL = /^((0x)?[\da-f]|1[0-5])$/i;
const END = /^\D{0,12}(\d+)\s*,\s*(\d+)[\s),;]*$/;
/** An entrance and an exit. */
const MAX_GAPS = 2;

/** The digits of a line, packed or separated. Where they are separated, they may be decimal. */
function cellsOf({ text }: Line): Uint8Array | undefined {
  if (/[^\da-fx\s,;]/i.test(text)) return undefined;
  const words = text.match(/[^\s,;]+/g) ?? [];
  const values = words.length === 1 ? [...words[0]] : words;
  if (values.length === 0 || END.test(text) || !values.every((value) => CELL.test(value))) return;
  return Uint8Array.from(values, (value) => parseInt(value, value.length === 2 ? 10 : 16));
}

/** Returns undefined unless the digits close their border and agree, as no others do by chance. */
export function readHex(lines: Line[]): Reading | undefined {
  // The bottom wall needs digits above 9, and most files can be told by that alone.
  if (!lines.some(({ text }) => /^\s*(0x)?([c-f]|1[2-5]\W)|[ef]$|\W1[45]\W*$/i.test(text))) return;
  const all = lines.map(cellsOf);
  // A size line may come first.
  const first = all.findIndex((row, i) => row && row.length === (all[i + 1] ?? row).length);
  if (first < 0 || (sizeIn(lines[first].text) && !all[first + 1])) return undefined;
  const after = all.indexOf(undefined, first);
  const body = lines.slice(first, after < 0 ? undefined : after);
  const rows = all.slice(first, first + body.length) as Uint8Array[];
  const rest = lines.filter((_, i) => i < first || i >= first + body.length);
  const area = rows.length * rows[0].length;
  const gaps = countGaps(rows);
  if (gaps > MAX_GAPS || area < 2 + gaps || hasOtherRows(lines, rest)) return undefined;
  const ragged = rows.findIndex((row) => row.length !== rows[0].length);
  if (ragged >= 0)
    throw errorAt(
      body[ragged].number,
      undefined,
      raggedProblem(rows[ragged].length, rows[0].length),
    );
  // A few disagreements are slips. With more, these digits mean something else.
  const clashes = clashesIn(rows, Math.min(4, area / 5));
  if (!clashes) return undefined;
  if (clashes.length > 0) {
    const [[x, y]] = clashes;
    const problem = `cell ${x},${y} and its neighbour disagree on the wall between them.`;
    throw errorAt(body[y].number, undefined, `${problem} The bits are ${BITS}.`);
  }

  const draft = draftOf(rows);
  const ends = rest.filter(({ text }) => END.test(text)).slice(-2);
  ends.forEach(({ text, number }, i) => {
    const [x, y] = (END.exec(text) ?? []).slice(1).map(Number);
    const last = `${rows[0].length - 1},${rows.length - 1}`;
    if (rows[y]?.[x] === undefined)
      throw errorAt(number, undefined, `there is no cell ${x},${y}. Give x,y from 0,0 to ${last}.`);
    draft.set(2 * x + 1, 2 * y + 1, i === 0 ? START : GOAL, number);
  });
  const told = ends.length > 0 ? ', and each x,y as the cell of an end' : '';
  const note = `Read each digit as the walls of a cell (${BITS})${told}. With --wall, a digit is a tile.`;
  return { ...draft.grid(), notes: [note] };
}

/** Whether a line that is not one of the digits' lies beside a line of its own length, as rows do. */
function hasOtherRows(lines: Line[], rest: Line[]): boolean {
  const lengths = new Map(lines.map(({ number, text }) => [number, text.length]));
  return rest.some(
    ({ number, text }) =>
      !END.test(text) &&
      !/^\s*([NESW]+|```\w*|\d+[\s,x]+\d+)$/.test(text) &&
      [number - 1, number + 1].some((next) => lengths.get(next) === text.length),
  );
}

function countGaps(rows: Uint8Array[]): number {
  const lacking = (cells: Uint8Array | number[], side: number): number =>
    cells.filter((cell) => !(cell & side)).length;
  const [west, east] = [0, -1].map((x) => rows.map((row) => row.at(x) ?? 0));
  const [north, south] = [rows[0], rows[rows.length - 1]];
  return lacking(north, NORTH) + lacking(south, SOUTH) + lacking(west, WEST) + lacking(east, EAST);
}

/** The cells that differ from a neighbour on their wall, or undefined if there are more than `most`. */
function clashesIn(rows: Uint8Array[], most: number): [x: number, y: number][] | undefined {
  const clashes: [number, number][] = [];
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of row.entries()) {
      const differs =
        (x > 0 && !(cell & WEST) !== !(row[x - 1] & EAST)) ||
        (y > 0 && !(cell & NORTH) !== !(rows[y - 1][x] & SOUTH));
      if (differs && clashes.push([x, y]) > most) return undefined;
    }
  }
  return clashes;
}

function draftOf(rows: Uint8Array[]): Draft {
  const draft = new Draft(2 * rows[0].length + 1, 2 * rows.length + 1);
  for (let y = 0; y <= rows.length; y++)
    for (let x = 0; x <= rows[0].length; x++) draft.set(2 * x, 2 * y, WALL);
  rows.forEach((row, y) =>
    row.forEach((cell, x) => {
      if (cell & NORTH) draft.set(2 * x + 1, 2 * y, WALL);
      if (cell & SOUTH) draft.set(2 * x + 1, 2 * y + 2, WALL);
      if (cell & WEST) draft.set(2 * x, 2 * y + 1, WALL);
      if (cell & EAST) draft.set(2 * x + 2, 2 * y + 1, WALL);
    }),
  );
  return draft;
}
