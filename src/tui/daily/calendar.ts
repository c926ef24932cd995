import { daysAfter } from '../../game/daily';
import type { Records } from '../../storage/record-schema';
import type { Theme } from '../draw/theme';

const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
export const CALENDAR_WIDTH = 35;

/** The first day of the month that is so many after a date's. */
export function monthAfter(date: string, months: number): string {
  const [year, month] = date.split('-').map(Number);
  return new Date(Date.UTC(year, month - 1 + months)).toISOString().slice(0, 10);
}

export function monthName(date: string): string {
  return `${MONTHS[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`;
}

/** A month in weeks from Monday, with a star on each day that counted. */
export function calendarLines(
  theme: Theme,
  first: string,
  today: string,
  { days, dailies }: Records,
): string[] {
  const cell = (date: string): string => {
    if (date.slice(0, 7) !== first.slice(0, 7)) return '     ';
    const isWon = days.includes(date);
    const isTried = dailies.some((attempt) => attempt.date === date && attempt.outcome);
    const text = ` ${date.slice(8).replace(/^0/, ' ')}${isWon ? '★' : isTried ? '·' : ' '} `;
    if (date === today) return theme.badge(isWon ? 'gold' : 'accent', text);
    return isWon ? theme.strong('gold', text) : theme.ink(date > today ? 'grid' : 'text', text);
  };
  const weeks: string[] = [];
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  for (
    let monday = daysAfter(first, -sinceMonday);
    monday < monthAfter(first, 1);
    monday = daysAfter(monday, 7)
  )
    weeks.push(Array.from({ length: 7 }, (_, day) => cell(daysAfter(monday, day))).join(''));
  const name = monthName(first);
  return [
    theme.strong('accent', name.padStart((CALENDAR_WIDTH + name.length) >> 1)),
    theme.ink('dim', ' Mo   Tu   We   Th   Fr   Sa   Su'),
    ...weeks,
  ];
}
