// Reads a picture as a grid of tiles, if some grid explains its walls and every mark.
import type { Grid, Position } from '../../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../../maze/terrain';
import * as mask from '../mask';
import type { Box, Mask, Region } from '../mask';
import { difference } from './colour';
import { enclose } from './enclosure';
import { gatherClues, otherMarks, type Clues } from './ends';
import { findLayouts, pixelsOf, sideOf, tileUnder, type Layout } from './layout';
import type { Mark } from './paint';
import type { Scene } from './scene';
import { readTiles, UNCLEAR } from './tiles';

export interface GridReading extends Layout {
  grid: Grid;
  clues: Clues;
}

export function readGrid(scene: Scene): GridReading | undefined {
  // A maze with an outer wall ends at that wall. An open board ends where the picture does, or
  // its background, or at least its walls and marks.
  const { pixels, all, marks } = scene;
  const board = marks.reduce<Box>(mask.union, all);
  const background = mask.boundsOf(
    pixels,
    (at) => difference(pixels.colours[at], pixels.colours[0]) > 12,
  );
  const areas = [scene.box, mask.boxOf(pixels), mask.union(board, background ?? board), board];
  for (const [index, area] of areas.entries()) {
    for (const layout of findLayouts(scene, area, index === 1)) {
      const tiles = readTiles(scene, layout);
      const reading = tiles && interpret(scene, layout, tiles, index === 0);
      if (reading) return reading;
    }
  }
  return undefined;
}

/** Returns undefined unless the tiles are a maze, and all that is unclear in them is a mark. */
function interpret(
  scene: Scene,
  layout: Layout,
  tiles: Mask,
  mustBeWalled: boolean,
): GridReading | undefined {
  const { width, height, data } = tiles;
  const isThin = layout.columns[0].isLine;
  if (isThin && !keepsCellsClear(tiles)) return undefined;
  // A letter, an arrow or a flag in the ink of the walls.
  const drawn = mask.regionsWhere(tiles, (tile) => data[tile] === UNCLEAR, true).regions;
  data.forEach((kind, tile) => kind === UNCLEAR && (data[tile] = FLOOR));
  if (!data.includes(WALL) || drawn.some(({ size }) => size > 2)) return undefined;

  const gaps = closeOff(tiles, isThin);
  // What lies beyond a patchy wall may be the rest of an open board, and no caption.
  const ring = mask.ringOf(mask.boxOf(tiles), width);
  const isTight =
    ring.length >= 24 &&
    ring.filter((tile) => data[tile] !== WALL).length <= Math.max(2, ring.length / 20);
  if (mustBeWalled && !(gaps && (isTight || scene.share > 0.8))) return undefined;

  const places = [
    ...(gaps ?? []),
    ...scene.marks.map((mark) => mask.boxAt(tileUnder(layout, mask.centreOf(mark)))),
  ];
  const letters = drawn.filter((letter) =>
    places.every((place) => mask.spaceBetween(place, letter) >= 0),
  );
  const areEnds = places.length < 2 && places.length + letters.length === 2;
  // Anywhere but in a cell, it may be half a wall.
  const isHarmless = ({ left, top, size }: Region): boolean =>
    size === 1 && (isThin ? left % 2 === 1 && top % 2 === 1 : areEnds);
  if (!letters.every(isHarmless)) return undefined;
  const inked = letters.map((letter) => ({
    ...pixelsOf(layout, letter),
    name: 'drawn',
    brightness: 0,
  }));
  const marks = areEnds ? [...scene.marks, ...inked] : scene.marks;
  const clues = cluesIn({ marks, lineEnds: scene.lineEnds }, layout, tiles, gaps ?? []);
  return clues && { ...layout, grid: { width, height, tiles: data }, clues };
}

/** Between thin walls a cell is floor, or is walled in and filled. Any other ink in it is a mark. */
function keepsCellsClear({ width, height, data }: Mask): boolean {
  let [cells, shut] = [0, 0];
  for (let y = 1; y < height; y += 2) {
    for (let tile = y * width + 1; tile < (y + 1) * width; tile += 2, cells++) {
      if ([1, -1, width, -width].every((step) => data[tile + step] === WALL)) shut++;
      else if (data[tile] === WALL) data[tile] = UNCLEAR;
    }
  }
  // Otherwise the lines are the rules of a board, or of a table.
  return shut < cells / 5;
}

