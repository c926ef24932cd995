// Mazes, saves and results in a few words, for the screen and the command line alike.
import { LADDER } from '../game/ladder';
import type { Source } from '../game/sourced-maze';
import { printable } from '../maze/escape';
import { formatPosition } from '../maze/maze';
import { plural } from '../maze/wording';
import type { Summary } from '../storage/save-format';
import type { DailyAttempt } from '../storage/record-schema';
import { formatTime } from './time';

function rungName(rung: number): string {
  return `rung ${rung}: ${LADDER[rung - 1]?.name ?? ''}`;
}

/** Describes a maze, without its seed. */
export function describeMaze({ recipe, file, start, goal, rung }: Source): string {
  if (rung) return rungName(rung);
  const maze = recipe
    ? `${recipe.width}x${recipe.height} ${recipe.generator}`
    : printable(file ?? 'drawn in the lab');
  const extras = [
    recipe?.difficulty,
    recipe?.shape && printable(recipe.shape),
    recipe?.loops && `loops ${recipe.loops}`,
    recipe?.mud && `mud ${recipe.mud}`,
    start && `from ${formatPosition(start)}`,
    goal && `to ${formatPosition(goal)}`,
  ];
  return [maze, ...extras.filter(Boolean)].join(', ');
}

/** Which maze a save is in. */
export function nameOfSave({ daily, rung, file, seed }: Summary): string {
  if (rung) return rungName(rung);
  return printable(
    daily ? `daily ${daily}` : (file ?? (seed === undefined ? 'drawn board' : `seed ${seed}`)),
  );
}

/** Such as "12 steps" or "level 3, turn 40": a name in the plural is a count. */
export function progressOf({ progress }: Summary): string {
  return Object.entries(progress)
    .map(([name, value]) =>
      name.endsWith('s') && name !== 'lives'
        ? plural(value, name.slice(0, -1))
        : `${name} ${value}`,
    )
    .join(', ');
}

/** The first attempt at a daily maze, to paste to friends. */
export function dailyLine(
  { date, helped, result }: DailyAttempt,
  streak: number,
): string | undefined {
  if (result?.steps === undefined) return undefined;
  const extra = helped ? ', with help' : streak ? `, streak ${streak}` : '';
  return `maze-tui daily ${date}: ${result.steps} steps (best ${result.best}) in ${formatTime(result.ms)}${extra}`;
}
