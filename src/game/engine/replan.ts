import { costAt } from '../../maze/terrain';
import type { Board } from './board';
import { routeOf } from './monsters';
import type { TurnInPlay } from './piece';
import { isActive, type GameState, type Monster } from './state';

/** Changes the state, and reports each monster whose plan now costs something else. */
export function changeAndReplan(
  { board, state, events }: TurnInPlay,
  change: Partial<GameState>,
): void {
  const costs = state.monsters.map((monster) => planCost(board, state, monster));
  Object.assign(state, change);
  state.monsters.forEach((monster, index) => {
    const [before, after] = [costs[index], planCost(board, state, monster)];
    if (after === before) return;
    const route = Array.from(routeOf(board, state, monster));
    const breaksDoor = route.some((tile) => state.shutDoors & board.fixtureBit(tile));
    events.push({
      type: 'replanned',
      tile: monster.tile,
      monster: index,
      before,
      after,
      breaksDoor,
    });
  });
}

function planCost(board: Board, state: GameState, monster: Monster): number {
  if (!isActive(monster)) return 0;
  const route = routeOf(board, state, monster);
  const grid = board.paths.gridOf(state);
  let cost = 0;
  for (let i = 1; i < route.length; i++) cost += costAt(grid, route[i]);
  return cost;
}
