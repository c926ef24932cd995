// The command line and the library share these checks, so both give the same messages.
import { checkTile } from './check-grid';
import { MazeError } from './errors';
import { quoted } from './escape';
import { contains, formatPosition, tileAt, type Grid, type Position } from './maze';
import { isSolid, OUTSIDE } from './terrain';

/** An input method may type ２ and ， for 2 and a comma. Plain NFKC would also make 102 of 10². */
export function halfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e\u3000]/g, (wide) => wide.normalize('NFKC'));
}

function toNumber(value: unknown): number {
  if (typeof value !== 'string') return typeof value === 'number' ? value : NaN;
  const text = halfWidth(value);
  return /^\s*(\d+(\.\d+)?|\.\d+)\s*$/.test(text) ? Number(text) : NaN;
}

export function checkWhole(name: string, value: unknown, max: number): number {
  const number = toNumber(value);
  if (Number.isInteger(number) && number >= 1 && number <= max) return number;
  throw new MazeError(
    `The ${name} cannot be ${quoted(value)}. Give a whole number from 1 to ${max}.`,
  );
}

/** Takes a size as people type it: `12x8`, `12 8` or `12,8`. `advice` says what is wanted. */
export function checkSize(
  text: string,
  max: number,
  advice: string,
): { width: number; height: number } {
  const sides = halfWidth(text)
    .trim()
    .split(/\s*[x×,* ]\s*/i);
  if (sides.length !== 2) throw new MazeError(`Give a width and a height ${advice}.`);
  return { width: checkWhole('width', sides[0], max), height: checkWhole('height', sides[1], max) };
}

export function checkPercent(name: string, value: unknown): number {
  const number = toNumber(typeof value === 'string' ? value.replace(/[%％]$/, '') : value);
  if (number >= 0 && number <= 100) return number;
  throw new MazeError(
    `The share of ${name} cannot be ${quoted(value)}. Give a percentage from 0 to 100.`,
  );
}

export function checkNumber(name: string, value: unknown, min: number, max: number): number {
  const number = toNumber(value);
  if (number >= min && number <= max) return number;
  throw new MazeError(
    `The ${name} cannot be ${quoted(value)}. Give a number from ${min} to ${max}.`,
  );
}

export function checkBoolean(name: string, value: unknown): boolean {
  if (typeof value === 'boolean') return value;
  throw new MazeError(`The option ${name} must be true or false.`);
}

/** The options of a library function: an object with only the known keys. */
export function checkOptions(caller: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw new MazeError(
      `The options of ${caller}() cannot be ${quoted(options)}. Give an object, or leave them out.`,
    );
  }
  for (const key of Object.keys(options)) {
    if (known.includes(key)) continue;
    throw new MazeError(
      `${caller}() has no option ${quoted(key)}. Choose from: ${known.join(', ')}.`,
    );
  }
}

export function checkName<Name extends string>(
  kind: string,
  value: unknown,
  names: readonly Name[],
): Name {
  const wanted = typeof value === 'string' && value.toLowerCase();
  const name = names.find((known) => known === wanted);
  if (name) return name;
  throw new MazeError(`There is no ${kind} ${quoted(value)}. Choose one of: ${names.join(', ')}.`);
}

/** Takes `{x, y}` or the text `x,y`, which with `rowFirst` is `y,x`. */
export function checkPosition(name: string, value: unknown, rowFirst?: boolean): Position {
  const parts =
    typeof value === 'string' && /^\s*\(?(-?\d+)\s*,\s*(-?\d+)\)?\s*$/.exec(halfWidth(value));
  const { x, y } = parts
    ? { x: Number(parts[rowFirst ? 2 : 1]), y: Number(parts[rowFirst ? 1 : 2]) }
    : Object(value);
  if (Number.isInteger(x) && Number.isInteger(y)) return { x, y };
  if (typeof value !== 'string') {
    const given = Array.isArray(value)
      ? `the list ${quoted(value)}`
      : quoted(value instanceof Object ? [x, y] : value);
    throw new MazeError(
      `The ${name} cannot be ${given}. A position is { x, y }, with two whole numbers.`,
    );
  }
  const order = rowFirst ? 'row and column' : 'column and row as x,y';
  throw new MazeError(`The ${name} cannot be ${quoted(value)}. Give its ${order}, such as 1,1.`);
}

/** A list of positions, which are not checked yet. A hole in it becomes undefined. */
export function checkList(name: string, value: unknown): unknown[] {
  if (Array.isArray(value)) return [...value];
  throw new MazeError(`The ${name} must be a list of { x, y }.`);
}

/** A tile of the grid, of any kind. `rowFirst` is only how a message shows positions. */
export function checkInside(
  name: string,
  value: unknown,
  grid: Grid,
  rowFirst?: boolean,
): Position {
  const place = checkPosition(name, value);
  if (contains(grid, place.x, place.y)) return place;
  const last = formatPosition({ x: grid.width - 1, y: grid.height - 1 }, rowFirst);
  throw new MazeError(
    `The ${name} ${formatPosition(place, rowFirst)} is outside the maze. Choose a tile from 0,0 to ${last}.`,
  );
}

/** A start or goal, which must be an open tile of the grid. */
export function checkEnd(name: string, value: unknown, grid: Grid, rowFirst?: boolean): Position {
  const end = checkInside(name, value, grid, rowFirst);
  if (isOpen(grid, end)) return end;
  const where =
    grid.tiles[tileAt(grid, end)] === OUTSIDE ? "outside the maze's shape" : 'in a wall';
  const open = [0, 1, -1]
    .flatMap((dy) => [0, 1, -1].map((dx) => ({ x: end.x + dx, y: end.y + dy })))
    .find((near) => contains(grid, near.x, near.y) && isOpen(grid, near));
  const example = open ? `, such as ${formatPosition(open, rowFirst)}` : '';
  throw new MazeError(
    `The ${name} ${formatPosition(end, rowFirst)} is ${where}. Choose an open tile${example}.`,
  );
}

function isOpen(grid: Grid, place: Position): boolean {
  const tile = tileAt(grid, place);
  checkTile(grid, tile);
  return !isSolid(grid.tiles[tile]);
}
