// Where and when each monster goes if the hero stands still, found by playing the real rules.
import type { Board } from './engine/board';
import { NOWHERE } from './engine/level';
import { catcherOf, isAlive, type GameState } from './engine/state';
import { keyOf } from './engine/state-key';
import { isCaught, isWon, playTurn } from './engine/turn';

/** A later turn would not fit a tile. */
const HORIZON = 99;

export interface Plan {
  /** The tiles that it enters, each with the number of turns from now. */
  steps: { tile: number; turn: number }[];
  /** How it ends, if the monster does more than come to a stop. */
  end?: { type: 'caught' | 'fell' | 'crushed' | 'lured'; turn: number };
}

/** A screen asks for the same state in every frame. */
const cache = new WeakMap<GameState, Plan[]>();

/** A plan for each of the state's monsters. It stops where the monster would turn back. */
export function forecast(board: Board, state: GameState): Plan[] {
  const plans = cache.get(state) ?? simulate(board, state);
  cache.set(state, plans);
  return plans;
}

function simulate(board: Board, start: GameState): Plan[] {
  const plans = start.monsters.map((): Plan => ({ steps: [] }));
  const visited = start.monsters.map(({ tile }) => new Set([tile]));
  const open = new Set([...plans.keys()].filter((index) => isAlive(start.monsters[index])));
  let before = start;
  for (let turn = 1; turn <= HORIZON && open.size > 0; turn++) {
    const { state, events } = playTurn(board, before, 'wait') ?? { state: before, events: [] };
    for (const event of events) {
      const { type, tile } = event;
      const index = 'monster' in event ? event.monster : undefined;
      if (index === undefined || !open.has(index)) continue;
      // A sleeper that another squeezes past is moved, but has no plan.
      if (type === 'stepped' && before.monsters[index].asleep) continue;
      const plan = plans[index];
      if (type === 'caught' || type === 'fell' || type === 'crushed') {
        plan.end = { type, turn };
      } else if (type === 'stepped' && visited[index].has(tile)) {
        open.delete(index);
      } else if (type === 'stepped') {
        visited[index].add(tile);
        plan.steps.push({ tile, turn });
        if (tile === state.decoy) plan.end = { type: 'lured', turn };
      }
    }
    for (const index of open) if (plans[index].end) open.delete(index);
    // With the catcher out of the way, the others can finish their plans.
    if (catcherOf(state) >= 0) state.monsters[catcherOf(state)].tile = NOWHERE;
    if (keyOf(state) === keyOf(before)) break;
    before = state;
  }
  return plans;
}

/** The steps of the plan before a turn that the monster has given up, or none if it keeps to it. */
export function abandonedSteps(
  board: Board,
  before: GameState,
  after: GameState,
  index: number,
): Plan['steps'] {
  if (!isAlive(after.monsters[index]) || isCaught(after) || isWon(board, after)) return [];
  const kept = new Set(forecast(board, after)[index].steps.map(({ tile }) => tile));
  const dropped = forecast(board, before)[index].steps.filter(
    ({ tile, turn }) => turn > 1 && !kept.has(tile) && tile !== before.hero,
  );
  // One tile is only the end of the plan, following the hero.
  return dropped.length > 1 ? dropped : [];
}
