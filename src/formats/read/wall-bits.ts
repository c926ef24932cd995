// Works out which bit of a cell's number stands for which of its sides.
import type { Position } from '../../maze/maze';

export const SIDES = [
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

export const hasWall = (cell: number, side: number, { bits, marksOpenings }: Coding): boolean =>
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

/** Whether a row is shut along its bottom, in some coding. */
export function mayBeLastRow(row: number[]): boolean {
  return CODINGS.some((coding) => row.filter((cell) => !hasWall(cell, SOUTH, coding)).length <= 2);
}

/** The coding that fits best, if any closes the border and makes nearly all neighbours agree. */
export function findCoding(rows: number[][]): { coding: Coding; clashes: Position[] } | undefined {
  // A few costs may agree by chance, so any coding but the usual one needs more cells.
  const codings = rows.length * rows[0].length < 16 ? [CODINGS[0]] : CODINGS;
  return codings
    .flatMap((coding) => {
      const clashes = clashesIn(rows, coding);
      return clashes ? { coding, clashes } : [];
    })
    .sort((a, b) => a.clashes.length - b.clashes.length)[0];
}
