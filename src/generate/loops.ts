import { type Grid } from '../maze/maze';
import { FLOOR, WALL } from '../maze/terrain';
import type { Random } from '../maze/random';
import { DX, DY, STRAIGHT } from '../maze/steps';
import type { Work } from '../maze/work';

/** Opens a share of a generated maze's dead ends into a neighbouring cell. */
export function* addLoops(grid: Grid, percent: number, random: Random): Work<void> {
  const { width, height, tiles } = grid;
  const isDeadEnd = (tile: number): boolean =>
    tiles[tile - 1] + tiles[tile + 1] + tiles[tile - width] + tiles[tile + width] === 3 * WALL;
  const deadEnds: number[] = [];
  for (let y = 1; y < height; y += 2) {
    for (let x = 1; x < width; x += 2) if (isDeadEnd(y * width + x)) deadEnds.push(y * width + x);
    if (y % 64 === 63) yield y / height;
  }
  let left = Math.round((deadEnds.length * percent) / 100);
  for (let i = 0; i < deadEnds.length && left > 0; i++) {
    const tile = random.draw(deadEnds, i);
    if (i % 4096 === 4095) yield i / (i + left);
    if (!isDeadEnd(tile)) continue;
    const offsets = STRAIGHT.filter((direction) => {
      const x = (tile % width) + DX[direction];
      const y = Math.floor(tile / width) + DY[direction];
      return x > 0 && y > 0 && x < width - 1 && y < height - 1 && tiles[y * width + x] === WALL;
    }).map((direction) => DY[direction] * width + DX[direction]);
    if (offsets.length === 0) continue;
    const offset = random.pick(offsets);
    // One opening between two dead ends removes both.
    left -= isDeadEnd(tile + 2 * offset) ? 2 : 1;
    tiles[tile + offset] = FLOOR;
  }
}
