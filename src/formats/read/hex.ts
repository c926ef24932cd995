// A hexadecimal digit a cell, whose bits are its walls. Lines of x,y under them give the ends.
import { WALL } from '../../maze/terrain';
import { errorAt, GOAL, MazeBuilder, START } from './builder';
import type { Line, Source } from './lines';
import type { Reading, ReadOptions } from './reading';

/** North, east, south and west, in the order of their bits. */
const SIDES = [[0, -1], [1, 0], [0, 1], [-1, 0]]; // prettier-ignore
const BITS = '1 north, 2 east, 4 south and 8 west';
const CELL = /^((0x)?[\da-f]|1[0-5])$/i;
const END = /^\D{0,12}(\d+)\s*,\s*(\d+)[\s),;]*$/;

/** The digits of a line, packed or separated. Where they are separated, they may be decimal. */
function cellsOf({ text }: Line): Uint8Array | undefined {
  if (/[^\da-fx\s,;]/i.test(text) || END.test(text)) return undefined;
  const words = text.match(/[^\s,;]+/g) ?? [];
  const values = words.length === 1 ? [...words[0]] : words;
  if (values.length === 0 || !values.every((value) => CELL.test(value))) return undefined;
  return Uint8Array.from(values, (value) => parseInt(value, value.length === 2 ? 10 : 16));
}

/** Returns undefined unless the digits close their border and agree, as no others do by chance. */
export function readHex({ lines }: Source, { wall, floor }: ReadOptions): Reading | undefined {
  // The bottom wall needs digits above 9, and most files can be told by that alone.
  const hasHighDigits = lines.some(({ text }) =>
    /^\s*(0x)?([c-f]|1[2-5]\W)|[ef]$|\W1[45]\W*$/i.test(text),
  );
  if (wall !== undefined || floor !== undefined || !hasHighDigits) return undefined;
  const all = lines.map(cellsOf);
  const first = all.findIndex((row, i) => row && row.length === all[i + 1]?.length);
  const after = all.indexOf(undefined, first);
  const rows = all.slice(first, after < 0 ? undefined : after) as Uint8Array[];
  if (first < 0 || rows.some((row) => row.length !== rows[0].length)) return undefined;

  let gaps = 0;
  const clashes: number[][] = [];
  const hasWall = (x: number, y: number, side: number): boolean => ((rows[y][x] >> side) & 1) === 1;
  for (let y = 0; y < rows.length && gaps <= 2 && clashes.length < 9; y++) {
    rows[y].forEach((_, x) =>
      SIDES.forEach(([dx, dy], side) => {
        if (rows[y + dy]?.[x + dx] === undefined) gaps += +!hasWall(x, y, side);
        else if (dx + dy < 0 && hasWall(x, y, side) !== hasWall(x + dx, y + dy, side ^ 2))
          clashes.push([x, y]);
      }),
    );
  }
  // Two gaps are an entrance and an exit, and a few clashes are slips. More mean other digits.
  if (gaps > 2 || clashes.length > Math.min(4, (rows.length * rows[0].length) / 5))
    return undefined;
  for (const [x, y] of clashes)
    throw errorAt(
      lines[first + y].number,
      undefined,
      `cell ${x},${y} and its neighbour disagree on the wall between them. The bits are ${BITS}.`,
    );

  const maze = new MazeBuilder(2 * rows[0].length + 1, 2 * rows.length + 1);
  rows.forEach((row, y) =>
    row.forEach((_, x) =>
      SIDES.forEach(([dx, dy], side) => {
        maze.set(2 * x + 1 + dx + dy, 2 * y + 1 + dy - dx, WALL);
        if (hasWall(x, y, side)) maze.set(2 * x + 1 + dx, 2 * y + 1 + dy, WALL);
      }),
    ),
  );
  const ends = lines.filter(({ text }) => END.test(text)).slice(-2);
  ends.forEach(({ text, number }, i) => {
    const [x, y] = (END.exec(text) ?? []).slice(1).map(Number);
    if (rows[y]?.[x] === undefined)
      throw errorAt(
        number,
        undefined,
        `there is no cell ${x},${y}. Give x,y from 0,0 to ${rows[0].length - 1},${rows.length - 1}.`,
      );
    maze.set(2 * x + 1, 2 * y + 1, i === 0 ? START : GOAL, number);
  });
  const told = ends.length > 0 ? ', and each x,y as the cell of an end' : '';
  return {
    ...maze.grid(),
    notes: [
      `Read each digit as the walls of a cell (${BITS})${told}. With --wall, a digit is a tile.`,
    ],
  };
}
