import { contains, positionOf, tileAt, tilesApart, type Grid } from '../../maze/maze';
import { opposite, stepFrom, STRAIGHT, type Direction } from '../../maze/steps';
import { costAt, isSolid, WALL } from '../../maze/terrain';
import {
  FIXTURE_KINDS,
  ITEM_KINDS,
  NOWHERE,
  tilesOf,
  type FixtureKind,
  type ItemKind,
  type Level,
} from './level';
import { Pathfinder, type MazeChanges } from './pathfinder';

function tableOf<Key extends string, T>(
  keys: readonly Key[],
  valueOf: (key: Key) => T,
): Record<Key, T> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, T>;
}

/** A level, with the look-up tables that make its turns quick. */
export class Board {
  readonly level: Level;
  readonly exit: number;
  /** For each kind of item, which of the level's items are of it. */
  readonly itemBitsOf: Record<ItemKind, number> = tableOf(ITEM_KINDS, () => 0);
  /** For each kind of fixture, where the level has it. */
  readonly fixtureTiles: Record<FixtureKind, number[]>;
  /** The kinds of fixture that the level has. */
  readonly fixtureKinds: FixtureKind[];
  /** How far a step in each direction moves a tile's index. */
  readonly offsets: Int32Array;
  readonly paths: Pathfinder;
  /** For each tile and direction, where a step leads before anything is dug. */
  private readonly steps: Int32Array;
  private readonly costs: Uint8Array;
  private readonly twins: Int32Array;
  private readonly fixtureBits: Int32Array;
  private readonly itemBits: Int32Array;

  /** Pass `makePaths` to share another board's cache, or to break ties in another way. */
  constructor(
    level: Level,
    makePaths = (fixtureBits: Int32Array): Pathfinder => new Pathfinder(this.level, fixtureBits),
  ) {
    const { maze, items, fixtures, monsterStarts, portals, pace, recharge } = level;
    // V8 compiles the rules anew for each shape of object, so every level gets the same one.
    this.level = { maze, items, fixtures, monsterStarts, portals, pace, recharge };
    const count = maze.tiles.length;
    // `| 0` keeps a tile a small integer for V8, whatever arithmetic it came from.
    this.exit = tileAt(maze, maze.goal) | 0;
    this.offsets = Int32Array.of(-1, 1, -maze.width, maze.width);
    this.steps = new Int32Array(4 * count).fill(NOWHERE);
    // A wall costs 1, for when it has been dug.
    this.costs = new Uint8Array(count).fill(1);
    for (let tile = 0; tile < count; tile++) {
      if (isSolid(maze.tiles[tile])) continue;
      this.costs[tile] = costAt(maze, tile);
      for (let way = 0; way < 4; way++) this.steps[4 * tile + way] = stepFrom(maze, tile, way);
    }
    this.twins = new Int32Array(count).fill(NOWHERE);
    for (const [a, b] of portals) [this.twins[a], this.twins[b]] = [b, a];
    this.fixtureBits = new Int32Array(count);
    fixtures.forEach(({ tile }, index) => (this.fixtureBits[tile] = 1 << index));
    this.fixtureTiles = tableOf(FIXTURE_KINDS, (kind) => tilesOf(fixtures, kind));
    this.fixtureKinds = FIXTURE_KINDS.filter((kind) => this.fixtureTiles[kind].length > 0);
    this.itemBits = new Int32Array(count);
    items.forEach(({ kind, tile }, index) => {
      this.itemBits[tile] = 1 << index;
      this.itemBitsOf[kind] |= 1 << index;
    });
    this.paths = makePaths(this.fixtureBits);
  }

  /** The bit of the fixture that began on a tile, or 0. */
  fixtureBit(tile: number): number {
    return this.fixtureBits[tile];
  }

  /** The bit of the item that began on a tile, or 0. */
  itemBit(tile: number): number {
    return this.itemBits[tile];
  }

  /** The other end of the portal on a tile, or NOWHERE. */
  twinOf(tile: number): number {
    return this.twins[tile];
  }

  /** Where the hero stands after a step onto a tile. */
  landing(tile: number): number {
    return this.twins[tile] === NOWHERE ? tile : this.twins[tile];
  }

  /** The neighbour that a step reaches, or NOWHERE for a wall. Fixtures do not count. */
  step(tile: number, direction: Direction, hole: number): number {
    const next = this.steps[4 * tile + direction];
    if (next !== NOWHERE || hole === NOWHERE) return next;
    const beside = tile + this.offsets[direction];
    const isOpen = beside === hole || (tile === hole && !isSolid(this.level.maze.tiles[beside]));
    return isOpen ? beside : NOWHERE;
  }

  /** The same step, where the fixtures that block a tile count as walls. */
  freeStep(tile: number, direction: Direction, { hole, walls }: MazeChanges): number {
    const next = this.step(tile, direction, hole);
    return walls.includes(next) ? NOWHERE : next;
  }

  /** The turns that a step onto a tile takes. */
  costOf(tile: number): number {
    return this.costs[tile];
  }

  /** Whether the pick can dig a tile: an inner wall with open ground on two opposite sides. */
  isDiggable(tile: number): boolean {
    const { maze } = this.level;
    const { x, y } = positionOf(maze, tile);
    const isOpen = (direction: Direction): boolean =>
      !isSolid(maze.tiles[tile + this.offsets[direction]]);
    return (
      maze.tiles[tile] === WALL &&
      contains(maze, x - 1, y - 1) &&
      contains(maze, x + 1, y + 1) &&
      STRAIGHT.some((direction) => isOpen(direction) && isOpen(opposite(direction)))
    );
  }

  /** The ground to draw: the maze with its hole dug, and with no fixture. */
  groundOf({ hole }: Pick<MazeChanges, 'hole'>): Grid {
    return this.paths.gridOf({ hole, shutDoors: 0, walls: [] });
  }

  /** Whether a monster's path is no longer than so many steps, and has no shut door in it. */
  isWithin(from: number, to: number, steps: number, changes: MazeChanges): boolean {
    const { maze, portals } = this.level;
    const isNear = (a: number, b: number): boolean => tilesApart(maze, a, b) <= steps;
    if (!isNear(from, to) && !portals.some(([a, b]) => isNear(a, to) || isNear(b, to)))
      return false;
    const { tiles, fixtures } = this.paths.between(from, to, changes);
    return tiles.length > 0 && tiles.length <= steps + 1 && (fixtures & changes.shutDoors) === 0;
  }
}
