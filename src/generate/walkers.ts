// Simulated people, who measure how hard a maze is.
import type { Random } from '../maze/random';
import { FLOOR } from '../maze/terrain';
import type { Work } from '../maze/work';
import type { CellLayout } from './cell-layout';
import type { MazeBuilder } from './maze-builder';
import { isTimeToYield } from './stages';

/** Each heads for the goal at a fork, never tries a turn twice, and walks back from a dead end. */
interface Walker {
  /** A dead end of up to this many cells is seen for what it is, and not entered. */
  sight: number;
  /** How far off the goal seems, from the cells across and down to it. */
  distance(dx: number, dy: number): number;
  /** Its judgement of a turn is off by up to this many cells. */
  noise: number;
  /** It traces the maze from the goal to the start. */
  backwards?: true;
}

export const straight = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);
export const blocks = (dx: number, dy: number): number => dx + dy;

const WALKERS: Walker[] = [
  { sight: 3, distance: straight, noise: 0 },
  { sight: 3, distance: (dx, dy) => dx + 1.01 * dy, noise: 0 },
  { sight: 3, distance: (dx, dy) => 1.01 * dx + dy, noise: 0 },
  { sight: 2, distance: blocks, noise: 1 },
  { sight: 5, distance: straight, noise: 1 },
  { sight: 4, distance: blocks, noise: 3 },
  { sight: 3, distance: straight, noise: 0.5, backwards: true },
];
const MAX_SIGHT = Math.max(...WALKERS.map(({ sight }) => sight));

/** How far a cell seems from the goal. */
export function distanceTo(
  { stride }: MazeBuilder,
  goal: number,
  distance: Walker['distance'] = straight,
): (cell: number) => number {
  const [x, y] = [goal % stride, (goal / stride) | 0];
  return (cell) => distance(Math.abs((cell % stride) - x), Math.abs(((cell / stride) | 0) - y));
}

/** The moves from cell to cell that each walker makes, in a builder that has these tiles. */
export function* simulateWalkers(
  builder: MazeBuilder,
  tiles: Uint8Array,
  layout: CellLayout,
  random: Random,
): Work<number[]> {
  const exits = yield* exitsOf(builder, tiles);
  const depths = yield* deadEndDepths(builder, exits, layout);
  const { offsets } = builder;
  const trail = new Int32Array(exits.length);
  const counts: number[] = [];
  for (const { sight, distance, noise, backwards } of WALKERS) {
    const [start, goal] = backwards ? [layout.goal, layout.start] : [layout.start, layout.goal];
    const estimate = distanceTo(builder, goal, distance);
    const tried = new Uint8Array(exits.length);
    let [moves, length] = [0, 0];
    for (let cell = start; cell !== goal; moves++) {
      tried[cell] = 1;
      let best = -1;
      let least = Infinity;
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + offsets[direction];
        if (!(exits[cell] & (1 << direction)) || tried[next] || depths[next] <= sight) continue;
        const far = estimate(next) + noise * random.next();
        if (far >= least) continue;
        best = next;
        least = far;
      }
      if (best >= 0) trail[length++] = cell;
      cell = best >= 0 ? best : trail[--length];
      if (isTimeToYield(moves)) yield counts.length / WALKERS.length;
    }
    counts.push(moves);
  }
  return counts;
}

/** A bit for each open direction of each cell. */
function* exitsOf(builder: MazeBuilder, tiles: Uint8Array): Work<Uint8Array> {
  const exits = new Uint8Array(builder.marks.length);
  const steps = [-1, 1, -builder.width, builder.width];
  for (let cell = 0; cell < exits.length; cell++) {
    if (isTimeToYield(cell)) yield 0;
    if (!builder.has(cell)) continue;
    const tile = builder.tileOf(cell);
    for (let direction = 0; direction < 4; direction++)
      exits[cell] |= Number(tiles[tile + steps[direction]] === FLOOR) << direction;
  }
  return exits;
}

/** For a cell in a short dead end, the cells from it to the deepest tip. For the others, 255. */
function* deadEndDepths(
  { offsets }: MazeBuilder,
  exits: Uint8Array,
  { start, goal }: CellLayout,
): Work<Uint8Array> {
  const depths = new Uint8Array(exits.length).fill(255);
  const left = exits.slice();
  const isTip = (cell: number): boolean =>
    left[cell] !== 0 && (left[cell] & (left[cell] - 1)) === 0 && cell !== start && cell !== goal;
  let tips: number[] = [];
  for (let cell = 0; cell < exits.length; cell++) {
    if (isTip(cell)) tips.push(cell);
    if (isTimeToYield(cell)) yield 0;
  }
  for (let depth = 1; depth <= MAX_SIGHT; depth++) {
    const nextTips: number[] = [];
    for (let i = 0; i < tips.length; i++) {
      const direction = 31 - Math.clz32(left[tips[i]]);
      const next = tips[i] + offsets[direction];
      depths[tips[i]] = depth;
      left[next] &= ~(1 << (direction ^ 1));
      if (isTip(next)) nextTips.push(next);
      if (isTimeToYield(i)) yield 0;
    }
    tips = nextTips;
  }
  return depths;
}
