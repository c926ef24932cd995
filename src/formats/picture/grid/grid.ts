// Reads a picture as a grid of tiles, if some grid explains its walls and every mark.
import { MAX_SIDE } from '../../../maze/maze';
import { FLOOR, WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Box, Mask, Region } from '../../mask';
import { floorAt, floorsOf, isInside, isTree, markedTiles, MAX_GAPS, type Board } from '../board';
import { gapBeside, gapsOf } from '../ends/ends';
import { findLattices, type Lattice } from './lattice';
import { coveredBy, evenLayout, isCell, isThin, layoutsOver, pixelsOf, sideOf } from '../layout';
import { stretchOf, tileUnder, type Layout } from '../layout';
import type { Location } from '../scene/locate';
import { isGrey, likelyEnds, type Mark } from '../scene/marks';
import type { Scene } from '../scene/scene';
import { closeOff } from './outer-wall';
import { RULED_SIDE } from './rules';
import { hidesWall } from './hidden-walls';
import { readTiles, roundedTiles, UNCLEAR } from './tiles';
import { isCrisp } from '../scene/tones';

/** Where a board may lie, and what must then hold of it. */
interface Area {
  box: Box;
  isWalled?: boolean;
  /** Its outer wall need be no rectangle. */
  mayBeShaped?: boolean;
  /** Its tiles end where the box does. */
  mustFill?: boolean;
  /** Smudges are passed over, if what is left is a perfect maze. One wrong tile would spoil that. */
  mustBePerfect?: boolean;
  /** The spacings to try, if they are not those of the maze's own walls. */
  lattices?: Lattice[][];
}

export function findGrid(scene: Scene, location: Location, isRuled = false): Board | undefined {
  const { walls, marks, passage, stroke, tones } = scene;
  const { joined, box, all, isMain } = location;
  const picture = mask.boxOf(walls);
  const trimmed = withoutSpurs(joined, walls);
  // The tiles of a ruled board are known already.
  const latticesIn = (area: Box): Lattice[][] => (isRuled ? [[], []] : findLattices(walls, area));
  const ofMaze = isMain ? latticesIn(mask.intersection(box, trimmed)) : [[], []];
  const ofAll = isMain && mask.encloses(box, all) ? ofMaze : latticesIn(all);
  // The likeliest first.
  const areas: Area[] = [
    { box: joined, isWalled: true, mayBeShaped: true },
    { box: trimmed, isWalled: true },
    // An open board ends where the picture does, or else its walls and marks.
    { box: picture, mustFill: true, lattices: ofAll },
    { box: marks.reduce<Box>(mask.union, all), lattices: ofAll },
    // There is more in the picture, such as a window's buttons, a caption or the axes of a plot.
    ...(isMain ? [{ box, mustFill: true }] : []),
    { box: trimmed, isWalled: true, mustBePerfect: true },
  ];
  // Any picture is a grid of its pixels, so that is for the smallest, and for passages as narrow.
  const isIcon = mask.extentOf(picture) <= 48;
  const isNarrow = (passage <= 2 && stroke <= 12) || (mask.extentOf(box) <= 100 && passage < 6);
  const isTiny = (isIcon || isNarrow) && isCrisp(tones, box);
  for (const area of areas) {
    const layouts = [
      ...layoutsOver(area.box, area.lattices ?? ofMaze, stroke),
      ...(isTiny ? [evenLayout(area.box, 1)] : []),
    ].filter((layout) => (isTiny && isIcon) || !isTooFine(layout, scene));
    const marked = layoutOfMarks(scene, area.box);
    // Marks that are tiles overrule a grid of about their size, but may be dots in a much coarser one.
    const mayBeCoarser = (it: Layout): boolean =>
      marked.every((own) =>
        isThin(it)
          ? stroke < passage || it.rows.length > 9
          : sideOf(it.rows) > 1.9 * sideOf(own.rows),
      );
    const fitting = [...layouts.filter(mayBeCoarser), ...marked, ...layouts];
    for (const layout of isRuled ? [evenLayout(area.box, RULED_SIDE)] : new Set(fitting)) {
      const isTooLarge = Math.max(layout.columns.length, layout.rows.length) > MAX_SIDE;
      if (isTooLarge || (area.mustFill && !fills(layout, area.box))) continue;
      const board = drawBack(scene, layout, area, isTiny);
      if (board) return board;
    }
  }
  return undefined;
}

