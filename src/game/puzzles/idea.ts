// A hint for a room whose maker wrote none, told from the events of its solution.
import { listed } from '../../maze/plural';
import type { Action } from '../engine/actions';
import { Board } from '../engine/board';
import type { TurnEvent } from '../engine/events';
import type { Level } from '../engine/level';
import { playTurns, startState } from '../engine/turn';

/** A longer story would be a walkthrough. */
const MAX_STEPS = 3;

export function describeIdea(level: Level, solution: readonly Action[]): string {
  const board = new Board(level);
  const events = playTurns(board, startState(board), solution).flatMap((turn) => turn.events);
  const steps = [...new Set(events.flatMap((event) => stepOf(level, event) ?? []))];
  const story = steps.length > 0 ? steps.slice(0, MAX_STEPS).join(', then ') : lureOf(level);
  return `${story[0].toUpperCase()}${story.slice(1)}.`;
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

function lureOf({ monsterStarts }: Level): string {
  const kinds = [...new Set(monsterStarts.map(({ kind }) => `the ${kind}`))];
  return kinds.length > 0
    ? `draw ${listed(kinds)} away before you go for the exit`
    : 'take the shortest way';
}
