import { namesOf } from '../maze/tables';
import { backtracker } from './backtracker';
import { binaryTree } from './binary-tree';
import { division } from './division';
import { eller } from './eller';
import { huntAndKill } from './hunt-and-kill';
import { kruskal } from './kruskal';
import { prim } from './prim';
import type { Carver } from './maze-builder';
import { wilson } from './wilson';

interface GeneratorEntry {
  carve: Carver;
  /** Roughly how many steps a cell takes, for progress bars. */
  stepsPerCell: number;
  about: string;
}

export const GENERATORS = {
  prim: {
    carve: prim,
    stepsPerCell: 1,
    about: 'Any reached cell may carve next, so the maze spreads in short branches.',
  },
  backtracker: {
    carve: backtracker,
    stepsPerCell: 2,
    about: 'It wanders until it is stuck, then backs up: long, winding corridors.',
  },
  kruskal: {
    carve: kruskal,
    stepsPerCell: 1,
    about: 'Walls fall in random order, unless their two sides are joined already.',
  },
  wilson: {
    carve: wilson,
    stepsPerCell: 10,
    about: 'Random walks erase their own loops, so every maze is equally likely.',
  },
  eller: {
    carve: eller,
    stepsPerCell: 1.7,
    about: 'One row at a time: join some neighbours, then take each group down.',
  },
  division: {
    carve: division,
    stepsPerCell: 1.6,
    about: 'Each room is split by a wall with one door, until only corridors are left.',
  },
  'hunt-and-kill': {
    carve: huntAndKill,
    stepsPerCell: 1,
    about: 'It wanders until it is stuck, then hunts for the first unreached cell.',
  },
  'binary-tree': {
    carve: binaryTree,
    stepsPerCell: 1,
    about: 'Each cell opens up or to the right, so the maze leans to one corner.',
  },
} satisfies Record<string, GeneratorEntry>;

export type GeneratorName = keyof typeof GENERATORS;
export const GENERATOR_NAMES: GeneratorName[] = namesOf(GENERATORS);
