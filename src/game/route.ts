import { tileAt, positionOf, type Maze } from '../maze/maze';
import { pathCost } from '../maze/steps';
import { costAt } from '../maze/terrain';
import { TileSet } from '../maze/tile-set';
import type { Work } from '../maze/work';
import { moveEnds } from '../solve/ends';
import { complete, walkingSearch } from '../solve/solve';
import type { Workspace } from '../solve/workspace';

/** A*'s way from the hero to the goal, which follows the hero without a new search. */
export class HeroRoute {
  /** From the goal back to the hero, so that a step is a push or a pop. */
  readonly tiles: number[];
  cost: number;
  /** False once the hero has strayed: the route still leads to the goal, but may not be the best. */
  isBest = true;
  private readonly members: TileSet;

  constructor(
    private readonly maze: Maze,
    path: Int32Array,
    readonly searched: number,
  ) {
    this.cost = pathCost(maze, path);
    this.tiles = Array.from(path).reverse();
    this.members = new TileSet(maze.tiles.length, path);
  }

  get steps(): number {
    return this.tiles.length - 1;
  }

  has(tile: number): boolean {
    return this.members.has(tile);
  }

  /** The next few tiles, nearest first. */
  ahead(count: number): number[] {
    return this.tiles.slice(-count - 1, -1).reverse();
  }

  /** Updates the route after the hero steps to a neighbouring tile. */
  follow(hero: number): void {
    const { tiles, members, maze } = this;
    if (!members.has(hero)) {
      this.cost += costAt(maze, tiles[this.steps]);
      tiles.push(hero);
      members.add(hero);
      this.isBest = false;
    }
    while (tiles[this.steps] !== hero) {
      members.delete(tiles[this.steps]);
      tiles.pop();
      this.cost -= costAt(maze, tiles[this.steps]);
    }
  }
}

/** Returns undefined if the goal cannot be reached. */
export function* findRoute(
  maze: Maze,
  from: number,
  workspace?: Workspace,
): Work<HeroRoute | undefined> {
  const { goal } = moveEnds(maze, { start: positionOf(maze, from) });
  const search = yield* complete(walkingSearch(maze, from, tileAt(maze, goal), workspace));
  return search.found ? new HeroRoute(maze, search.path(), search.round) : undefined;
}
