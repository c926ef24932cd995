// A trace as a picture, still or moving.
import type { Figure } from '../formats/write/figure';
import { pngOf } from '../formats/write/png';
import { svgOf } from '../formats/write/svg';
import { Board } from './board';
import { GifWriter } from './gif';
import { pageOf } from './page';
import { keyFor } from './panel';
import type { Pieces, Run } from './run';

/** A longer search has several rounds to a frame. */
const MOST_FRAMES = 100;
const MS = { whole: 15_000, slowest: 900, first: 1200, last: 3500 };

function* still(run: Run): Pieces<Figure> {
  const board = new Board(run, 'print');
  yield* board.advance(run.last);
  return pageOf(board);
}

export function* svgPicture(run: Run): Pieces {
  yield* svgOf(yield* still(run));
}

export function* pngPicture(run: Run): Pieces {
  yield pngOf(yield* still(run));
}

export function* gifPicture(run: Run): Pieces {
  const board = new Board(run, 'slide');
  const key = keyFor(board);
  const gif = new GifWriter(board.layout.width, board.layout.height);
  const frames = Math.min(run.last, MOST_FRAMES);
  const pace = Math.min(MS.slowest, MS.whole / frames);
  yield gif.frame(pageOf(board, key), MS.first);
  for (let frame = 1; frame <= frames; frame++) {
    yield* board.advance(Math.round((run.last * frame) / frames));
    yield gif.frame(pageOf(board, key), frame < frames ? pace : MS.last);
  }
  yield gif.end();
}