const isSquare = (mark: Box, { painted }: Scene): boolean =>
  mask.countOf(mask.crop(painted, mark)) > 0.87 * mask.extentOf(mark) ** 2;

const isTile = (mark: Box, layout: Layout): boolean => {
  const tile = pixelsOf(layout, mask.boxAt(tileUnder(layout, mask.centreOf(mark))));
  return mask.coincide(tile, mark, Math.min(2, sideOf(layout.columns) / 4));
};

/** However few the walls, two marks show the size of a tile: each fills one, or is a dot amid walls that are one thick. */
function layoutOfMarks(scene: Scene, box: Box): Layout[] {
  const { marks, walls } = scene;
  if (marks.length !== 2 || marks.some(isGrey)) return [];
  // Measured inside any thin frame, which would count as thin walls.
  const stroke = mask.thicknessOf(mask.crop(walls, mask.grow(box, -3)), 1);
  const areTiles = marks.every((mark) => isSquare(mark, scene));
  const side = areTiles ? (mask.widthOf(marks[0]) + mask.heightOf(marks[1])) / 2 : stroke;
  const count = Math.round(mask.widthOf(box) / side);
  if (count < 3 || count > 200) return [];
  const layout = evenLayout(box, mask.widthOf(box) / count, Math.round);
  const fits = (mark: Box): boolean =>
    isTile(mask.grow(mark, Math.max(0, side - mask.extentOf(mark)) / 2), layout);
  return layout.rows.length >= 3 && marks.every(fits) ? [layout] : [];
}

function fills(layout: Layout, box: Box): boolean {
  return mask.coincide(coveredBy(layout), box, sideOf(layout.columns) / 8);
}

/** A grid that is finer than both the walls and the passages could draw anything. */
function isTooFine(layout: Layout, { passage, stroke }: Scene): boolean {
  const side = longerSideOf(layout);
  return isThin(layout)
    ? passage > 4.6 * side
    : Math.min(passage, stroke) > 1.6 * side || (side < 4 && passage > 6 * side);
}

/** Moves each side in to the outer wall, past what sticks out of it: the ticks of an axis, an arrow, a drawing. */
function withoutSpurs(box: Box, walls: Mask): Box {
  const [top, left, right, bottom] = [0, 1, 2, 3].map((side) => {
    for (let depth = 0; 4 * depth < Math.min(mask.widthOf(box), mask.heightOf(box)); depth++) {
      const row = mask.sidesOf(mask.grow(box, -depth))[side];
      if (mask.countOf(mask.crop(walls, row)) > 0.6 * mask.areaOf(row)) return depth;
    }
    return 0;
  });
  return {
    left: box.left + left,
    top: box.top + top,
    right: box.right - right,
    bottom: box.bottom - bottom,
  };
}

