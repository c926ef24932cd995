// An empty row of an open board looks like the gap before a caption, so a part may pass for the whole.
import type { Work } from '../../maze/work';
import type { Inks } from './inks';
import { blockMosaic, DARK_TILE, LIGHT_TILE, type Board } from './mosaic';
import { meanWidth, type Band } from './rhythm';

/** A stroke of a letter could fill a tile of fewer pixels. */
const MIN_WIDTH = 6;

/** Whether whole tiles of both shades lie outside a board, where a margin has only one. */
export function* goesOnBeyond(inks: Inks, board: Board): Work<boolean> {
  if (Math.min(meanWidth(board.columns), meanWidth(board.rows)) < MIN_WIDTH) return false;
  const [columns, rows] = [
    continued(board.columns, inks.width),
    continued(board.rows, inks.height),
  ];
  const { tones, blots } = yield* blockMosaic(inks, columns, rows);
  const [ownColumns, ownRows] = [new Set(board.columns), new Set(board.rows)];
  const isOwn = (tile: number): boolean =>
    ownColumns.has(columns[tile % columns.length]) &&
    ownRows.has(rows[Math.floor(tile / columns.length)]);
  return [LIGHT_TILE, DARK_TILE].every((shade) =>
    tones.some((tone, tile) => tone === shade && !blots[tile] && !isOwn(tile)),
  );
}

/** The bands, with more at the same spacing on both sides, as far as the picture goes. */
function continued(bands: Band[], length: number): Band[] {
  const [first, last] = [bands[0], bands[bands.length - 1]];
  const period = (last.from - first.from) / (bands.length - 1);
  const copies = (band: Band, room: number, direction: number): Band[] =>
    Array.from({ length: Math.floor(room / period) }, (_, i) => {
      const shift = direction * (i + 1) * period;
      return { ...band, from: band.from + shift, to: band.to + shift };
    });
  return [
    ...copies(first, first.from, -1).reverse(),
    ...bands,
    ...copies(last, length - last.to, 1),
  ];
}
