import { contains, positionOf, tileAt, tilesApart, type Grid } from '../../maze/maze';
import { stepFrom, STRAIGHT, type Direction } from '../../maze/steps';
import { costAt, FLOOR, isSolid, ROUGH, WALL } from '../../maze/terrain';
import { walkingSearch } from '../../solve/solve';
import { Workspace } from '../../solve/workspace';
import { membersOf, NOWHERE, type ChaseState, type ItemKind, type Layout } from './state';

/** The blows that break a door. Each takes a monster as long as a step. */
export const DOOR_BLOWS = 10;
/** The remembered ways are dropped when they hold this many tiles. */
const MAX_REMEMBERED = 4_000_000;

/** An answer of A*. */
export interface Way {
  /** Both ends included. Empty if there is no way. */
  path: Int32Array;
  /** The doors that it passes. */
  doors: number;
}

/** The maze with a certain hole dug and certain doors shut, and the ways found in it so far. */
interface Ground {
  grid: Grid;
  ways: Map<number, Way>;
}

/** The part of a state that changes the maze. */
type Changes = Pick<ChaseState, 'hole' | 'shut'>;

/** A layout, with the tables and caches that make turns in it quick. They never change a result. */
export class Board {
  readonly layout: Layout;
  readonly exit: number;
  /** For each kind of item, which of the layout's items are of it. */
  readonly kinds: Record<ItemKind, number> = { key: 0, gem: 0, decoy: 0, pick: 0 };
  /** How far a step in each direction moves a tile's index. */
  readonly offsets: Int32Array;
  /** For each tile and direction, where a step leads before anything is dug. */
  private readonly steps: Int32Array;
  private readonly costs: Uint8Array;
  private readonly twins: Int32Array;
  private readonly doorBits: Int32Array;
  private readonly itemBits: Int32Array;
  private readonly grounds: Map<number, Ground>;
  private readonly workspace = new Workspace();
  private remembered = 0;

  /** `like` differs from it in nothing but the monsters, and shares the ways that it has found. */
  constructor(layout: Layout, like?: Board) {
    this.grounds = like?.grounds ?? new Map();
    const { maze, items, posts, doors, portals, pace, recharge } = layout;
    // Each spread makes an object of another hidden class, and V8 would compile the rules anew for it.
    this.layout = { maze, items, posts, doors, portals, pace, recharge };
    const count = maze.tiles.length;
    // `| 0` keeps a tile a small integer for V8, whatever arithmetic it came from.
    this.exit = tileAt(maze, maze.goal) | 0;
    this.offsets = Int32Array.of(-1, 1, -maze.width, maze.width);
    this.steps = new Int32Array(4 * count).fill(NOWHERE);
    // A wall that is entered has been dug.
    this.costs = new Uint8Array(count).fill(1);
    for (let tile = 0; tile < count; tile++) {
      if (isSolid(maze.tiles[tile])) continue;
      this.costs[tile] = costAt(maze, tile);
      for (let way = 0; way < 4; way++) this.steps[4 * tile + way] = stepFrom(maze, tile, way);
    }
    this.twins = new Int32Array(count).fill(NOWHERE);
    for (const [a, b] of portals) [this.twins[a], this.twins[b]] = [b, a];
    this.doorBits = new Int32Array(count);
    doors.forEach((tile, index) => (this.doorBits[tile] = 1 << index));
    this.itemBits = new Int32Array(count);
    items.forEach(({ kind, tile }, index) => {
      this.itemBits[tile] = 1 << index;
      this.kinds[kind] |= 1 << index;
    });
  }

  /** The bit of the door on a tile, or 0. */
  doorAt(tile: number): number {
    return this.doorBits[tile];
  }

  /** The bit of the item that began on a tile, or 0. */
  itemAt(tile: number): number {
    return this.itemBits[tile];
  }

  /** The other end of the portal on a tile, if there is one. */
  twinOf(tile: number): number {
    return this.twins[tile];
  }

  /** Where the hero stands after a step onto a tile. */
  landing(tile: number): number {
    return this.twins[tile] === NOWHERE ? tile : this.twins[tile];
  }

