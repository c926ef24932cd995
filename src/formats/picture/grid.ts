// Reads a picture as a grid of tiles, if some grid explains its walls and every mark.
import { MAX_SIDE, type Grid, type Position } from '../../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../../maze/terrain';
import { difference } from './colour';
import { enclose } from './enclosure';
import { spotOf, type Clues, type Spot } from './ends';
import { blockBands, findLattices, lineBands, type Band, type Lattice } from './lattice';
import {
  areaOf,
  boundsOf,
  boxOf,
  centreOf,
  eachIn,
  encloses,
  extentOf,
  findRegions,
  maskWhere,
  ringOf,
  spaceBetween,
  thicknessOf,
  union,
  type Box,
  type Mask,
} from '../mask';
import type { Mark, Scene } from './scene';
import { readTiles, UNCLEAR, type Layout } from './tiles';

export interface GridReading extends Layout {
  grid: Grid;
  clues: Clues;
  isWalled: boolean;
}

export function readGrid(scene: Scene): GridReading | undefined {
  // A maze with an outer wall ends at that wall. An open board ends where its background does.
  const { pixels, all, marks } = scene;
  const board = marks.reduce<Box>(union, all);
  const background = boundsOf(
    pixels,
    (at) => difference(pixels.colours[at], pixels.colours[0]) > 12,
  );
  const areas = [scene.box, boxOf(pixels), union(board, background ?? board), board];
  for (const [index, area] of areas.entries()) {
    for (const layout of layoutsOf(scene, area, index === 1)) {
      const tiles = readTiles(scene, layout);
      const reading = tiles && interpret(scene, layout, tiles);
      if (reading && (index > 0 || (reading.isWalled && isAlone(scene, reading)))) return reading;
    }
  }
  return undefined;
}

/** Whether the other walls in the picture are mere captions, and not the rest of an open board. */
function isAlone(scene: Scene, { grid }: GridReading): boolean {
  const ring = ringOf(boxOf(grid), grid.width);
  return (
    scene.share > 0.8 ||
    (ring.length >= 24 &&
      ring.filter((tile) => grid.tiles[tile] !== WALL).length <= Math.max(2, ring.length / 20))
  );
}

const sideOf = (bands: Band[]): number =>
  (bands[bands.length - 1].to - bands[0].from) / bands.length;

function isHarmonic({ period }: Lattice, all: Lattice[]): boolean {
  const ratios = all.map((other) => other.period / period);
  return (
    period > 1 && ratios.some((ratio) => ratio > 1.5 && Math.abs(ratio - Math.round(ratio)) < 0.05)
  );
}

/** The grids worth drawing back, the coarsest first. With `mustFill`, they fit the area exactly. */
function layoutsOf({ walls, passage, isCrisp }: Scene, area: Box, mustFill: boolean): Layout[] {
  const [across, down] = findLattices(walls, area);
  // Any picture is a grid of its pixels, so that is for mazes whose passages are as narrow.
  const thinnest = Math.min(passage, thicknessOf(walls, 1));
  const isTiny = passage <= 2 || (extentOf(area) <= 100 && passage < 6);
  if (isTiny && isCrisp)
    for (const lattices of [across, down]) lattices.push({ period: 1, origin: 0, thickness: 0 });
  const hasLines = ({ period, thickness }: Lattice): boolean =>
    Math.abs(thickness / period - 0.5) > 1 / 20 &&
    period >= 3 &&
    thickness > 0.3 &&
    period - thickness >= 1;
  const layouts: Layout[] = [];
  for (const x of across) {
    for (const y of down) {
      // A finer grid explains any picture that a coarser one does, and more junk besides.
      if (isHarmonic(x, across) && isHarmonic(y, down)) continue;
      const [columns, rows] = [
        blockBands(x, area.left, area.right),
        blockBands(y, area.top, area.bottom),
      ];
      if (columns && rows) layouts.push({ columns, rows });
      if (
        hasLines(x) &&
        hasLines(y) &&
        Math.abs(x.thickness / x.period - y.thickness / y.period) < 0.2
      )
        layouts.push({
          columns: lineBands(x, area.left, area.right),
          rows: lineBands(y, area.top, area.bottom),
        });
    }
  }
  const fills = (bands: Band[], from: number, to: number): boolean =>
    Math.max(Math.abs(bands[0].from - from), Math.abs(bands[bands.length - 1].to - to)) <=
    sideOf(bands) / 8;
  return layouts
    .filter(({ columns, rows }) =>
      [columns, rows].every(({ length }) => length >= 3 && length <= MAX_SIDE),
    )
    .filter(
      ({ columns, rows }) => Math.abs(Math.log(sideOf(columns) / sideOf(rows))) < Math.log(1.7),
    )
    .filter(
      ({ columns, rows }) =>
        !mustFill || (fills(columns, area.left, area.right) && fills(rows, area.top, area.bottom)),
    )
    .filter(({ columns }) => columns[0].isLine || thinnest < 1.6 * sideOf(columns))
    .sort((a, b) => a.columns.length * a.rows.length - b.columns.length * b.rows.length)
    .slice(0, 6);
}

