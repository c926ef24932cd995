import { doubled } from './doubled';

const NONE = -1;
/** The size of the hash table that finds a priority's run. */
const RECENT = 1024;

/**
 * A priority queue of tiles: a binary heap of runs, each a linked list of tiles with one
 * priority. Grids are full of ties, so most pushes and pops touch a list and not the heap.
 */
export class Heap {
  // An entry is a tile and a link to the next entry of its run. Free entries are linked too.
  private tiles = new Int32Array(64);
  private links = new Int32Array(64);
  private used = 0;
  private free = NONE;

  // A run is named by an entry of its own, whose link is its first tile and whose `tiles` slot
  // is its last. Two runs may share a priority, and then `ages` orders them.
  private priorities = new Float64Array(64);
  private tieBreaks = new Float64Array(64);
  private ages = new Int32Array(64);
  private age = 0;
  private heap = new Int32Array(64);
  private size = 0;
  /** The latest run for each hash of a priority. A collision only starts another run. */
  private readonly recent = new Int32Array(RECENT).fill(NONE);

  constructor(private newestFirst: boolean) {}

  reset(newestFirst: boolean): void {
    for (let place = 0; place < this.size; place++) this.forget(this.heap[place]);
    this.newestFirst = newestFirst;
    this.used = this.size = this.age = 0;
    this.free = NONE;
  }

  /** Among equal priorities, the lowest `tieBreak` goes first. */
  push(tile: number, priority: number, tieBreak: number = 0): void {
    const hash = hashOf(priority, tieBreak);
    let run = this.recent[hash];
    if (run === NONE || this.priorities[run] !== priority || this.tieBreaks[run] !== tieBreak) {
      run = this.recent[hash] = this.startRun(priority, tieBreak);
    }
    const entry = this.allocate();
    const { tiles, links } = this;
    const before = this.newestFirst ? run : tiles[run];
    tiles[entry] = tile;
    links[entry] = links[before];
    links[before] = tiles[run] = entry;
  }

  /** Must not be called when the heap is empty. */
  pop(): number {
    const { links } = this;
    const run = this.heap[0];
    const entry = links[run];
    links[run] = links[entry];
    this.release(entry);
    if (links[run] === NONE) this.endRun(run);
    return this.tiles[entry];
  }

  /** The tiles in the order in which they would be popped. */
  *entries(): Iterable<number> {
    const places = this.size > 0 ? [0] : [];
    for (let place = places.pop(); place !== undefined; place = places.pop()) {
      for (let entry = this.links[this.heap[place]]; entry !== NONE; entry = this.links[entry]) {
        yield this.tiles[entry];
      }
      places.push(...[2 * place + 1, 2 * place + 2].filter((child) => child < this.size));
      places.sort((a, b) => (this.precedes(this.heap[a], this.heap[b]) ? 1 : -1));
    }
  }

  private precedes(a: number, b: number): boolean {
    const gap = this.priorities[a] - this.priorities[b] || this.tieBreaks[a] - this.tieBreaks[b];
    return gap < 0 || (gap === 0 && this.ages[a] < this.ages[b]);
  }

  private startRun(priority: number, tieBreak: number): number {
    const run = this.allocate();
    this.tiles[run] = run;
    this.links[run] = NONE;
    this.priorities[run] = priority;
    this.tieBreaks[run] = tieBreak;
    this.ages[run] = this.age += this.newestFirst ? -1 : 1;
    const { heap } = this;
    let place = this.size++;
    while (place > 0 && this.precedes(run, heap[(place - 1) >> 1])) {
      heap[place] = heap[(place - 1) >> 1];
      place = (place - 1) >> 1;
    }
    heap[place] = run;
    return run;
  }

  private forget(run: number): void {
    const hash = hashOf(this.priorities[run], this.tieBreaks[run]);
    if (this.recent[hash] === run) this.recent[hash] = NONE;
  }

  private endRun(run: number): void {
    this.forget(run);
    this.release(run);
    const { heap } = this;
    const size = --this.size;
    const last = heap[size];
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && this.precedes(heap[child + 1], heap[child])) child++;
      if (!this.precedes(heap[child], last)) break;
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = last;
  }

  private allocate(): number {
    const entry = this.free;
    if (entry === NONE) {
      if (this.used === this.tiles.length) this.grow();
      return this.used++;
    }
    this.free = this.links[entry];
    return entry;
  }

  private release(entry: number): void {
    this.links[entry] = this.free;
    this.free = entry;
  }

  private grow(): void {
    this.tiles = doubled(this.tiles);
    this.links = doubled(this.links);
    this.priorities = doubled(this.priorities);
    this.tieBreaks = doubled(this.tieBreaks);
    this.ages = doubled(this.ages);
    this.heap = doubled(this.heap);
  }
}

/** The priorities in play lie close together, so their fractions spread them well. */
function hashOf(priority: number, tieBreak: number): number {
  return (priority * 331 + tieBreak * 7) & (RECENT - 1);
}
