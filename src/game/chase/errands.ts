import { tileAt, type Grid } from '../../maze/maze';
import { spreadingSearch } from '../../solve/solve';
import type { Layout } from './state';

/** The turns that a level still needs if no monster interferes. */
export class Errands {
  /** For each key and last for the exit, the cost between it and every tile. */
  private readonly costs: Float64Array[];
  /** For each set of keys left and each key just taken, the cost of the rest. */
  private readonly rests = new Map<number, number>();

  constructor(private readonly layout: Layout) {
    const { maze, keys } = layout;
    this.costs = [...keys, tileAt(maze, maze.goal)].map((tile) => costsFrom(maze, tile));
  }

  /** The cost from a tile through the keys left, in their best order, to the exit. */
  left(tile: number, keysLeft: number): number {
    const { keys } = this.layout;
    if (keysLeft === 0) return this.costs[keys.length][tile];
    let best = Infinity;
    for (let key = 0; key < keys.length; key++) {
      if (keysLeft & (1 << key))
        best = Math.min(best, this.costs[key][tile] + this.after(key, keysLeft & ~(1 << key)));
    }
    return best;
  }

  private after(key: number, keysLeft: number): number {
    const id = keysLeft * this.layout.keys.length + key;
    let rest = this.rests.get(id);
    if (rest === undefined) this.rests.set(id, (rest = this.left(this.layout.keys[key], keysLeft)));
    return rest;
  }
}

function costsFrom(grid: Grid, start: number): Float64Array {
  const search = spreadingSearch(grid, start, false);
  search.run(grid.tiles.length);
  return new Float64Array(grid.tiles.length).map((_, tile) => search.inspect(tile)?.g ?? Infinity);
}
