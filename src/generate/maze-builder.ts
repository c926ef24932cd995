import { type Grid } from '../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../maze/terrain';
import type { Random } from '../maze/random';
import type { CellLayout } from './cell-layout';

export const UNREACHED = 0;
/** The cells that a generator is still working from. The lab shows them. */
export const FRONTIER = 1;
export const DONE = 2;
/** Not part of the maze: the padding round the grid, and the cells outside a shape. */
const ABSENT = 3;

/**
 * Picks a direction from a set without branching. Each set (a direction to every second bit) has
 * twelve entries, because twelve divides evenly among one, two, three or four directions.
 */
const CHOICES = new Uint8Array(12 * 0b01010110);
for (let set = 1; set <= 0b01010101; set++) {
  const directions = [0, 1, 2, 3].filter((direction) => set & (1 << (2 * direction)));
  for (let pick = 0; pick < 12; pick++)
    CHOICES[12 * set + pick] = directions[pick % directions.length];
}

/** Carves a perfect maze into a builder. It yields whenever `builder.pause()` says so. */
export type Carver = (builder: MazeBuilder) => Generator<void, void, void>;

/**
 * A maze under construction, seen as cells. A cell is an index into `marks`, which is padded with
 * absent cells so that no generator needs a bounds check.
 */
export class MazeBuilder implements Grid {
  readonly columns: number;
  readonly rows: number;
  readonly cells: number;
  readonly isShaped: boolean;
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
  readonly marks: Uint8Array;
  /** The distance between a cell and the one below it. */
  readonly stride: number;
  /** Steps taken so far, and the step after which the carver must yield. */
  steps = 0;
  pauseAt = 0;
  /** The cell that was worked on last, or -1. */
  head = -1;
  /** From a cell to its neighbour, for each straight direction. */
  readonly offsets: Int32Array;

  constructor(
    { columns, rows, cells, shape }: CellLayout,
    readonly random: Random,
  ) {
    this.columns = columns;
    this.rows = rows;
    this.cells = cells;
    this.isShaped = shape !== undefined;
    this.width = 2 * columns + 1;
    this.height = 2 * rows + 1;
    this.tiles = new Uint8Array(this.width * this.height).fill(shape ? OUTSIDE : WALL);
    this.stride = columns + 2;
    this.offsets = Int32Array.of(-1, 1, -this.stride, this.stride);
    this.marks = new Uint8Array(this.stride * (rows + 2)).fill(ABSENT);
    if (shape) this.addShape(shape.dots);
    else
      for (let row = 0; row < rows; row++)
        this.marks.fill(UNREACHED, this.cell(0, row), this.cell(columns, row));
  }

  private addShape(dots: Uint8Array): void {
    for (let first = dots.indexOf(1), end; first >= 0; first = dots.indexOf(1, end)) {
      end = dots.indexOf(0, first);
      this.marks.fill(UNREACHED, first, end);
      for (const down of [-this.width, 0, this.width])
        this.tiles.fill(WALL, this.tileOf(first) + down - 1, this.tileOf(end - 1) + down + 2);
    }
  }

  /** Whether a cell is part of the maze. */
  has(cell: number): boolean {
    return this.marks[cell] !== ABSENT;
  }

  cell(column: number, row: number): number {
    return (row + 1) * this.stride + column + 1;
  }

  randomCell(random: Random = this.random): number {
    for (;;) {
      const cell = this.cell(random.below(this.columns), random.below(this.rows));
      if (this.has(cell)) return cell;
    }
  }

  tileOf(cell: number): number {
    const row = (cell / this.stride) | 0;
    return (2 * row - 1) * this.width + 2 * (cell - row * this.stride) - 1;
  }

  /** The cell at a tile or, for a wall, the one to its right or below it. */
  cellOf(tile: number): number {
    return this.cell((tile % this.width) >> 1, (tile / this.width) >> 1);
  }

  /** The tile between two neighbours. */
  wallBetween(cell: number, next: number): number {
    return (this.tileOf(cell) + this.tileOf(next)) >> 1;
  }

  isOpen(cell: number, next: number): boolean {
    return this.tiles[this.wallBetween(cell, next)] === FLOOR;
  }

  /** Marks the cells of a row as done. */
  finishRow(row: number): void {
    const [first, end] = [this.cell(0, row), this.cell(this.columns, row)];
    if (!this.isShaped) this.marks.fill(DONE, first, end);
    else for (let cell = first; cell < end; cell++) if (this.has(cell)) this.marks[cell] = DONE;
  }

  /** Opens a cell without joining it to another. */
  open(cell: number, mark: number): void {
    this.tiles[this.tileOf(cell)] = FLOOR;
    this.marks[cell] = mark;
    this.head = cell;
  }

  /** Opens `to` and the wall between it and its neighbour `from`. */
  carve(from: number, to: number, mark: number): void {
    const tile = this.tileOf(to);
    const back = from - to;
    // Branch-free: a sideways step is ±1 and a vertical one is ±stride, which is at least 3.
    const vertical = (back / 2) | 0;
    const down = (vertical >> 31) | (-vertical >>> 31);
    this.tiles[tile] = FLOOR;
    this.tiles[tile + back + down * (this.width - this.stride)] = FLOOR;
    this.marks[to] = mark;
    this.head = to;
  }

  /** The directions in which a cell's neighbour has a mark, as every second bit. */
  directionsWith(cell: number, mark: number): number {
    const { marks, stride } = this;
    // Bit arithmetic, because the processor could not predict branches here.
    const around =
      marks[cell - 1] |
      (marks[cell + 1] << 2) |
      (marks[cell - stride] << 4) |
      (marks[cell + stride] << 6);
    const differs = around ^ (mark * 0b01010101);
    return ~(differs | (differs >> 1)) & 0b01010101;
  }

  /** The neighbour in one of the given directions, picked by `roll`, a random number below 1. */
  pickNeighbour(cell: number, directions: number, roll: number): number {
    return cell + this.offsets[CHOICES[12 * directions + ((12 * roll) | 0)]];
  }

  /** A random neighbour that has a mark, or -1. */
  neighbour(cell: number, mark: number): number {
    const roll = this.random.next();
    const directions = this.directionsWith(cell, mark);
    return directions === 0 ? -1 : this.pickNeighbour(cell, directions, roll);
  }

  /** A random neighbour, reached or not. */
  anyNeighbour(cell: number): number {
    for (;;) {
      const next = cell + this.random.pick(this.offsets);
      if (this.has(next)) return next;
    }
  }

  /** Counts one visible step, and tells whether to yield after it. */
  pause(): boolean {
    return ++this.steps >= this.pauseAt;
  }
}
