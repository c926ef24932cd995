// What the commands `exercise` and `mark` share.
import { MazeError } from '../maze/errors';
import { settingsFrom, type SearchSettings } from '../solve/solve';
import type { SearchFlags } from './search-flags';

export const MAX_EXERCISES = 1000;

/** The searches that take the open tile with the lowest number, one step at a time. */
const SOLVERS = ['astar', 'dijkstra', 'greedy'];

export function classSettings(flags: SearchFlags): SearchSettings {
  const settings = settingsFrom(flags);
  if (SOLVERS.includes(settings.solver)) return settings;
  throw new MazeError(
    `There are no exercises for ${settings.solver}. Choose one of: ${SOLVERS.join(', ')}.`,
  );
}

/** The flags that give these rules, without those that only repeat a default. */
export function ruleWords(settings: SearchSettings): string[] {
  const { cutCorners, diagonal, stepCosts } = settings;
  const usual = settingsFrom({ diagonal });
  const valued = (
    ['solver', 'stepCosts', 'heuristic', 'weight', 'ties', 'stop', 'neighbours'] as const
  )
    .filter((name) => String(settings[name]) !== String(usual[name]))
    .map((name) => {
      const value = String(settings[name]);
      // PowerShell would split a bare list at its commas.
      return `--${name === 'stepCosts' ? 'step-costs' : name} ${value.includes(',') ? `"${value}"` : value}`;
    });
  const movement = cutCorners
    ? ['--cut-corners']
    : diagonal && stepCosts.length === 1
      ? ['--diagonal']
      : [];
  return [...movement, ...valued];
}
