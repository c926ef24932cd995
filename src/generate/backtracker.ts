import { DONE, FRONTIER, UNREACHED, type Carver } from './site';

/** Wanders until it is stuck, then backs up to the last cell with an unreached neighbour. */
export const backtracker: Carver = function* (site) {
  const stack = new Int32Array(site.columns * site.rows);
  let count = 0;
  stack[count++] = site.randomCell();
  site.open(stack[0], FRONTIER);
  while (count > 0) {
    const cell = stack[count - 1];
    const next = site.neighbour(cell, UNREACHED);
    if (next < 0) {
      site.open(cell, DONE);
      count--;
    } else {
      site.carve(cell, next, FRONTIER);
      stack[count++] = next;
    }
    if (site.pause()) yield;
  }
};
