import type { Maze } from '../maze/maze';
import { finish } from '../maze/work';
import type { Reached, Search } from '../solve/search';
import { problemFor, type SearchSettings } from '../solve/solve';
import { beginSearch } from '../solve/solvers';
import { outcomeOf, type Outcome } from '../solve/outcome';

/** What is searched, and how its positions are written. */
export interface SearchTask {
  maze: Maze;
  settings: SearchSettings;
  rowFirst?: boolean;
}

export interface Round {
  taken: Reached;
  added: Reached[];
  improved: Reached[];
}

export type ChunkStream<Result = void> = Generator<string | Uint8Array, Result>;

/** An empty chunk of output. Yielding it lets the caller draw a frame or handle Ctrl-C. */
export const PAUSE = new Uint8Array(0);
/** The rounds between two pauses. */
export const ROUNDS_PER_PAUSE = 0x2000;

export function searchOf({ maze, settings }: SearchTask): Search {
  return beginSearch(settings.solver, problemFor(maze, settings));
}

/** A search that goes a round at a time, and remembers what the last one did. */
export class TracedSearch {
  readonly search: Search;
  added: number[] = [];
  improved: number[] = [];
  private ending: Outcome | undefined;

  constructor(
    readonly subject: SearchTask,
    /** The round at which the trace stops. */
    readonly last: number,
  ) {
    this.search = searchOf(subject);
    this.search.listener = (tile, _g, oldG, isKept): void => {
      if (isKept) (oldG === undefined ? this.added : this.improved).push(tile);
    };
  }

  /** Returns false, and does nothing, once the last round is reached. */
  step(): boolean {
    if (this.search.round >= this.last) return false;
    this.added = [];
    this.improved = [];
    this.search.run(1);
    return true;
  }

  /** Once the search is done. */
  get outcome(): Outcome | undefined {
    const { search, subject } = this;
    if (search.done) this.ending ??= finish(outcomeOf(subject.settings.solver, search));
    return this.ending;
  }

  get taken(): Reached {
    return this.search.inspect(this.search.current) as Reached;
  }

  get round(): Round {
    const { search, taken } = this;
    const inspect = (tile: number): Reached => search.inspect(tile, taken.backward) as Reached;
    return { taken, added: this.added.map(inspect), improved: this.improved.map(inspect) };
  }
}
