import { DONE, FRONTIER, UNREACHED, type Carver } from './maze-builder';

/** Grows from a random cell: any reached cell may carve next, until it has nowhere to go. */
export const prim: Carver = function* (builder) {
  const reached = new Int32Array(builder.columns * builder.rows);
  let count = 0;
  reached[count++] = builder.randomCell();
  builder.open(reached[0], FRONTIER);
  while (count > 0) {
    // One random number makes two choices: its whole part picks the cell, and its fraction the neighbour.
    const roll = builder.random.next() * count;
    const index = roll | 0;
    const cell = reached[index];
    const ways = builder.directionsWith(cell, UNREACHED);
    // With one way left or none, the cell is dropped now rather than picked again in vain.
    if ((ways & (ways - 1)) === 0) {
      builder.marks[cell] = DONE;
      reached[index] = reached[--count];
    }
    if (ways === 0) continue;
    const next = builder.pickNeighbour(cell, ways, roll - index);
    builder.carve(cell, next, FRONTIER);
    reached[count++] = next;
    if (builder.pause()) yield;
  }
};
