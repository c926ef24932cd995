import { FLOOR, WALL, type Grid } from '../maze/maze';
import type { Random } from '../maze/random';

export const UNREACHED = 0;
/** The cells that a generator is still working from. The lab shows them. */
export const FRONTIER = 1;
export const DONE = 2;
const OUTSIDE = 3;

/** Carves a perfect maze into a site. It yields whenever `site.pause()` says so. */
export type Carver = (site: Site) => Generator<void, void, void>;

/**
 * A maze under construction, seen as cells. A cell is an index into `marks`, which has a rim of
 * outside cells so that no generator needs a bounds check.
 */
export class Site implements Grid {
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
  private readonly choices = new Int32Array(4);

  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly random: Random,
  ) {
    this.width = 2 * columns + 1;
    this.height = 2 * rows + 1;
    this.tiles = new Uint8Array(this.width * this.height).fill(WALL);
    this.stride = columns + 2;
    this.marks = new Uint8Array(this.stride * (rows + 2)).fill(OUTSIDE);
    for (let row = 0; row < rows; row++) {
      this.marks.fill(UNREACHED, this.cell(0, row), this.cell(columns, row));
    }
  }

  cell(column: number, row: number): number {
    return (row + 1) * this.stride + column + 1;
  }

  randomCell(): number {
    return this.cell(this.random.below(this.columns), this.random.below(this.rows));
  }

  tileOf(cell: number): number {
    const row = (cell / this.stride) | 0;
    return (2 * row - 1) * this.width + 2 * (cell - row * this.stride) - 1;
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

  /** A random neighbour whose mark is from `low` to `high`, or -1. */
  neighbour(cell: number, low: number, high: number = low): number {
    const { marks, choices, stride } = this;
    // Each candidate is written, then kept only if it fits: branches here would be coin flips.
    const fits = (1 << (high + 1)) - (1 << low);
    let count = 0;
    choices[count] = cell - 1;
    count += (fits >> marks[cell - 1]) & 1;
    choices[count] = cell + 1;
    count += (fits >> marks[cell + 1]) & 1;
    choices[count] = cell - stride;
    count += (fits >> marks[cell - stride]) & 1;
    choices[count] = cell + stride;
    count += (fits >> marks[cell + stride]) & 1;
    return count === 0 ? -1 : choices[this.random.below(count)];
  }

  /** Counts one visible step, and tells whether to yield after it. */
  pause(): boolean {
    return ++this.steps >= this.pauseAt;
  }
}
