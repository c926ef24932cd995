// The way from the start to the goal of a graded maze.
import type { Random } from '../maze/random';
import type { Work } from '../maze/work';
import { spread, type Bitmap } from './bitmap';
import type { Layout } from './layout';
import type { Site } from './site';
import { inStages, isPause } from './stages';

/** A step through a wall costs up to this many along a passage: by chance, so no route is ruled. */
const WALL_COST = 12;
/** A walk may shut itself in early, so the longest of a few is taken. */
const TOURS = 3;

/**
 * The cells of a route, from the start. The maze is cut into districts, a random walk visits
 * some of them once each, and the route takes the cheapest way along that walk.
 */
export function* layRoute(
  carved: Site,
  layout: Required<Layout>,
  districts: number,
  random: Random,
): Work<number[]> {
  const { shape, start, goal } = layout;
  const stage = inStages(2);
  const centres = [start, goal];
  while (centres.length < districts) centres.push(carved.randomCell(random));
  const { districtOf, borders } = yield* stage(districtsAround(shape, centres));
  const tours = Array.from({ length: TOURS }, () => tourOf(borders, random));
  const tour = tours.reduce((longest, other) => (other.length > longest.length ? other : longest));
  const places = Int8Array.from(centres, (_, district) => tour.indexOf(district));
  return yield* stage(
    cheapestWay(carved, layout, random, (cell, next) => {
      const gain = places[districtOf[next]] - places[districtOf[cell]];
      return gain === 0 || gain === 1;
    }),
  );
}

/** Gives each cell to the nearest centre, and lists the districts that each one borders. */
function* districtsAround(
  shape: Bitmap,
  centres: number[],
): Work<{ districtOf: Int8Array; borders: Set<number>[] }> {
  const { order, from } = yield* spread(shape, centres);
  const districtOf = new Int8Array(from.length).fill(-1);
  const borders = centres.map(() => new Set<number>());
  const offsets = [-1, 1, -shape.width, shape.width];
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    const district = from[cell] === cell ? centres.indexOf(cell) : districtOf[from[cell]];
    districtOf[cell] = district;
    for (let direction = 0; direction < 4; direction++) {
      const other = districtOf[cell + offsets[direction]];
      if (other < 0 || other === district) continue;
      borders[district].add(other);
      borders[other].add(district);
    }
    if (isPause(i)) yield i / order.length;
  }
  return { districtOf, borders };
}

/** A random walk from district 0 that never crosses itself, and enters district 1 when it must. */
function tourOf(borders: Set<number>[], random: Random): number[] {
  const tour = [0];
  const seen = new Set([0, 1]);
  for (;;) {
    const neighbours = borders[tour[tour.length - 1]];
    const fresh = [...neighbours].filter((district) => !seen.has(district));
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
  carved: Site,
  { start, goal }: Layout,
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
      if (isPause(++settled)) yield settled / from.length;
    }
    bucket.length = 0;
  }
  const route = [goal];
  for (let cell = goal; cell !== start;) route.push((cell = from[cell]));
  return route.reverse();
}
