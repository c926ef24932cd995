import { joinPieces } from './join-pieces';
import { FRONTIER, type Carver } from './maze-builder';

/** Joins each cell to the one above it or to its right, by the toss of a coin. */
export const binaryTree: Carver = function* (builder) {
  for (let row = 0; row < builder.rows; row++) {
    for (let column = builder.columns - 1; column >= 0; column--) {
      const cell = builder.cell(column, row);
      if (!builder.has(cell)) continue;
      const atTop = !builder.has(cell - builder.stride);
      const atRight = !builder.has(cell + 1);
      const goesUp = !atTop && (atRight || builder.random.below(2) === 0);
      if (atTop && atRight) builder.open(cell, FRONTIER);
      else builder.carve(goesUp ? cell - builder.stride : cell + 1, cell, FRONTIER);
      if (builder.pause()) yield;
    }
    builder.finishRow(row);
  }
  // A shape has many top right corners, and each has grown a tree of its own.
  if (builder.isShaped) yield* joinPieces(builder);
};
