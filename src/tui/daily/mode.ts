import { streakOn, utcDate } from '../../game/daily';
import { plural } from '../../maze/wording';
import { FormScreen } from '../shell/form';
import type { Mode } from '../mode';
import { DailyPage } from './daily-page';

export const DAILY: Mode = {
  about({ store }): string {
    const today = utcDate(Date.now());
    const { days } = store.records.read();
    const streak = streakOn(today, days);
    if (streak === 0)
      return 'A puzzle, a maze and a chase a day, the same for everyone. Begin a streak.';
    return `Your streak is ${plural(streak, 'day')}. ${days.includes(today) ? 'Today is won.' : 'Win today to keep it.'}`;
  },
  page: (host) => new FormScreen(new DailyPage(host)),
};
