import { joinPieces } from './join-pieces';
import { DONE, FRONTIER, UNREACHED, type Carver } from './maze-builder';

/** A long, narrow shape can take minutes to cross at random. Such a walk starts a new piece. */
const MAX_WALK = 2_000_000;

/** Walks at random until it meets the maze, erasing its own loops. Every maze is equally likely. */
export const wilson: Carver = function* (builder) {
  const { marks } = builder;
  const walk = new Int32Array(builder.columns * builder.rows);
  builder.open(builder.randomCell(), DONE);
  for (let first = 0; first < marks.length; first++) {
    if (marks[first] !== UNREACHED) continue;
    let length = 0;
    let cell = first;
    const giveUpAt = builder.isShaped ? builder.steps + MAX_WALK : Infinity;
    while (marks[cell] !== DONE) {
      if (marks[cell] === FRONTIER) {
        while (walk[length - 1] !== cell) marks[walk[--length]] = UNREACHED;
      } else if (builder.steps > giveUpAt) {
        builder.open(cell, DONE);
        break;
      } else {
        marks[cell] = FRONTIER;
        walk[length++] = cell;
      }
      builder.head = cell;
      if (builder.pause()) yield;
      cell = builder.anyNeighbour(cell);
    }
    while (length > 0) {
      builder.carve(cell, walk[--length], DONE);
      cell = walk[length];
      if (builder.pause()) yield;
    }
  }
  if (builder.isShaped) yield* joinPieces(builder);
};
