import { positionOf, type Grid } from '../maze/maze';
import {
  ALL_STRAIGHT,
  diagonalWays,
  firstOf,
  straightWays,
  waysFrom,
  type Movement,
  type Ways,
} from '../maze/steps';
import { ENTERS } from '../maze/terrain';

// A tile's state is one byte: its kind, these two flags, and the direction that it was reached in.
export const KIND = 7;
export const OPEN = 8;
export const CLOSED = 16;
/** Both flags: ruled out without having been taken. */
export const SHUT = OPEN | CLOSED;
export const DIRECTION_SHIFT = 5;

/**
 * By the kind that a step leaves, a bit for each state that it may end on: open or not, but never
 * closed. A shift counts only five bits, so the direction drops out.
 */
export const ENTERABLE: readonly number[] = ENTERS.map((kinds) => kinds | (kinds << OPEN));

/** A grid up to this many tiles is copied whole. */
const SMALL = 32_768;
/** On a larger one, the first window reaches this far from the start. */
const REACH = 12;

/**
 * A byte for each tile, which begins as its kind and in which a search sets flags. Only a window is
 * copied from the grid, and it widens with the search, so a short path is quick on any grid.
 */
export class TileStates {
  bytes = new Uint8Array(0);
  // The window, edges included.
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
  /** Whether the window spans the grid from side to side. */
  isBand = false;
  /** While the bytes are blank rather than copied, the tiles that have been written to. */
  private written: number[] | undefined = undefined;

  copyAround(grid: Grid, start: number): void {
    const { tiles, width, height } = grid;
    if (this.bytes.length !== tiles.length) this.bytes = new Uint8Array(tiles.length);
    this.written = undefined;
    if (tiles.length <= SMALL) {
      this.bytes.set(tiles);
      this.frame(grid, 0, width, 0, height);
      return;
    }
    const { x, y } = positionOf(grid, start);
    this.frame(grid, x - REACH, x + REACH, y - REACH, y + REACH);
    const { bytes, left, right, top, bottom } = this;
    for (let row = top * width; row <= bottom * width; row += width)
      for (let tile = row + left; tile <= row + right; tile++) bytes[tile] = tiles[tile];
  }

  /** Widens the window, if need be, to hold a tile and its neighbours. */
  reach(grid: Grid, tile: number): void {
    const { tiles, width, height } = grid;
    const { x, y } = positionOf(grid, tile);
    const { left, right, top, bottom } = this;
    const across = left <= Math.max(x - 1, 0) && right >= Math.min(x + 1, width - 1);
    const down = top <= Math.max(y - 1, 0) && bottom >= Math.min(y + 1, height - 1);
    if (across && down) return;
    // Whole rows from now on, which are quick to copy, and twice as many on the side that ran out.
    const more = bottom - top;
    this.frame(grid, 0, width, y > top ? top : y - more, y < bottom ? bottom : y + more);
    const copy = (from: number, to: number): void => {
      if (from < to) this.bytes.set(tiles.subarray(from, to), from);
    };
    copy(this.top * width, top * width + left);
    for (let row = top; row < bottom; row++)
      copy(row * width + right + 1, (row + 1) * width + left);
    copy(bottom * width + right + 1, (this.bottom + 1) * width);
  }

  /** Makes every byte 0, for a search that needs no kinds but may leap anywhere. See `note`. */
  blank(grid: Grid): void {
    if (this.bytes.length !== grid.tiles.length) this.bytes = new Uint8Array(grid.tiles.length);
    else if (!this.written) this.bytes.fill(0);
    else for (const tile of this.written) this.bytes[tile] = 0;
    this.written = [];
    this.frame(grid, 0, grid.width, 0, grid.height);
  }

  /** Must hear of each blank byte that is written to, so that only those need clearing. */
  note(tile: number): void {
    this.written?.push(tile);
  }

  /** The legal steps from a tile to those that are not closed. */
  waysFrom(grid: Grid, tile: number, movement: Movement, offsets: Int32Array): Ways {
    const { width } = grid;
    const { bytes } = this;
    const y = (tile / width) | 0;
    const x = tile - Math.imul(y, width);
    if (x <= this.left || x >= this.right || y <= this.top || y >= this.bottom) {
      this.reach(grid, tile);
      return this.notClosed(tile, waysFrom(grid, tile, movement), offsets);
    }
    const enterable = ENTERABLE[bytes[tile] & KIND];
    const ways = straightWays(bytes, width, tile, enterable);
    if (!movement.diagonal) return ways;
    // A closed tile is no obstacle to a step that passes it.
    const passable = enterable | (enterable << CLOSED);
    const clear = movement.cutCorners ? ALL_STRAIGHT : straightWays(bytes, width, tile, passable);
    return ways | diagonalWays(bytes, width, tile, enterable, clear);
  }

  /** Of some moves from a tile, those that end on another that is not closed. */
  notClosed(tile: number, ways: Ways, offsets: Int32Array): Ways {
    for (let left = ways; left !== 0; left &= left - 1) {
      const direction = firstOf(left);
      const offset = offsets[direction];
      ways ^= (offset === 0 ? 1 : (this.bytes[tile + offset] & CLOSED) / CLOSED) << direction;
    }
    return ways;
  }

  /** A tile's byte, or 0 outside the window. */
  at(width: number, tile: number): number {
    const y = (tile / width) | 0;
    const x = tile - y * width;
    const inside = x >= this.left && x <= this.right && y >= this.top && y <= this.bottom;
    return inside ? this.bytes[tile] : 0;
  }

  private frame(grid: Grid, left: number, right: number, top: number, bottom: number): void {
    this.left = Math.max(left, 0);
    this.right = Math.min(right, grid.width - 1);
    this.top = Math.max(top, 0);
    this.bottom = Math.min(bottom, grid.height - 1);
    this.isBand = this.left === 0 && this.right === grid.width - 1;
  }
}
