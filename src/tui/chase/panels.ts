// The panels at the end of a level.
import { runSoFar, type Chase } from '../../game/chase/chase';
import { countBits } from '../../game/engine/bits';
import { ITEMS } from '../../game/engine/items';
import { LIFE_POINTS, speedPoints, starsOf, WIN_POINTS } from '../../game/chase/score';
import { levelAfter } from '../../game/chase/worlds';
import { plural } from '../../maze/wording';
import { isRanked } from '../../storage/chase-records';
import { runTable, starRow } from '../../words/chase-scores';
import { tableLines } from '../../words/table';
import type { Button } from '../draw/frame';
import type { Panel } from '../draw/panel';
import { padded } from '../draw/text';
import type { Theme } from '../draw/theme';
import { recordLine } from '../play/record-line';
import { worldName } from './hud';
import type { ChaseResult } from './result';

const WATCH: Button = { label: 'v', text: 'Watch', key: 'v' };
/** The rows of the ten best that the panel has room for. */
const RUNS_SHOWN = 3;

function againstPar(over: number): string {
  return over === 0 ? 'on par' : `${Math.abs(over)} ${over < 0 ? 'under' : 'over'} par`;
}

export function panelOf(theme: Theme, result: ChaseResult): Panel {
  return result.isWon ? completePanel(theme, result) : gameOverPanel(theme, result);
}

function completePanel(theme: Theme, result: ChaseResult): Panel {
  const { level, board, state, initialState, helped, usedUndo, daily } = result.chase;
  const par = level.solution.length;
  const stars = starsOf(result.chase);
  const gems = countBits(board.itemBitsOf.gem & ~state.itemsOnFloor);
  const nextStar = usedUndo
    ? 'With undo, so one star'
    : ['', 'Lose no life for two stars', 'Meet par for three stars', 'Flawless!'][stars];
  const pointsRow = (label: string, points: number): string =>
    padded(label, 30) + theme.ink(points > 0 ? 'key' : 'dim', `+${points}`.padStart(6));
  const lost = state.catches === 1 ? '1 life lost' : `${state.catches} lives lost`;
  const extra =
    state.lives + state.catches > initialState.lives
      ? theme.strong('good', 'An extra life!')
      : theme.ink(
          'dim',
          `next life at ${LIFE_POINTS * (Math.floor(state.score / LIFE_POINTS) + 1)}`,
        );
  const noRecord = whyNoRecord(result.chase);
  const next = levelAfter(level.number);
  const nextLabel = result.isFinale
    ? 'Climb out'
    : !level.source && worldName(next) !== worldName(level.number)
      ? worldName(next)
      : 'Next level';
  return {
    title: `Level ${level.number} complete`,
    tone: 'good',
    lines: [
      helped
        ? theme.ink('warning', 'With help, so no stars and no record')
        : `${theme.strong('gold', [...starRow(stars)].join(' '))}  ${theme.ink(stars === 3 ? 'good' : 'dim', nextStar)}`,
      pointsRow('Escaped', WIN_POINTS),
      pointsRow(
        `${plural(state.turn, 'turn')}, ${state.catches > 0 ? lost : againstPar(state.turn - par)}`,
        speedPoints(state, par),
      ),
      ...(board.itemBitsOf.gem
        ? [pointsRow(`Gems ${gems}/${countBits(board.itemBitsOf.gem)}`, gems * ITEMS.gem.points)]
        : []),
      `Score ${theme.strong('key', String(state.score))}  ${daily ? '' : extra}`,
      daily
        ? dailyNote(theme, result)
        : noRecord !== undefined
          ? theme.ink('dim', noRecord)
          : recordLine(theme, result.verdict, (record) => againstPar(record.turns - record.par)),
    ],
    buttons: daily
      ? [{ label: 'c', text: 'Share', key: 'c' }, WATCH, { label: 'r', text: 'Again', key: 'r' }]
      : [
          { label: 'Enter', text: nextLabel, key: 'enter' },
          WATCH,
          { label: 'r', text: 'Retry', key: 'r' },
        ],
  };
}

function whyNoRecord({ helped, usedUndo, state }: Chase): string | undefined {
  // The panel's first line has told of the help.
  if (helped) return '';
  if (usedUndo) return 'No record, and the run is not ranked';
  return state.catches > 0 ? 'A life was lost, so no record' : undefined;
}

function dailyNote(theme: Theme, { daily }: ChaseResult): string {
  if (!daily) return '';
  if (!daily.isFirst) return theme.ink('dim', 'Practice: only the first attempt counts');
  const counts = daily.attempt.outcome === 'won' && !daily.attempt.helped;
  return counts
    ? theme.strong('good', `Streak: ${plural(daily.streak, 'day')}`)
    : theme.ink('dim', 'This one does not add to your streak');
}

export function runSummary(chase: Chase, levelsWon: number): string {
  const { gems, turns } = runSoFar(chase);
  return `${plural(levelsWon, 'level')} won · ${plural(gems, 'gem')} · ${plural(turns, 'turn')}`;
}

/** The best few runs and this one, or why it is not among them. */
export function rankLines(theme: Theme, { chase, bestRuns = [] }: ChaseResult): string[] {
  const rank = bestRuns.findIndex(({ id }) => id === chase.run.id);
  const { helped, usedUndo } = runSoFar(chase);
  if (helped || usedUndo)
    return [theme.ink('warning', `With ${helped ? 'help' : 'undo'}, so not among the ten best`)];
  if (!isRanked(chase) || bestRuns.length === 0) return [];
  const [head, ...rows] = tableLines(runTable(bestRuns));
  const shown = rows
    .map((row, i) => (i === rank ? theme.strong('gold', `▸ ${row}`) : theme.ink('dim', `  ${row}`)))
    .filter((_, i) => i === rank || i < RUNS_SHOWN - Number(rank >= RUNS_SHOWN));
  const place =
    rank < 0
      ? 'Not among your ten best'
      : rank === 0
        ? 'Your best run!'
        : `Number ${rank + 1} of your ten best`;
  return [theme.ink(rank < 0 ? 'dim' : 'good', place), theme.ink('dim', `  ${head}`), ...shown];
}

function gameOverPanel(theme: Theme, result: ChaseResult): Panel {
  const { chase } = result;
  const { level, state, run, daily } = chase;
  return {
    title: 'Game over',
    tone: 'warning',
    lines: [
      `Score ${theme.strong('key', String(state.score))}, in level ${level.number}`,
      runSummary(chase, level.number - run.firstLevel),
      ...(daily ? [dailyNote(theme, result)] : rankLines(theme, result)),
    ],
    buttons: [
      { label: 'Enter', text: 'Retry level', key: 'enter' },
      WATCH,
      daily ? { label: 'c', text: 'Share', key: 'c' } : { label: 'n', text: 'New maze', key: 'n' },
    ],
  };
}
