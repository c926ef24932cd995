import { firstOf, opposite } from '../../maze/steps';

/**
 * Peeling away every tile that has one way out, again and again, leaves the core: a maze's loops.
 * The rest are trees that hang from it, and a path through a tree needs no search.
 */
export class DeadEnds {
  /** For a peeled tile, the direction towards the core. */
  private readonly towardCore: Uint8Array;
  /** The number of steps to the core. */
  private readonly depths: Int32Array;
  /** Room for a path: its head from the front, and its tail from the back. */
  private readonly trail: Int32Array;

  /** Takes the peeled tiles out of `ways`, the steps from each tile, which must all go both ways. */
  constructor(
    ways: Uint8Array,
    private readonly offsets: Int32Array,
  ) {
    const towardCore = (this.towardCore = new Uint8Array(ways.length));
    const depths = (this.depths = new Int32Array(ways.length));
    const peeled = (this.trail = new Int32Array(ways.length + 1));
    let count = 0;
    for (let first = 0; first < ways.length; first++) {
      for (let tile = first; ways[tile] !== 0 && (ways[tile] & (ways[tile] - 1)) === 0;) {
        const direction = (towardCore[tile] = firstOf(ways[tile]));
        ways[tile] = 0;
        peeled[count++] = tile;
        tile += offsets[direction];
        ways[tile] &= ~(1 << opposite(direction));
      }
    }
    while (count > 0) {
      const tile = peeled[--count];
      depths[tile] = depths[tile + offsets[towardCore[tile]]] + 1;
    }
  }

  /**
   * Climbs from both ends until they meet, or else has `joinInCore` join them through the core.
   * The next call overwrites the result.
   */
  path(
    start: number,
    goal: number,
    joinInCore: (from: number, to: number) => ArrayLike<number>,
  ): Int32Array {
    const { towardCore, depths, offsets, trail } = this;
    let head = 0;
    let tail = trail.length;
    let startDepth = depths[start];
    let goalDepth = depths[goal];
    while (start !== goal && startDepth + goalDepth > 0) {
      if (startDepth >= goalDepth) {
        trail[head++] = start;
        start += offsets[towardCore[start]];
        startDepth--;
      } else {
        trail[--tail] = goal;
        goal += offsets[towardCore[goal]];
        goalDepth--;
      }
    }
    if (start === goal) trail[head++] = start;
    else {
      const middle = joinInCore(start, goal);
      trail.set(middle, head);
      head += middle.length;
    }
    return trail.copyWithin(head, tail).subarray(0, head + trail.length - tail);
  }
}
