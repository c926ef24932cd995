import {
  daysAfter,
  FIRST_DAILY,
  longestStreak,
  streakOn,
  utcDate,
  type Daily,
} from '../../game/daily';
import { plural } from '../../maze/wording';
import { puzzleDays, type PuzzleDay } from '../../storage/daily-puzzles';
import { savedAttempt } from '../../storage/puzzle-progress';
import type { DailyAttempt, Records } from '../../storage/record-schema';
import { dailyChaseLine } from '../../words/chase-scores';
import { dailyPuzzleLine, puzzleSummary } from '../../words/daily-puzzle';
import { dailyLine } from '../../words/describe';
import { openDailyChase } from '../chase/open';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { padded } from '../draw/text';
import { SharePage, type Shareable } from '../play/share';
import type { Stat } from '../shell/chrome';
import type { FormPage, FormRow } from '../shell/form';
import type { Host, ScreenFactory, View } from '../shell/screen';
import { openDaily } from '../walk/open';
import {
  CALENDAR_WIDTH,
  calendarLines,
  DAY_WIDTH,
  HEADING_ROWS,
  monthAfter,
  monthName,
  weeksOf,
} from './calendar';
import { dailyPuzzleScreen, openDailyPuzzle, progressKey } from './daily-puzzle';

const MOST_MONTHS = 3;
const GAP = 4;
const HELPED = 'You have had help with it, so it will not add a day.';

interface Challenge {
  kind: Daily['kind'];
  label: string;
  open(date: string): ScreenFactory;
  /** The result of a first attempt, to paste. */
  line(attempt: DailyAttempt, streak: number): string | undefined;
}

const CHALLENGES: Challenge[] = [
  { kind: 'walk', label: "Today's maze", open: openDaily, line: dailyLine },
  { kind: 'chase', label: "Today's chase", open: openDailyChase, line: dailyChaseLine },
];

/** A line of the page, and the result that it has to share. */
type ResultRow = FormRow & { result?: string };
const PAST_LABEL = 'A past puzzle';

export class DailyPage implements FormPage {
  readonly title = 'Daily';
  private readonly today = utcDate(Date.now());
  private records!: Records;
  private puzzles!: PuzzleDay[];
  private streak!: number;
  private todaysRows!: ResultRow[];
  private wasActive = false;
  private month = monthAfter(this.today, 0);
  /** The past day whose puzzle Enter plays. */
  private picked = daysAfter(this.today, -1);
  /** Its row is the selected one. Only then does the calendar mark that day. */
  private isPicking = false;

  constructor(private readonly host: Host) {
    this.load();
  }

  update({ active }: View, selected: number): void {
    this.isPicking = this.rows()[selected]?.label === PAST_LABEL;
    // A past puzzle is played over this page, and may come back solved.
    if (active && !this.wasActive) this.load();
    this.wasActive = active;
  }

  status(): Stat[] {
    return [
      ['', this.today],
      ['Streak', plural(this.streak, 'day'), this.streak > 0 ? 'gold' : 'text'],
    ];
  }

  rows(): FormRow[] {
    const { host, today, todaysRows } = this;
    const results = todaysRows.flatMap(({ label, result }): Shareable[] =>
      result ? [{ about: label, words: [result], isCommand: false }] : [],
    );
    const share: FormRow = {
      label: 'Share your result',
      about: 'A line to paste to your friends.',
      choose: () => host.open(new SharePage(host, results)),
    };
    return [
      ...todaysRows,
      ...(results.length > 0 ? [share] : []),
      {
        label: 'Calendar',
        value: shortMonth(this.month),
        hasGapAbove: true,
        about: 'A star marks each day that counted. Days turn at midnight UTC.',
        change: (by): void => {
          const month = monthAfter(this.month, by);
          if (month > today) return;
          this.month = month;
          const days = weeksOf(month).flat();
          this.picked = days.findLast((date) => date && this.isPast(date)) ?? this.picked;
        },
      },
      ...(this.isPast(this.picked) ? [this.pastRow()] : []),
    ];
  }

