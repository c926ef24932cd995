// Finds a board whose tiles are ruled off, whatever lies round it, and takes the colours of its tiles.
import { tileAt } from '../../../maze/maze';
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import { brightness, chroma, difference, median, SAME_COLOUR, type Pixels } from '../colour';
import { boxOfTile, tileUnder, type Layout } from '../layout';
import { bandsThrough, EDGE, findSquares } from './squares';

export interface Tile {
  box: Box;
  ground: number;
  /** The colour of the dot, line or letter on it, if there is one. */
  figure?: number;
}

export interface RuledBoard extends Layout {
  tiles: Tile[];
}

const hasPaint = ({ figure = 0 }: Tile): boolean => chroma(figure) >= 100;

export function findRuledBoard(pixels: Pixels): RuledBoard | undefined {
  const { width, height } = pixels;
  const squares = findSquares(pixels);
  if (100 * mask.sizeOf(squares) < width * height) return undefined;
  const across = squares.map(({ left, right }) => [left, right + 1]);
  const down = squares.map(({ top, bottom }) => [top, bottom + 1]);
  const layout = { columns: bandsThrough(across, width), rows: bandsThrough(down, height) };
  const ruled = mask.maskWhere(
    { width: layout.columns.length, height: layout.rows.length },
    () => 0,
  );
  for (const square of ruled.data.length > 0 ? squares : [])
    ruled.data[tileAt(ruled, tileUnder(layout, mask.centreOf(square)))] = 1;
  const box = mask.boundsOf(ruled, (tile) => ruled.data[tile] === 1);
  if (!box || squares.length < 0.3 * mask.areaOf(box)) return undefined;

  const all = Array.from(ruled.data, (_, tile) => tileIn(boxOfTile(layout, tile), pixels));
  const board = withUnruledSides(box, ruled, all);
  const tiles = mask.indicesIn(board, ruled.width).map((tile) => all[tile]);
  const columns = layout.columns.slice(board.left, board.right);
  const rows = layout.rows.slice(board.top, board.bottom);
  return hasThinWalls(tiles, columns.length, pixels) ? undefined : { tiles, columns, rows };
}

function tileIn(box: Box, { width, colours }: Pixels): Tile {
  const side = Math.min(mask.widthOf(box), mask.heightOf(box));
  const [outer, inner, middle] = [0.11, 0.16, 0.2].map((it) =>
    mask.grow(box, -Math.round(it * side)),
  );
  // Dots and lines keep clear of the corners.
  const corners = [outer, inner].flatMap(({ left, top, right, bottom }) =>
    [top, bottom - 1].flatMap((y) => [colours[y * width + left], colours[y * width + right - 1]]),
  );
  const ground = median(corners, brightness);
  const contrast = (colour: number): number => difference(colour, ground);
  const others: number[] = [];
  mask.eachIn(middle, width, (at) => contrast(colours[at]) > 40 && others.push(colours[at]));
  // Much of a thin figure is its soft edge.
  const bold = others.sort((a, b) => contrast(b) - contrast(a))[others.length >> 2];
  return { box, ground, figure: others.length > 0.03 * mask.areaOf(middle) ? bold : undefined };
}

/** Walls may show no rules, and a drawn path cuts its tiles in two, so a board may go on beyond its squares. */
function withUnruledSides(box: Box, ruled: Mask, tiles: Tile[]): Box {
  const inner = mask.indicesIn(box, ruled.width);
  const grounds = [...new Set(inner.map((tile) => tiles[tile].ground & 0xf8f8f8))];
  const has = (tile: number, ground: number): boolean =>
    difference(tiles[tile].ground, ground) <= SAME_COLOUR;
  const isOfBoard = (tile: number): boolean =>
    (tiles[tile].figure === undefined || hasPaint(tiles[tile])) &&
    grounds.some((it) => has(tile, it));
  // A gap or an end may be in any side.
  const areAll = (side: number[], test: (tile: number) => boolean): boolean =>
    side.filter(test).length >= Math.max(side.length - 2, 0.7 * side.length);
  const kindOf = (side: number[]): 'board' | 'outer wall' | 'margin' => {
    const ground = median(side.map((tile) => tiles[tile].ground), brightness); // prettier-ignore
    if (!areAll(side, (tile) => has(tile, ground) && !hasPaint(tiles[tile])))
      return areAll(side, isOfBoard) ? 'board' : 'margin';
    const alike = inner.filter((tile) => has(tile, ground));
    const unruled = alike.filter((tile) => !ruled.data[tile]);
    return unruled.length > Math.max(alike.length / 2, 1) ? 'outer wall' : 'margin';
  };
  return (['top', 'left', 'right', 'bottom'] as const).reduce((board, name, i) => {
    for (;;) {
      const next = { ...board, [name]: mask.grow(board, 1)[name] };
      if (!mask.encloses(mask.boxOf(ruled), next)) return board;
      const [last, kind] = [board, next].map((it) =>
        kindOf(mask.indicesIn(mask.sidesOf(it)[i], ruled.width)),
      );
      if (kind === 'margin' || (kind === 'outer wall' && last === kind)) return board;
      board = next;
    }
  }, box);
}

/** A rule runs the whole way. Lines that are bolder between some tiles of a colour than others are walls. */
function hasThinWalls(tiles: Tile[], across: number, pixels: Pixels): boolean {
  const { width, colours } = pixels;
  const inksByRule = new Map<string, number[]>();
  tiles.forEach(({ box, ground }, tile) => {
    for (const [rule, other, step, aside] of [
      [tile % across, tile - 1, 1, width],
      [Math.floor(tile / across), tile - across, width, 1],
    ]) {
      if (
        rule === 0 ||
        difference(tiles[other].ground, ground) > EDGE ||
        [tile, other].some((it) => hasPaint(tiles[it]))
      )
        continue;
      const [from, to] = [tiles[other].box, box].map((it) => tileAt(pixels, mask.centreOf(it)));
      const quarter = Math.floor((to - from) / step / 4);
      const inkAt = (offset: number): number => {
        let ink = 0;
        for (let at = from + quarter * step; at < to - quarter * step; at += step)
          ink += difference(colours[at + offset * aside], ground);
        return ink;
      };
      // A drawn path may cross the rule in one place.
      const ink = Math.min(inkAt(-quarter), inkAt(0), inkAt(quarter));
      const key = `${step} ${rule} ${ground & 0xe0e0e0}`;
      if (!inksByRule.get(key)?.push(ink)) inksByRule.set(key, [ink]);
    }
  });
  const rules = [...inksByRule.values()].filter(({ length }) => length > 1);
  const uneven = rules.filter((inks) => Math.max(...inks) > 1.5 * Math.min(...inks) + 60);
  return uneven.length > rules.length / 4;
}
