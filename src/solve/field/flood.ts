// One search outward from the goals, which finds every tile's cost to the cheapest of them.
import type { Grid } from '../../maze/maze';
import * as steps from '../../maze/steps';
import { costAt, FLOOR, isSolid, WALL, WATER } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import { goalsOf } from '../graph';
import { Heap } from '../heap';
import type { Problem } from '../search';
import { costLimit, unitsOf } from '../units';

// Copied for V8's sake, as in bucket-search.ts.
const firstOf = steps.firstOf;
const opposite = steps.opposite;
const waysFrom = steps.waysFrom;

/** The tiles between two pauses. */
const SLICE = 0x800;

export interface FloodTotals {
  /** For each open tile, its cost in the search's units plus 1, or 0 if it was not reached. */
  totals: Int32Array | Float64Array;
  /** With diagonals, how many diagonal steps onto floor each total amounts to. */
  diagonals?: Int32Array;
}

/** `isPlain` says that the grid has only floor and walls. The problem's start is not used. */
export function* floodFromGoals(problem: Problem, isPlain: boolean): Work<FloodTotals> {
  const stepsAreEqual = isPlain && !problem.diagonal && unitsOf(problem).straight === 1;
  if (!stepsAreEqual || problem.barred) return yield* dijkstra(problem);
  return { totals: yield* breadthFirst(problem.grid, openGoals(problem), costLimit(problem)) };
}

/** Whether every tile is floor or wall. It reads four tiles at a time where it can. */
export function isPlain({ tiles }: Grid): boolean {
  const words = new Int32Array(tiles.buffer, 0, tiles.byteOffset === 0 ? tiles.length >> 2 : 0);
  let bits = 0;
  for (let i = 0; i < words.length; i++) bits |= words[i];
  for (let tile = 4 * words.length; tile < tiles.length; tile++) bits |= tiles[tile];
  return (bits & ~(0x01010101 * (FLOOR | WALL))) === 0;
}

/** No step can end on a goal that is a wall. */
function openGoals(problem: Problem): Set<number> {
  return new Set(goalsOf(problem).filter((goal) => !isSolid(problem.grid.tiles[goal])));
}

/** Where all steps cost the same, a queue will do. It gives a flood's totals, and enters only floor. */
export function* breadthFirst(
  grid: Grid,
  goals: Iterable<number>,
  maxSteps: number = Infinity,
): Work<Int32Array> {
  // Floor is 0, so it begins as not reached, and all else looks as if it had been. That saves a test.
  const totals = new Int32Array(grid.tiles);
  const queue = new Int32Array(grid.tiles.length);
  const maxTotal = Math.min(maxSteps + 1, totals.length) | 0;
  let tail = 0;
  for (const goal of goals) totals[(queue[tail++] = goal)] = 1;
  for (let head = 0; head < tail;) {
    yield head / totals.length;
    [head, tail] = advance(grid.width, totals, queue, head, tail, maxTotal);
  }
  return totals;
}

/** Takes a slice of the queue, and returns its new head and tail. */
function advance(
  width: number,
  totals: Int32Array,
  queue: Int32Array,
  head: number,
  tail: number,
  maxTotal: number,
): [number, number] {
  for (const end = head + SLICE; head < tail && head < end; head++) {
    const tile = queue[head];
    const total = totals[tile] + 1;
    if (total > maxTotal) return [tail, tail];
    // Above and below the grid, a total is undefined. To its sides, an index would wrap round.
    const left = tile - 1;
    const right = tile + 1;
    const up = tile - width;
    const down = tile + width;
    if (totals[left] === 0 && tile % width !== 0) totals[(queue[tail++] = left)] = total;
    if (totals[right] === 0 && right % width !== 0) totals[(queue[tail++] = right)] = total;
    if (totals[up] === 0) totals[(queue[tail++] = up)] = total;
    if (totals[down] === 0) totals[(queue[tail++] = down)] = total;
  }
  return [head, tail];
}

/** Dijkstra's search, against the direction of travel: a step costs what the tile that is taken does. */
function* dijkstra(problem: Problem): Work<FloodTotals> {
  const { grid, barred } = problem;
  const count = grid.tiles.length;
  const { straight, diagonal } = unitsOf(problem);
  const maxTotal = costLimit(problem) + 1;
  const offsets = steps.offsetsOn(grid);
  const hasWater = grid.tiles.includes(WATER);
  const totals = new Float64Array(count);
  const diagonals = problem.diagonal ? new Int32Array(count) : undefined;
  const closed = new Uint8Array(count);
  const heap = new Heap(false);
  let openCount = 0;
  for (const goal of openGoals(problem)) {
    heap.push(goal, (totals[goal] = 1));
    openCount++;
  }

  const takeSlice = (): void => {
    for (let left = SLICE; left > 0 && openCount > 0; left--) {
      const tile = heap.pop();
      if (closed[tile]) continue;
      closed[tile] = 1;
      openCount--;
      const cost = costAt(grid, tile);
      const barredWays = barred?.get(tile) ?? 0;
      // On land, the tiles that a step comes from are those that one leads to.
      let ways = hasWater ? waysBack(problem, tile) : waysFrom(grid, tile, problem);
      for (; ways !== 0; ways &= ways - 1) {
        const direction = firstOf(ways);
        const from = tile + offsets[direction];
        const total = totals[tile] + cost * (direction < 4 ? straight : diagonal);
        if (totals[from] !== 0 && total >= totals[from]) continue;
        if (total > maxTotal || barredWays & (1 << opposite(direction))) continue;
        if (totals[from] === 0) openCount++;
        totals[from] = total;
        if (diagonals) diagonals[from] = diagonals[tile] + (direction < 4 ? 0 : cost);
        heap.push(from, total);
      }
    }
  };
  for (let taken = 0; openCount > 0; taken += SLICE) {
    yield Math.min(1, taken / count);
    takeSlice();
  }
  return { totals, diagonals };
}

/** The directions of the open tiles from which a step leads onto this one. */
function waysBack(problem: Problem, tile: number): steps.Ways {
  const { grid } = problem;
  let ways = 0;
  for (let direction = 0; direction < 8; direction++) {
    const from = steps.neighbour(grid, tile, direction);
    if (from < 0 || from >= grid.tiles.length || isSolid(grid.tiles[from])) continue;
    ways |= ((waysFrom(grid, from, problem) >> opposite(direction)) & 1) << direction;
  }
  return ways;
}
