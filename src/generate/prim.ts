import { DONE, FRONTIER, UNREACHED, type Carver } from './site';

/** Grows from a random cell: any reached cell may carve next, until it has nowhere to go. */
export const prim: Carver = function* (site) {
  const reached = new Int32Array(site.columns * site.rows);
  let count = 0;
  reached[count++] = site.randomCell();
  site.open(reached[0], FRONTIER);
  while (count > 0) {
    // One draw does twice: its whole part picks the cell, and its fraction the neighbour.
    const roll = site.random.next() * count;
    const index = roll | 0;
    const cell = reached[index];
    const ways = site.ways(cell, UNREACHED);
    // With one way left or none, the cell is dropped now rather than picked again in vain.
    if ((ways & (ways - 1)) === 0) {
      site.marks[cell] = DONE;
      reached[index] = reached[--count];
    }
    if (ways === 0) continue;
    const next = site.along(cell, ways, roll - index);
    site.carve(cell, next, FRONTIER);
    reached[count++] = next;
    if (site.pause()) yield;
  }
};
