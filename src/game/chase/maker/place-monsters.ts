// Where the monsters begin.
import { tilesApart } from '../../../maze/maze';
import type { Random } from '../../../maze/random';
import type { Board } from '../../engine/board';
import type { Level, MonsterKind } from '../../engine/level';
import { charge, WAKE_RANGE } from '../../engine/monsters';
import { startState } from '../../engine/turn';
import { TilePicker } from './tile-picker';
import { turnsTo, type Tour } from '../tour';

/** A monster begins at least this many steps from the start, or half as far as any tile is. */
const FAR = 24;
/** The hero's head start on a hound, in steps. */
const [MIN_LEAD, MAX_LEAD] = [12, 22];
/** How many tiles of a hound's trail may lie on the hero's own way. */
const SHARED_TRAIL = 5;

/** Returns undefined if there is no room for them all. */
export function placeMonsters(
  board: Board,
  tour: Tour,
  kinds: MonsterKind[],
  random: Random,
): Level['monsterStarts'] | undefined {
  const { maze } = board.level;
  const start = startState(board);
  const picker = new TilePicker(board.level, random);
  const steps = turnsTo(board, start.hero);
  const reachable = [...steps.keys()].filter((tile) => steps[tile] < Infinity);
  const least = Math.min(FAR, reachable.reduce((most, tile) => Math.max(most, steps[tile]), 0) / 2);
  const isSafe = (tile: number): boolean => !board.isWithin(tile, start.hero, WAKE_RANGE, start);
  const far = reachable.filter((tile) => steps[tile] >= least && isSafe(tile));
  const unguarded = [...tour.keys];

  const choices = (kind: MonsterKind): number[] => {
    if (kind === 'guard') {
      const key = unguarded.pop() ?? board.exit;
      return reachable.filter((tile) => tilesApart(maze, tile, key) === 1 && isSafe(tile));
    }
    // It begins trapped, so that the player can study it.
    if (kind === 'minotaur')
      return far.filter((tile) => charge(board, start, tile, start.hero).length === 1);
    if (kind !== 'hound') return far;
    // It comes from behind, and not head on.
    const way = new Set(tour.tiles(start.hero));
    return reachable.filter(
      (tile) =>
        steps[tile] >= MIN_LEAD &&
        steps[tile] <= MAX_LEAD &&
        board.paths.between(tile, start.hero, start).tiles.filter((step) => way.has(step)).length <=
          SHARED_TRAIL,
    );
  };
  const starts = kinds.map((kind) => ({ kind, tile: picker.take(choices(kind), 4) }));
  return picker.hasFailed ? undefined : starts;
}
