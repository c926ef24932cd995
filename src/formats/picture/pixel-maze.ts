// Reads a maze of any shape from its pixels. They are searched in small tiles, some to a passage.
import { MazeError } from '../../maze/errors';
import { MAX_SIDE, positionOf, type Grid, type Maze, type Position } from '../../maze/maze';
import { OUTSIDE, ROUGH, WALL } from '../../maze/terrain';
import { enclose, type Enclosure } from './enclosure';
import { chooseEnds, spotOf, type Clues, type Ends, type Spot } from './ends';
import {
  areaOf,
  boxOf,
  centreOf,
  countIn,
  distancesTo,
  eachIn,
  extentOf,
  findRegions,
  flood,
  heightOf,
  maskWhere,
  placeOf,
  spaceBetween,
  STEP,
  widthOf,
  type Box,
  type Mask,
} from '../mask';
import type { Scene } from './scene';

/** Enough to keep a path smooth and in the middle. */
const TILES_A_PASSAGE = 12;
/** An opening narrower than this share of a passage is a crack. The second is for uneven mazes. */
const CRACKS = [0.35, 0.15];
/** The least area of floor, in squares as wide as a passage. Less is a logo or a letter. */
const LEAST_FLOOR = 5;

export interface PixelMaze {
  /** Ground costs more the nearer it is to a wall. */
  maze: Maze;
  /** The walls alone, without the cracks and the outside that the maze also shuts. */
  walls: Mask;
  /** Where the tiles lie in the scene. */
  box: Box;
  side: number;
  /** The width of a passage, in tiles. */
  passage: number;
  ends: Ends;
  /** From the very pixel of the start, and of the goal, to the tile that stands for it. */
  leads: Position[][];
}

export type Failure = 'no maze' | 'several' | 'no ends' | 'no path';

export function readPixelMaze(
  scene: Scene,
  given: { start?: Position; goal?: Position },
): PixelMaze | Failure {
  let failure: Failure = 'no maze';
  for (const crack of CRACKS) {
    const result = new Reader(scene, crack).read(given);
    if (typeof result !== 'string') return result;
    if (failure !== 'no path') failure = result;
    if (scene.passage < 6) break;
  }
  return failure;
}

/** A tile is 1 if any of its pixels is, so that no wall is ever lost. */
export function shrink({ width, data }: Mask, box: Box, side: number): Mask {
  const [across, down] = [Math.ceil(widthOf(box) / side), Math.ceil(heightOf(box) / side)];
  const tiles = new Uint8Array(across * down);
  for (let y = box.top; y < box.bottom; y++) {
    const row = Math.floor((y - box.top) / side) * across;
    for (let x = box.left; x < box.right; x++)
      if (data[y * width + x]) tiles[row + Math.floor((x - box.left) / side)] = 1;
  }
  return { width: across, height: down, data: tiles };
}

class Reader {
  private box: Box;
  private readonly side: number;
  private readonly passage: number;
  private walls: Mask;
  private enclosure: Enclosure;

  constructor(
    private readonly scene: Scene,
    crack: number,
  ) {
    this.side = Math.max(
      Math.floor(scene.passage / TILES_A_PASSAGE),
      Math.ceil(extentOf(boxOf(scene.walls)) / MAX_SIDE),
    );
    this.passage = scene.passage / this.side;
    this.box = scene.box;
    this.walls = shrink(scene.walls, this.box, this.side);
    const clearance = (crack * this.passage) / 2;
    this.enclosure = enclose(
      this.walls,
      Math.min(2 * this.passage, extentOf(this.box) / this.side),
      clearance,
    );
    if (this.enclosure.closure >= 0.5 && areaOf(scene.box) >= areaOf(scene.all) / 20) return;
    // With no outer wall to speak of, the whole picture is ground.
    this.box = boxOf(scene.walls);
    this.walls = shrink(scene.walls, this.box, this.side);
    const toWall = distancesTo(this.walls);
    const passages = maskWhere(this.walls, (tile) => toWall[tile] > STEP * clearance);
    this.enclosure = {
      passages,
      outside: maskWhere(passages, () => false),
      gaps: [],
      closure: 0,
      unity: 1,
    };
  }

