// The campaign: chapters of rooms, the same for everyone.
import type { PieceKind } from '../engine/level';
import crate from './campaign/crate.txt';
import crusher from './campaign/crusher.txt';
import decoy from './campaign/decoy.txt';
import door from './campaign/door.txt';
import finale from './campaign/finale.txt';
import hound from './campaign/hound.txt';
import hunter from './campaign/hunter.txt';
import minotaur from './campaign/minotaur.txt';
import pick from './campaign/pick.txt';
import pit from './campaign/pit.txt';
import plate from './campaign/plate.txt';
import portal from './campaign/portal.txt';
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
  ['The Bull Ring', 'minotaur', minotaur],
  ['The Storeroom', 'crate', crate],
  ['The Gatehouse', 'plate', plate],
  ['Siren Song', 'decoy', decoy],
  ['Slammed Doors', 'door', door],
  ['Breaking Through', 'pick', pick],
  ['The Kennels', 'hound', hound],
  ['Here and There', 'portal', portal],
  ['Friendly Fire', 'crusher', crusher],
  ['The Deep End', undefined, finale],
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

export function campaignRooms(): Room[] {
  return campaign().flatMap(({ rooms }) => rooms);
}
