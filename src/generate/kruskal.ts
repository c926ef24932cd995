import { DisjointSets } from './disjoint-sets';
import { DONE, FRONTIER, type Carver, type MazeBuilder } from './maze-builder';

/** A block of this many cells a side stays in the processor's cache while it is worked on. */
const BLOCK = 128;
/** Blocks take turns, so that none runs far ahead of its neighbours and leaves a seam. */
const TURNS = 12;

/** Takes the walls in random order, and removes each that parts two unconnected cells. */
export const kruskal: Carver = function* (builder) {
  const sets = new DisjointSets(builder.marks.length);
  const blocks: Int32Array[] = [];
  if (builder.cells === 1) builder.open(builder.randomCell(), DONE);
  for (let top = 0; top < builder.rows; top += BLOCK) {
    for (let left = 0; left < builder.columns; left += BLOCK)
      blocks.push(wallsOf(builder, left, top));
  }
  for (let turn = 0; turn < TURNS; turn++) {
    for (const walls of blocks) {
      const [from, to] = [turn, turn + 1].map((edge) => Math.floor((edge * walls.length) / TURNS));
      for (let i = from; i < to; i++) {
        const wall = builder.random.draw(walls, i);
        const cell = wall >> 1;
        const next = cell + (wall & 1 ? builder.stride : 1);
        if (!sets.join(cell, next)) continue;
        builder.open(cell, FRONTIER);
        builder.carve(cell, next, FRONTIER);
        if (builder.pause()) yield;
        builder.marks[cell] = builder.marks[next] = DONE;
      }
    }
  }
};

/** A wall is twice its cell, plus one when it lies below the cell rather than to its right. */
function wallsOf(builder: MazeBuilder, left: number, top: number): Int32Array {
  const right = Math.min(left + BLOCK, builder.columns);
  const bottom = Math.min(top + BLOCK, builder.rows);
  const walls = new Int32Array(2 * (right - left) * (bottom - top));
  let count = 0;
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const cell = builder.cell(column, row);
      if (!builder.has(cell)) continue;
      if (builder.has(cell + 1)) walls[count++] = 2 * cell;
      if (builder.has(cell + builder.stride)) walls[count++] = 2 * cell + 1;
    }
  }
  return walls.subarray(0, count);
}