  read(given: { start?: Position; goal?: Position }): PixelMaze | Failure {
    const { passages, outside } = this.enclosure;
    const toWall = distancesTo(this.walls);
    if (!(given.start && given.goal) && !this.looksLikeMaze(toWall)) return 'no maze';
    const ends = chooseEnds(this.clues(toWall), given);
    const [start, goal] = [given.start ?? ends.start, given.goal ?? ends.goals[0]];
    if (!start || !goal || ends.goals.length > 1) return 'no ends';
    const leads = [this.leadIn(start), this.leadIn(goal)];
    for (const [i, name] of (['start', 'goal'] as const).entries())
      if (!leads[i] && given[name])
        throw new MazeError(
          `The ${name} is in a wall, or far from any passage. Choose a pixel of the floor.`,
        );
    if (!leads[0] || !leads[1]) return 'no path';
    const [from, to] = [leads[0], leads[1]].map((lead) => this.tileOf(lead[lead.length - 1]));
    const { labels } = findRegions(passages, false);
    if (labels[from] !== labels[to]) return 'no path';

    const { width, height } = passages;
    const grid: Grid = {
      width,
      height,
      tiles: passages.data.map((open, tile) =>
        open ? ROUGH : outside.data[tile] ? OUTSIDE : WALL,
      ),
      costs: passages.data.map(
        (_, tile) => 4 + 40 * Math.max(0, 1 - toWall[tile] / (STEP * 0.42 * this.passage)) ** 1.5,
      ),
    };
    const maze = { ...grid, start: positionOf(grid, from), goal: positionOf(grid, to) };
    return {
      maze,
      walls: this.walls,
      box: this.box,
      side: this.side,
      passage: this.passage,
      ends,
      leads: [leads[0], leads[1]],
    };
  }

  /** Most of the floor hangs together, in passages that run between walls. */
  private looksLikeMaze(toWall: Uint16Array): boolean {
    const { passages, unity } = this.enclosure;
    const count = (test: (tile: number) => boolean): number =>
      countIn(boxOf(passages), passages.width, test);
    const open = count((tile) => passages.data[tile] === 1);
    const narrow = count(
      (tile) => passages.data[tile] === 1 && toWall[tile] <= STEP * this.passage,
    );
    const isLegible = this.scene.passage >= 3 || this.scene.isCrisp;
    return (
      isLegible && open >= LEAST_FLOOR * this.passage ** 2 && unity > 0.6 && narrow > 0.5 * open
    );
  }

  /** -1 for a pixel outside the box. */
  private tileOf({ x, y }: Position): number {
    const [column, row] = [x - this.box.left, y - this.box.top].map((at) =>
      Math.floor(at / this.side),
    );
    return column < 0 || row < 0 || column >= this.walls.width || row >= this.walls.height
      ? -1
      : row * this.walls.width + column;
  }

  private pixelOf(tile: number): Position {
    return middleOf(this.box, this.side, {
      x: tile % this.walls.width,
      y: Math.floor(tile / this.walls.width),
    });
  }

  /** The short way from a pixel to the nearest passage, if there is one. */
  private leadIn(end: Position): Position[] | undefined {
    const { walls, passage } = this.scene;
    const place = (at: number): Position => ({
      x: at % walls.width,
      y: Math.floor(at / walls.width),
    });
    const canEnter = (at: number): boolean =>
      !walls.data[at] && Math.hypot(place(at).x - end.x, place(at).y - end.y) < 6 * passage;
    const isIn = (at: number): boolean =>
      this.enclosure.passages.data[this.tileOf(place(at))] === 1;
    const first = end.y * walls.width + end.x;
    const lead = walls.data[first] ? [] : flood(walls, first, canEnter, isIn);
    return lead.length > 0 && isIn(lead[lead.length - 1]) ? lead.map(place) : undefined;
  }

