// What a mosaic shows when one of its two shades is taken for wall.
import type { Grid } from '../../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import { goesOnBeyond, isPartOfMaze } from './beyond';
import { takeCensus, type Census } from './census';
import { placeOf, type Inks } from './inks';
import { findMarks, type Marks } from './marks';
import { DARK_TILE, type Board, type Mosaic } from './mosaic';
import type { Outline } from './outline';
import { crop } from './rects';
import { layerOf, regionsOf } from './regions';
import { meanWidth, middleOf, type Band } from './rhythm';

/** A maze, and how it was read. */
export interface Found extends Board {
  style: Mosaic['style'];
  darkWalls: boolean;
  /** Missing on an open board, which has no outer wall. */
  gaps?: number[];
  marks: Marks;
  /** Whether something on the floor, in the colour of the walls, was passed over. */
  hasWriting: boolean;
}

export interface Facts extends Found {
  inks: Inks;
  tones: Uint8Array;
  count: Census;
  /** Whether it is made of cells, with doors between them and posts at their corners. */
  isLattice: boolean;
  isMarked: boolean;
  wallIsMargin: boolean;
  /** Whether it seems to be only a part of the maze in the picture. */
  isPart: boolean;
  /** Of the floor, largest first. */
  regions: Int32Array[];
  /** The share of the floor in the two largest, since a maze may have no way through. */
  joined: number;
}

/** Returns nothing where the pixels do not bear the tiles out. */
export function* gatherFacts(
  inks: Inks,
  mosaic: Mosaic,
  wallTone: number,
  { rect, grid, gaps }: Outline,
): Work<Facts | undefined> {
  const { style } = mosaic;
  const columns = mosaic.columns.slice(rect.left, rect.right);
  const rows = mosaic.rows.slice(rect.top, rect.bottom);
  const [tones, blots] = [mosaic.tones, mosaic.blots].map((layer) =>
    crop(mosaic.columns.length, layer, rect),
  );
  const count = yield* takeCensus(grid, tones, blots, gaps !== undefined);
  const isLattice =
    style === 'thin'
      ? count.openPosts < 0.18 && count.openCells > 0.7 && [columns, rows].every(endsNarrow)
      : count.openPosts < 0.1 && count.openCells > 0.95;
  // Writing is harmless only where rules or posts leave no doubt about the size of a tile.
  const hasRoom = Math.min(meanWidth(columns), meanWidth(rows)) >= 4;
  const mayHaveWriting = style === 'ruled' || (isLattice && count.blots <= 6 + count.floor / 50);
  const isWrittenOn = count.blots > 0 || mosaic.strays;
  if (count.unclear > 0 || (isWrittenOn && !(hasRoom && mayHaveWriting))) return undefined;
  if (style === 'thin') {
    if (!isLattice || !gaps) return undefined;
    count.floor -= raisePosts(grid);
  }

  const board = { grid, columns, rows };
  if (isLattice && gaps && count.openCells < 1 && hasTintedCell(inks, board)) return undefined;

  const wallIsMargin = grid.tiles.length < mosaic.tones.length && mosaic.tones[0] === wallTone;
  const hasPlainEdge = isLattice || (gaps && !wallIsMargin && !grid.tiles.includes(OUTSIDE));
  if (!hasPlainEdge && (yield* goesOnBeyond(inks, board))) return undefined;

  const marks = yield* findMarks(inks, board, gaps ?? []);
  const darkWalls = wallTone === DARK_TILE;
  const regions = yield* regionsOf(grid.width, layerOf(grid, FLOOR));
  return {
    ...board,
    ...{ inks, tones, style, gaps, marks, count, isLattice, regions, darkWalls, wallIsMargin },
    hasWriting: count.blots > 0,
    isPart: style !== 'thin' && isLattice && (yield* isPartOfMaze(inks, board, wallTone)),
    isMarked: marks.starts.length > 0 && marks.goals.some((goal) => goal !== marks.starts[0]),
    joined: regions.slice(0, 2).reduce((sum, { length }) => sum + length / count.floor, 0),
  };
}

/** JPEG can dull a small mark until it passes for wall. It then still differs from the walls in hue. */
function hasTintedCell(inks: Inks, { grid, columns, rows }: Board): boolean {
  for (let y = 1; y < grid.height; y += 2) {
    for (let x = 1; x < grid.width; x += 2) {
      if (grid.tiles[y * grid.width + x] !== WALL) continue;
      const colour = inks.colours[middleOf(rows[y]) * inks.width + middleOf(columns[x])];
      if (placeOf(colour, inks).aside > 25) return true;
    }
  }
  return false;
}

function endsNarrow(bands: Band[]): boolean {
  return bands[0].narrow && bands[bands.length - 1].narrow;
}

/** A drawing in lines has no post where no wall meets it, and a grid has. Returns how many. */
function raisePosts({ width, height, tiles }: Grid): number {
  let raised = 0;
  for (let y = 0; y < height; y += 2) {
    for (let tile = y * width; tile < (y + 1) * width; tile += 2) {
      if (tiles[tile] !== FLOOR) continue;
      tiles[tile] = WALL;
      raised++;
    }
  }
  return raised;
}
