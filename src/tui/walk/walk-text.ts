// What the walk says: the status, the line under the board, and the panel after a win.
import { timeOf } from '../../game/ghost';
import { LADDER } from '../../game/ladder';
import { allStepsOf, stepsOf } from '../../game/walk';
import { plural } from '../../maze/wording';
import type { WalkRecord } from '../../storage/record-schema';
import { walkCommand } from '../../words/commands';
import { formatTime } from '../../words/time';
import type { Panel } from '../draw/panel';
import { widthOf } from '../draw/text';
import type { Theme } from '../draw/theme';
import { sourceStats } from '../play/maze-screen';
import { recordLine } from '../play/record-line';
import type { Message, Stat } from '../shell/chrome';
import type { Rival } from './rival';
import type { WalkController } from './walk-controller';
import type { WalkResult } from './walk-result';

/** The opening advice stays for this many steps. */
const OPENING_STEPS = 6;

function seconds(ms: number): string {
  return `${(Math.abs(ms) / 1000).toFixed(1)}s`;
}

export function walkStatus({ walk, rival, win }: WalkController): Stat[] {
  const { source } = walk.sourcedMaze;
  const lead = rival && !win && walk.log.length > 0 ? rival.leadAt(walk.elapsed) : undefined;
  const race = (ms: number): Stat =>
    Math.abs(ms) < 50
      ? ['', 'level', 'ghost']
      : ['', `${seconds(ms)} ${ms > 0 ? 'ahead' : 'behind'}`, ms > 0 ? 'good' : 'warning'];
  const stats: (Stat | false)[] = [
    ['Steps', stepsOf(walk)],
    walk.takenBack > 0 && ['', `+${walk.takenBack}`, 'warning'],
    win !== undefined && ['', 'Solved', 'good'],
    ['Time', formatTime(walk.elapsed)],
    lead !== undefined && race(lead),
    source.rung !== undefined && ['Rung', `${source.rung}/${LADDER.length}`],
  ];
  return [...stats.filter((stat) => stat !== false), ...sourceStats(source)];
}

export function walkMessage(walkController: WalkController, width: number): Message {
  const { walk, guide, controller, rival, win } = walkController;
  const { source } = walk.sourcedMaze;
  if (win) {
    const command = walkCommand(source)?.join(' ');
    const text = [`This maze again: ${command}`, command].find(
      (any) => command && any && widthOf(any) < width,
    );
    if (text) return { text, tone: 'dim' };
    return {
      text: command
        ? 'c shows the command for this very maze.'
        : 'To walk this maze again, save it with o.',
      tone: 'dim',
    };
  }
  if (controller.isOnAutopilot)
    return { text: 'The autopilot is walking. Any key takes control back.', tone: 'accent' };
  if (guide.stars && guide.route) {
    const { route } = guide;
    const cost = route.cost === route.steps ? '' : `, cost ${route.cost}`;
    const found = `A* path: ${plural(route.steps, 'step')}${cost}, ${plural(route.searched, 'tile')} searched · p walks it`;
    return { text: route.isBest ? found : 'A* is searching again from here…', tone: 'text' };
  }
  if (walkController.view.mapMessage) return walkController.view.mapMessage;
  if (stepsOf(walk) >= OPENING_STEPS) {
    const help = walk.helped ? 'Helped, so no record · i hint' : 'Space or i helps (no record)';
    return {
      text: `${walkController.alwaysRuns ? 'r step mode' : 'r run mode'} · ${help} · f fog · Tab chase · z puzzles`,
      tone: 'dim',
    };
  }
  const helpNote = walk.helped ? 'Helped, so no record.' : 'Space helps, but then no record.';
  if (rival)
    return {
      text: `Race ${rival.isOwn ? 'your' : "a friend's"} ghost: ${formatTime(timeOf(rival.ghost), true)} to beat. ${helpNote}`,
      tone: 'ghost',
    };
  const rung = source.rung && LADDER[source.rung - 1];
  if (rung)
    return {
      text: `${rung.name}. Reach the goal without help to climb to the next rung.`,
      tone: 'text',
    };
  const greetings = [
    `Reach the flag! Or press z for puzzles: outwit monsters that hunt by A*. ${helpNote} Tab: the chase.`,
    `Reach the flag! Or z: outwit A* in puzzles. ${helpNote}`,
  ];
  const text =
    greetings.find((any) => widthOf(any) < width) ?? 'Reach the flag! z: puzzles. Tab: the chase.';
  return { text, tone: 'text' };
}

