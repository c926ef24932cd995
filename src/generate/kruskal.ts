import { DisjointSets } from './disjoint-sets';
import { DONE, FRONTIER, type Carver } from './site';

/** Takes the walls in random order, and removes each that parts two unconnected cells. */
export const kruskal: Carver = function* (site) {
  const { columns, rows } = site;
  // A wall is twice its cell, plus one when it lies below the cell rather than to its right.
  const walls = new Int32Array(2 * columns * rows - columns - rows);
  let count = 0;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (column + 1 < columns) walls[count++] = 2 * site.cell(column, row);
      if (row + 1 < rows) walls[count++] = 2 * site.cell(column, row) + 1;
    }
  }
  const sets = new DisjointSets(site.marks.length);
  if (count === 0) site.open(site.cell(0, 0), DONE);
  for (let i = 0; i < count; i++) {
    const wall = site.random.draw(walls, i);
    const cell = wall >> 1;
    const next = cell + (wall & 1 ? site.stride : 1);
    if (!sets.join(cell, next)) continue;
    site.open(cell, FRONTIER);
    site.carve(cell, next, FRONTIER);
    if (site.pause()) yield;
    site.marks[cell] = site.marks[next] = DONE;
  }
};
