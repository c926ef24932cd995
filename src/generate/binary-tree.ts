import { joinPieces } from './join-pieces';
import { FRONTIER, type Carver } from './site';

/** Joins each cell to the one above it or to its right, by the toss of a coin. */
export const binaryTree: Carver = function* (site) {
  for (let row = 0; row < site.rows; row++) {
    for (let column = site.columns - 1; column >= 0; column--) {
      const cell = site.cell(column, row);
      if (!site.has(cell)) continue;
      const atTop = !site.has(cell - site.stride);
      const atRight = !site.has(cell + 1);
      const goesUp = !atTop && (atRight || site.random.below(2) === 0);
      if (atTop && atRight) site.open(cell, FRONTIER);
      else site.carve(goesUp ? cell - site.stride : cell + 1, cell, FRONTIER);
      if (site.pause()) yield;
    }
    site.finishRow(row);
  }
  // A shape has many top right corners, and each has grown a tree of its own.
  if (site.isShaped) yield* joinPieces(site);
};
