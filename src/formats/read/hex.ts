// A hexadecimal digit a cell, whose bits are its walls. Lines of x,y under them give the ends.
import { WALL } from '../../maze/terrain';
import { GOAL, MazeBuilder, START } from './builder';
import { errorAt } from './errors';
import type { Line, Source } from './lines';
import type { Reading, ReadOptions } from './reading';

/** The steps to the north, east, south and west, in the order of their bits. */
const DX = [0, 1, 0, -1];
const DY = [-1, 0, 1, 0];
const BITS = '1 north, 2 east, 4 south and 8 west';
const DIGITS = /^[\s,;]*[\da-f][\da-fx\s,;]+$/i;
const END = /^(?:[a-z]{3,10})?\W{0,9}(\d+)[\s,]+(\d+)[\s),;]*$/i;

/** The digits of a line, packed or separated. Where they are separated, they may be decimal. */
function cellsOf({ text }: Line): number[] {
  const words = text.match(/[^\s,;]+/g) ?? [];
  const values = words.length === 1 ? [...words[0]] : words;
  return values.map((value) => Number(value.length === 1 ? `0x${value}` : value));
}

/** Returns undefined unless the digits close their border and agree, as no others do by chance. */
export function readHex({ lines }: Source, { wall, floor }: ReadOptions): Reading | undefined {
  const isDigits = [...lines.map(({ text }) => DIGITS.test(text) && !END.test(text)), false];
  const first = isDigits.findIndex((is, i) => is && isDigits[i + 1]);
  if (wall !== undefined || floor !== undefined || first < 0) return undefined;
  const block = lines.slice(first, isDigits.indexOf(false, first));
  // Most files are told by their last row alone, which needs a bottom wall and a corner.
  const bottom = cellsOf(block[block.length - 1]);
  const hasCorner = bottom.some((cell) => cell >= 12) && bottom.every((cell) => cell < 16);
  if (!hasCorner || bottom.filter((cell) => !(cell & 4)).length > 2) return undefined;
  const maze = new MazeBuilder(2 * bottom.length + 1, 2 * block.length + 1);
  const rows = block.map(cellsOf);
  if (!rows.every((row) => row.length === bottom.length && row.every((cell) => cell < 16))) return;

  const hasWall = (x: number, y: number, side: number): boolean => ((rows[y][x] >> side) & 1) === 1;
  const eachSide = (visit: (x: number, y: number, side: number) => void): void =>
    rows.forEach((row, y) => row.forEach((_, x) => DX.forEach((_, side) => visit(x, y, side))));
  let [gaps, clashes, clash] = [0, 0, { x: 0, y: 0 }];
  eachSide((x, y, side) => {
    const [nextX, nextY] = [x + DX[side], y + DY[side]];
    if (rows[nextY]?.[nextX] === undefined) gaps += Number(!hasWall(x, y, side));
    else if (hasWall(x, y, side) && !hasWall(nextX, nextY, side ^ 2))
      [clashes, clash] = [clashes + 1, { x, y }];
  });
  // Two gaps are an entrance and an exit, and a few clashes are slips. More mean other digits.
  if (gaps > 2 || clashes > Math.min(4, (rows.length * bottom.length) / 5)) return undefined;
  const problem = `cell ${clash.x},${clash.y} and its neighbour disagree on the wall between them.`;
  if (clashes > 0) throw errorAt(block[clash.y].number, `${problem} The bits are ${BITS}.`);

  eachSide((x, y, side) => {
    const [wallX, wallY] = [2 * x + 1 + DX[side], 2 * y + 1 + DY[side]];
    if (hasWall(x, y, side)) maze.set(wallX, wallY, WALL);
    // The post at one end of that side.
    maze.set(wallX + DY[side], wallY - DX[side], WALL);
  });
  const ends = lines.slice(first).filter(({ text }) => END.test(text));
  ends.slice(0, 2).forEach(({ text, number }, i) => {
    const [x, y] = (END.exec(text) ?? []).slice(1).map(Number);
    if (rows[y]?.[x] === undefined)
      throw errorAt(number, `there is no cell ${x},${y}. Give x,y from 0,0.`);
    maze.set(2 * x + 1, 2 * y + 1, i === 0 ? START : GOAL, number);
  });
  const told = ends.length > 0 ? ', and each x,y as the cell of an end' : '';
  const note = `Read each digit as the walls of a cell (${BITS})${told}. With --wall, a digit is a tile.`;
  return { ...maze.grid, notes: [note] };
}
