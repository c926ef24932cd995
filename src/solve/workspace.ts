import { TileSet } from '../maze/tile-set';
import { Buckets } from './fast/buckets';
import { TileStates } from './fast/tile-states';
import { Heap } from './heap';

/**
 * The arrays of a search, each made when it is first needed. Passing one workspace to search after
 * search saves making them again. Only the latest of those searches may then be used.
 */
export class Workspace {
  readonly states = new TileStates();
  readonly buckets = new Buckets();
  /** For `MovesSearch`: each tile's mark, and the stamp that the latest search put in its marks. */
  marks = new Int32Array(0);
  stamp = 0;
  private heap: Heap | undefined = undefined;
  private sets: [TileSet, TileSet] | undefined = undefined;
  private wholeCosts = new Int32Array(0);
  private costs = new Float64Array(0);
  private parents = new Int32Array(0);
  private other: Workspace | undefined = undefined;

  emptyHeap(newestFirst: boolean): Heap {
    this.heap?.reset(newestFirst);
    return (this.heap ??= new Heap(newestFirst));
  }

  emptySets(size: number): [TileSet, TileSet] {
    if (this.sets?.[0].bits.length !== Math.ceil(size / 8))
      return (this.sets = [new TileSet(size), new TileSet(size)]);
    for (const set of this.sets) set.bits.fill(0);
    return this.sets;
  }

  // These are not cleared, since a search reads a tile's entry only after it has written it.

  wholeCostsFor(size: number): Int32Array {
    if (this.wholeCosts.length < size) this.wholeCosts = new Int32Array(size);
    return this.wholeCosts;
  }

  costsFor(size: number): Float64Array {
    if (this.costs.length < size) this.costs = new Float64Array(size);
    return this.costs;
  }

  parentsFor(size: number): Int32Array {
    if (this.parents.length < size) this.parents = new Int32Array(size);
    return this.parents;
  }

  /** For the far side of a two-way search. */
  get second(): Workspace {
    return (this.other ??= new Workspace());
  }
}
