import { Carving, type Recipe } from '../../generate/generate';
import { TileSet } from '../../maze/tile-set';
import type { Work } from '../../maze/work';
import type { Problem, Reached, Search } from '../../solve/search';
import { beginSearch, type SolverName } from '../../solve/solvers';
import { Workspace } from '../../solve/workspace';

/** Something the lab can wind to any round. Going back is a replay from the start. */
export interface Playback {
  readonly round: number;
  readonly done: boolean;
  seek(round: number): Work<void>;
}

/** A way to a neighbour that a round considered. */
export interface Offer {
  tile: number;
  g: number;
  /** Undefined if the tile was new. */
  oldG: number | undefined;
  taken: boolean;
}

export interface Result {
  path: Int32Array;
  members: TileSet;
  cost: number;
}

const SLICE = 0x2000;
/** More than any side panel lists. */
const RECENT = 512;

export class SearchReplay implements Playback {
  search: Search;
  /** The tiles that headed the open list before the last round. */
  leaders: Reached[] = [];
  offers: Offer[] = [];
  /** Set once the search has found a path. */
  result: Result | undefined;
  private readonly recent = new Int32Array(RECENT);
  private readonly workspace = new Workspace();

  constructor(
    readonly solver: SolverName,
    readonly problem: Problem,
  ) {
    this.search = beginSearch(solver, problem, this.workspace);
  }

  get round(): number {
    return this.search.round;
  }

  get done(): boolean {
    return this.search.done;
  }

  /** The tiles closed last, newest first. */
  closed(limit: number): number[] {
    return Array.from(
      { length: Math.min(limit, RECENT, this.round) },
      (_, i) => this.recent[(this.round - i) % RECENT],
    );
  }

  *seek(round: number): Work<void> {
    if (round < this.round) {
      this.search = beginSearch(this.solver, this.problem, this.workspace);
      this.result = undefined;
    }
    const { search, problem } = this;
    const most = Math.min(round, problem.grid.tiles.length / 2);
    while (search.round < round && !search.done) {
      if (search.round === round - 1) this.listen();
      search.run(1);
      search.listener = undefined;
      this.recent[search.round % RECENT] = search.current;
      if (search.round % SLICE === 0) yield Math.min(1, search.round / most);
    }
    if (!search.found || this.result) return;
    const path = search.path();
    this.result = {
      path,
      members: new TileSet(problem.grid.tiles.length, path),
      cost: search.cost(),
    };
  }

  private listen(): void {
    this.leaders = this.search.open(3);
    this.offers = [];
    this.search.listener = (tile, g, oldG, taken): void => {
      this.offers.push({ tile, g, oldG, taken });
    };
  }
}

export class CarvingReplay implements Playback {
  carving: Carving;

  constructor(readonly recipe: Recipe) {
    this.carving = new Carving(recipe);
  }

  get round(): number {
    // Finishing counts as a round, so that a step back from the end shows the last carve.
    return this.carving.round + Number(this.carving.done);
  }

  get done(): boolean {
    return this.carving.done;
  }

  *seek(round: number): Work<void> {
    if (round < this.round) this.carving = new Carving(this.recipe);
    while (this.round < round && !this.done) {
      this.carving.run(Math.min(SLICE, round - this.round));
      yield round === Infinity ? this.carving.progress : this.round / round;
    }
  }
}