/** Marks what lies outside the outer wall, and returns the gaps in it, or undefined if there is none. */
export function closeOff(tiles: Mask, isThin: boolean): Box[] | undefined {
  const { width, height, data } = tiles;
  const ring = mask.ringOf(mask.boxOf(tiles), width);
  const holes = mask.maskWhere(tiles, () => false);
  for (const tile of ring) holes.data[tile] = +(data[tile] !== WALL);
  const runs = mask.findRegions(holes, false).regions;
  const corners = [0, width - 1, data.length - width, data.length - 1].filter(
    (tile) => data[tile] === WALL,
  );
  const isRectangle =
    4 * mask.sizeOf(runs) <= ring.length &&
    (corners.length >= 3 || runs.every(({ size }) => size <= 3));
  let gaps: Box[] | undefined = runs;
  if (!isRectangle) {
    const shape = enclose(
      mask.maskWhere(tiles, (tile) => data[tile] === WALL),
      1.4,
    );
    gaps =
      shape.closure > 0.9 && shape.gaps.length <= 2 && shape.unity > 0.8 ? shape.gaps : undefined;
    if (gaps)
      data.forEach(
        (kind, tile) => kind !== WALL && !shape.passages.data[tile] && (data[tile] = OUTSIDE),
      );
  }
  // As in a drawing in text, every post is a wall.
  for (let y = 0; isThin && y < height; y += 2)
    for (let x = 0; x < width; x += 2)
      if (
        data[y * width + x] === FLOOR &&
        !gaps?.some((gap) => mask.encloses(gap, mask.boxAt({ x, y })))
      )
        data[y * width + x] = WALL;
  return gaps;
}

/** Puts each mark on its tile, or on the gap that it stands beside. Undefined if the grid does not explain one. */
export function cluesIn(
  scene: Pick<Scene, 'marks' | 'lineEnds'>,
  layout: Layout,
  tiles: Mask,
  gapTiles: Box[],
): Clues | undefined {
  const side = sideOf(layout.columns);
  const isThin = layout.columns[0].isLine;
  const kindAt = ({ x, y }: Position): number => tiles.data[y * tiles.width + x];
  const gaps = gapTiles.map((gap, i) => {
    const open: number[] = [];
    mask.eachIn(gap, tiles.width, (tile) => tiles.data[tile] === FLOOR && open.push(tile));
    return {
      box: pixelsOf(layout, gap),
      place: mask.placeOf(tiles, open[i === 0 ? 0 : open.length - 1]),
    };
  });
  const locate = (box: Box): Position | undefined => {
    const centre = mask.centreOf(box);
    // A gap in a thin wall is too narrow to hit exactly.
    const isOn = (place: Position): boolean => {
      const { x, y } = mask.centreOf(pixelsOf(layout, mask.boxAt(place)));
      return Math.hypot(x - centre.x, y - centre.y) < side / 2;
    };
    const tile = tileUnder(layout, centre);
    const isInside =
      mask.encloses(pixelsOf(layout, mask.boxOf(tiles)), mask.boxAt(centre)) &&
      kindAt(tile) !== OUTSIDE;
    return gaps.map(({ place }) => place).find(isOn) ?? (isInside ? tile : undefined);
  };
  const clues = gatherClues(scene, gaps, side, locate);
  const tilesOf = (mark?: Mark): number => (isThin || !mark ? 0 : mask.areaOf(mark) / side ** 2);
  const isExplained =
    [...clues.marks, ...clues.lineEnds].every((spot) => kindAt(spot) !== WALL) &&
    // One that fills a tile beyond the wall shows that the board goes on.
    scene.marks.every((mark) =>
      locate(mark)
        ? mask.extentOf(mark) <= (isThin ? 2.6 : 1.45) * side + 1
        : Math.abs(tilesOf(mark) - 1) > 0.15,
    ) &&
    (clues.strays.length === 0 || gaps.length === 2) &&
    otherMarks(clues).every(({ mark }) => tilesOf(mark) < 0.65);
  return isExplained ? clues : undefined;
}
