import type { Grid } from '../maze/maze';
import { TileSet } from '../maze/tile-set';
import { markVisible } from './sight';

/** A move as its game writes it, and the milliseconds of play at which it was made. */
export interface TimedMove {
  move: string;
  at: number;
}

/** What a walk and a chase share. A game is its start and the moves made since. */
export interface Game {
  log: TimedMove[];
  /** Milliseconds of play. */
  elapsed: number;
  /** When the first move was made, which tells the first attempt at a daily from later ones. */
  begun: number;
  /** Stars, a hint, the autopilot or the lab have shown the way. */
  helped: boolean;
  fog: boolean;
  /** Every tile that the hero has had in sight, whether or not fog was on. */
  seen: TileSet;
}

export function newGame(grid: Grid, hero: number, fog: boolean): Game {
  const seen = new TileSet(grid.tiles.length);
  markVisible(seen, grid, hero);
  return { log: [], elapsed: 0, begun: 0, helped: false, fog, seen };
}

/** Changes a game by one move, and returns its events. A refused move returns none. */
export type Rule<G extends Game, Event> = (game: G, move: string) => Event[];

export function makeMove<G extends Game, Event>(
  rule: Rule<G, Event>,
  game: G,
  move: string,
): Event[] {
  const events = rule(game, move);
  if (events.length > 0) game.log.push({ move, at: Math.round(game.elapsed) });
  return events;
}
