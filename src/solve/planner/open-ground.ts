import { positionOf, type Grid } from '../../maze/maze';
import * as steps from '../../maze/steps';
import { finish } from '../../maze/work';
import { doubled } from '../doubled';
import { breadthFirst } from '../field/flood';
import type { Core, CorePath } from './core';
import type { Regions } from './regions';

// Copied for V8's sake, as in bucket-search.ts.
const firstOf = steps.firstOf;
const towards = steps.towards;

const LANDMARKS = 16;
/** The landmarks that one query uses. */
const GUIDES = 4;
/** A larger grid gets fewer landmarks. This is 128 MB. */
const MAX_ENTRIES = 2 ** 25;
/** A closed tile's mark is the query's stamp plus the direction that it was reached in. */
const STAMP_STEP = 4;
const LAST_STAMP = 252;

/**
 * A* for rooms and fields where every step costs the same. H is the best of Manhattan's and of the few
 * landmarks that know most about the query. A step changes that H by exactly 1, so F stays or rises
 * by 2, and two stacks make the open list.
 */
export class OpenGround implements Core {
  /** For each landmark and tile: the steps between them times 16, plus the ways that lead nearer. */
  private readonly landmarks: Int32Array[];
  private readonly marks: Uint8Array;
  private stamp = 0;
  // An entry is a tile times 4, plus the direction of the step onto it.
  private now = new Int32Array(64);
  private later = new Int32Array(64);

  /** `ways` has the legal steps from each tile of the core. */
  constructor(
    private readonly grid: Grid,
    private readonly ways: Uint8Array,
    private readonly offsets: Int32Array,
    regions: Regions,
  ) {
    this.marks = new Uint8Array(ways.length);
    this.landmarks = placeLandmarks(grid, ways, regions);
  }

  join(from: number, to: number): CorePath {
    const { marks, offsets, landmarks } = this;
    if (this.stamp === LAST_STAMP) marks.fill((this.stamp = 0));
    this.stamp += STAMP_STEP;
    const gap = (table: Int32Array): number => Math.abs(table[from] - table[to]);
    const guides = landmarks.toSorted((a, b) => gap(b) - gap(a)).slice(0, GUIDES);
    const expanded = this.search(from, to, guides);
    const path = [to];
    for (let tile = to; tile !== from;) path.push((tile -= offsets[marks[tile] & 3]));
    return { path: path.reverse(), expanded };
  }

  /** Returns the number of tiles that it took. There must be a path. */
  private search(from: number, to: number, guides: Int32Array[]): number {
    const { grid, ways, offsets, marks, stamp } = this;
    const { width } = grid;
    const { x: goalX, y: goalY } = positionOf(grid, to);
    const goalSteps = Int32Array.from(guides, (table) => table[to] >> 4);
    let { now, later } = this;
    let nowCount = 0;
    let laterCount = 0;
    let expanded = 0;
    now[nowCount++] = from << 2;
    for (;;) {
      if (nowCount === 0) {
        const emptied = now;
        now = later;
        later = emptied;
        nowCount = laterCount;
        laterCount = 0;
      }
      const entry = now[--nowCount];
      const tile = entry >> 2;
      if (marks[tile] >= stamp) continue;
      marks[tile] = stamp | (entry & 3);
      expanded++;
      if (tile === to) return expanded;
      if (nowCount + 4 > now.length || laterCount + 4 > later.length) {
        now = this.now = doubled(now);
        later = this.later = doubled(later);
      }

      // H falls with the steps that lower every estimate that is as high as it.
      const y = (tile / width) | 0;
      const dx = goalX - (tile - y * width);
      const dy = goalY - y;
      let h = Math.abs(dx) + Math.abs(dy);
      let falling = towards(dx, dy);
      for (let i = 0; i < guides.length; i++) {
        const here = guides[i][tile];
        const gap = (here >> 4) - goalSteps[i];
        const estimate = Math.abs(gap);
        if (estimate < h) continue;
        const lowering = gap > 0 ? here : ~here;
        falling = estimate > h ? lowering : falling & lowering;
        h = estimate;
      }

      for (let left = ways[tile]; left !== 0; left &= left - 1) {
        const direction = firstOf(left);
        const next = tile + offsets[direction];
        if (marks[next] >= stamp) continue;
        if (falling & (1 << direction)) now[nowCount++] = (next << 2) | direction;
        else later[laterCount++] = (next << 2) | direction;
      }
    }
  }
}

/** In every region at once, each landmark is the tile farthest from those before it. */
function placeLandmarks(grid: Grid, ways: Uint8Array, regions: Regions): Int32Array[] {
  const count = Math.min(LANDMARKS, MAX_ENTRIES / ways.length);
  const landmarks: Int32Array[] = [];
  const core = new Int32Array(ways.length);
  let size = 0;
  for (let tile = 0; tile < ways.length; tile++) if (ways[tile] !== 0) core[size++] = tile;
  /** For each tile of the core, the steps from the nearest landmark so far. */
  const nearest = new Int32Array(size).fill(ways.length);
  let table: Int32Array | undefined;
  while (landmarks.length < count) {
    const most = new Int32Array(regions.count + 1);
    const farthest = new Map<number, number>();
    for (let i = 0; i < size; i++) {
      if (table) nearest[i] = Math.min(nearest[i], table[core[i]]);
      const region = regions.of(core[i]);
      if (nearest[i] <= most[region]) continue;
      most[region] = nearest[i];
      farthest.set(region, core[i]);
    }
    table = finish(breadthFirst(grid, farthest.values()));
    landmarks.push(withLowerWays(table, grid.width));
  }
  return landmarks;
}

/** Packs into each entry the directions of the lower entries beside it, whether or not a step leads there. */
function withLowerWays(table: Int32Array, width: number): Int32Array {
  const packed = new Int32Array(table.length);
  const last = table.length - 1;
  for (let tile = 0; tile <= last; tile++) {
    const here = table[tile];
    // The top bit of a difference says that it is negative.
    packed[tile] =
      (here << 4) |
      ((table[Math.max(tile - 1, 0)] - here) >>> 31) |
      (((table[Math.min(tile + 1, last)] - here) >>> 31) << 1) |
      (((table[Math.max(tile - width, 0)] - here) >>> 31) << 2) |
      (((table[Math.min(tile + width, last)] - here) >>> 31) << 3);
  }
  return packed;
}
