// The way from the start to the goal of a graded maze.
import type { Random } from '../maze/random';
import type { Work } from '../maze/work';
import { floodFill, type Bitmap } from './bitmap';
import type { CellLayout } from './cell-layout';
import type { MazeBuilder } from './maze-builder';
import { inStages, isTimeToYield } from './stages';

/** A step through a wall costs from 1 to this, at random, so that routes do not run straight. */
const WALL_COST = 12;
/** A random walk may trap itself early, so the longest of this many is used. */
const TOURS = 3;

/**
 * The cells of a route, from the start. The maze is cut into regions, a random walk visits
 * some of them once each, and the route takes the cheapest way along that walk.
 */
export function* layRoute(
  carved: MazeBuilder,
  layout: Required<CellLayout>,
  regions: number,
  random: Random,
): Work<number[]> {
  const { shape, start, goal } = layout;
  const stage = inStages(2);
  const centres = [start, goal];
  while (centres.length < regions) centres.push(carved.randomCell(random));
  const { regionOf, borders } = yield* stage(regionsAround(shape, centres));
  const tours = Array.from({ length: TOURS }, () => tourOf(borders, random));
  const tour = tours.reduce((longest, other) => (other.length > longest.length ? other : longest));
  const places = Int8Array.from(centres, (_, region) => tour.indexOf(region));
  return yield* stage(
    cheapestWay(carved, layout, random, (cell, next) => {
      const gain = places[regionOf[next]] - places[regionOf[cell]];
      return gain === 0 || gain === 1;
    }),
  );
}

/** Gives each cell to the nearest centre, and lists the regions that each one borders. */
function* regionsAround(
  shape: Bitmap,
  centres: number[],
): Work<{ regionOf: Int8Array; borders: Set<number>[] }> {
  const { order, from } = yield* floodFill(shape, centres);
  const regionOf = new Int8Array(from.length).fill(-1);
  const borders = centres.map(() => new Set<number>());
  const offsets = [-1, 1, -shape.width, shape.width];
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    const region = from[cell] === cell ? centres.indexOf(cell) : regionOf[from[cell]];
    regionOf[cell] = region;
    for (let direction = 0; direction < 4; direction++) {
      const other = regionOf[cell + offsets[direction]];
      if (other < 0 || other === region) continue;
      borders[region].add(other);
      borders[other].add(region);
    }
    if (isTimeToYield(i)) yield i / order.length;
  }
  return { regionOf, borders };
}

/** A random walk from region 0 that never crosses itself, and ends in region 1 once it is stuck. */
function tourOf(borders: Set<number>[], random: Random): number[] {
  const tour = [0];
  const seen = new Set([0, 1]);
  for (;;) {
    const neighbours = borders[tour[tour.length - 1]];
    const fresh = [...neighbours].filter((region) => !seen.has(region));
    if (fresh.length > 0) {
      const next = random.pick(fresh);
      seen.add(next);
      tour.push(next);
    } else if (neighbours.has(1)) return [...tour, 1];
    else tour.pop();
  }
}

/** Dijkstra's search, with a bucket for each of the few costs that can be waiting at once. */
function* cheapestWay(
  carved: MazeBuilder,
  { start, goal }: CellLayout,
  random: Random,
  mayStep: (cell: number, next: number) => boolean,
): Work<number[]> {
  const { offsets } = carved;
  /** For each cell that is settled, the next one on its way to the start. */
  const from = new Int32Array(carved.marks.length);
  const buckets = Array.from({ length: WALL_COST + 1 }, (): number[] => []);
  buckets[0].push(start, start);
  for (let cost = 0, settled = 0; !from[goal]; cost++) {
    const bucket = buckets[cost % buckets.length];
    for (let i = 0; i < bucket.length; i += 2) {
      const cell = bucket[i];
      if (from[cell]) continue;
      from[cell] = bucket[i + 1];
      for (let direction = 0; direction < 4; direction++) {
        const next = cell + offsets[direction];
        if (from[next] || !carved.has(next) || !mayStep(cell, next)) continue;
        const step = carved.isOpen(cell, next) ? 1 : 1 + random.below(WALL_COST);
        buckets[(cost + step) % buckets.length].push(next, cell);
      }
      if (isTimeToYield(++settled)) yield settled / from.length;
    }
    bucket.length = 0;
  }
  const route = [goal];
  for (let cell = goal; cell !== start;) route.push((cell = from[cell]));
  return route.reverse();
}
