import { DisjointSets } from './disjoint-sets';
import { DONE, type MazeBuilder } from './maze-builder';
import { isTimeToYield } from './stages';

/**
 * Makes one perfect maze of a builder's pieces, which must have no loops, by opening as few walls as
 * it takes. Walls of a lower rank, a small whole number, go first.
 */
export function* joinPieces(
  builder: MazeBuilder,
  rankOf: (cell: number, next: number) => number = () => 0,
): Generator<void, void, void> {
  const pieces = new DisjointSets(builder.marks.length);
  yield* eachWall(builder, (cell, next) => builder.isOpen(cell, next) && pieces.join(cell, next));
  // A wall is twice its cell, plus one when it lies below the cell rather than to its right.
  const ranks: number[][] = [];
  yield* eachWall(builder, (cell, next) => {
    if (pieces.find(cell) !== pieces.find(next))
      (ranks[rankOf(cell, next)] ??= []).push(2 * cell + Number(next > cell + 1));
  });
  for (const walls of Object.values(ranks)) {
    for (let i = 0; i < walls.length; i++) {
      if (isTimeToYield(i)) yield;
      const wall = builder.random.draw(walls, i);
      const cell = wall >> 1;
      const next = cell + (wall & 1 ? builder.stride : 1);
      if (!pieces.join(cell, next)) continue;
      builder.open(cell, DONE);
      builder.carve(cell, next, DONE);
      if (builder.pause()) yield;
    }
  }
}

/** Visits each pair of neighbouring cells once. It pauses now and then, but takes no step. */
export function* eachWall(
  builder: MazeBuilder,
  visit: (cell: number, next: number) => unknown,
): Generator<void, void, void> {
  for (let cell = 0; cell < builder.marks.length; cell++) {
    if (isTimeToYield(cell)) yield;
    if (!builder.has(cell)) continue;
    if (builder.has(cell + 1)) visit(cell, cell + 1);
    if (builder.has(cell + builder.stride)) visit(cell, cell + builder.stride);
  }
}
