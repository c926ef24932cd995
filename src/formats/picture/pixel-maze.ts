// Reads a maze of any shape from its pixels. They are searched in small tiles, some to a passage.
import { MazeError } from '../../maze/errors';
import { MAX_SIDE, type Maze, type Position } from '../../maze/maze';
import { OUTSIDE, ROUGH, WALL } from '../../maze/terrain';
import * as mask from '../mask';
import { STEP, type Box, type Mask } from '../mask';
import { enclose, type Enclosure } from './enclosure';
import { chooseEnds, gatherClues, otherMarks, type Clues, type Ends, type Spot } from './ends';
import type { Scene } from './scene';

/** Enough to keep a path smooth and in the middle. */
const TILES_A_PASSAGE = 12;
/** An opening narrower than this share of a passage is a crack. The second is for uneven mazes. */
const CRACKS = [0.35, 0.15];
/** The path keeps this share of a passage from the walls. More would only lengthen its bends. */
const CLEARANCE = 0.25;
/** The least area of floor, in squares as wide as a passage. Less is a logo or a letter. */
const LEAST_FLOOR = 5;

/** A picture with more marks than this is too busy for its gaps to be trusted. */
const MAX_DECORATIONS = 12;

/** A part of the scene, cut into square tiles. */
export interface Tiling {
  box: Box;
  /** Of a tile, in pixels. */
  side: number;
  /** The width of a passage, in tiles. */
  passage: number;
  walls: Mask;
}

export interface PixelMaze extends Tiling {
  /** Cracks and the outside are shut, and ground costs more the nearer it is to a wall. */
  maze: Maze;
  ends: Ends;
  /** From the very pixel of the start, and of the goal, to the tile that stands for it. */
  leads: Position[][];
}

export type Failure = 'no maze' | 'several' | 'no ends' | 'no path';
export interface GivenEnds {
  start?: Position;
  goal?: Position;
}
type Ground = Tiling & Enclosure & { toWall: Uint16Array };

export function readPixelMaze(scene: Scene, given: GivenEnds): PixelMaze | Failure {
  const first = readGround(scene, groundOf(scene, CRACKS[0]), given);
  if (typeof first !== 'string' || scene.passage < 6) return first;
  const second = readGround(scene, groundOf(scene, CRACKS[1]), given);
  return typeof second === 'string' && first === 'no path' ? first : second;
}

function groundOf(scene: Scene, crack: number): Ground {
  const whole = mask.boxOf(scene.walls);
  const side = Math.max(
    Math.floor(scene.passage / TILES_A_PASSAGE),
    Math.ceil(mask.extentOf(whole) / MAX_SIDE),
  );
  const passage = scene.passage / side;
  const clearance = (crack * passage) / 2;
  const tiled = (box: Box): Tiling & { toWall: Uint16Array } => {
    const walls = mask.shrink(scene.walls, box, side);
    return { box, side, passage, walls, toWall: mask.distancesTo(walls) };
  };
  const inner = tiled(scene.box);
  const extent = mask.extentOf(scene.box) / side;
  const radius = Math.min(2 * passage, extent);
  // A drawing beside the maze may hide a gap or fake one, so the long walls make the outline.
  const { labels, regions } = mask.findRegions(inner.walls, true);
  const isLong = [false, ...regions.map((wall) => 3 * mask.extentOf(wall) > extent)];
  const longWalls = mask.maskWhere(inner.walls, (tile) => isLong[labels[tile]]);
  let enclosure = enclose(longWalls, radius, clearance);
  if (enclosure.closure > 0.85 && enclosure.gaps.length <= 2)
    enclosure.passages = mask.maskWhere(
      longWalls,
      (tile) => enclosure.passages.data[tile] && inner.toWall[tile] > STEP * clearance,
    );
  else enclosure = enclose(inner.walls, radius, clearance);
  if (enclosure.closure >= 0.5 && 20 * mask.areaOf(scene.box) >= mask.areaOf(scene.all))
    return { ...inner, ...enclosure };
  // With no outer wall to speak of, the whole picture is ground.
  const open = tiled(whole);
  const passages = mask.maskWhere(open.walls, (tile) => open.toWall[tile] > STEP * clearance);
  const outside = mask.maskWhere(passages, () => false);
  return { ...open, passages, outside, gaps: [], closure: 0, unity: 1 };
}

