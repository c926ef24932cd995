// The monsters' A*, with its answers cached. The cache never changes a result.
import type { Grid } from '../../maze/maze';
import { FLOOR, ROUGH, WALL } from '../../maze/terrain';
import { walkingSearch } from '../../solve/solve';
import { Workspace } from '../../solve/workspace';
import { NOWHERE, type Level } from './level';
import type { GameState } from './state';

/** The blows that break a door. Each takes a monster as long as a step. */
export const DOOR_BLOWS = 10;
/** The cache is emptied when its grids and paths hold this many tiles. */
const MAX_CACHED_TILES = 4_000_000;

/** The part of a state that changes the maze. */
export type MazeChanges = Pick<GameState, 'hole' | 'shutDoors' | 'walls'>;

export interface Path {
  /** Both ends included. Empty if there is no path. */
  tiles: Int32Array;
  /** The fixtures that it passes, as bits. */
  fixtures: number;
}

/** A node of the cache: a changed maze, the paths found in it, and the mazes with one more change. */
interface ChangedMaze {
  grid: Grid;
  paths: Map<number, Path>;
  children: Map<number, ChangedMaze>;
}

export class Pathfinder {
  private readonly workspace = new Workspace();
  private root: ChangedMaze;
  private cachedTiles = 0;

  /** `fixtureBits` has the bit of each tile's fixture. */
  constructor(
    protected readonly level: Level,
    protected readonly fixtureBits: Int32Array,
  ) {
    this.root = changedMaze(level.maze);
  }

  /** The maze as A* sees it, with a shut door as ground that costs its blows and a step. */
  gridOf({ hole, shutDoors, walls }: MazeChanges): Grid {
    return this.mazeWith(hole, shutDoors, walls).grid;
  }

  /** A monster's cheapest path: through portals, and through shut doors where that pays. */
  between(from: number, to: number, { hole, shutDoors, walls }: MazeChanges): Path {
    // Shutting a door that a cheapest path avoids leaves it the cheapest. So doors are counted only
    // as they get in the way, and one answer serves many states.
    for (let counted = 0; ;) {
      const path = this.search(this.mazeWith(hole, counted, walls), from, to);
      const missed = path.fixtures & shutDoors & ~counted;
      if (missed === 0) return path;
      counted |= missed;
    }
  }

  private search({ grid, paths }: ChangedMaze, from: number, to: number): Path {
    const key = from * grid.tiles.length + to;
    let path = paths.get(key);
    if (path) return path;
    const search = walkingSearch(grid, from, to, this.workspace, this.level.portals);
    search.run(grid.tiles.length);
    path = this.pathOver(search.path());
    paths.set(key, path);
    this.cachedTiles += path.tiles.length;
    return path;
  }

  protected pathOver(tiles: Int32Array): Path {
    let fixtures = 0;
    for (let i = 1; i < tiles.length; i++) fixtures |= this.fixtureBits[tiles[i]];
    return { tiles, fixtures };
  }

  private mazeWith(hole: number, shutDoors: number, walls: readonly number[]): ChangedMaze {
    const { maze, fixtures } = this.level;
    if (this.cachedTiles > MAX_CACHED_TILES) [this.root, this.cachedTiles] = [changedMaze(maze), 0];
    let variant = hole === NOWHERE ? this.root : this.child(this.root, hole, FLOOR);
    for (let i = 0; shutDoors >> i !== 0; i++) {
      if (shutDoors & (1 << i)) variant = this.child(variant, fixtures[i].tile, ROUGH);
    }
    for (const tile of walls) variant = this.child(variant, tile, WALL);
    return variant;
  }

  private child({ grid, children }: ChangedMaze, tile: number, terrain: number): ChangedMaze {
    const key = terrain * grid.tiles.length + tile;
    let child = children.get(key);
    if (child) return child;
    const tiles = grid.tiles.slice();
    tiles[tile] = terrain;
    let { costs } = grid;
    if (terrain === ROUGH) {
      costs = costs?.slice() ?? new Uint8Array(tiles.length);
      costs.set([DOOR_BLOWS + 1], tile);
    }
    child = changedMaze({ ...grid, tiles, costs });
    children.set(key, child);
    this.cachedTiles += tiles.length;
    return child;
  }
}

function changedMaze({ width, height, tiles, costs }: Grid): ChangedMaze {
  return { grid: { width, height, tiles, costs }, paths: new Map(), children: new Map() };
}
