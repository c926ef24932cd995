import { goalTiles, tileAt, type Maze } from '../../maze/maze';
import { groundAt, type Scene } from './board';
import type { Look, Theme } from './theme';

/** A maze and its ends, with nobody in it. */
export function plainScene(maze: Maze, theme: Theme): Scene {
  const { looks } = theme;
  return {
    grid: maze,
    lookOfTile: (tile: number): Look => groundAt(theme, maze, tile),
    pieces: [
      ...goalTiles(maze).map((tile): [number, Look] => [tile, looks.goal]),
      [tileAt(maze, maze.start), looks.start],
    ],
  };
}
