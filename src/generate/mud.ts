import { tileAt, type Maze } from '../maze/maze';
import { FLOOR, MUD } from '../maze/terrain';
import type { Random } from '../maze/random';
import type { Work } from '../maze/work';

/** Turns a share of a generated maze's floor to mud, in patches. The ends stay dry. */
export function* addMud(maze: Maze, percent: number, random: Random): Work<void> {
  const { width, tiles } = maze;
  const start = tileAt(maze, maze.start);
  const goal = tileAt(maze, maze.goal);
  const isDry = (tile: number): boolean => tiles[tile] === FLOOR && tile !== start && tile !== goal;
  const room = new Int32Array(tiles.length);
  let count = 0;
  for (let tile = 0; tile < tiles.length; tile++) {
    if (isDry(tile)) room[count++] = tile;
    if ((tile & 0x3ffff) === 0x3ffff) yield tile / tiles.length;
  }
  const floor = room.subarray(0, count);
  let left = Math.round((count * percent) / 100);
  for (let i = 0; left > 0; i++) {
    const patch = [random.draw(floor, i)];
    let size = Math.min(left, 3 + random.below(4));
    for (let j = 0; j < patch.length && size > 0; j++) {
      const tile = patch[j];
      if (!isDry(tile)) continue;
      tiles[tile] = MUD;
      size--;
      left--;
      patch.push(tile - 1, tile + 1, tile - width, tile + width);
    }
    if (i % 4096 === 4095) yield i / (i + left / 3);
  }
}
