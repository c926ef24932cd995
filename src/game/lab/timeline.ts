import { Carving, type Recipe } from '../../generate/generate';
import { contains, positionOf, tileAt } from '../../maze/maze';
import { DX, DY } from '../../maze/steps';
import { TileSet } from '../../maze/tile-set';
import type { Work } from '../../maze/work';
import { outcomeOf, type Outcome } from '../../solve/outcome';
import type { Problem, Reached, Search } from '../../solve/search';
import { beginSearch, type SolverName } from '../../solve/solvers';
import { Workspace } from '../../solve/workspace';

/** Something the lab can wind to any round. Going back runs it again from the start. */
export interface Timeline {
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

export interface FoundPath extends Outcome {
  members: TileSet;
}

const SLICE = 0x2000;
/** How many closed tiles are remembered: more than any side panel lists. */
const RECENT = 512;

export class SearchTimeline implements Timeline {
  search: Search;
  /** The tiles that headed the open list before the last round. */
  firstOpen: Reached[] = [];
  offers: Offer[] = [];
  /** The neighbours of the tile that was taken, as they were before the last round. */
  neighbours: Reached[] = [];
  /** Set once the search has found a path. */
  result: FoundPath | undefined;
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
      this.offers = [];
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
    const outcome = yield* outcomeOf(this.solver, search);
    this.result = { ...outcome, members: new TileSet(problem.grid.tiles.length, outcome.path) };
  }

  /** Records what the next round starts from and does, for the story and the quiz. */
  private listen(): void {
    const { search } = this;
    const { grid } = this.problem;
    this.firstOpen = search.open(3);
    const { x, y } = positionOf(grid, this.firstOpen[0].tile);
    this.neighbours = DX.map((dx, i) => ({ x: x + dx, y: y + DY[i] }))
      .filter((place) => contains(grid, place.x, place.y))
      .flatMap((place) => search.inspect(tileAt(grid, place)) ?? []);
    this.offers = [];
    search.listener = (tile, g, oldG, taken): void => {
      this.offers.push({ tile, g, oldG, taken });
    };
  }
}

export class CarvingTimeline implements Timeline {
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