  /** The pixel of a box of tiles that is open and nearest to its middle. */
  private openPixelIn(box: Box): Position {
    const middle = centreOf(box);
    let best = { tile: 0, distance: Infinity };
    eachIn(box, this.walls.width, (tile) => {
      const distance = Math.hypot(
        (tile % this.walls.width) - middle.x,
        Math.floor(tile / this.walls.width) - middle.y,
      );
      if (this.enclosure.passages.data[tile] && distance < best.distance) best = { tile, distance };
    });
    return this.pixelOf(best.tile);
  }

  private clues(toWall: Uint16Array): Clues {
    const { scene, enclosure } = this;
    const allGaps = enclosure.closure > 0.75 ? enclosure.gaps.slice(0, 20) : [];
    const gaps = allGaps.map((gap): Spot => ({ ...this.openPixelIn(gap), name: 'the gap' }));
    const distance = (mark: Box, { x, y }: Position): number =>
      spaceBetween(mark, { left: x, top: y, right: x, bottom: y });
    const marks: Spot[] = [];
    const usedGaps = new Set<Spot>();
    for (const mark of scene.marks) {
      const [gap] = gaps.toSorted((a, b) => distance(mark, a) - distance(mark, b));
      const centre = centreOf(mark);
      const tile = this.tileOf(centre);
      const isOutside = tile < 0 || enclosure.outside.data[tile] === 1;
      const reach = isOutside ? Math.max(4 * scene.passage, 2 * extentOf(mark)) : scene.passage;
      const isAtGap = gap && distance(mark, gap) <= reach;
      if (!isOutside || (isAtGap && gaps.length > 4)) marks.push(spotOf(mark, this.pixelIn(mark)));
      else if (isAtGap && !usedGaps.has(gap)) marks.push(spotOf(mark, gap));
      if (isAtGap) usedGaps.add(gap);
    }
    return {
      marks,
      gaps: gaps.filter((gap) => !usedGaps.has(gap)),
      lineEnds: scene.lineEnds
        .filter((end) => scene.marks.every((mark) => distance(mark, end) > scene.passage))
        .map((end) => ({ ...end, name: 'the end of the line' })),
      centre: gaps.length === 1 ? this.centralRoom(toWall) : undefined,
    };
  }

  /** The middle of a mark, or if a letter in the walls' ink is there, a pixel of its paint. */
  private pixelIn(mark: Box): Position {
    const { walls, marked } = this.scene;
    const { x, y } = centreOf(mark);
    if (!walls.data[y * walls.width + x]) return { x, y };
    const at =
      flood(
        walls,
        y * walls.width + x,
        () => true,
        (pixel) => marked.data[pixel] === 1,
      ).pop() ?? 0;
    return { x: at % walls.width, y: Math.floor(at / walls.width) };
  }

  /** The roomiest place near the middle, if it is wider than a passage and takes in the very centre. */
  private centralRoom(toWall: Uint16Array): Spot | undefined {
    const { width, height } = this.walls;
    const [dx, dy] = [Math.round(0.42 * width), Math.round(0.42 * height)];
    let best = (height >> 1) * width + (width >> 1);
    eachIn({ left: dx, top: dy, right: width - dx, bottom: height - dy }, width, (tile) => {
      if (toWall[tile] > toWall[best] && this.enclosure.passages.data[tile]) best = tile;
    });
    const radius = toWall[best] / STEP;
    const { x, y } = placeOf(this.walls, best);
    const isRoom =
      radius >= 0.8 * this.passage &&
      radius < Math.min(width, height) / 4.5 &&
      Math.hypot(x - width / 2, y - height / 2) < 0.7 * radius;
    return isRoom ? { ...this.pixelOf(best), name: 'the room at the centre' } : undefined;
  }
}

/** The pixel in the middle of a tile. */
export function middleOf(box: Box, side: number, { x, y }: Position): Position {
  return {
    x: Math.min(box.right - 1, box.left + Math.floor((x + 0.5) * side)),
    y: Math.min(box.bottom - 1, box.top + Math.floor((y + 0.5) * side)),
  };
}
