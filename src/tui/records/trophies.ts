// The three long goals, as cards with a bar each.
import { longestStreak, streakOn, utcDate } from '../../game/daily';
import { LADDER, LADDER_WON } from '../../game/ladder';
import { plural } from '../../maze/plural';
import { chaseRecords } from '../../storage/chase-records';
import type { Store } from '../../storage/store';
import { ALL_STARS, starsEarned } from '../../words/chase-scores';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import type { Colour } from '../draw/palettes';
import { shortened } from '../draw/text';

export const TROPHY_ROWS = 4;
const WEEK = 7;

export interface Trophy {
  title: string;
  text: string;
  share: number;
  colour: Colour;
}

export function trophiesIn(store: Store): Trophy[] {
  const stars = starsEarned(chaseRecords(store).read());
  const rungs = Math.min(LADDER.length, store.settings.get(LADDER_WON, 0));
  const { days } = store.records.read();
  const [streak, longest] = [streakOn(utcDate(Date.now()), days), longestStreak(days)];
  return [
    {
      title: 'Chase',
      text: `${stars} of ${ALL_STARS} stars`,
      share: stars / ALL_STARS,
      colour: 'hunter',
    },
    {
      title: 'Ladder',
      text: `${rungs} of ${LADDER.length} rungs`,
      share: rungs / LADDER.length,
      colour: 'good',
    },
    {
      title: 'Daily streak',
      text: `${plural(streak, 'day')}, longest ${longest}`,
      share: streak / Math.max(WEEK, longest),
      colour: 'gold',
    },
  ];
}

export function drawTrophies(frame: Frame, row: Box, trophies: Trophy[]): void {
  const { theme } = frame;
  const width = Math.floor(row.width / trophies.length);
  trophies.forEach(({ title, text, share, colour }, i) => {
    const box = { x: row.x + i * width, y: row.y, width, height: TROPHY_ROWS };
    const room = width - 4;
    const done = Math.ceil(room * share);
    const heading = shortened(` ${title} `, room);
    frame.canvas(box).outline(box, theme.attributes('grid', 'background'));
    frame.text({ x: box.x + 1, y: box.y, width: heading.length, height: 1 }, [
      theme.strong(colour, heading),
    ]);
    frame.text({ x: box.x + 2, y: box.y + 1, width: room, height: 2 }, [
      theme.strong('text', shortened(text, room)),
      theme.ink(colour, '█'.repeat(done)) + theme.ink('grid', '░'.repeat(room - done)),
    ]);
  });
}