function readGround(scene: Scene, ground: Ground, given: GivenEnds): PixelMaze | Failure {
  const { passages, outside, toWall, box, side, passage, walls } = ground;
  if (!(given.start && given.goal) && !looksLikeMaze(scene, ground)) return 'no maze';
  const clues = cluesIn(scene, ground);
  const ends = chooseEnds(clues, given);
  const [start, goal] = [given.start ?? ends.start, given.goal ?? ends.goals[0]];
  if (!start || !goal || ends.goals.length > 1) return 'no ends';
  for (const { mark } of otherMarks(clues)) {
    if (!mark || [start, goal].some((end) => mask.encloses(mark, mask.boxAt(end)))) continue;
    const touchesWall =
      mask.countIn(mask.grow(mark, 2), scene.walls.width, (at) => scene.walls.data[at] === 1) > 0;
    if (touchesWall || mask.extentOf(mark) > 0.8 * scene.passage)
      mask.eachIn(
        mark,
        scene.walls.width,
        (at) => (passages.data[tileAt(ground, mask.placeOf(scene.walls, at))] = 0),
      );
  }

  const leads = [start, goal].map((end) => leadIn(scene, ground, end));
  for (const [i, name] of (['start', 'goal'] as const).entries())
    if (given[name] && leads[i].length === 0)
      throw new MazeError(
        `The ${name} is in a wall, or far from any passage. Choose a pixel of the floor.`,
      );
  if (leads.some((lead) => lead.length === 0)) return 'no path';
  const [from, to] = leads.map((lead) => tileAt(ground, lead[lead.length - 1]));
  const { labels } = mask.findRegions(passages, false);
  if (labels[from] !== labels[to]) return 'no path';

  const nearness = (tile: number): number =>
    Math.max(0, 1 - toWall[tile] / (STEP * CLEARANCE * passage));
  const maze = {
    width: walls.width,
    height: walls.height,
    tiles: passages.data.map((open, tile) => (open ? ROUGH : outside.data[tile] ? OUTSIDE : WALL)),
    costs: passages.data.map((_, tile) => 4 + 40 * nearness(tile) ** 1.5),
    start: mask.placeOf(walls, from),
    goal: mask.placeOf(walls, to),
  };
  return { maze, walls, box, side, passage, ends, leads };
}

/** Most of the floor hangs together, in passages that run between walls. */
function looksLikeMaze(scene: Scene, { passages, toWall, passage, unity }: Ground): boolean {
  let [open, narrow] = [0, 0];
  passages.data.forEach((isOpen, tile) => {
    open += isOpen;
    if (isOpen && toWall[tile] <= STEP * passage) narrow++;
  });
  const isLegible = scene.passage >= 3 || scene.isCrisp;
  return isLegible && open >= LEAST_FLOOR * passage ** 2 && unity > 0.6 && narrow > open / 2;
}

/** -1 for a pixel outside the box. */
function tileAt({ box, side, walls }: Tiling, pixel: Position): number {
  if (!mask.encloses(box, mask.boxAt(pixel))) return -1;
  return (
    Math.floor((pixel.y - box.top) / side) * walls.width + Math.floor((pixel.x - box.left) / side)
  );
}

/** The pixel in the middle of a tile, whose position need not be whole. */
export function middleOf({ box, side }: Tiling, { x, y }: Position): Position {
  return {
    x: Math.min(box.right - 1, box.left + Math.floor((x + 0.5) * side)),
    y: Math.min(box.bottom - 1, box.top + Math.floor((y + 0.5) * side)),
  };
}

/** The short way from a pixel to the nearest passage. It is empty if there is none. */
function leadIn({ walls, passage }: Scene, ground: Ground, end: Position): Position[] {
  const nearby = mask.grow(mask.boxAt(end), 5 * passage);
  const canEnter = (at: number): boolean =>
    !walls.data[at] && mask.encloses(nearby, mask.boxAt(mask.placeOf(walls, at)));
  const isIn = (at: number): boolean =>
    ground.passages.data[tileAt(ground, mask.placeOf(walls, at))] === 1;
  const first = end.y * walls.width + end.x;
  const lead = walls.data[first] ? [] : mask.flood(walls, first, canEnter, isIn);
  return lead.length > 0 && isIn(lead[lead.length - 1])
    ? lead.map((at) => mask.placeOf(walls, at))
    : [];
}

function cluesIn(scene: Scene, ground: Ground): Clues {
  const { passages, outside, closure } = ground;
  const gaps = (
    closure > 0.75 && scene.marks.length <= MAX_DECORATIONS ? ground.gaps.slice(0, 20) : []
  ).map((gap) => {
    const place = middleOf(
      ground,
      mask.nearestToMiddle(gap, passages.width, (tile) => passages.data[tile] === 1),
    );
    return { place, box: mask.boxAt(place) };
  });
  const locate = (box: Box): Position | undefined => {
    // A letter in the ink of the walls may be written on a mark.
    const place = mask.nearestToMiddle(box, scene.walls.width, (at) => !scene.walls.data[at]);
    // A freehand maze has so many gaps that none of them can stand for a mark.
    return gaps.length > 4 || outside.data[tileAt(ground, place)] === 0 ? place : undefined;
  };
  const centre = gaps.length === 1 ? centralRoom(ground) : undefined;
  return { ...gatherClues(scene, gaps, scene.passage, locate), centre };
}

/** The roomiest place near the middle, if it is wider than a passage and takes in the very centre. */
function centralRoom(ground: Ground): Spot | undefined {
  const { walls, toWall, passages, passage } = ground;
  const centre = mask.centreOf(mask.boxOf(walls));
  const span = Math.min(walls.width, walls.height);
  let best = centre.y * walls.width + centre.x;
  mask.eachIn(mask.grow(mask.boxAt(centre), Math.floor(span / 12)), walls.width, (tile) => {
    if (toWall[tile] > toWall[best] && passages.data[tile]) best = tile;
  });
  const radius = toWall[best] / STEP;
  const place = mask.placeOf(walls, best);
  const isCentral = Math.hypot(place.x - centre.x, place.y - centre.y) < 0.7 * radius;
  const isRoom = isCentral && radius >= 0.8 * passage && radius < span / 4.5;
  return isRoom ? { ...middleOf(ground, place), name: 'the room at the centre' } : undefined;
}
