// A level as plain data: all that is fixed before the first turn. The chase and the puzzles share it.
import type { Maze } from '../../maze/maze';

// A name added to one of these lists makes the compiler ask for its rule and its look.
export const MONSTER_KINDS = [
  'hunter',
  'ambusher',
  'guard',
  'minotaur',
  'hound',
  'crusher',
] as const;
export const ITEM_KINDS = ['key', 'gem', 'decoy', 'pick', 'stun'] as const;
export const FIXTURE_KINDS = ['door', 'pit', 'crate', 'plate', 'gate'] as const;

export type MonsterKind = (typeof MONSTER_KINDS)[number];
/** What the hero picks up. */
export type ItemKind = (typeof ITEM_KINDS)[number];
/** What stands on a tile, and changes how it is entered. */
export type FixtureKind = (typeof FIXTURE_KINDS)[number];
export type PieceKind = MonsterKind | ItemKind | FixtureKind;

/** The most items, and the most fixtures, in a level. A set of them is the bits of one number. */
export const MAX_PIECES = 30;

/** In place of a tile, where there is none. */
export const NOWHERE = -1;

export interface Placed<Kind> {
  kind: Kind;
  tile: number;
}

/** The maze's start is the hero's, and its goal is the exit. */
export interface Level {
  maze: Maze;
  /** The keys come first. */
  items: Placed<ItemKind>[];
  fixtures: Placed<FixtureKind>[];
  /** In the order in which they move. */
  monsterStarts: Placed<MonsterKind>[];
  portals: [number, number][];
  /** The chase's monsters take this many steps to the hero's hundred. Without it, whole steps a turn. */
  pace?: number;
  /** The turns that the hero's own stun needs to recharge. Without it, the hero has none. */
  recharge?: number;
}

export function tilesOf<Kind>(pieces: readonly Placed<Kind>[], kind: Kind): number[] {
  return pieces.filter((piece) => piece.kind === kind).map(({ tile }) => tile);
}