/** The tile under a pixel, or the nearest to it. */
export function tileUnder({ columns, rows }: Layout, { x, y }: Position): Position {
  return { x: bandAt(columns, x), y: bandAt(rows, y) };
}

function bandAt(bands: Band[], at: number): number {
  let index = Math.max(
    0,
    Math.min(bands.length - 1, Math.floor((at - bands[0].from) / sideOf(bands)) + 2),
  );
  while (index > 0 && bands[index].from > at) index--;
  return index;
}

export function pixelsOf({ columns, rows }: Layout, { left, top, right, bottom }: Box): Box {
  return {
    left: columns[left].from,
    top: rows[top].from,
    right: columns[right - 1].to,
    bottom: rows[bottom - 1].to,
  };
}

/** Returns undefined unless the tiles are a maze, and all that is unclear in them is a mark. */
function interpret(scene: Scene, layout: Layout, tiles: Mask): GridReading | undefined {
  const { width, height, data } = tiles;
  const isThin = layout.columns[0].isLine;
  if (isThin && !keepsCellsClear(tiles)) return undefined;
  // A letter, an arrow or a flag in the ink of the walls.
  const drawn = findRegions(
    maskWhere(tiles, (tile) => data[tile] === UNCLEAR),
    true,
  ).regions;
  data.forEach((kind, tile) => kind === UNCLEAR && (data[tile] = FLOOR));
  if (!data.includes(WALL) || drawn.some((region) => region.size > 2)) return undefined;

  const { gaps, isWalled } = closeOff(tiles, isThin);
  const isUnderMark = (region: Box): boolean =>
    areaOf(region) === 1 &&
    scene.marks.some((mark) => encloses(region, boxAt(tileUnder(layout, centreOf(mark)))));
  const inner = drawn.filter(
    (region) => !isUnderMark(region) && !gaps.some((gap) => spaceBetween(gap, region) < 0),
  );
  const areEnds =
    scene.marks.length + gaps.length < 2 && scene.marks.length + gaps.length + inner.length === 2;
  const isInCell = ({ left, top, size }: (typeof drawn)[number]): boolean =>
    size === 1 && left % 2 === 1 && top % 2 === 1;
  // Elsewhere it may be half a wall.
  if (!inner.every((region) => (isThin ? isInCell(region) : areEnds && region.size === 1)))
    return undefined;
  const letters = inner.map((region): Mark => ({
    ...pixelsOf(layout, region),
    name: 'drawn',
    brightness: 0,
  }));
  const clues = cluesIn(scene, layout, tiles, gaps, [...scene.marks, ...(areEnds ? letters : [])]);
  return clues && { ...layout, grid: { width, height, tiles: data }, clues, isWalled };
}

/** Between thin walls a cell is floor, or is walled in and filled. Any other ink in it is a mark. */
function keepsCellsClear({ width, height, data }: Mask): boolean {
  let [cells, shut] = [0, 0];
  for (let y = 1; y < height; y += 2) {
    for (let tile = y * width + 1; tile < (y + 1) * width; tile += 2, cells++) {
      const isShut = [1, -1, width, -width].every((step) => data[tile + step] === WALL);
      if (isShut) shut++;
      if (!isShut && data[tile] === WALL) data[tile] = UNCLEAR;
    }
  }
  // Otherwise the lines are the rules of a board, or of a table.
  return shut < cells / 5;
}

