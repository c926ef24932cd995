import type { Best } from '../../game/best';
import { walkCommand } from '../../game/replay-command';
import { formatTime } from '../../game/session';
import { stepsOf, type Walk } from '../../game/walk';
import { plural } from '../../maze/plural';
import { pathCost } from '../../maze/steps';
import type { Verdict, WalkRecord } from '../../storage/records';
import type { Frame } from '../draw/frame';
import type { Panel } from '../draw/panel';
import { commandLines, recordLine } from '../shell/play-view';

export interface Win {
  best: Best;
  /** Arrives a moment later, once the records are written. */
  verdict?: Verdict<WalkRecord>;
}

export function winPanel(frame: Frame, walk: Walk, { best, verdict }: Win): Panel {
  const { theme } = frame;
  const { maze, source } = walk.puzzle;
  const score = (name: string, mine: number, least: number): string => {
    const remark =
      mine <= least ? theme.strong('good', 'Perfect!') : theme.ink('dim', `${mine - least} more`);
    return `${name} ${theme.strong('text', String(mine))}, best possible ${least}  ${remark}`;
  };
  const help = walk.helped
    ? theme.ink('warning', 'With help from A*, so no record')
    : theme.ink('good', 'No help used');
  const share = shareLine(walk, { best, verdict });
  return {
    title: 'Solved',
    tone: 'good',
    lines: [
      score('Steps', stepsOf(walk), best.steps),
      ...(best.cost === undefined ? [] : [score('Cost', pathCost(maze, walk.trail), best.cost)]),
      `Time ${theme.strong('text', formatTime(walk.elapsed, true))}  ${help}`,
      ...(walk.helped ? [] : [recordLine(frame, verdict, 'maze', describeRecord)]),
      ...(share
        ? [theme.ink('accent', share), theme.ink('dim', 'That line is printed when you quit.')]
        : []),
      ...commandLines(frame, walkCommand(source)),
    ],
    buttons: [
      { label: 'Enter', text: 'New maze', key: 'enter' },
      { label: 'Esc', text: 'Hide this', key: 'escape' },
    ],
  };
}

function describeRecord({ steps, ms }: WalkRecord): string {
  return `${plural(steps, 'step')}, ${formatTime(ms, true)}`;
}

/** The result of a daily maze, to paste to friends. */
export function shareLine(walk: Walk, { best, verdict }: Win): string | undefined {
  const { daily } = walk.puzzle.source;
  const extra = walk.helped ? ', with help' : verdict?.streak ? `, streak ${verdict.streak}` : '';
  return (
    daily &&
    `maze-tui daily ${daily}: ${stepsOf(walk)} steps (best ${best.steps}) in ${formatTime(walk.elapsed)}${extra}`
  );
}
