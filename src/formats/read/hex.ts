// A hexadecimal digit a cell, whose bits are its walls or its openings. Lines of x,y under them give the ends.
import type { Position } from '../../maze/maze';
import { WALL } from '../../maze/terrain';
import { listed } from '../../maze/wording';
import { GOAL, MazeBuilder, START } from './builder';
import { checkSize, errorAt } from './errors';
import type { Line, Source } from './lines';
import type { Reading, ReadOptions } from './reading';

const SIDES = [
  { name: 'north', dx: 0, dy: -1 },
  { name: 'east', dx: 1, dy: 0 },
  { name: 'south', dx: 0, dy: 1 },
  { name: 'west', dx: -1, dy: 0 },
];
const SOUTH = 2;
const MAX_CLASHES = 4;

/** The bit of each side, and whether it is set for an opening or for a wall. */
interface Coding {
  bits: number[];
  marksOpenings: boolean;
}

const ordersOf = (bits: number[]): number[][] =>
  bits.length === 0
    ? [[]]
    : bits.flatMap((bit) =>
        ordersOf(bits.filter((it) => it !== bit)).map((rest) => [bit, ...rest]),
      );

/** Every program has its own. The most usual comes first. */
const CODINGS: Coding[] = [false, true].flatMap((marksOpenings) =>
  ordersOf([1, 2, 4, 8]).map((bits) => ({ bits, marksOpenings })),
);

const DIGITS = /^[\s,;]*[\da-f][\da-fx\s,;]+$/i;
const END = /^(?:[a-z]{3,10})?\W{0,9}(\d+)[\s,]+(\d+)[\s),;]*$/i;

/** The digits of a line, packed or separated. Where they are separated, they may be decimal. */
function cellsOf({ text }: Line): number[] {
  const words = text.match(/[^\s,;]+/g) ?? [];
  const values = words.length === 1 ? [...words[0]] : words;
  return values.map((value) => Number(value.length === 1 ? `0x${value}` : value));
}

const hasWall = (cell: number, side: number, { bits, marksOpenings }: Coding): boolean =>
  ((cell & bits[side]) === 0) === marksOpenings;

/** The cells that disagree with a neighbour, or undefined if the coding is plainly not the file's. */
function clashesIn(rows: number[][], coding: Coding): Position[] | undefined {
  const clashes: Position[] = [];
  let gaps = 0;
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of row.entries()) {
      SIDES.forEach(({ dx, dy }, side) => {
        const next = rows[y + dy]?.[x + dx];
        if (next === undefined) gaps += Number(!hasWall(cell, side, coding));
        else if (hasWall(cell, side, coding) && !hasWall(next, side ^ 2, coding))
          clashes.push({ x, y });
      });
      // Two gaps are an entrance and an exit, and a few clashes are slips. More mean other digits.
      if (gaps > 2 || clashes.length > Math.min(MAX_CLASHES, (rows.length * row.length) / 5))
        return;
    }
  }
  return clashes;
}

/** Returns undefined unless the digits close their border and agree, as no others do by chance. */
export function readHex({ lines }: Source, { wall, floor }: ReadOptions): Reading | undefined {
  const isDigits = [...lines.map(({ text }) => DIGITS.test(text) && !END.test(text)), false];
  const first = isDigits.findIndex((is, i) => is && isDigits[i + 1]);
  if (wall !== undefined || floor !== undefined || first < 0) return undefined;
  const block = lines.slice(first, isDigits.indexOf(false, first));
  // Most files are told by their outer rows alone, which need every bit and a bottom wall.
  const [top, bottom] = [block[0], block[block.length - 1]].map(cellsOf);
  const width = bottom.length;
  const isShut = (coding: Coding): boolean =>
    bottom.filter((cell) => !hasWall(cell, SOUTH, coding)).length <= 2;
  const allBits = [...top, ...bottom].reduce((all, cell) => all | cell, 0);
  if (allBits !== 15 || !CODINGS.some(isShut)) return undefined;
  checkSize(width, block.length);
  const rows = block.map(cellsOf);
  if (!rows.every((row) => row.length === width && row.every((cell) => cell < 16))) return;
  // A few costs may agree by chance, so any coding but the usual one needs more cells.
  const [best] = (width * rows.length < 16 ? [CODINGS[0]] : CODINGS)
    .flatMap((coding) => {
      const clashes = clashesIn(rows, coding);
      return clashes ? { coding, clashes } : [];
    })
    .sort((a, b) => a.clashes.length - b.clashes.length);
  if (!best) return undefined;
  const { coding, clashes } = best;
  const bits = listed(SIDES.map(({ name }, side) => `${coding.bits[side]} ${name}`));
  const clash = clashes.at(-1);
  if (clash) {
    const problem = `cell ${clash.x},${clash.y} and its neighbour disagree on the wall between them.`;
    throw errorAt(block[clash.y].number, `${problem} The bits are ${bits}.`);
  }

  const maze = new MazeBuilder(2 * width + 1, 2 * rows.length + 1);
  rows.forEach((row, y) =>
    row.forEach((cell, x) =>
      SIDES.forEach(({ dx, dy }, side) => {
        const [wallX, wallY] = [2 * x + 1 + dx, 2 * y + 1 + dy];
        if (hasWall(cell, side, coding)) maze.set(wallX, wallY, WALL);
        // The post at one end of that side.
        maze.set(wallX + dy, wallY - dx, WALL);
      }),
    ),
  );
  const ends = lines.slice(first).filter(({ text }) => END.test(text));
  ends.slice(0, 2).forEach(({ text, number }, i) => {
    const [x, y] = (END.exec(text) ?? []).slice(1).map(Number);
    if (rows[y]?.[x] === undefined)
      throw errorAt(number, `there is no cell ${x},${y}. Give x,y from 0,0.`);
    maze.set(2 * x + 1, 2 * y + 1, i === 0 ? START : GOAL, number);
  });
  const told = ends.length > 0 ? ', and each x,y as the cell of an end' : '';
  const note = `Read each digit as the ${coding.marksOpenings ? 'openings' : 'walls'} of a cell (${bits})${told}. With --wall, a digit is a tile.`;
  return { ...maze.grid, notes: [note] };
}