/** Marks what lies outside the outer wall, if there is one, and returns the gaps in that wall. */
export function closeOff(tiles: Mask, isThin: boolean): { gaps: Box[]; isWalled: boolean } {
  const { width, data } = tiles;
  const ring = new Set(ringOf(boxOf(tiles), width));
  const holes = maskWhere(tiles, () => false);
  for (const tile of ring) holes.data[tile] = Number(data[tile] !== WALL);
  let gaps: Box[] = findRegions(holes, false).regions;
  const hasCorners =
    [0, width - 1, data.length - width, data.length - 1].filter((tile) => data[tile] === WALL)
      .length >= 3;
  let isWalled =
    gaps.reduce((sum, gap) => sum + areaOf(gap), 0) <= ring.size / 4 &&
    (hasCorners || gaps.every((gap) => areaOf(gap) <= 3));
  if (!isWalled) {
    const shape = enclose(
      maskWhere(tiles, (tile) => data[tile] === WALL),
      1.4,
    );
    isWalled = shape.closure > 0.9 && shape.gaps.length <= 2 && shape.unity > 0.8;
    gaps = isWalled ? shape.gaps : [];
    for (let tile = 0; isWalled && tile < data.length; tile++)
      if (data[tile] !== WALL && !shape.passages.data[tile]) data[tile] = OUTSIDE;
  }
  // As in a drawing in text, every post is a wall.
  for (let y = 0; isThin && y < tiles.height; y += 2)
    for (let tile = y * width; tile < (y + 1) * width; tile += 2)
      if (data[tile] === FLOOR && !gaps.some((gap) => encloses(gap, boxAt({ x: tile % width, y }))))
        data[tile] = WALL;
  return { gaps, isWalled };
}

const boxAt = ({ x, y }: Position): Box => ({ left: x, top: y, right: x + 1, bottom: y + 1 });

/** Puts each mark on its tile, or on the gap that it stands beside. Undefined if one fits neither. */
export function cluesIn(
  scene: Pick<Scene, 'lineEnds'>,
  layout: Layout,
  tiles: Mask,
  gaps: Box[],
  marks: Mark[],
): Clues | undefined {
  const whole = pixelsOf(layout, boxOf(tiles));
  const side = sideOf(layout.columns);
  const isThin = layout.columns[0].isLine;
  const kindAt = ({ x, y }: Position): number => tiles.data[y * tiles.width + x];
  const gapSpots = gaps.map((gap, i): Spot => {
    const open: number[] = [];
    eachIn(gap, tiles.width, (tile) => tiles.data[tile] === FLOOR && open.push(tile));
    const tile = open[i === 0 ? 0 : open.length - 1];
    return { x: tile % tiles.width, y: Math.floor(tile / tiles.width), name: 'the gap' };
  });
  const usedGaps = new Set<Spot>();
  const spots: Spot[] = [];
  for (const mark of marks) {
    const centre = centreOf(mark);
    const tile = tileUnder(layout, centre);
    const distances = gaps.map((gap) => spaceBetween(mark, pixelsOf(layout, gap)));
    const nearest = Math.min(...distances);
    const gap = gapSpots[distances.indexOf(nearest)];
    const offset = gap && centreOf(pixelsOf(layout, boxAt(gap)));
    if (offset && Math.hypot(offset.x - centre.x, offset.y - centre.y) < side / 2) {
      spots.push(spotOf(mark, gap));
      usedGaps.add(gap);
    } else if (encloses(whole, boxAt(centre)) && kindAt(tile) !== OUTSIDE) {
      if (kindAt(tile) === WALL || extentOf(mark) > (isThin ? 2.6 : 1.45) * side + 1)
        return undefined;
      spots.push(spotOf(mark, tile));
      if (nearest <= side) usedGaps.add(gap);
    } else if (!isThin && Math.abs(areaOf(mark) / side ** 2 - 1) < 0.1 && nearest <= side / 8) {
      // It fills the next tile, so the board goes on.
      return undefined;
    } else if (nearest <= Math.max(4 * side, 2 * extentOf(mark))) {
      if (!usedGaps.has(gap)) spots.push(spotOf(mark, gap));
      usedGaps.add(gap);
    } else if (gaps.length !== 2 || Math.abs(areaOf(mark) / side ** 2 - 1) < 0.1) return undefined;
  }
  const lineEnds = scene.lineEnds
    .filter((end) => marks.every((mark) => spaceBetween(mark, boxAt(end)) > side))
    .map((end) => ({ ...tileUnder(layout, end), name: 'the end of the line' }));
  return {
    marks: spots,
    gaps: gapSpots.filter((gap) => !usedGaps.has(gap)),
    lineEnds: lineEnds.every((end) => kindAt(end) === FLOOR) ? lineEnds : [],
  };
}
