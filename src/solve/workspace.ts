import { Buckets } from './buckets';
import { Heap } from './heap';
import { TileStates } from './tile-states';
import type { Steps } from './units';

/**
 * The arrays of a search. Passing one workspace to search after search saves making them again, and
 * spoils the earlier search.
 */
export class Workspace {
  readonly states = new TileStates();
  readonly buckets = new Buckets();
  private sorted: Heap | undefined = undefined;
  private wholeCosts = new Int32Array(0);
  private anyCosts = new Float64Array(0);
  private parents = new Int32Array(0);
  private readonly lengths = new Float64Array(8);
  private other: Workspace | undefined = undefined;

  emptyHeap(newestFirst: boolean): Heap {
    this.sorted?.reset(newestFirst);
    return (this.sorted ??= new Heap(newestFirst));
  }

  /** The cost of a step onto floor in each direction. */
  lengthsOf({ straight, diagonal }: Steps): Float64Array {
    for (let direction = 0; direction < 8; direction++)
      this.lengths[direction] = direction < 4 ? straight : diagonal;
    return this.lengths;
  }

  /** Not cleared: a search reads the cost of a tile only after reaching it. */
  costsFor(size: number, whole: boolean): Int32Array | Float64Array {
    if (whole && this.wholeCosts.length < size) this.wholeCosts = new Int32Array(size);
    if (!whole && this.anyCosts.length < size) this.anyCosts = new Float64Array(size);
    return whole ? this.wholeCosts : this.anyCosts;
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
