// The long goals, as cards with a bar each.
import { longestStreak, streakOn, utcDate } from '../../game/daily';
import { LADDER, LADDER_WON } from '../../game/ladder';
import { plural } from '../../maze/wording';
import { chaseRecords } from '../../storage/chase-records';
import type { Store } from '../../storage/store';
import { ALL_STARS, starsEarned } from '../../words/chase-scores';
import { puzzlesSolved } from '../../words/puzzle-scores';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import type { Colour } from '../draw/palettes';
import { truncated } from '../draw/text';
import { LESSONS } from '../learn/lessons';
import { countDone } from '../learn/progress';

export const TROPHY_ROWS = 4;
const NARROWEST_CARD = 12;
const WEEK = 7;

export interface Trophy {
  title: string;
  /** The first of these that fits is shown. */
  texts: string[];
  /** How full its bar is, from 0 to 1. */
  share: number;
  colour: Colour;
}

function counted(title: string, done: number, total: number, unit: string, colour: Colour): Trophy {
  const texts = [`${done} of ${total} ${unit}`, `${done}/${total} ${unit}`, `${done}/${total}`];
  return { title, texts, share: done / total, colour };
}

export function trophiesIn(store: Store): Trophy[] {
  const { settings } = store;
  const { days } = store.records.read();
  const [streak, longest] = [streakOn(utcDate(Date.now()), days), longestStreak(days)];
  const current = plural(streak, 'day');
  const rooms = puzzlesSolved(store);
  return [
    counted('Puzzles', rooms.earned, rooms.total, 'rooms', 'ghost'),
    counted('Chase', starsEarned(chaseRecords(store).read()), ALL_STARS, 'stars', 'hunter'),
    counted('Ladder', settings.count(LADDER_WON, LADDER.length), LADDER.length, 'rungs', 'good'),
    {
      title: 'Streak',
      texts: [`${current}, longest ${longest}`, `${streak}, best ${longest}`, current],
      share: streak / Math.max(WEEK, longest),
      colour: 'gold',
    },
    counted('Course', countDone(settings), LESSONS.length, 'lessons', 'accent'),
  ];
}

export function drawTrophies(frame: Frame, row: Box, trophies: Trophy[]): void {
  const { theme } = frame;
  const shown = trophies.slice(0, Math.floor(row.width / NARROWEST_CARD));
  const edge = (i: number): number => row.x + Math.round((i * row.width) / shown.length);
  shown.forEach(({ title, texts, share, colour }, i) => {
    const width = edge(i + 1) - edge(i);
    const box = { x: edge(i), y: row.y, width, height: TROPHY_ROWS };
    const room = width - 4;
    const text = texts.find(({ length }) => length <= room) ?? texts[0];
    // The bar is never empty after some progress, and never full before the end.
    const done = share < 1 ? Math.ceil((room - 1) * share) : room;
    const heading = truncated(` ${title} `, width - 2);
    frame.canvas(box).outline(box, theme.attributes('grid', 'background'));
    frame.text({ x: box.x + 1, y: box.y, width: heading.length, height: 1 }, [
      theme.strong(colour, heading),
    ]);
    frame.text({ x: box.x + 2, y: box.y + 1, width: room, height: 2 }, [
      theme.strong('text', truncated(text, room)),
      theme.ink(colour, '█'.repeat(done)) + theme.ink('grid', '░'.repeat(room - done)),
    ]);
  });
}
