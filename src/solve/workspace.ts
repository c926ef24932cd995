import type { Grid } from '../maze/maze';
import { Buckets } from './buckets';

/** A tile's mark holds the number of its search above these low bits. */
export const MARK_STEP = 64;
const LAST_STAMP = 0x10000 - MARK_STEP;

/**
 * The arrays of a search. Passing one workspace to search after search saves making them again, and
 * spoils the earlier search. They are not cleared in between, so a short search is quick on any grid.
 */
export class Workspace {
  /** Marks below this are left over from earlier searches. */
  stamp = 0;
  marks = new Uint16Array(0);
  costs = new Float64Array(0);
  readonly buckets = new Buckets();
  private parents = new Int32Array(0);
  private other: Workspace | undefined = undefined;

  /** Forgets the last search, and makes room for one over `size` tiles. */
  reset(size: number): void {
    if (this.marks.length < size) {
      this.marks = new Uint16Array(size);
      this.costs = new Float64Array(size);
    } else if (this.stamp === LAST_STAMP) this.marks.fill(0);
    this.stamp = (this.stamp % LAST_STAMP) + MARK_STEP;
  }

  /** Only a search with moves of its own needs these: a step's direction gives its parent. */
  parentsFor(size: number): Int32Array {
    if (this.parents.length < size) this.parents = new Int32Array(size);
    return this.parents;
  }

  /** For the far side of a two-way search. */
  get second(): Workspace {
    return (this.other ??= new Workspace());
  }
}

const shared = new WeakMap<Uint8Array, Workspace>();

/** A workspace that lives as long as the grid, for searches that finish before the next starts. */
export function sharedWorkspace({ tiles }: Grid): Workspace {
  const workspace = shared.get(tiles) ?? new Workspace();
  shared.set(tiles, workspace);
  return workspace;
}
