// A hint for a room whose maker wrote none, told from the events of its solution.
import { positionOf, tilesApart } from '../../maze/maze';
import { capitalised, listed } from '../../maze/wording';
import type { Action } from '../engine/actions';
import { Board } from '../engine/board';
import type { TurnEvent } from '../engine/events';
import type { Level } from '../engine/level';
import { playTurns, startState, type Turn } from '../engine/turn';

/** A hint of more steps would give the whole solution away. */
const MAX_STEPS = 3;
const PLACES = [
  ['top left', 'top', 'top right'],
  ['left', 'middle', 'right'],
  ['bottom left', 'bottom', 'bottom right'],
];

export function describeIdea(level: Level, solution: readonly Action[]): string {
  const board = new Board(level);
  const turns = playTurns(board, startState(board), solution);
  const events = turns.flatMap((turn) => turn.events);
  const steps = [...new Set(events.flatMap((event) => stepOf(level, event) ?? []))];
  const story =
    steps.length > 0 ? steps.slice(0, MAX_STEPS).join(', then ') : whereToLure(board, turns);
  return `${capitalised(story)}.`;
}

function stepOf({ monsterStarts }: Level, event: TurnEvent): string | undefined {
  const monster =
    'monster' in event && event.monster !== undefined
      ? `the ${monsterStarts[event.monster].kind}`
      : undefined;
  switch (event.type) {
    case 'fell':
      return monster ? `lure ${monster} into a pit` : 'fill a pit with a crate';
    case 'pressed':
      return `get ${monster ?? 'a crate'} onto a plate`;
    case 'crushed':
      return `have ${monster} crushed`;
    case 'warped':
      return monster ? `draw ${monster} through a portal` : 'take a portal';
    case 'pushed':
      return 'move a crate';
    case 'shut':
      return 'shut a door';
    case 'dropped':
      return 'drop the decoy';
    case 'dug':
      return 'dig';
    case 'stunned':
      return 'use the stun';
    case 'woke':
      return `wake ${monster}`;
  }
  return undefined;
}

/** With no piece to use, the idea is where to lead the monsters: the place farthest from the exit. */
function whereToLure(board: Board, turns: Turn[]): string {
  const { maze, monsterStarts } = board.level;
  const kinds = [...new Set(monsterStarts.map(({ kind }) => `the ${kind}`))];
  if (kinds.length === 0) return 'take the shortest way';
  const distance = (tile: number): number => tilesApart(maze, tile, board.exit);
  const [farthest] = turns.map(({ state }) => state.hero).sort((a, b) => distance(b) - distance(a));
  const { x, y } = positionOf(maze, farthest);
  const third = (at: number, length: number): number => Math.floor((3 * (at + 0.5)) / length);
  const place = PLACES[third(y, maze.height)][third(x, maze.width)];
  return `lead ${listed(kinds)} off by going to the ${place}`;
}
