import { type Grid } from '../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../maze/terrain';
import { Random } from '../maze/random';
import { DX, DY, STRAIGHT } from '../maze/steps';
import type { Work } from '../maze/work';

/** How many cells of a graded maze's route could be skipped if two tiles were joined. */
export type Shortcut = (tile: number, other: number) => number;

/** A shortcut of up to this many cells gives a choice of ways, and spoils nothing. */
const HARMLESS_SHORTCUT = 2;

export function loopsRandom(seed: string): Random {
  return new Random(`${seed}/loops`);
}

/** Opens a share of a generated maze's dead ends into a neighbouring cell. */
export function* addLoops(
  grid: Grid,
  percent: number,
  random: Random,
  shortcut: Shortcut = () => 0,
): Work<void> {
  const { width, height, tiles } = grid;
  const isDeadEnd = (tile: number): boolean =>
    tiles[tile - 1] + tiles[tile + 1] + tiles[tile - width] + tiles[tile + width] === 3 * WALL;
  const deadEnds: number[] = [];
  for (let y = 1; y < height; y += 2) {
    for (let x = 1; x < width; x += 2) if (isDeadEnd(y * width + x)) deadEnds.push(y * width + x);
    if (y % 64 === 63) yield y / height;
  }
  let left = Math.round((deadEnds.length * percent) / 100);
  // Short shortcuts are opened first, and longer ones only if the percentage needs them.
  for (
    let limit = HARMLESS_SHORTCUT, waiting = deadEnds;
    waiting.length > 0 && left > 0;
    limit *= 2
  ) {
    const postponed: number[] = [];
    for (let i = 0; i < waiting.length && left > 0; i++) {
      const tile = random.draw(waiting, i);
      if (i % 4096 === 4095) yield i / (i + left);
      if (!isDeadEnd(tile)) continue;
      const closed = closedSides(grid, tile);
      const offsets = closed.filter((offset) => shortcut(tile, tile + 2 * offset) <= limit);
      if (offsets.length === 0) {
        if (closed.length > 0) postponed.push(tile);
        continue;
      }
      const offset = random.pick(offsets);
      // One opening between two dead ends removes both.
      left -= isDeadEnd(tile + 2 * offset) ? 2 : 1;
      tiles[tile + offset] = FLOOR;
    }
    waiting = postponed;
  }
}

/** The steps from a cell to those of its walls that have another cell behind them. */
function closedSides({ width, height, tiles }: Grid, tile: number): number[] {
  return STRAIGHT.filter((direction) => {
    const x = (tile % width) + DX[direction];
    const y = Math.floor(tile / width) + DY[direction];
    const wall = y * width + x;
    const isInner = x > 0 && y > 0 && x < width - 1 && y < height - 1;
    return isInner && tiles[wall] === WALL && tiles[2 * wall - tile] !== OUTSIDE;
  }).map((direction) => DY[direction] * width + DX[direction]);
}
