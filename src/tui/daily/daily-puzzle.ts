import { streakOn, utcDate } from '../../game/daily';
import type { RoomResult } from '../../game/puzzles/attempt';
import { dailyRoom } from '../../game/puzzles/daily-rooms';
import { plural } from '../../maze/wording';
import { noteSolved, puzzleDay } from '../../storage/daily-puzzles';
import { dailyPuzzleLine } from '../../words/daily-puzzle';
import { SharePage } from '../play/share';
import { PuzzleScreen } from '../puzzle/puzzle-screen';
import { immediateScreen, type Host, type ScreenFactory, type Screen } from '../shell/screen';

export function progressKey(date: string): string {
  return `daily-${date}`;
}

export function openDailyPuzzle(date: string): ScreenFactory {
  return immediateScreen((host) => dailyPuzzleScreen(host, date));
}

export function dailyPuzzleScreen(host: Host, date: string): Screen {
  const { store } = host;
  // Decided now, so that midnight does not take the day from a player who is still thinking.
  const isLate = date !== utcDate(Date.now());
  const line = (): string =>
    dailyPuzzleLine(puzzleDay(store, date), streakOn(date, store.records.read().days)) ?? '';

  const onSolved = ({ turns, par = turns, catches, restarts, hints }: RoomResult): void => {
    const isFirst = !puzzleDay(store, date).result;
    const result = { turns, par, catches, restarts, isLate };
    noteSolved(store, { date, helped: hints > 0, result });
    host.exitMessages.set(`daily puzzle ${date}`, line());
    const streak = streakOn(date, store.records.read().days);
    if (!isFirst) host.say('Solved again. Your first solve is the one that stands.');
    else if (isLate) host.say('Solved. A past day does not add to the streak.');
    else if (puzzleDay(store, date).helped) host.say('Solved with a hint, so it adds no day.');
    else host.say(`Solved with no hint. Your streak is ${plural(streak, 'day')}.`, 'gold');
  };
  const share = (): void =>
    host.open(new SharePage(host, [{ about: 'Your result', words: [line()], isCommand: false }]));

  return new PuzzleScreen(host, {
    room: dailyRoom(date),
    heading: `Daily ${date}`,
    saveAs: progressKey(date),
    onSolved,
    next: { label: 'Share your result', run: share },
  });
}