  drawPicture(frame: Frame, box: Box): void {
    const { theme } = frame;
    const { records, streak } = this;
    // A wide terminal also shows the months before.
    const count = Math.min(MOST_MONTHS, Math.floor((box.width + GAP) / (CALENDAR_WIDTH + GAP)));
    if (count === 0) return;
    const firsts = Array.from({ length: count }, (_, i) => monthAfter(this.month, i + 1 - count));
    const solved = this.puzzles.flatMap(({ date, result }) => (result ? date : []));
    const picked = this.isPicking ? this.picked : undefined;
    const months = firsts.map((first) =>
      calendarLines(theme, first, this.today, records, { solved, picked }),
    );
    const calendar = Array.from(
      { length: Math.max(...months.map(({ length }) => length)) },
      (_, row) =>
        months.map((month) => padded(month[row] ?? '', CALENDAR_WIDTH)).join(' '.repeat(GAP)),
    );
    const totals = `longest ${longestStreak(records.days)}, in all ${records.days.length}`;
    const pitch = box.height >= 2 * calendar.length + 3 ? 2 : 1;
    const lines = [
      ...(pitch === 2 ? calendar.flatMap((line) => [line, '']) : calendar),
      ` ${theme.strong('gold', `★ Streak ${streak}`)}   ${theme.ink('dim', totals)}`,
    ];
    const width = Math.min(box.width, count * (CALENDAR_WIDTH + GAP));
    const place = centred(box, width, Math.min(box.height, lines.length));
    frame.text(place, lines);
    firsts.forEach((first, month) =>
      weeksOf(first).forEach((week, row) =>
        week.forEach((date, day) => {
          const x = place.x + month * (CALENDAR_WIDTH + GAP) + day * DAY_WIDTH;
          const y = place.y + pitch * (HEADING_ROWS + row);
          if (date) frame.onClick({ x, y, width: DAY_WIDTH, height: 1 }, () => this.play(date));
        }),
      ),
    );
  }

  private load(): void {
    const { host, today } = this;
    const { records, saves } = host.store;
    this.records = records.read();
    this.puzzles = puzzleDays(host.store);
    this.streak = streakOn(today, this.records.days);
    const challenges = CHALLENGES.map(({ kind, label, open, line }): ResultRow => {
      const attempt = records.attemptAt({ kind, date: today });
      const result = line(attempt, this.streak);
      return {
        label,
        result,
        value: stateOf(attempt, saves.attemptsAt({ kind, date: today }).length > 0),
        about: attempt.outcome
          ? (result ?? 'Your first attempt is over. Any other is practice.')
          : attempt.helped
            ? HELPED
            : 'The same for everyone. Win your first attempt without help to add a day.',
        choose: () => host.launch(open(today)),
      };
    });
    this.todaysRows = [this.puzzleRow(), ...challenges];
  }

  private puzzleRow(): ResultRow {
    const { host, today } = this;
    const day = this.puzzles.find(({ date }) => date === today);
    const result = day && dailyPuzzleLine(day, this.streak);
    const about = day?.helped
      ? HELPED
      : 'Easy on Monday, hard by Sunday. Solve it with no hint to add a day.';
    const isBegun = savedAttempt(host.store, progressKey(today)) !== undefined;
    const state = { helped: day?.helped ?? false, outcome: result ? ('won' as const) : undefined };
    return {
      label: "Today's puzzle",
      result,
      value: stateOf(state, isBegun),
      about: (day && puzzleSummary(day, this.streak)) ?? about,
      choose: () => this.play(today),
    };
  }

  private pastRow(): FormRow {
    const { picked } = this;
    const day = this.puzzles.find(({ date }) => date === picked);
    const about = 'Pick a day, or click one in the calendar. It does not add to the streak.';
    return {
      label: PAST_LABEL,
      value: `${Number(picked.slice(8))} ${shortMonth(picked)}`,
      about: (day && puzzleSummary(day, 0)) ?? about,
      change: (by): void => {
        const date = daysAfter(picked, by);
        if (this.isPast(date)) [this.picked, this.month] = [date, monthAfter(date, 0)];
      },
      choose: () => this.play(picked),
    };
  }

  private isPast(date: string): boolean {
    return date >= FIRST_DAILY && date < this.today;
  }

  private play(date: string): void {
    const { host } = this;
    if (date === this.today) return host.launch(openDailyPuzzle(date));
    if (!this.isPast(date))
      return host.say(
        date > this.today
          ? 'That day is still to come.'
          : `The first daily puzzle is that of ${FIRST_DAILY}.`,
      );
    this.picked = date;
    host.open(dailyPuzzleScreen(host, date));
  }
}

function shortMonth(date: string): string {
  return monthName(date).replace(/(?<=^...)\w+/, '');
}

function stateOf(
  { outcome, helped }: Pick<DailyAttempt, 'outcome' | 'helped'>,
  isBegun: boolean,
): string {
  if (outcome === 'won') return helped ? 'won with help' : '★ won';
  return outcome ?? (helped ? 'helped' : isBegun ? 'under way' : 'not played');
}
