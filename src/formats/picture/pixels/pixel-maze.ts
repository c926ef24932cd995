// Makes a maze that A* can search out of a picture that has no grid.
import { positionOf, type Maze, type Position } from '../../../maze/maze';
import { FLOOR, ROUGH } from '../../../maze/terrain';
import { distancesTo, STEP, type Mask } from '../../mask';
import type { Board } from '../board';
import type { Pixels } from '../image/colour';

/** The path keeps this share of a passage from the walls. More would only lengthen its bends. */
const CLEARANCE = 0.25;

export interface PixelReading extends Board {
  drawnWalls: Mask;
  maze: Maze;
  picture: Pixels;
  /** How many pixels of the picture one of the layout spans. */
  scale: number;
  given: { start?: Position; goal?: Position };
}

/** Ground costs more the nearer it is to a wall. The maze has the ends of `way`. */
export function pixelMaze({ tiles, drawnWalls = tiles, passage }: Board, way: number[]): Maze {
  const toWall = distancesTo(drawnWalls);
  const nearness = (tile: number): number =>
    Math.max(0, 1 - toWall[tile] / (STEP * CLEARANCE * passage));
  return {
    width: tiles.width,
    height: tiles.height,
    tiles: tiles.data.map((kind) => (kind === FLOOR ? ROUGH : kind)),
    costs: tiles.data.map((_, tile) => 4 + 40 * nearness(tile) ** 1.5),
    start: positionOf(tiles, way[0]),
    goal: positionOf(tiles, way[way.length - 1]),
  };
}
