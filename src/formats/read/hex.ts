// A hexadecimal digit a cell, whose bits are its walls. Lines of x,y under them give the ends.
import { WALL } from '../../maze/terrain';
import { SAMPLE } from './block';
import { GOAL, MazeBuilder, START } from './builder';
import { errorAt } from './errors';
import type { Line, Source } from './lines';
import { refuseWallBits } from './no-grid';
import type { Reading, ReadOptions } from './reading';
import { symbolFor } from './values';

const DIGITS = /^[\s,;"]*[\da-f][\da-fx\s,;".+]+$/i;
const END = /^(?:[a-z]{3,10})?\W{0,9}(\d+)[\s,]+(\d+)[\s),;]*$/i;
const BITS = '1 north, 2 east, 4 south and 8 west';
const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];
const SIDES = [
  { bit: NORTH, facing: SOUTH, dx: 0, dy: -1 },
  { bit: EAST, facing: WEST, dx: 1, dy: 0 },
  { bit: SOUTH, facing: NORTH, dx: 0, dy: 1 },
  { bit: WEST, facing: EAST, dx: -1, dy: 0 },
];

/** Returns undefined unless the digits close their border and agree, as no others do by chance. */
export function readHex(source: Source, { wall, floor }: ReadOptions): Reading | undefined {
  const lines = source.lines.filter(({ text }) => /[^\s,;]/.test(text));
  const isDigits = [...lines.map(({ text }) => DIGITS.test(text) && !END.test(text)), false];
  const first = isDigits.findIndex((is, i) => is && isDigits[i + 1]);
  if (first < 0 || (wall ?? floor) !== undefined) return undefined;
  const block = lines.slice(first, isDigits.indexOf(false, first));
  // Most files are told by their outer rows alone, which need every bit.
  const [top, bottom] = [block[0], block[block.length - 1]].map(cellsOf);
  const allBits = [...top, ...bottom].reduce((all, cell) => all | cell, 0);
  if (allBits !== 15) return undefined;
  // A row with a mark or a slip in it belongs to the grid too, which is then of another kind.
  const goesOn = [lines[first - 1], lines[first + block.length]].some((line) => {
    const cells = line && !END.test(line.text) ? [...cellsOf(line)] : [];
    const digits = cells.filter((cell) => cell >= 0).length;
    return cells.length === bottom.length && digits >= Math.max(3, cells.length - 2);
  });
  if (goesOn) return undefined;
  const sample = block.slice(0, SAMPLE).map((line) => [...cellsOf(line)]);
  // With no wall along the bottom, the bits are in another order, or are none.
  if (bottom.filter((cell) => !(cell & SOUTH)).length > 2) return refuseWallBits(sample);
  const maze = new MazeBuilder(2 * bottom.length + 1, 2 * block.length + 1);
  const rows = block.map(cellsOf);
  if (rows.some((row) => row.length !== bottom.length || row.includes(-1))) return undefined;

  const clashes: [x: number, y: number][] = [];
  let gaps = 0;
  for (const [y, row] of rows.entries()) {
    for (const [x, cell] of row.entries()) {
      for (const { bit, facing, dx, dy } of SIDES) {
        const next = rows[y + dy]?.[x + dx];
        if (next === undefined) gaps += Number(!(cell & bit));
        else if (cell & bit && !(next & facing)) clashes.push([x, y]);
        if (cell & bit) maze.set(2 * x + 1 + dx, 2 * y + 1 + dy, WALL);
        // The post at one end of that side.
        maze.set(2 * x + 1 + dx + dy, 2 * y + 1 + dy - dx, WALL);
      }
    }
    // Two gaps are an entrance and an exit, and a few clashes are slips. More mean other digits.
    if (gaps > 2 || clashes.length > Math.min(4, (rows.length * row.length) / 5))
      return refuseWallBits(sample);
  }
  const clash = clashes.at(-1);
  if (clash) {
    const problem = `cell ${clash.join()} and its neighbour disagree on the wall between them.`;
    throw errorAt(block[clash[1]].number, `${problem} The bits are ${BITS}.`);
  }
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

/** The digits of a line, or -1 for what is none. Where they are separated, they may be decimal. */
function cellsOf({ text }: Line): Int8Array {
  const words = text.match(/[^\s,;]+/g) ?? [];
  const values = words.length === 1 ? [...words[0].replaceAll('"', '')] : words.map(symbolFor);
  const numbers = values.map((value) => Number(value.length === 1 ? `0x${value}` : value));
  return Int8Array.from(numbers, (cell) => (Number.isInteger(cell) && cell < 16 ? cell : -1));
}
