import type { ItemKind, Move } from './state';

interface Item {
  points: number;
  /** The move that uses it. A tool goes back to its place after a catch; other items are kept. */
  move?: Move;
}

export const ITEMS: Record<ItemKind, Item> = {
  key: { points: 0 },
  gem: { points: 200 },
  decoy: { points: 0, move: 'b' },
  pick: { points: 0, move: 'e' },
};
