// Stand-ins for a person, to measure how hard a maze is.
import type { Random } from '../maze/random';
import { FLOOR } from '../maze/terrain';
import type { Work } from '../maze/work';
import type { Layout } from './layout';
import type { Site } from './site';
import { isPause } from './stages';

/** Each heads for the goal at a fork, never tries a turn twice, and walks back from a dead end. */
interface Walker {
  /** A dead end of up to this many cells is seen for what it is, and not entered. */
  sight: number;
  /** How far off the goal seems, from the cells across and down to it. */
  distance(dx: number, dy: number): number;
  /** Its judgement of a turn is off by up to this many cells. */
  doubt: number;
  /** It traces the maze from the goal to the start. */
  backwards?: true;
}

const straight = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);
const blocks = (dx: number, dy: number): number => dx + dy;

const WALKERS: Walker[] = [
  { sight: 3, distance: straight, doubt: 0 },
  { sight: 3, distance: (dx, dy) => dx + 1.01 * dy, doubt: 0 },
  { sight: 3, distance: (dx, dy) => 1.01 * dx + dy, doubt: 0 },
  { sight: 2, distance: blocks, doubt: 1 },
  { sight: 5, distance: straight, doubt: 1 },
  { sight: 4, distance: blocks, doubt: 3 },
  { sight: 3, distance: straight, doubt: 0.5, backwards: true },
];
const BEST_SIGHT = Math.max(...WALKERS.map(({ sight }) => sight));

/** How far a cell seems from the goal. */
export function compassFor(
  { stride }: Site,
  goal: number,
  distance: Walker['distance'] = straight,
): (cell: number) => number {
  const [x, y] = [goal % stride, (goal / stride) | 0];
  return (cell) => distance(Math.abs((cell % stride) - x), Math.abs(((cell / stride) | 0) - y));
}

/** The moves from cell to cell that each walker makes, in a site that has these tiles. */
export function* movesIn(
  site: Site,
  tiles: Uint8Array,
  layout: Layout,
  random: Random,
): Work<number[]> {
  const exits = yield* exitsOf(site, tiles);
  const depths = yield* deadEndDepths(site, exits, layout);
  const { offsets } = site;
  const trail = new Int32Array(exits.length);
  const counts: number[] = [];
  for (const { sight, distance, doubt, backwards } of WALKERS) {
    const [start, goal] = backwards ? [layout.goal, layout.start] : [layout.start, layout.goal];
    const seems = compassFor(site, goal, distance);
    const tried = new Uint8Array(exits.length);
    let [moves, length] = [0, 0];
    for (let cell = start; cell !== goal; moves++) {
      tried[cell] = 1;
      let best = -1;
      let least = Infinity;
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + offsets[direction];
        if (!(exits[cell] & (1 << direction)) || tried[next] || depths[next] <= sight) continue;
        const far = seems(next) + doubt * random.next();
        if (far >= least) continue;
        best = next;
        least = far;
      }
      if (best >= 0) trail[length++] = cell;
      cell = best >= 0 ? best : trail[--length];
      if (isPause(moves)) yield counts.length / WALKERS.length;
    }
    counts.push(moves);
  }
  return counts;
}

/** A bit for each open direction of each cell. */
function* exitsOf(site: Site, tiles: Uint8Array): Work<Uint8Array> {
  const exits = new Uint8Array(site.marks.length);
  const steps = [-1, 1, -site.width, site.width];
  for (let cell = 0; cell < exits.length; cell++) {
    if (isPause(cell)) yield 0;
    if (!site.has(cell)) continue;
    const tile = site.tileOf(cell);
    for (let direction = 0; direction < 4; direction++)
      exits[cell] |= Number(tiles[tile + steps[direction]] === FLOOR) << direction;
  }
  return exits;
}

/** For a cell in a short dead end, the cells from it to the deepest tip. For the others, 255. */
function* deadEndDepths(
  { offsets }: Site,
  exits: Uint8Array,
  { start, goal }: Layout,
): Work<Uint8Array> {
  const depths = new Uint8Array(exits.length).fill(255);
  const left = exits.slice();
  const isTip = (cell: number): boolean =>
    left[cell] !== 0 && (left[cell] & (left[cell] - 1)) === 0 && cell !== start && cell !== goal;
  let tips: number[] = [];
  for (let cell = 0; cell < exits.length; cell++) {
    if (isTip(cell)) tips.push(cell);
    if (isPause(cell)) yield 0;
  }
  for (let depth = 1; depth <= BEST_SIGHT; depth++) {
    const bared: number[] = [];
    for (let i = 0; i < tips.length; i++) {
      const direction = 31 - Math.clz32(left[tips[i]]);
      const next = tips[i] + offsets[direction];
      depths[tips[i]] = depth;
      left[next] &= ~(1 << (direction ^ 1));
      if (isTip(next)) bared.push(next);
      if (isPause(i)) yield 0;
    }
    tips = bared;
  }
  return depths;
}