/** Returns undefined unless the tiles are plain wall and floor, but for a few that hold marks, and hide no wall. */
function drawBack(
  scene: Scene,
  layout: Layout,
  { isWalled, mayBeShaped = false, mustBePerfect }: Area,
  isExact: boolean,
): Board | undefined {
  const tiles = mustBePerfect ? roundedTiles(scene, layout) : readTiles(scene, layout, isExact);
  if (!tiles) return undefined;
  const unclear = mask.regionsWhere(tiles, (tile) => tiles.data[tile] === UNCLEAR, true).regions;
  // An empty frame is no maze. Its walls may be too pale to have been seen.
  const floor = mask.boundsOf(tiles, (tile) => tiles.data[tile] !== WALL) ?? mask.boxOf(tiles);
  const inner = mask.intersection(
    floor,
    mask.grow(mask.boxOf(tiles), isThin(layout) || isWalled ? -1 : 0),
  );
  const isEmpty = mask.countIn(inner, tiles.width, (tile) => tiles.data[tile] === WALL) === 0;
  if (isEmpty || unclear.some(({ size }) => size > 2)) return undefined;
  tiles.data = tiles.data.map((kind) => (kind === UNCLEAR ? FLOOR : kind));
  // Where passages are several tiles wide, the outside of a shape cannot be told from them.
  const isNarrow = scene.passage < 3 * sideOf(layout.columns);
  // Where walls are as wide as the cells, there is room to walk in place of a post.
  const [line, cell] = layout.columns.map(({ from, to }) => to - from);
  const hasPosts = isThin(layout) && line < cell;
  const gaps = closeOff(tiles, hasPosts, mayBeShaped && isNarrow);
  if (isWalled && (!gaps || (gaps.length > MAX_GAPS && !mustBePerfect))) return undefined;
  // A few bars fit such thick walls by chance, so these need an outer one, round three cells each way.
  const isEnclosed = !!gaps && Math.min(tiles.width, tiles.height) >= 7;
  if (isThin(layout) && !hasPosts && !isEnclosed) return undefined;
  // A few blocks fit long tiles by chance too.
  if (!isEnclosed && stretchOf(layout) > 1.7) return undefined;
  const board = { ...layout, tiles, passage: 1, gaps, marks: scene.marks };
  if (mustBePerfect && !isTree(floorsOf(board))) return undefined;
  const marks = explainedMarks(board, unclear, scene);
  if (!marks) return undefined;
  // A coloured mark may have an outline. But among clean blocks, ink round one shows that it lies on a wall.
  const inky = scene.marks.filter((mark) => isGrey(mark) || isThin(layout) || mustBePerfect);
  const doors = (gaps ?? []).map((gap) => pixelsOf(board, gap));
  const isCut = longerSideOf(layout) > 1 && hidesWall(board, scene.walls, [...inky, ...doors]);
  return isCut ? undefined : { ...board, marks };
}

const longerSideOf = ({ columns, rows }: Layout): number => Math.max(sideOf(columns), sideOf(rows));

/** The marks, and any flags in the gaps. Undefined unless the grid explains them, and every unclear tile. */
function explainedMarks(board: Board, unclear: Region[], scene: Scene): Mark[] | undefined {
  const { gaps = [], marks } = board;
  const side = longerSideOf(board);
  const isExplained = (mark: Mark): boolean => {
    // A few walls fit many grids. On an open board, a square that is no tile shows this to be the wrong one.
    if (!board.gaps && isSquare(mark, scene) && !isTile(mark, board)) return false;
    const isSmall = mask.extentOf(mark) <= (isThin(board) ? 2.6 : 1.6) * side + 1;
    if (isInside(board, mark)) return isSmall && floorAt(board, mark) !== undefined;
    // One that fills a tile beyond the wall shows that the board goes on.
    const fillsTile = !isThin(board) && Math.abs(mask.areaOf(mark) / side ** 2 - 1) <= 0.3;
    return !fillsTile && (gaps.length === 2 || !!gapBeside(board, gapsOf(board), mark));
  };
  const marked = markedTiles(board).map(mask.boxAt);
  const letters = unclear.filter((it) => !marked.some((place) => mask.overlap(place, it)));
  // What is written in a cell or a gap does not change the walls. Elsewhere it may be half a wall.
  const isHarmless = (it: Region): boolean =>
    gaps.some((gap) => mask.overlap(gap, it)) ||
    (it.size === 1 && isThin(board) && isCell({ x: it.left, y: it.top }));
  if (!letters.every(isHarmless) || !likelyEnds(marks).every(isExplained)) return undefined;
  // In a thin wall or a ragged one, it may be a mere smudge.
  const flags = isThin(board) || gaps.length > MAX_GAPS ? [] : letters;
  return [...marks, ...flags.map((it) => ({ ...pixelsOf(board, it), name: 'drawn', colour: 0 }))];
}