  /** The neighbour that a step reaches, if it is legal. Doors do not count: they can be passed. */
  step(tile: number, direction: Direction, hole: number): number {
    const next = this.steps[4 * tile + direction];
    if (next !== NOWHERE || hole === NOWHERE) return next;
    const beside = tile + this.offsets[direction];
    const isOpen = beside === hole || (tile === hole && !isSolid(this.layout.maze.tiles[beside]));
    return isOpen ? beside : NOWHERE;
  }

  /** The turns that a step onto a tile takes. */
  costOf(tile: number): number {
    return this.costs[tile];
  }

  /** Whether the pick can dig a tile: an inner wall with open ground on two opposite sides. */
  isDiggable(tile: number): boolean {
    const { maze } = this.layout;
    const { x, y } = positionOf(maze, tile);
    const isOpen = (direction: Direction): boolean =>
      !isSolid(maze.tiles[tile + this.offsets[direction]]);
    return (
      maze.tiles[tile] === WALL &&
      contains(maze, x - 1, y - 1) &&
      contains(maze, x + 1, y + 1) &&
      STRAIGHT.some((direction) => isOpen(direction) && isOpen(direction ^ 1))
    );
  }

  /** The maze as it now stands, with a shut door as ground that costs its blows and a step. */
  gridOf({ hole, shut }: Changes): Grid {
    return this.groundOf(hole, shut).grid;
  }

  /** A monster's cheapest way: through portals, and through shut doors where that pays. */
  wayBetween(from: number, to: number, { hole, shut }: Changes): Way {
    // Shutting a door that a cheapest way avoids leaves it the cheapest. So doors are counted only
    // as they get in the way, and one answer serves many states.
    for (let counted = 0; ;) {
      const way = this.wayOn(this.groundOf(hole, counted), from, to);
      const missed = way.doors & shut & ~counted;
      if (missed === 0) return way;
      counted |= missed;
    }
  }

  /** Whether a monster's way is no longer than so many steps, and has no shut door in it. */
  isWithin(from: number, to: number, steps: number, changes: Changes): boolean {
    const { maze, portals } = this.layout;
    const isNear = (a: number, b: number): boolean => tilesApart(maze, a, b) <= steps;
    if (!isNear(from, to) && !portals.some(([a, b]) => isNear(a, to) || isNear(b, to)))
      return false;
    const { path, doors } = this.wayBetween(from, to, changes);
    return path.length > 0 && path.length <= steps + 1 && (doors & changes.shut) === 0;
  }

  private wayOn({ grid, ways }: Ground, from: number, to: number): Way {
    const key = from * grid.tiles.length + to;
    let way = ways.get(key);
    if (way) return way;
    const search = walkingSearch(grid, from, to, this.workspace, this.layout.portals);
    search.run(grid.tiles.length);
    way = { path: search.path(), doors: 0 };
    for (let i = 1; i < way.path.length; i++) way.doors |= this.doorBits[way.path[i]];
    ways.set(key, way);
    if ((this.remembered += way.path.length) > MAX_REMEMBERED) {
      this.remembered = 0;
      this.grounds.clear();
    }
    return way;
  }

  private groundOf(hole: number, shut: number): Ground {
    const { maze, doors } = this.layout;
    const key = shut * (maze.tiles.length + 1) + hole + 1;
    let ground = this.grounds.get(key);
    if (ground) return ground;
    const tiles = maze.tiles.slice();
    // A grid with no costs is searched faster.
    const costs = maze.costs?.slice() ?? (shut ? new Uint8Array(tiles.length) : undefined);
    if (hole !== NOWHERE) tiles[hole] = FLOOR;
    for (const door of membersOf(doors, shut)) {
      tiles[door] = ROUGH;
      costs?.set([DOOR_BLOWS + 1], door);
    }
    ground = { grid: { width: maze.width, height: maze.height, tiles, costs }, ways: new Map() };
    this.grounds.set(key, ground);
    return ground;
  }
}
