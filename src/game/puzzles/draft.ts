// A room in the editor. It is kept as its text, so it need not be a legal room yet.
import { clamp } from '../../maze/clamp';
import type { Position } from '../../maze/maze';
import { ITEMS } from '../engine/items';
import {
  EXIT_SYMBOL,
  formatLevel,
  HERO_SYMBOL,
  parseLevel,
  PORTAL_SYMBOLS,
} from '../engine/level-text';
import { MAX_ROOM_SIDE, type Room } from './room';

export const [WALL_SYMBOL, FLOOR_SYMBOL, MUD_SYMBOL] = '#.~';
export const MIN_ROOM_SIDE = 3;

export interface Draft {
  title: string;
  hint: string;
  /** All of one length, with a dot for floor. */
  rows: string[];
}

/** The most of each symbol that a room may have, where that is only one or two. */
const LIMITS = new Map<string, number | undefined>([
  [HERO_SYMBOL, 1],
  [EXIT_SYMBOL, 1],
  ...PORTAL_SYMBOLS.map((symbol) => [symbol, 2] as const),
  ...Object.values(ITEMS).map(({ symbol, limit }) => [symbol, limit] as const),
]);

export const NEW_DRAFT = draftFrom('My room', '', [
  '###########',
  '#.........#',
  '#.........#',
  '#.@.....G.#',
  '#.........#',
  '#.........#',
  '###########',
]);

/** Takes rows as a file has them. A character that fills no single tile becomes a question mark. */
export function draftFrom(title: string, hint: string, lines: readonly string[]): Draft {
  const rows = lines.map((row) => row.replaceAll(' ', FLOOR_SYMBOL).replace(/[^!-~]/gu, '?'));
  const width = Math.max(...rows.map((row) => row.length));
  return {
    title: asOneLine(title),
    hint: asOneLine(hint),
    rows: rows.map((row) => row.padEnd(width, FLOOR_SYMBOL)),
  };
}

/** A title or a hint as a file would give it back. */
export function asOneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u00a0]/gu, ' ').trim();
}

export function draftOf({ title, hint = '', level }: Room): Draft {
  return draftFrom(title, hint, formatLevel(level));
}

/** Throws a LevelError that says why, if the draft is no legal room. */
export function roomOf({ title, hint, rows }: Draft): Room {
  return { title, hint: hint || undefined, level: parseLevel(rows) };
}

export function isSameDraft(a: Draft, b: Draft): boolean {
  return a.title === b.title && a.hint === b.hint && a.rows.join('\n') === b.rows.join('\n');
}

export function sizeOf({ rows }: Draft): { width: number; height: number } {
  return { width: rows[0].length, height: rows.length };
}

/** Puts a symbol on a tile. If the room then has too many of it, the nearest other one goes. */
export function place(draft: Draft, at: Position, symbol: string): Draft {
  const grid = draft.rows.map((row) => [...row]);
  const others = grid
    .flatMap((row, y) => row.flatMap((cell, x) => (cell === symbol ? { x, y } : [])))
    .filter(({ x, y }) => x !== at.x || y !== at.y)
    .sort((a, b) => Math.hypot(b.x - at.x, b.y - at.y) - Math.hypot(a.x - at.x, a.y - at.y));
  for (const { x, y } of others.slice((LIMITS.get(symbol) ?? Infinity) - 1))
    grid[y][x] = FLOOR_SYMBOL;
  grid[at.y][at.x] = symbol;
  return { ...draft, rows: grid.map((row) => row.join('')) };
}

export function movePiece(draft: Draft, from: Position, to: Position): Draft {
  return place(place(draft, from, FLOOR_SYMBOL), to, draft.rows[from.y][from.x]);
}

/** Columns and rows come and go just inside the right and the bottom edge, so the outer wall stays. */
export function resize(draft: Draft, width: number, height: number): Draft {
  const rows = transposed(withWidth(transposed(withWidth(draft.rows, width)), height));
  return { ...draft, rows };
}

function withWidth(rows: string[], wanted: number): string[] {
  if (wanted === rows[0].length) return rows;
  const width = clamp(wanted, MIN_ROOM_SIDE, MAX_ROOM_SIDE);
  return rows.map((row, y) => {
    const isWall = (y === 0 || y === rows.length - 1) && row.slice(-2).includes(WALL_SYMBOL);
    const inside = row.slice(0, -1).padEnd(width - 1, isWall ? WALL_SYMBOL : FLOOR_SYMBOL);
    return inside.slice(0, width - 1) + row.slice(-1);
  });
}

function transposed(rows: string[]): string[] {
  return [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
}
