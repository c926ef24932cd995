import { daysAfter } from '../../game/daily';
import type { Records } from '../../storage/record-schema';
import type { Theme } from '../draw/theme';

const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
export const DAY_WIDTH = 5;
export const CALENDAR_WIDTH = 7 * DAY_WIDTH;
/** The lines above the first week. */
export const HEADING_ROWS = 2;

/** The first day of the month that is so many after a date's. */
export function monthAfter(date: string, months: number): string {
  const [year, month] = date.split('-').map(Number);
  return new Date(Date.UTC(year, month - 1 + months)).toISOString().slice(0, 10);
}

export function monthName(date: string): string {
  return `${MONTHS[Number(date.slice(5, 7)) - 1]} ${date.slice(0, 4)}`;
}

/** A month's weeks, from Monday. The days of other months are undefined. */
export function weeksOf(first: string): (string | undefined)[][] {
  const weeks = [];
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  for (
    let monday = daysAfter(first, -sinceMonday);
    monday < monthAfter(first, 1);
    monday = daysAfter(monday, 7)
  ) {
    const dates = Array.from({ length: 7 }, (_, day) => daysAfter(monday, day));
    weeks.push(dates.map((date) => (monthAfter(date, 0) === first ? date : undefined)));
  }
  return weeks;
}

/** A star marks each day that counted, and a tick any other whose puzzle is solved. */
export function calendarLines(
  theme: Theme,
  first: string,
  today: string,
  { days, dailies }: Records,
  { solved = [], picked }: { solved?: string[]; picked?: string } = {},
): string[] {
  const cell = (date: string | undefined): string => {
    if (!date) return ' '.repeat(DAY_WIDTH);
    const isWon = days.includes(date);
    const isTried = dailies.some((attempt) => attempt.date === date && attempt.outcome);
    const mark = isWon ? '★' : solved.includes(date) ? '✓' : isTried ? '·' : ' ';
    const day = date.slice(8).replace(/^0/, ' ');
    if (date === picked) return theme.strong('accent', `[${day}]${mark}`);
    const text = ` ${day}${mark}`;
    if (date === today) return `${theme.badge(isWon ? 'gold' : 'accent', text)} `;
    return `${isWon ? theme.strong('gold', text) : theme.ink(date > today ? 'grid' : 'text', text)} `;
  };
  const name = monthName(first);
  return [
    theme.strong('accent', name.padStart((CALENDAR_WIDTH + name.length) >> 1)),
    theme.ink('dim', ' Mo   Tu   We   Th   Fr   Sa   Su'),
    ...weeksOf(first).map((week) => week.map(cell).join('')),
  ];
}
