import { positionOf, type Grid } from '../../maze/maze';
import { firstOf, neighbour, waysFrom, type Ways } from '../../maze/steps';
import { ENTERS } from '../../maze/terrain';
import type { Problem } from '../search';

// A tile's state is one byte: its kind, these two flags, and the direction that it was reached in.
export const KIND = 7;
export const OPEN = 8;
export const CLOSED = 16;
/** Both flags: ruled out without having been taken. */
export const EXCLUDED = OPEN | CLOSED;
export const DIRECTION_SHIFT = 5;

/**
 * By the kind that a step leaves, a bit for each state that it may end on: open or not, but never
 * closed. A shift counts only five bits, so the direction drops out.
 */
export const ENTERABLE: readonly number[] = ENTERS.map((kinds) => kinds | (kinds << OPEN));

/** A grid up to this many tiles is copied whole. */
const SMALL = 32_768;
/** On a larger one, the first window reaches this far from the start. */
const FIRST_RADIUS = 12;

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

  copyAround(grid: Grid, start: number): void {
    const { tiles, width, height } = grid;
    if (this.bytes.length !== tiles.length) this.bytes = new Uint8Array(tiles.length);
    if (tiles.length <= SMALL) {
      this.bytes.set(tiles);
      this.setWindow(grid, 0, width, 0, height);
      return;
    }
    const { x, y } = positionOf(grid, start);
    this.setWindow(grid, x - FIRST_RADIUS, x + FIRST_RADIUS, y - FIRST_RADIUS, y + FIRST_RADIUS);
    const { bytes, left, right, top, bottom } = this;
    for (let row = top * width; row <= bottom * width; row += width)
      for (let tile = row + left; tile <= row + right; tile++) bytes[tile] = tiles[tile];
  }

  /** Widens the window, if need be, to hold a tile and its neighbours. */
  private widenTo(grid: Grid, tile: number): void {
    const { tiles, width, height } = grid;
    const { x, y } = positionOf(grid, tile);
    const { left, right, top, bottom } = this;
    const across = left <= Math.max(x - 1, 0) && right >= Math.min(x + 1, width - 1);
    const down = top <= Math.max(y - 1, 0) && bottom >= Math.min(y + 1, height - 1);
    if (across && down) return;
    // Whole rows from now on, which are quick to copy, and twice as many on the side that ran out.
    const more = bottom - top;
    this.setWindow(grid, 0, width, y > top ? top : y - more, y < bottom ? bottom : y + more);
    const copy = (from: number, to: number): void => {
      if (from < to) this.bytes.set(tiles.subarray(from, to), from);
    };
    copy(this.top * width, top * width + left);
    for (let row = top; row < bottom; row++)
      copy(row * width + right + 1, (row + 1) * width + left);
    copy(bottom * width + right + 1, (this.bottom + 1) * width);
  }

  /** Rules a tile out. Unlike a wall, it does not stop a diagonal step from passing it. */
  exclude(grid: Grid, tile: number): void {
    this.widenTo(grid, tile);
    this.bytes[tile] |= EXCLUDED;
  }

  /** From a tile at the window's edge, the legal steps to those that are not closed. It widens the window. */
  waysAtEdge(problem: Problem, tile: number): Ways {
    const { grid } = problem;
    this.widenTo(grid, tile);
    let ways = waysFrom(grid, tile, problem);
    for (let left = ways; left !== 0; left &= left - 1)
      if (this.bytes[neighbour(grid, tile, firstOf(left))] & CLOSED) ways ^= 1 << firstOf(left);
    return ways;
  }

  /** A tile's byte, or 0 outside the window. */
  at(width: number, tile: number): number {
    const y = (tile / width) | 0;
    const x = tile - y * width;
    const inside = x >= this.left && x <= this.right && y >= this.top && y <= this.bottom;
    return inside ? this.bytes[tile] : 0;
  }

  private setWindow(grid: Grid, left: number, right: number, top: number, bottom: number): void {
    this.left = Math.max(left, 0);
    this.right = Math.min(right, grid.width - 1);
    this.top = Math.max(top, 0);
    this.bottom = Math.min(bottom, grid.height - 1);
  }
}
