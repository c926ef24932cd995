import { tileAt, tilesApart, type Maze } from '../../../maze/maze';
import type { Random } from '../../../maze/random';
import { costAt } from '../../../maze/terrain';
import { NOWHERE, type Level } from '../../engine/level';

/** Hands out the free tiles of a maze. */
export class TilePicker {
  /** Some piece found no free tile. */
  hasFailed = false;
  private readonly maze: Maze;
  private readonly taken: number[];

  constructor(
    { maze, items, monsterStarts, fixtures, portals }: Level,
    private readonly random: Random,
  ) {
    this.maze = maze;
    this.taken = [
      ...[maze.start, maze.goal].map((end) => tileAt(maze, end)),
      ...[...items, ...fixtures, ...monsterStarts].map(({ tile }) => tile),
      ...portals.flat(),
    ];
  }

  /** Tries a few free tiles at random, and takes the one farthest from any piece, so that pieces spread out. */
  take(tiles: number[], tries: number): number {
    const { maze, taken } = this;
    const free = tiles.filter((tile) => !taken.includes(tile));
    let [best, most] = [NOWHERE, 0];
    for (let i = 0; i < tries && free.length > 0; i++) {
      const tile = this.random.pick(free);
      const gaps = taken.map((other) => tilesApart(maze, tile, other));
      const room = Math.min(...gaps) / costAt(maze, tile);
      if (room > most) [best, most] = [tile, room];
    }
    if (best === NOWHERE) this.hasFailed = true;
    else taken.push(best);
    return best;
  }
}
