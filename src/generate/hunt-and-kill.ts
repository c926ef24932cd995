import { joinPieces } from './join-pieces';
import { DONE, FRONTIER, UNREACHED, type Carver } from './site';

/**
 * Wanders until it is stuck, then hunts for the first unreached cell beside the maze. It starts at
 * the top left, so that cell is always the first unreached one and the hunt never has to rescan.
 */
export const huntAndKill: Carver = function* (site) {
  const { marks } = site;
  for (let first = 0; first < marks.length; first++) {
    if (marks[first] !== UNREACHED) continue;
    const walk: number[] = [];
    let cell = site.neighbour(first, DONE);
    for (let next = first; next >= 0; next = site.neighbour(cell, UNREACHED)) {
      if (cell < 0) site.open(next, FRONTIER);
      else site.carve(cell, next, FRONTIER);
      walk.push((cell = next));
      if (site.pause()) yield;
    }
    for (const walked of walk) marks[walked] = DONE;
  }
  // Each top left corner of a shape may have begun a maze of its own.
  if (site.isShaped) yield* joinPieces(site);
};
