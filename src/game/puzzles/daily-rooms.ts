import dailyPack from './daily.txt';
import { parsePack } from './pack';
import type { Room } from './room';

/** The pack is whole weeks from a Monday, and begins again after its last. Never reorder it. */
const FIRST_MONDAY = Date.parse('2026-12-28');
const DAY_MS = 24 * 60 * 60 * 1000;

let rooms: Room[] | undefined;

export function dailyRooms(): readonly Room[] {
  return (rooms ??= parsePack(dailyPack));
}

/** The room of a date such as 2027-01-31. */
export function dailyRoom(date: string): Room {
  const all = dailyRooms();
  const days = Math.round((Date.parse(date) - FIRST_MONDAY) / DAY_MS);
  return all[((days % all.length) + all.length) % all.length];
}
