// What the exact solver can prove about a room.
import { FLOOR, MUD } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import { Board } from '../engine/board';
import type { TurnEvent } from '../engine/events';
import type { Level, PieceKind } from '../engine/level';
import { solveLevel, type SolverOptions, type Verdict } from '../engine/solver';
import { startState } from '../engine/turn';

/** For each piece that can be used, the event which shows that it was. */
export const USE_EVENTS: Partial<Record<PieceKind | 'portal', TurnEvent['type']>> = {
  pit: 'fell',
  crate: 'pushed',
  plate: 'pressed',
  door: 'shut',
  portal: 'warped',
  decoy: 'dropped',
  pick: 'dug',
  stun: 'stunned',
  crusher: 'crushed',
};

export function solveRoom(level: Level, options: SolverOptions): Work<Verdict> {
  const board = new Board(level);
  return solveLevel(board, startState(board), options);
}

/** Infinity if there is no win, and NaN, which equals nothing, if that is undecided. */
export function* parOf(level: Level, options: SolverOptions): Work<number> {
  const verdict = yield* solveRoom(level, options);
  return verdict.outcome === 'won'
    ? verdict.actions.length
    : verdict.outcome === 'lost'
      ? Infinity
      : NaN;
}

/** Every piece, as the tiles that it covers. A tile of mud counts as one. */
export function piecesOf({ maze, monsterStarts, items, fixtures, portals }: Level): number[][] {
  const mud = [...maze.tiles.keys()].filter((tile) => maze.tiles[tile] === MUD);
  const tiles = [...monsterStarts, ...items, ...fixtures].map(({ tile }) => tile);
  return [...[...tiles, ...mud].map((tile) => [tile]), ...portals];
}

export function withoutPiece(level: Level, tiles: number[]): Level {
  const stays = ({ tile }: { tile: number }): boolean => !tiles.includes(tile);
  const ground = level.maze.tiles.map((terrain, tile) => (stays({ tile }) ? terrain : FLOOR));
  return {
    maze: { ...level.maze, tiles: ground },
    monsterStarts: level.monsterStarts.filter(stays),
    items: level.items.filter(stays),
    fixtures: level.fixtures.filter(stays),
    portals: level.portals.filter(([tile]) => stays({ tile })),
  };
}

/** The tiles of the pieces that are proved to change neither the par nor whether there is a win. */
export function* idlePieces(level: Level, budget: number): Work<number[]> {
  const par = yield* parOf(level, { budget });
  const idle: number[] = [];
  for (const piece of Number.isNaN(par) ? [] : piecesOf(level)) {
    if ((yield* parOf(withoutPiece(level, piece), { budget })) === par) idle.push(...piece);
  }
  return idle;
}

/** Whether par is at least twice the walk with no monster, or there is no win without the monsters. */
export function* isDense(level: Level, par: number, budget: number): Work<boolean> {
  const walk = yield* parOf({ ...level, monsterStarts: [] }, { budget });
  return walk === Infinity || par >= 2 * walk;
}

/** Whether it is proved that every win has such an event in it. */
export function* needsEvent(level: Level, type: TurnEvent['type'], budget: number): Work<boolean> {
  const allows: SolverOptions['allows'] = ({ events }) =>
    events.every((event) => event.type !== type);
  return (yield* parOf(level, { budget, allows })) === Infinity;
}
