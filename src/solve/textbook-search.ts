// Sets `aStar` up for a problem, and drives it a round at a time.
import { aStar, NO_PARENT, pathTo, type Edge, type Graph, type SearchState } from './a-star';
import { blindSearch } from './blind-search';
import { estimator, goalsOf, goalTest, singleSteps } from './graph';
import { defaultHeuristic, type HeuristicName } from './heuristics';
import { OpenList, type Enqueue } from './open-list';
import type { Order, Problem, TreeSearch } from './search';
import { costLimit, costOfPath, unitsOf, type Units } from './units';
import type { Workspace } from './workspace';

/** Takes the place of single steps, as in jump point search. */
export interface Leaps {
  from(tile: number, parent: number): Edge[];
  /** Adds the tiles that a path's leaps passed over. */
  fillIn(path: number[]): number[];
}

interface Variant {
  leaps?: Leaps;
  /** It is the side of a two-way search that starts from the goal. */
  backward?: boolean;
}

export class TextbookSearch implements TreeSearch {
  round = 0;

  readonly units: Units;
  readonly state: SearchState;
  readonly graph: Graph;
  /** H without its weight. */
  readonly estimate: Graph['heuristic'];
  private readonly rounds: Generator<void, number[]>;
  /** Empty until a path is found. */
  private result: number[] = [];

  constructor(
    readonly problem: Problem,
    workspace: Workspace,
    private readonly order: Order,
    private readonly variant: Variant = {},
  ) {
    const { start, grid } = problem;
    const size = grid.tiles.length;
    const isBlind = order === 'oldest' || order === 'newest';
    const heuristic = order === 'f' || order === 'h' ? problem.heuristic : 'zero';
    const ties = isBlind ? order : problem.ties;
    this.units = unitsOf(problem);
    const estimate = (this.estimate = estimator(problem, heuristic, this.units));

    const heap = workspace.emptyHeap(ties !== 'oldest');
    const enqueue: Enqueue = (tile, f) =>
      heap.push(tile, order === 'h' ? estimate(tile) : f, ties === 'lowest-h' ? estimate(tile) : 0);
    const [members, closed] = workspace.emptySets(size);
    this.state = {
      open: new OpenList(members, heap, enqueue),
      closed,
      g: workspace.costsFor(size),
      parent: workspace.parentsFor(size),
    };
    this.graph = {
      neighbours: this.affordableSteps(heuristic),
      heuristic: estimator(problem, heuristic, this.units.weighted),
      isGoal: goalTest(problem),
    };
    this.rounds = isBlind
      ? blindSearch(start, this.graph, this.state, order === 'newest')
      : aStar(start, this.graph, this.state);
    // Runs as far as the pause before the first round, when the start is open.
    this.rounds.next();
  }

  /** With a `maxCost`, leaves out the steps after which no path could stay within it. */
  private affordableSteps(heuristic: HeuristicName): Graph['neighbours'] {
    const { problem, units, state } = this;
    const { leaps, backward } = this.variant;
    const steps = leaps
      ? (tile: number): Edge[] => leaps.from(tile, state.parent[tile])
      : singleSteps(problem, backward);
    const limit = costLimit(problem);
    if (limit === Infinity) return steps;
    // The problem's own heuristic may be too high, and would cut off paths that are within the limit.
    const name = heuristic === 'zero' ? heuristic : defaultHeuristic(problem.diagonal);
    const atLeast = estimator(problem, name, units);
    return (from) =>
      steps(from).filter(({ tile, cost }) => state.g[from] + cost + atLeast(tile) <= limit);
  }

  get current(): number {
    return this.state.open.lastTaken;
  }

  get openCount(): number {
    return this.state.open.size;
  }

  get found(): boolean {
    return this.result.length > 0;
  }

  get done(): boolean {
    return this.found || this.openCount === 0;
  }

  run(rounds: number): void {
    for (let left = rounds; left > 0 && !this.done; left--) {
      const { done, value } = this.rounds.next();
      this.round++;
      if (done) this.result = value;
      else if (this.problem.stop === 'added') this.stopIfGoalIsOpen();
    }
  }

  private stopIfGoalIsOpen(): void {
    const { open, g, parent } = this.state;
    const added = goalsOf(this.problem).filter((goal) => open.has(goal));
    if (added.length > 0) this.result = pathTo(added.sort((a, b) => g[a] - g[b])[0], parent);
  }

  /** Opens a further start, before the first round. */
  addStart(tile: number): void {
    const { open, g, parent } = this.state;
    g[tile] = 0;
    parent[tile] = NO_PARENT;
    open.add(tile, this.graph.heuristic(tile));
  }

  /** Rules a tile out for good, because the search from the other end has closed it. */
  exclude(tile: number): void {
    const { open, closed, g } = this.state;
    open.delete(tile);
    closed.add(tile);
    g[tile] = Infinity;
  }

  costTo(tile: number): number {
    const { open, closed, g } = this.state;
    return open.has(tile) || closed.has(tile) ? g[tile] : Infinity;
  }

  /** The F of a reached tile, in the search's units. */
  priorityOf(tile: number): number {
    if (this.order === 'h') return this.estimate(tile);
    return this.state.g[tile] + this.graph.heuristic(tile);
  }

  parentOf(tile: number): number {
    return this.state.parent[tile];
  }

  pathTo(end: number): Int32Array {
    return this.filledIn(pathTo(end, this.state.parent));
  }

  path(): Int32Array {
    return this.filledIn(this.result);
  }

  cost(): number {
    return this.found ? costOfPath(this.problem, this.path()) : Infinity;
  }

  private filledIn(path: number[]): Int32Array {
    return new Int32Array(this.variant.leaps?.fillIn(path) ?? path);
  }
}
