// Reads a board of plain tiles that a search has coloured in, by the colour of each tile.
import { FLOOR, WALL } from '../../maze/terrain';
import * as mask from '../mask';
import type { Mask } from '../mask';
import { brightness, colourName, difference, type Pixels } from './colour';
import { cluesIn, type GridReading } from './grid';
import { findLayouts, pixelsOf, type Layout } from './layout';

/** Colours that differ by less are one. */
const SAME_COLOUR = 20;
const MAX_COLOURS = 8;
const WIDEST_RULE = 5;

const isGrey = (colour: number): boolean => colourName(colour) === 'grey';

/**
 * As in text, the two colours that occur once are the ends. Dark tiles are walls. The rest are
 * floor only if a solution is painted in and none of them gives a short cut, as a wall might.
 */
export function readBoard(pixels: Pixels): GridReading | undefined {
  const { width, colours } = pixels;
  const differs = (a: number, b: number): boolean =>
    b >= 0 && difference(colours[a], colours[b]) > SAME_COLOUR;
  const edges = mask.maskWhere(pixels, (at) => differs(at, at - 1) || differs(at, at - width));
  // The two sides of a ruled line are one edge.
  mask.fillSlits(edges, WIDEST_RULE, () => true);
  const scene = { walls: edges, passage: mask.thicknessOf(edges, 0), isCrisp: false };
  const layout = findLayouts(scene, mask.boxOf(pixels), false).find((it) => !it.columns[0].isLine);
  const board = layout && colourTiles(pixels, edges, layout);
  if (!board) return undefined;

  const { palette, tiles } = board;
  const counts = palette.map(() => 0);
  for (const kind of tiles.data) counts[kind]++;
  const colourOf = (tile: number): number => palette[tiles.data[tile]];
  const isWall = (tile: number): boolean =>
    isGrey(colourOf(tile)) && brightness(colourOf(tile)) < 64;
  const ends = palette.flatMap((colour, kind) =>
    counts[kind] === 1 && !isGrey(colour) ? tiles.data.indexOf(kind) : [],
  );
  const floor = mask.regionsWhere(tiles, (tile) => !isWall(tile)).regions;
  if (ends.length !== 2 || floor.length !== 1) return undefined;
  const distanceBy = (canEnter: (tile: number) => boolean): number => {
    const isGoal = (tile: number): boolean => tile === ends[1];
    const way = mask.flood(tiles, ends[0], (tile) => isGoal(tile) || canEnter(tile), isGoal);
    return isGoal(way[way.length - 1]) ? way.length : Infinity;
  };
  const shortest = distanceBy((tile) => !isWall(tile));
  const ring = mask.ringOf(floor[0], tiles.width).map(colourOf);
  // A colour that runs all round the rest is an outer wall, and no solution.
  const isSolution = (colour: number, kind: number): boolean =>
    !isGrey(colour) &&
    counts[kind] + 2 < floor[0].size &&
    ring.filter((each) => each === colour).length < 0.75 * ring.length &&
    distanceBy((tile) => colourOf(tile) === colour) === shortest;
  if (!palette.some(isSolution)) return undefined;

  const kinds = mask.maskWhere(tiles, (tile) => (isWall(tile) ? WALL : FLOOR));
  const marks = ends.map((end) => ({
    ...pixelsOf(layout, mask.boxAt(mask.placeOf(tiles, end))),
    name: colourName(colourOf(end)),
    brightness: brightness(colourOf(end)),
  }));
  const clues = cluesIn({ marks, lineEnds: [] }, layout, kinds, []);
  const grid = { width: tiles.width, height: tiles.height, tiles: kinds.data };
  return clues && { ...layout, grid, clues };
}

/** Each tile's place in a palette. Undefined unless they are plain, and no thin walls part them. */
function colourTiles(
  { width, height, colours }: Pixels,
  edges: Mask,
  layout: Layout,
): { palette: number[]; tiles: Mask } | undefined {
  const size = { width: layout.columns.length, height: layout.rows.length };
  const tiles = mask.maskWhere(size, () => 0);
  const palette: number[] = [];
  const seams = new Map<number, boolean>();
  const boxOfTile = (tile: number): mask.Box =>
    pixelsOf(layout, mask.boxAt(mask.placeOf(size, tile)));
  const hasEdge = (box: mask.Box): boolean =>
    mask.countIn(box, width, (at) => edges.data[at] === 1) > 0;
  for (let tile = 0; tile < tiles.data.length; tile++) {
    const box = boxOfTile(tile);
    const { x, y } = mask.centreOf(box);
    if (x >= width || y >= height || hasEdge(mask.grow(box, -(mask.extentOf(box) >> 2))))
      return undefined;
    const colour = colours[y * width + x];
    const known = palette.findIndex((other) => difference(colour, other) <= SAME_COLOUR);
    const kind = (tiles.data[tile] = known < 0 ? palette.push(colour) - 1 : known);
    if (kind >= MAX_COLOURS) return undefined;
    // A ruled line runs between all the tiles of a colour, and a thin wall between only some.
    for (const other of [tile % size.width > 0 ? tile - 1 : -1, tile - size.width]) {
      if (tiles.data[other] !== kind) continue;
      const between = mask.union(mask.boxAt({ x, y }), mask.boxAt(mask.centreOf(boxOfTile(other))));
      const isRuled = hasEdge(between);
      if (seams.get(kind) === !isRuled) return undefined;
      seams.set(kind, isRuled);
    }
  }
  return { palette, tiles };
}
