// The command line and the library share these checks, so both give the same messages.
import { MazeError } from './errors';
import { quoted } from './escape';
import { contains, formatPosition, tileAt, type Grid, type Position } from './maze';
import { WALL } from './terrain';

function toNumber(value: unknown): number {
  if (typeof value === 'string' && /^\s*\d+(\.\d+)?\s*$/.test(value)) return Number(value);
  return typeof value === 'number' ? value : NaN;
}

export function checkWhole(name: string, value: unknown, max: number): number {
  const number = toNumber(value);
  if (Number.isInteger(number) && number >= 1 && number <= max) return number;
  throw new MazeError(
    `The ${name} cannot be ${quoted(value)}. Give a whole number from 1 to ${max}.`,
  );
}

export function checkPercent(name: string, value: unknown): number {
  const number = toNumber(typeof value === 'string' ? value.replace(/%$/, '') : value);
  if (number >= 0 && number <= 100) return number;
  throw new MazeError(
    `The share of ${name} cannot be ${quoted(value)}. Give a percentage from 0 to 100.`,
  );
}

export function checkName<Name extends string>(
  kind: string,
  value: unknown,
  names: readonly Name[],
): Name {
  const name = names.find((known) => known === String(value).toLowerCase());
  if (name) return name;
  throw new MazeError(`There is no ${kind} ${quoted(value)}. Choose one of: ${names.join(', ')}.`);
}

/** Takes `{x, y}` or the text `x,y`. */
export function checkPosition(name: string, value: unknown): Position {
  const parts = typeof value === 'string' && /^\s*\(?(-?\d+)\s*,\s*(-?\d+)\)?\s*$/.exec(value);
  const { x, y } = parts ? { x: Number(parts[1]), y: Number(parts[2]) } : Object(value);
  if (Number.isInteger(x) && Number.isInteger(y)) return { x, y };
  const shown = value instanceof Object ? `${x},${y}` : value;
  throw new MazeError(
    `The ${name} cannot be ${quoted(shown)}. Give its column and row as x,y, such as 1,1.`,
  );
}

/** A start or goal, which must be an open tile of the grid. */
export function checkEnd(name: string, value: unknown, grid: Grid): Position {
  const end = checkPosition(name, value);
  const problem = `The ${name} ${formatPosition(end)} is`;
  if (!contains(grid, end.x, end.y)) {
    const last = formatPosition({ x: grid.width - 1, y: grid.height - 1 });
    throw new MazeError(`${problem} outside the maze. Choose a tile from 0,0 to ${last}.`);
  }
  if (grid.tiles[tileAt(grid, end)] !== WALL) return end;
  const open = openTileNear(grid, end);
  const example = open ? `, such as ${formatPosition(open)}` : '';
  throw new MazeError(`${problem} in a wall. Choose an open tile${example}.`);
}

function openTileNear(grid: Grid, { x, y }: Position): Position | undefined {
  return [0, 1, -1]
    .flatMap((dy) => [0, 1, -1].map((dx) => ({ x: x + dx, y: y + dy })))
    .find((near) => contains(grid, near.x, near.y) && grid.tiles[tileAt(grid, near)] !== WALL);
}

export function checkGrid(grid: Grid): void {
  if (ArrayBuffer.isView(grid?.tiles) && grid.tiles.length === grid.width * grid.height) return;
  throw new MazeError('That is not a maze. Make one with generate() or parseMaze().');
}
