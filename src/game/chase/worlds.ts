// The five worlds, and what each level is made of.
import type { GeneratorName } from '../../generate/generators';
import type { MonsterKind } from '../engine/level';

export const MAX_LEVEL = 9999;
export const LEVELS_IN_A_WORLD = 4;

/** The mechanic that a world teaches. Its levels are chosen so that a quick win needs it. */
export type Idea = 'stun' | 'doors' | 'portals' | 'lure' | 'pick';

export interface LevelDesign {
  idea: Idea;
  generator: GeneratorName;
  /** Mazes side by side, which only portals join. */
  islands: number;
  /** Of an island, in cells. */
  width: number;
  height: number;
  /** The percentage of dead ends that are opened. */
  loops: number;
  /** The percentage of the walls still standing that are knocked down, which makes halls. */
  wallsRemoved: number;
  mud: number;
  monsters: MonsterKind[];
  pace: number;
  recharge: number;
  keys: number;
  /** How many of the keys lie in dead ends. */
  keysInDeadEnds: number;
  gems: number;
  doors: number;
  portals: number;
  decoys: number;
  picks: 0 | 1;
}

type LevelRow = Pick<LevelDesign, 'width' | 'height' | 'keys' | 'monsters'> & Partial<LevelDesign>;

export interface World {
  name: string;
  /** What its levels share. */
  design: Pick<LevelDesign, 'idea' | 'generator' | 'loops' | 'pace'> & Partial<LevelDesign>;
  levels: LevelRow[];
}

const DEFAULTS = {
  islands: 1,
  keysInDeadEnds: 0,
  wallsRemoved: 0,
  mud: 0,
  recharge: 24,
  gems: 3,
  doors: 0,
  portals: 0,
  decoys: 0,
  picks: 0,
} as const;

// prettier-ignore
export const WORLDS: readonly World[] = [
  {
    name: 'The Hedges',
    design: { idea: 'stun', generator: 'wilson', loops: 85, pace: 70 },
    levels: [
      { width: 11, height: 6, keys: 1, monsters: ['hunter'], pace: 55, gems: 2 },
      { width: 12, height: 7, keys: 2, monsters: ['hunter', 'guard'], pace: 60, gems: 2 },
      { width: 13, height: 7, keys: 2, monsters: ['hunter', 'ambusher'], pace: 65 },
      { width: 14, height: 8, keys: 2, monsters: ['hunter', 'ambusher', 'guard'] },
    ],
  },
  {
    name: 'The Keep',
    design: { idea: 'doors', generator: 'division', loops: 70, pace: 100, recharge: 80, keysInDeadEnds: 2 },
    levels: [
      { width: 11, height: 6, keys: 2, monsters: ['hunter'], doors: 6 },
      { width: 13, height: 7, keys: 2, monsters: ['hunter', 'hunter'], doors: 8 },
      { width: 15, height: 8, keys: 3, monsters: ['hunter', 'hunter'], doors: 11, keysInDeadEnds: 3 },
      { width: 16, height: 8, keys: 3, monsters: ['hunter', 'hunter', 'hunter'], doors: 13, pace: 95 },
    ],
  },
  {
    name: 'The Rift',
    design: { idea: 'portals', generator: 'prim', loops: 65, pace: 93, recharge: 60, islands: 2, portals: 2, decoys: 1, keysInDeadEnds: 2 },
    levels: [
      { width: 6, height: 6, keys: 2, monsters: ['hunter', 'hunter'], decoys: 0 },
      { width: 7, height: 7, keys: 3, monsters: ['hunter', 'hunter', 'ambusher'], pace: 80 },
      { width: 8, height: 8, keys: 4, monsters: ['hunter', 'hunter', 'guard'], portals: 3 },
      { width: 5, height: 8, keys: 4, monsters: ['hunter', 'hunter', 'ambusher'], islands: 3, portals: 3, decoys: 2 },
    ],
  },
  {
    name: 'The Labyrinth',
    design: { idea: 'lure', generator: 'backtracker', loops: 100, wallsRemoved: 8, pace: 60, recharge: 40 },
    levels: [
      { width: 11, height: 6, keys: 2, monsters: ['minotaur'] },
      { width: 13, height: 7, keys: 2, monsters: ['minotaur', 'hunter'] },
      { width: 15, height: 8, keys: 3, monsters: ['minotaur', 'minotaur'] },
      { width: 16, height: 8, keys: 3, monsters: ['minotaur', 'minotaur', 'hunter'] },
    ],
  },
  {
    name: 'The Mines',
    design: { idea: 'pick', generator: 'hunt-and-kill', loops: 70, pace: 85, recharge: 60, picks: 1, keysInDeadEnds: 3 },
    levels: [
      { width: 14, height: 7, keys: 3, monsters: ['hound'] },
      { width: 15, height: 8, keys: 4, monsters: ['hound', 'hunter', 'ambusher'], pace: 80 },
      { width: 16, height: 8, keys: 4, monsters: ['hound', 'hunter', 'hunter'] },
      { width: 17, height: 8, keys: 4, monsters: ['hound', 'minotaur', 'hunter', 'hunter'], pace: 80 },
    ],
  },
];

/** The last level of the last world. The endless levels come after it. */
export const LAST_LEVEL = WORLDS.length * LEVELS_IN_A_WORLD;

export function levelAfter(level: number): number {
  return Math.min(MAX_LEVEL, level + 1);
}

/** The index of the world that a level is in, or that an endless level borrows its maze from. */
export function worldOf(level: number): number {
  return level <= LAST_LEVEL
    ? Math.floor((level - 1) / LEVELS_IN_A_WORLD)
    : (level - 1) % WORLDS.length;
}

export function levelsOf(world: number): number[] {
  return Array.from({ length: LEVELS_IN_A_WORLD }, (_, i) => world * LEVELS_IN_A_WORLD + i + 1);
}

/** Each endless level has one of these on top of its world's monsters. */
const EXTRA_MONSTERS: MonsterKind[] = ['hound', 'minotaur', 'guard', 'ambusher'];
/** The endless levels get harder twice, this many levels apart. */
const ENDLESS_STAGE = 15;

export function designOf(level: number): LevelDesign {
  const { design, levels } = WORLDS[worldOf(level)];
  if (level <= LAST_LEVEL)
    return { ...DEFAULTS, ...design, ...levels[(level - 1) % LEVELS_IN_A_WORLD] };
  const stage = Math.min(2, Math.floor((level - LAST_LEVEL - 1) / ENDLESS_STAGE));
  const base = { ...DEFAULTS, ...design, ...levels[1 + stage] };
  return {
    ...base,
    ...(base.islands === 1 && { width: 15 + stage, height: 8, mud: stage }),
    monsters: [EXTRA_MONSTERS[level % EXTRA_MONSTERS.length], ...base.monsters],
    pace: Math.max(base.pace, 75 + 5 * stage),
    keys: Math.max(base.keys, 3),
    gems: 4,
    doors: Math.max(base.doors, 4),
    decoys: 1,
  };
}

/** In a maze of the player's own, the level number sets only the keys and the first world's monsters. */
export function designInOwnMaze(level: number): LevelDesign {
  const design = designOf(Math.min(level, LEVELS_IN_A_WORLD));
  if (level <= LEVELS_IN_A_WORLD) return design;
  const count = 3 + Math.floor(2 * Math.log(level / 4));
  return {
    ...design,
    keys: level < 15 ? 3 : 4,
    monsters: Array.from({ length: count }, (_, i) => design.monsters[i % design.monsters.length]),
    pace: Math.max(design.pace, Math.round(85 - 140 / (level + 3))),
  };
}
