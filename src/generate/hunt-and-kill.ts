import { joinPieces } from './join-pieces';
import { DONE, FRONTIER, UNREACHED, type Carver } from './maze-builder';

/**
 * Wanders until it is stuck, then hunts for the first unreached cell beside the maze. It starts at
 * the top left, so that cell is always the first unreached one and the hunt never has to rescan.
 */
export const huntAndKill: Carver = function* (builder) {
  const { marks } = builder;
  for (let first = 0; first < marks.length; first++) {
    if (marks[first] !== UNREACHED) continue;
    const walk: number[] = [];
    let cell = builder.neighbour(first, DONE);
    for (let next = first; next >= 0; next = builder.neighbour(cell, UNREACHED)) {
      if (cell < 0) builder.open(next, FRONTIER);
      else builder.carve(cell, next, FRONTIER);
      walk.push((cell = next));
      if (builder.pause()) yield;
    }
    for (const walked of walk) marks[walked] = DONE;
  }
  // Each top left corner of a shape may have begun a maze of its own.
  if (builder.isShaped) yield* joinPieces(builder);
};
