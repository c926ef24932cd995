// What the puzzle screen says.
import { isStep, LETTERS, type Action } from '../../game/engine/actions';
import type { Board } from '../../game/engine/board';
import { findEvent } from '../../game/engine/events';
import { FIXTURES, fixtureAt } from '../../game/engine/fixtures';
import { keysLeft } from '../../game/engine/items';
import { FIXTURE_KINDS } from '../../game/engine/level';
import type { GameState } from '../../game/engine/state';
import { abandonedSteps } from '../../game/forecast';
import type { Attempt, RoomResult } from '../../game/puzzles/attempt';
import { plural } from '../../maze/wording';
import { isAtPar } from '../../storage/puzzle-progress';
import type { Banner } from '../level/banner';
import { gatesChanged } from '../level/bursts';
import { FIXTURE_LOOKS, SUCCESS } from '../level/looks';

const MOVES: Record<Action, string> = {
  left: 'go left',
  right: 'go right',
  up: 'go up',
  down: 'go down',
  wait: 'wait',
  stun: 'use the stun',
  shut: 'shut the door',
  decoy: 'drop the decoy',
  dig: 'raise the pick',
};

const REFUSALS: Partial<Record<Action, string>> = {
  stun: 'You hold no stun.',
  shut: 'No door that can be shut is beside you.',
  decoy: 'You hold no decoy.',
  dig: 'You have no pick to raise.',
};

export function moveWords(action: Action): string {
  return isStep(action) ? MOVES[action] : `${MOVES[action]} (${LETTERS[action]})`;
}

/** Why an action was refused, unless that is plain to see. */
export function refusal(
  board: Board,
  state: GameState,
  action: Action,
  tile: number,
): string | undefined {
  const kind = FIXTURE_KINDS.find((any) => FIXTURES[any] === fixtureAt(board, state, tile));
  return REFUSALS[action] ?? (kind && FIXTURE_LOOKS[kind].refusal);
}

/** What is worth telling about the last turn. */
export function turnMessage({
  board,
  turn: { state, events },
  before,
}: Attempt): string | undefined {
  const name = (index?: number): string =>
    index === undefined ? 'The crate' : `The ${state.monsters[index].kind}`;
  const [fell, crushed] = [findEvent(events, 'fell'), findEvent(events, 'crushed')];
  const [woke, took] = [findEvent(events, 'woke'), findEvent(events, 'took')];
  const [gate] = before ? gatesChanged(board, before, state) : [];
  const replanned = state.monsters.findIndex(
    (_, index) => before && abandonedSteps(board, before, state, index).length > 0,
  );
  const keys = keysLeft(board, state);
  if (fell) return `${name(fell.monster)} falls into the pit, and fills it.`;
  if (crushed) return `${name(crushed.monster)} is crushed!`;
  if (gate !== undefined) return `The gate ${state.walls.includes(gate) ? 'shuts' : 'opens'}.`;
  if (woke) return `${name(woke.monster)} wakes!`;
  if (state.pickRaised) return 'The pick is raised. Step into a thin wall to dig.';
  if (state.mudTurns > 0) return `You are in the mud for ${plural(state.mudTurns, 'more turn')}.`;
  if (took?.item === 'key' && !keys) return 'The exit is open.';
  if (state.hero === board.exit && keys) return 'The exit stays locked until you have every key.';
  return replanned >= 0 ? `${name(replanned)} changes its plan.` : undefined;
}

export function solvedBanner(result: RoomResult): Banner {
  const { turns, par } = result;
  const solved = `Solved in ${plural(turns, 'turn')}`;
  if (isAtPar(result))
    return { text: `★ ${solved}: par, with no hint! ★`, ink: 'onBright', fill: 'hero' };
  const rest =
    par === undefined ? '' : turns === par ? ' Par, with a hint.' : ` It can be done in ${par}.`;
  return { text: `✓ ${solved}!${rest}`, ink: 'onBright', fill: SUCCESS };
}

/** The offer to go back from a lost game. `turn` is -1 if no win is known even from the start. */
export function goBackOffer(turn: number): string {
  if (turn < 0) return 'No win is known, even from the start. Enter takes back a turn.';
  return `Enter goes back to turn ${turn}, the last that you can win from.`;
}
