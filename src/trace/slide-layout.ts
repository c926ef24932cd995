// Where things lie in a picture of a search. Lengths are those of a 1280×720 slide, times `scale`.
import type { Ruler } from '../formats/write/figure';
import type { Grid } from '../maze/maze';

export type Medium = 'slide' | 'print';

export const MARGIN = 32;
export const PANEL = { width: 250, height: 520, gap: 36 };
const BOARD = { left: 76, top: 132, width: 886, minWidth: 480, below: 68 };
const MAX_TILE = 104;

/** The room for the board, and the most tiles across and down that have room for numbers. */
const MEDIA = {
  slide: { height: PANEL.height, numbered: { width: 17, height: 10 } },
  print: { height: BOARD.width, numbered: { width: 49, height: 49 } },
};
/** The least pixels along a printed tile that has numbers. */
const PRINTED_TILE = 72;

export interface SlideLayout {
  scale: number;
  width: number;
  height: number;
  hasNumbers: boolean;
  /** The board is drawn in squares, each of one tile or, where pixels run out, of block×block. */
  block: number;
  squares: { width: number; height: number };
  /** Pixels along a square. */
  side: number;
  ruler: Ruler;
  panel: { x: number; y: number };
}

export function numberedSize(medium: Medium): { width: number; height: number } {
  return MEDIA[medium].numbered;
}

export function layoutFor(grid: Grid, medium: Medium): SlideLayout {
  const { height: room, numbered } = MEDIA[medium];
  const hasNumbers = grid.width <= numbered.width && grid.height <= numbered.height;
  const tile = Math.min(MAX_TILE, BOARD.width / grid.width, room / grid.height);
  const scale =
    medium === 'slide' ? 1 : Math.max(2, hasNumbers ? Math.ceil(PRINTED_TILE / tile) : 0);
  const side = Math.max(1, Math.floor(tile * scale));
  const block = Math.ceil(1 / (tile * scale));
  const squares = { width: Math.ceil(grid.width / block), height: Math.ceil(grid.height / block) };

  const across = Math.max(BOARD.minWidth * scale, squares.width * side);
  const down = Math.max(PANEL.height * scale, squares.height * side);
  const left = BOARD.left * scale + ((across - squares.width * side) >> 1);
  const top = BOARD.top * scale;
  const panel = { x: across + (BOARD.left + PANEL.gap) * scale, y: top };
  return {
    scale,
    width: panel.x + (PANEL.width + MARGIN) * scale,
    height: top + down + BOARD.below * scale,
    hasNumbers,
    block,
    squares,
    side,
    ruler: { x: (column) => left + column * side, y: (row) => top + row * side },
    panel,
  };
}
