// The kinds of tile. What a step costs, who may take it and how a tile is written all come from here.

export const FLOOR = 0;
export const WALL = 1;
export const MUD = 2;
/** Ground with a cost of its own, which the grid's `costs` holds. */
export const ROUGH = 3;
/** Only Moving AI maps have water. */
export const WATER = 4;
/** The space around a shaped maze. It blocks like a wall, and is drawn as nothing. */
export const OUTSIDE = 5;

export const MUD_COST = 5;
export const MAX_COST = 255;

export interface Terrain {
  name: string;
  /** The cost of a straight step onto it. Missing where each tile has its own. */
  cost?: number;
  /** Where a step onto it may come from. */
  entry: 'anywhere' | 'nowhere' | 'own kind';
  /** Its character in text and in JSON rows. */
  symbol: string;
}

/** Indexed by kind. */
export const TERRAIN: readonly Terrain[] = [
  { name: 'floor', cost: 1, entry: 'anywhere', symbol: '.' },
  { name: 'wall', cost: Infinity, entry: 'nowhere', symbol: '#' },
  { name: 'mud', cost: MUD_COST, entry: 'anywhere', symbol: '~' },
  { name: 'rough ground', entry: 'anywhere', symbol: '^' },
  { name: 'water', cost: 1, entry: 'own kind', symbol: '≈' },
  { name: 'outside', cost: Infinity, entry: 'nowhere', symbol: ' ' },
];

/** The layers of a grid that say what its tiles are. */
export interface Ground {
  readonly tiles: Uint8Array;
  /**
   * The cost of each ROUGH tile, by index. Only a grid that has such tiles needs it. It is read-only
   * because other tiles ignore it: change a tile with `setCost`.
   */
  readonly costs?: Readonly<Uint8Array>;
}

export function isSolid(kind: number): boolean {
  return TERRAIN[kind].entry === 'nowhere';
}

/** For the kind that a step leaves, the kinds that it may enter, one bit each. */
export const ENTERS: readonly number[] = TERRAIN.map((_, from) =>
  TERRAIN.reduce((bits, { entry }, kind) => {
    const enters = entry === 'anywhere' || (entry === 'own kind' && kind === from);
    return enters ? bits | (1 << kind) : bits;
  }, 0),
);

/** By kind, the cost of a step onto an open tile, or 0 where each tile has its own. */
export const KIND_COSTS = Uint8Array.from(TERRAIN, ({ cost }) => cost ?? 0);

/** The cost of a straight step onto a tile. */
export function costAt({ tiles, costs }: Ground, tile: number): number {
  const kind = tiles[tile];
  return kind === FLOOR ? 1 : (TERRAIN[kind]?.cost ?? costs?.[tile] ?? 1);
}

/** Whether a program may give a tile this cost. */
export function isCost(cost: number): boolean {
  return cost === Infinity || (Number.isInteger(cost) && cost >= 1 && cost <= MAX_COST);
}

/** The kind of land that has a cost, or the wall for Infinity. */
export function kindForCost(cost: number): number {
  if (cost === Infinity) return WALL;
  return cost === 1 ? FLOOR : cost === MUD_COST ? MUD : ROUGH;
}

/** Whether some steps cost more than others. */
export function hasCosts({ tiles }: Ground): boolean {
  return tiles.includes(MUD) || tiles.includes(ROUGH);
}
