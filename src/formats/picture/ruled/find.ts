// Finds a board whose tiles are ruled off, whatever lies round it, and takes the colours of its tiles.
import { tileAt } from '../../../maze/maze';
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import { brightness, difference, median, SAME_COLOUR, type Pixels } from '../image/colour';
import { boxOfTile, tileUnder, type Layout } from '../layout';
import { boldLinesOf } from './lines';
import { bandsThrough, findSquares } from './squares';
import { hasPaint, tileIn, type Tile } from './tile';

export interface RuledBoard extends Layout {
  tiles: Tile[];
}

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
    // A few tiles may have any colour, where writing covers them.
    const least = Math.max(alike.length / 2, 1, inner.length / 100);
    return unruled.length > least ? 'outer wall' : 'margin';
  };
  return (['top', 'left', 'right', 'bottom'] as const).reduce((board, name, i) => {
    for (;;) {
      const next = { ...board, [name]: mask.grow(board, 1)[name] };
      if (!mask.encloses(mask.boxOf(ruled), next)) return board;
      const [last, side] = [board, next].map((it) =>
        mask.indicesIn(mask.sidesOf(it)[i], ruled.width),
      );
      const [kind, ground] = [kindOf(side), groundOf(side)];
      if (kind === 'margin' || (kind === 'outer wall' && kindOf(last) === kind)) return board;
      for (const tile of kind === 'outer wall' ? side : [])
        tiles[tile].isOuterWall = has(tile, ground) && !hasPaint(tiles[tile]);
      board = next;
    }
  }, box);
}
