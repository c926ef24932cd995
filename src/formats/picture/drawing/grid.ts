// Reads a picture as cells with walls between them, if some grid explains its walls and every mark.
import { FLOOR, WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Box, Mask, Region } from '../../mask';
import { closeOff, floorAt, isInside, type Board } from '../board';
import { latticesOfWalls } from '../lattice';
import { fills, lineLayouts, pixelsOf, sideOf, tileUnder, type Layout } from '../layout';
import type { Location } from './locate';
import { likelyEnds, type Mark } from '../marks';
import { lookOf, type Scene } from './scene';
import { readTiles, UNCLEAR } from './tiles';

export function findGrid(scene: Scene, { joined, box, all, isMain }: Location): Board | undefined {
  const { walls, marks, passage } = scene;
  const ring = mask.ringOf(box, walls.width);
  const isOutlined = isMain && 2 * ring.filter((at) => walls.data[at]).length > ring.length;
  // Where the board may end, the likeliest first.
  const areas = [
    { area: joined, isWalled: true },
    // An open board ends where its walls and marks do.
    { area: marks.reduce<Box>(mask.union, all) },
    // There is more in the picture, such as a window's buttons or a caption.
    ...(isOutlined ? [{ area: box, mustFill: true }] : []),
  ];
  const ofMaze = isMain ? latticesOfWalls(walls, box) : [[], []];
  const ofAll = isMain && mask.encloses(box, all) ? ofMaze : latticesOfWalls(walls, all);
  const stroke = mask.thicknessOf(walls, 1);
  for (const { area, isWalled = false, mustFill } of areas) {
    for (const layout of lineLayouts(area, isWalled || area === box ? ofMaze : ofAll, stroke)) {
      const side = sideOf(layout.columns);
      // A grid that is much finer than the passages could draw anything.
      if (passage > 4.6 * side || (mustFill && !fills(layout, area))) continue;
      const board = drawBack(scene, layout, isWalled);
      if (board) return board;
    }
  }
  return undefined;
}

/** Returns undefined unless the tiles are plain wall and floor, but for a few that hold marks. */
function drawBack(scene: Scene, layout: Layout, isWalled: boolean): Board | undefined {
  const tiles = readTiles(scene, layout);
  if (!tiles) return undefined;
  const unclear = mask.regionsWhere(tiles, (tile) => tiles.data[tile] === UNCLEAR, true).regions;
  // An empty frame is no maze. Its walls may be too pale to have been seen.
  const inner = mask.grow(mask.boxOf(tiles), -1);
  const isEmpty = mask.countIn(inner, tiles.width, (tile) => tiles.data[tile] === WALL) === 0;
  if (isEmpty || unclear.some(({ size }) => size > 2)) return undefined;
  tiles.data = tiles.data.map((kind) => (kind === UNCLEAR ? FLOOR : kind));
  // Where passages are several tiles wide, the outside of a shape cannot be told from them.
  const mayBeShaped = isWalled && scene.passage < 3 * sideOf(layout.columns);
  const gaps = closeOff(tiles, true, mayBeShaped);
  if (isWalled && !gaps) return undefined;
  const board = { ...lookOf(scene, layout), tiles, passage: 1, gaps };
  const inked = inkedMarks(board, unclear, scene.walls);

  const side = Math.max(sideOf(layout.columns), sideOf(layout.rows));
  const isExplained = (mark: Mark): boolean =>
    isInside(board, mark)
      ? floorAt(board, mark) !== undefined && mask.extentOf(mark) <= 2.6 * side + 1
      : !!gaps?.length;
  if (!inked || !likelyEnds(scene.marks).every(isExplained)) return undefined;
  return { ...board, marks: [...scene.marks, ...inked] };
}

/** Letters, dots and flags in the ink of the walls. Undefined if an unclear tile may be half a wall. */
function inkedMarks(board: Board, unclear: Region[], walls: Mask): Mark[] | undefined {
  const { gaps = [] } = board;
  const marks = board.marks.map((mark) => mask.boxAt(tileUnder(board, mask.centreOf(mark))));
  const isAt = (places: Box[], letter: Box): boolean =>
    places.some((place) => mask.spaceBetween(place, letter) < 0);
  const letters = unclear.filter((letter) => !isAt(marks, letter));
  const inner = letters.filter((letter) => !isAt(gaps, letter));
  const standsFree = (letter: Box): boolean =>
    mask.ringOf(mask.grow(pixelsOf(board, letter), -1), walls.width).every((at) => !walls.data[at]);
  const areEnds = marks.length + gaps.length + inner.length === 2 && inner.every(standsFree);
  // What is written in a cell does not change its walls.
  const isHarmless = ({ left, top, size }: Region): boolean =>
    size === 1 && left % 2 === 1 && top % 2 === 1;
  if (!inner.every(isHarmless)) return undefined;
  const ends = areEnds ? letters : letters.filter((letter) => isAt(gaps, letter));
  return ends.map((letter) => ({ ...pixelsOf(board, letter), name: 'drawn', colour: 0 }));
}
