// The campaign: chapters of rooms, the same for everyone.
import type { PieceKind } from '../engine/level';
import crate from './campaign/crate.txt';
import hunter from './campaign/hunter.txt';
import pit from './campaign/pit.txt';
import { parsePack } from './pack';
import type { Room } from './room';

export interface Chapter {
  name: string;
  /** The piece that it brings. The last chapter brings none. */
  piece?: PieceKind | 'portal';
  /** The first teaches the piece, and the last combines it with earlier ones. */
  rooms: Room[];
}

const PACKS: [name: string, piece: Chapter['piece'], text: string][] = [
  ['The Hunter', 'hunter', hunter],
  ['Pitfalls', 'pit', pit],
  ['The Storeroom', 'crate', crate],
];

let chapters: Chapter[] | undefined;

/** Read when first asked for, so that other commands start no slower. */
export function campaign(): readonly Chapter[] {
  return (chapters ??= PACKS.map(([name, piece, text]) => ({
    name,
    piece,
    rooms: parsePack(text),
  })));
}