export function winPanel(theme: Theme, win: WalkResult, rival: Rival | undefined): Panel {
  const { walk, best, verdict, daily } = win;
  const score = (name: string, mine: number, least: number | undefined): string =>
    `${name} ${theme.strong('text', String(mine))}${least === undefined ? '' : `, best possible ${least}`}`;
  const undone =
    walk.takenBack > 0 &&
    theme.ink('dim', `${plural(walk.takenBack, 'step')} taken back, and counted`);
  // A ghost keeps its time to a tenth of a second, so the race is judged to that.
  const lead = rival ? timeOf(rival.ghost) - 100 * Math.floor(walk.elapsed / 100) : 0;
  const { rung } = walk.sourcedMaze.source;
  const lines = [
    headline(theme, win),
    score('Steps', allStepsOf(walk), best?.steps),
    best?.cost !== undefined && score('Cost', win.cost, best.cost),
    undone,
    `Time ${theme.strong('text', formatTime(walk.elapsed, true))}  ${walk.helped ? '' : theme.ink('dim', 'No help used')}`,
    rival &&
      (lead > 0
        ? theme.strong('good', `You beat the ghost by ${seconds(lead)}`)
        : theme.ink(
            'ghost',
            lead < 0 ? `The ghost won by ${seconds(lead)}` : 'A dead heat with the ghost',
          )),
    walk.helped
      ? theme.ink('warning', 'With help, so no record')
      : recordLine(theme, verdict, (record) => recordText(record, win)) || ' ',
    daily && !daily.isFirst && theme.ink('dim', 'Practice: only the first counts'),
    daily?.isFirst &&
      !walk.helped &&
      theme.strong('gold', `Daily streak: ${plural(daily.streak, 'day')}`),
    daily?.isFirst && walk.helped && theme.ink('warning', 'Nor does it add to the streak'),
    rung !== undefined &&
      !walk.helped &&
      theme.strong(
        'gold',
        rung < LADDER.length
          ? `Rung ${rung} of ${LADDER.length} climbed!`
          : 'The top of the ladder!',
      ),
  ];
  // Pad to a fixed width, so that the panel does not move when the record's line arrives.
  lines[0] += ' '.repeat(Math.max(0, 29 - widthOf(String(lines[0]))));
  return { title: 'Solved', tone: 'good', lines: lines.filter((line) => typeof line === 'string') };
}

/** The steps and the time may come from two runs. Where one was beaten, only that is shown. */
function recordText({ steps, ms }: WalkRecord, { walk, verdict }: WalkResult): string {
  const parts = [
    (!verdict?.beaten || allStepsOf(walk) < steps) && plural(steps, 'step'),
    (!verdict?.beaten || Math.round(walk.elapsed) < ms) && formatTime(ms, true),
  ];
  return parts.filter(Boolean).join('; ');
}

/** A star for the goal, one for reaching it unaided, and one for the best route. */
function headline(theme: Theme, win: WalkResult): string {
  const { walk, best } = win;
  const stars = 1 + Number(!walk.helped) + Number(win.isPerfect);
  const isClose = best !== undefined && allStepsOf(walk) <= 1.25 * best.steps;
  const word = win.isPerfect
    ? 'Perfect!'
    : walk.helped
      ? 'A* led the way.'
      : isClose
        ? 'So close to the best!'
        : 'You found the way!';
  return `${theme.strong('gold', '★ '.repeat(stars))}${theme.ink('dim', '☆ '.repeat(3 - stars))} ${theme.strong('text', word)}`;
}
