import { DONE, FRONTIER, type Carver } from './site';

/** Joins each cell to the one above it or to its right, by the toss of a coin. */
export const binaryTree: Carver = function* (site) {
  for (let row = 0; row < site.rows; row++) {
    for (let column = site.columns - 1; column >= 0; column--) {
      const cell = site.cell(column, row);
      const atRight = column === site.columns - 1;
      const goesUp = row > 0 && (atRight || site.random.below(2) === 0);
      if (row === 0 && atRight) site.open(cell, FRONTIER);
      else site.carve(goesUp ? cell - site.stride : cell + 1, cell, FRONTIER);
      if (site.pause()) yield;
    }
    site.marks.fill(DONE, site.cell(0, row), site.cell(site.columns, row));
  }
};
