import { daysBetween, FIRST_DAILY } from '../daily';
import dailyPack from './daily.txt';
import { parsePack } from './pack';
import type { Room } from './room';

let rooms: Room[] | undefined;

/** Whole weeks from a Monday, which begin again after the last. Never reorder them. */
export function dailyRooms(): readonly Room[] {
  return (rooms ??= parsePack(dailyPack));
}

/** The room of a date such as 2027-01-31. */
export function dailyRoom(date: string): Room {
  const all = dailyRooms();
  const days = daysBetween(FIRST_DAILY, date);
  return all[((days % all.length) + all.length) % all.length];
}
