// Finds a board whose tiles are ruled off, whatever lies round it, and takes the colours of its tiles.
import { tileAt } from '../../../maze/maze';
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import { brightness, chroma, difference, median, SAME_COLOUR, type Pixels } from '../colour';
import { boxOfTile, tileUnder, type Layout } from '../layout';
import { bandsThrough, findSquares } from './squares';

export interface Tile {
  box: Box;
  ground: number;
  /** The colour of the dot, line or letter on it, if there is one. */
  figure?: number;
  /** Whether that reaches its rim, as a line does and a letter does not. */
  isCrossed: boolean;
  /** It shows no rules, and was taken in as part of an outer wall. */
  isOuterWall?: boolean;
}

export interface RuledBoard extends Layout {
  tiles: Tile[];
}

export const hasPaint = ({ figure = 0 }: Tile): boolean => chroma(figure) >= 100;
export const hasWriting = (tile: Tile): boolean =>
  !tile.isCrossed && !hasPaint(tile) && difference(tile.figure ?? tile.ground, tile.ground) > 80;

/** `framed` if a bold frame cuts the board out of a larger table. */
export function findRuledBoard(pixels: Pixels): RuledBoard | 'framed' | undefined {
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
  const lines = boldLinesOf(tiles, columns.length, pixels);
  if (lines) return lines === 'frame' ? 'framed' : undefined;
  return { tiles, columns, rows };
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
  const boldness = (colour: number): number => contrast(colour) + chroma(colour);
  const bold = others.sort((a, b) => boldness(b) - boldness(a))[others.length >> 2];
  const figure = others.length > 0.03 * mask.areaOf(middle) ? bold : undefined;
  const isCrossed =
    figure !== undefined &&
    mask.ringOf(outer, width).some((at) => contrast(colours[at]) > contrast(figure) / 2);
  return { box, ground, figure, isCrossed };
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
  const groundOf = (side: number[]): number => median(side.map((tile) => tiles[tile].ground), brightness); // prettier-ignore
  const kindOf = (side: number[]): 'board' | 'outer wall' | 'margin' => {
    const ground = groundOf(side);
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
      const [last, side] = [board, next].map((it) =>
        mask.indicesIn(mask.sidesOf(it)[i], ruled.width),
      );
      const kind = kindOf(side);
      if (kind === 'margin' || (kind === 'outer wall' && kindOf(last) === kind)) return board;
      for (const tile of kind === 'outer wall' ? side : [])
        tiles[tile].isOuterWall = has(tile, groundOf(side)) && !hasPaint(tiles[tile]);
      board = next;
    }
  }, box);
}

/** A rule runs the whole way, and is like the others. A line that is bolder than that is a wall or a frame. */
function boldLinesOf(tiles: Tile[], across: number, pixels: Pixels): 'walls' | 'frame' | undefined {
  const { width, colours } = pixels;
  const inksByRule = new Map<string, number[]>();
  const onLight: number[] = [];
  tiles.forEach((tile, i) => {
    for (const [rule, back, step, aside] of [
      [i % across, 1, 1, width],
      [Math.floor(i / across), across, width, 1],
    ]) {
      const pair = [tiles[i - back], tile];
      if (rule === 0 || pair.some(hasPaint)) continue;
      const [from, to] = pair.map(({ box }) => tileAt(pixels, mask.centreOf(box)));
      const quarter = Math.floor((to - from) / step / 4);
      // A drawn path may cross the rule in one place, so it is measured in three.
      const leastOf = (inkOf: (colour: number) => number): number =>
        Math.min(
          ...[-quarter, 0, quarter].map((offset) => {
            let ink = 0;
            for (let at = from + quarter * step; at < to - quarter * step; at += step)
              ink += inkOf(colours[at + offset * aside]);
            return ink;
          }),
        );
      const ink = leastOf((colour) =>
        Math.min(...pair.map(({ ground }) => difference(colour, ground))),
      );
      if (pair.every(({ ground }) => brightness(ground) > 170))
        onLight.push(leastOf((colour) => Math.max(0, 170 - brightness(colour))));
      const key = `${step} ${rule} ${pair.map(({ ground }) => ground & 0xe0e0e0).join()}`;
      if (!inksByRule.get(key)?.push(ink)) inksByRule.set(key, [ink]);
    }
  });
  const rules = [...inksByRule.values()].filter(({ length }) => length > 1);
  const uneven = rules.filter((inks) => Math.max(...inks) > 1.5 * Math.min(...inks) + 60);
  const usual = onLight.sort((a, b) => b - a)[onLight.length >> 2];
  const hasFrame =
    onLight.filter((ink) => ink > 2 * usual + 100).length >=
    Math.min(across, tiles.length / across) / 2;
  return uneven.length > rules.length / 4 ? 'walls' : hasFrame ? 'frame' : undefined;
}
