// Adds what the lab and the trace show to a textbook search: its open list, and what each round did.
import { Bidirectional } from './bidirectional';
import type { Listener, Problem, Reached, Search } from './search';
import type { TextbookSearch } from './textbook-search';
import { shown } from './units';

export class WatchedSearch implements Search {
  readonly problem: Problem;
  listener: Listener | undefined = undefined;
  /** They take their rounds in turn. */
  private readonly sides: readonly TextbookSearch[];

  constructor(private readonly search: TextbookSearch | Bidirectional) {
    this.problem = search.problem;
    this.sides = search instanceof Bidirectional ? search.sides : [search];
  }

  get round(): number {
    return this.search.round;
  }

  get done(): boolean {
    return this.search.done;
  }

  get found(): boolean {
    return this.search.found;
  }

  get current(): number {
    return this.search.current;
  }

  get openCount(): number {
    return this.search.openCount;
  }

  run(rounds: number): void {
    const { search, listener } = this;
    if (!listener) return search.run(rounds);
    for (let left = rounds; left > 0 && !search.done; left--) this.runAndReport(listener);
  }

  /** Notes the next tile's neighbours before its round, and reports afterwards what became of them. */
  private runAndReport(listener: Listener): void {
    const side = this.sideAfter(0);
    const { graph, units } = side;
    const { open, closed, g, parent } = side.state;
    const [next] = headOf(side, 1);
    const offers = (graph.isGoal(next) ? [] : graph.neighbours(next))
      .filter(({ tile }) => !closed.has(tile))
      .map(({ tile, cost }) => ({
        tile,
        newG: shown(units, g[next] + cost),
        oldG: open.has(tile) ? shown(units, g[tile]) : undefined,
      }));
    this.search.run(1);
    for (const { tile, newG, oldG } of offers) listener(tile, newG, oldG, parent[tile] === next);
  }

  open(limit: number): Reached[] {
    const lists = this.sides.map((_, turn) => {
      const side = this.sideAfter(turn);
      return headOf(side, limit).flatMap((tile) => this.inspectOn(side, tile) ?? []);
    });
    const places = Array.from({ length: Math.min(limit, this.openCount) }, (_, i) => i);
    return places.flatMap((i) => lists.flatMap((list) => list[i] ?? [])).slice(0, limit);
  }

  inspect(tile: number, backward: boolean = false): Reached | undefined {
    const [first, second] = backward ? this.sides.toReversed() : this.sides;
    return this.inspectOn(first, tile) ?? (second && this.inspectOn(second, tile));
  }

  private inspectOn(side: TextbookSearch, tile: number): Reached | undefined {
    const g = side.costTo(tile);
    if (g === Infinity) return undefined;
    const { units, state } = side;
    return {
      tile,
      closed: state.closed.has(tile),
      g: shown(units, g),
      h: shown(units, side.estimate(tile)),
      f: shown(units, side.priorityOf(tile)),
      parent: state.parent[tile],
      backward: side !== this.sides[0],
    };
  }

  path(): Int32Array {
    return this.search.path();
  }

  cost(): number {
    return this.search.cost();
  }

  private sideAfter(rounds: number): TextbookSearch {
    return this.sides[(this.round + rounds) % this.sides.length];
  }
}

/** The first open tiles, in the order in which they would be taken. */
function headOf({ state: { open } }: TextbookSearch, limit: number): number[] {
  const tiles = new Set<number>();
  for (const tile of open.heap.entries()) {
    if (tiles.size >= Math.min(limit, open.size)) break;
    if (open.has(tile)) tiles.add(tile);
  }
  return [...tiles];
}
