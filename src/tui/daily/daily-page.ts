import { longestStreak, streakOn, utcDate, type Daily } from '../../game/daily';
import { plural } from '../../maze/plural';
import type { Attempt, Records } from '../../storage/record-schema';
import { dailyChaseLine } from '../../words/chase-scores';
import { dailyLine } from '../../words/describe';
import { openDailyChase } from '../chase/open';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { padded } from '../draw/text';
import { SharePage, type Shareable } from '../play/share';
import type { Stat } from '../shell/chrome';
import type { Page, Row } from '../shell/form';
import type { Host, Opening } from '../shell/screen';
import { openDaily } from '../walk/open';
import { CALENDAR_WIDTH, calendarLines, monthAfter, monthName } from './calendar';

const MOST_MONTHS = 3;
const GAP = 4;

interface Challenge {
  kind: Daily['kind'];
  label: string;
  open(date: string): Opening;
  /** The result of a first attempt, to paste. */
  line(attempt: Attempt, streak: number): string | undefined;
}

const CHALLENGES: Challenge[] = [
  { kind: 'walk', label: "Today's maze", open: openDaily, line: dailyLine },
  { kind: 'chase', label: "Today's chase", open: openDailyChase, line: dailyChaseLine },
];

export class DailyPage implements Page {
  readonly title = 'Daily';
  private readonly today = utcDate(Date.now());
  private readonly records: Records;
  private readonly streak: number;
  private readonly challenges: (Challenge & { attempt: Attempt; isBegun: boolean })[];
  private month = monthAfter(this.today, 0);

  constructor(private readonly host: Host) {
    const { records, saves } = host.store;
    this.records = records.read();
    this.streak = streakOn(this.today, this.records.days);
    this.challenges = CHALLENGES.map((challenge) => {
      const daily = { kind: challenge.kind, date: this.today };
      return {
        ...challenge,
        attempt: records.attemptAt(daily),
        isBegun: saves.attemptsAt(daily).length > 0,
      };
    });
  }

  status(): Stat[] {
    return [
      ['', this.today],
      ['Streak', plural(this.streak, 'day'), this.streak > 0 ? 'gold' : 'text'],
    ];
  }

  rows(): Row[] {
    const { host, today, streak } = this;
    const results = this.challenges.flatMap(({ label, line, attempt }): Shareable[] => {
      const text = line(attempt, streak);
      return text ? [{ about: label, words: [text], isCommand: false }] : [];
    });
    const share: Row = {
      label: 'Share your result',
      about: 'A line to paste to your friends.',
      choose: () => host.open(new SharePage(host, results)),
    };
    return [
      ...this.challenges.map(({ label, open, line, attempt, isBegun }) => ({
        label,
        value: stateOf(attempt, isBegun),
        about: attempt.outcome
          ? (line(attempt, streak) ?? 'Your first attempt is over. Any other is practice.')
          : attempt.helped
            ? 'You have had help with it, so it will not add a day.'
            : 'The same for everyone. Win your first attempt without help to add a day.',
        choose: () => host.launch(open(today)),
      })),
      ...(results.length > 0 ? [share] : []),
      {
        label: 'Calendar',
        value: monthName(this.month).replace(/(?<=^...)\w+/, ''),
        apart: true,
        about: 'A star marks each day that counted. Days turn at midnight UTC.',
        change: (by): void => {
          const month = monthAfter(this.month, by);
          if (month <= today) this.month = month;
        },
      },
    ];
  }

  drawPicture(frame: Frame, box: Box): void {
    const { theme } = frame;
    const { records, streak } = this;
    // A wide terminal also shows the months before.
    const count = Math.min(MOST_MONTHS, Math.floor((box.width + GAP) / (CALENDAR_WIDTH + GAP)));
    if (count === 0) return;
    const months = Array.from({ length: count }, (_, i) =>
      calendarLines(theme, monthAfter(this.month, i + 1 - count), this.today, records),
    );
    const calendar = Array.from(
      { length: Math.max(...months.map(({ length }) => length)) },
      (_, row) =>
        months.map((month) => padded(month[row] ?? '', CALENDAR_WIDTH)).join(' '.repeat(GAP)),
    );
    const totals = `longest ${longestStreak(records.days)}, in all ${records.days.length}`;
    const lines = [
      ...(box.height >= 2 * calendar.length + 3
        ? calendar.flatMap((line) => [line, ''])
        : calendar),
      ` ${theme.strong('gold', `★ Streak ${streak}`)}   ${theme.ink('dim', totals)}`,
    ];
    const width = Math.min(box.width, count * (CALENDAR_WIDTH + GAP));
    frame.text(centred(box, width, Math.min(box.height, lines.length)), lines);
  }
}

function stateOf({ outcome, helped }: Attempt, isBegun: boolean): string {
  if (outcome === 'won') return helped ? 'won with help' : '★ won';
  return outcome ?? (helped ? 'helped' : isBegun ? 'under way' : 'not played');
}
