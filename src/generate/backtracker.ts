import { DONE, FRONTIER, UNREACHED, type Carver } from './maze-builder';

/** Wanders until it is stuck, then backs up to the last cell with an unreached neighbour. */
export const backtracker: Carver = function* (builder) {
  const stack = new Int32Array(builder.columns * builder.rows);
  let count = 0;
  stack[count++] = builder.randomCell();
  builder.open(stack[0], FRONTIER);
  while (count > 0) {
    const cell = stack[count - 1];
    const next = builder.neighbour(cell, UNREACHED);
    if (next < 0) {
      builder.open(cell, DONE);
      count--;
    } else {
      builder.carve(cell, next, FRONTIER);
      stack[count++] = next;
    }
    if (builder.pause()) yield;
  }
};
