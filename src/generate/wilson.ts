import { DONE, FRONTIER, UNREACHED, type Carver } from './site';

/** Walks at random until it meets the maze, erasing its own loops. Every maze is equally likely. */
export const wilson: Carver = function* (site) {
  const { marks } = site;
  const walk = new Int32Array(site.columns * site.rows);
  site.open(site.randomCell(), DONE);
  for (let first = 0; first < marks.length; first++) {
    if (marks[first] !== UNREACHED) continue;
    let length = 0;
    let cell = first;
    while (marks[cell] !== DONE) {
      if (marks[cell] === FRONTIER) {
        while (walk[length - 1] !== cell) marks[walk[--length]] = UNREACHED;
      } else {
        marks[cell] = FRONTIER;
        walk[length++] = cell;
      }
      site.head = cell;
      if (site.pause()) yield;
      cell = site.anyNeighbour(cell);
    }
    while (length > 0) {
      site.carve(cell, walk[--length], DONE);
      cell = walk[length];
      if (site.pause()) yield;
    }
  }
};
