// What lies round a board can show that it is only a part of the maze.
import { WALL } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import type { Inks } from './inks';
import { blockMosaic, DARK_TILE, LIGHT_TILE, type Board } from './mosaic';
import { meanWidth, type Band } from './rhythm';

/** A stroke of a letter could fill a tile of fewer pixels. */
const MIN_WIDTH = 6;

/**
 * Whether whole tiles of both shades lie outside a board, where a margin has only one. An empty row of an
 * open board looks like the gap before a caption.
 */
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
    Array.from({ length: Math.floor((room + 0.5) / period) }, (_, i) => {
      const shift = direction * (i + 1) * period;
      return { ...band, from: band.from + shift, to: band.to + shift };
    });
  return [
    ...copies(first, first.from, -1).reverse(),
    ...bands,
    ...copies(last, length - last.to, 1),
  ];
}

/**
 * Whether a maze of blocks is only a part of one. The inside of a maze is a maze in the other shade, on
 * which the two real entrances stand as spurs. A corridor straight across cuts a maze in two, and leaves
 * the wall of the other half along one side, where a frame would lie along all four.
 */
export function* isPartOfMaze(inks: Inks, board: Board, wallTone: number): Work<boolean> {
  const { width, height, tiles } = board.grid;
  const edges = [
    (y: number): number => y * width,
    (y: number): number => y * width + width - 1,
    (x: number): number => x,
    (x: number): number => (height - 1) * width + x,
  ];
  const near = yield* blocksBeside(inks, board, wallTone, 1);
  const spurs = near.flatMap((blocks, side) =>
    blocks.filter((i) => tiles[edges[side](i)] === WALL),
  );
  if (spurs.length === 2) return true;
  const far = yield* blocksBeside(inks, board, wallTone, 2);
  return far.filter(({ length }, side) => length > 0.7 * (side < 2 ? height : width)).length === 1;
}

/** For the left, right, top and bottom: where along it a whole tile, so far out, is not floor. */
function* blocksBeside(
  inks: Inks,
  { columns, rows }: Board,
  wallTone: number,
  distance: number,
): Work<number[][]> {
  const outside = (bands: Band[], length: number): (Band | undefined)[] => {
    const all = continued(bands, length);
    const first = all.indexOf(bands[0]);
    return [all[first - distance], all[first + bands.length - 1 + distance]];
  };
  const strips = [
    ...outside(columns, inks.width).map((band) => band && [[band], rows]),
    ...outside(rows, inks.height).map((band) => band && [columns, [band]]),
  ];
  const floorTone = wallTone === DARK_TILE ? LIGHT_TILE : DARK_TILE;
  const sides: number[][] = [];
  for (const strip of strips) {
    const { tones = [], blots = [] } = strip ? yield* blockMosaic(inks, strip[0], strip[1]) : {};
    sides.push([...tones.keys()].filter((i) => tones[i] !== floorTone && !blots[i]));
  }
  return sides;
}
