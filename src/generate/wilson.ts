import { joinPieces } from './join-pieces';
import { DONE, FRONTIER, UNREACHED, type Carver } from './site';

/** A long, narrow shape can take minutes to cross at random. Such a walk starts a new piece. */
const LONGEST_WALK = 2_000_000;

/** Walks at random until it meets the maze, erasing its own loops. Every maze is equally likely. */
export const wilson: Carver = function* (site) {
  const { marks } = site;
  const walk = new Int32Array(site.columns * site.rows);
  site.open(site.randomCell(), DONE);
  for (let first = 0; first < marks.length; first++) {
    if (marks[first] !== UNREACHED) continue;
    let length = 0;
    let cell = first;
    const giveUpAt = site.isShaped ? site.steps + LONGEST_WALK : Infinity;
    while (marks[cell] !== DONE) {
      if (marks[cell] === FRONTIER) {
        while (walk[length - 1] !== cell) marks[walk[--length]] = UNREACHED;
      } else if (site.steps > giveUpAt) {
        site.open(cell, DONE);
        break;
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
  if (site.isShaped) yield* joinPieces(site);
};
