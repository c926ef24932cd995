import type { Grid } from '../maze/maze';
import { randomSeed } from '../maze/random';
import { TileSet } from '../maze/tile-set';
import { remember } from './sight';

/** What a walk and a chase both keep, besides the state that their rules act on. */
export interface Session {
  /** Tells this game's save from another's. */
  id: string;
  /** Milliseconds of play. */
  elapsed: number;
  /** Stars, a hint or the autopilot were used. */
  helped: boolean;
  fog: boolean;
  /** Every tile that the hero has had in sight, whether or not fog was on. */
  seen: TileSet;
}

export function newSession(grid: Grid, hero: number, fog: boolean): Session {
  const seen = new TileSet(grid.tiles.length);
  remember(seen, grid, hero);
  return { id: randomSeed() + randomSeed(), elapsed: 0, helped: false, fog, seen };
}

/** Minutes and seconds, such as 1:05, with tenths if asked. */
export function formatTime(ms: number, tenths: boolean = false): string {
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, '0');
  return `${Math.floor(ms / 60000)}:${seconds}${tenths ? `.${Math.floor(ms / 100) % 10}` : ''}`;
}
