// A trace as a picture, still or moving.
import type { Figure } from '../formats/write/figure';
import { pngOf } from '../formats/write/png';
import { svgOf } from '../formats/write/svg';
import { BoardPainter } from './board-painter';
import { GifWriter } from './gif';
import { slideOf } from './slide';
import { legendFor } from './panel';
import type { ChunkStream, TracedSearch } from './traced-search';

/** A longer search has several rounds to a frame. */
const MAX_FRAMES = 100;
const MS = { whole: 15_000, slowest: 900, first: 1200, last: 3500 };

export function* still(run: TracedSearch): ChunkStream<Figure> {
  const board = new BoardPainter(run, 'print');
  yield* board.advance(run.last);
  return slideOf(board);
}

export function* svgPicture(run: TracedSearch): ChunkStream {
  yield* svgOf(yield* still(run));
}

export function* pngPicture(run: TracedSearch): ChunkStream {
  yield pngOf(yield* still(run));
}

export function* gifPicture(run: TracedSearch): ChunkStream {
  const board = new BoardPainter(run, 'slide');
  const legend = legendFor(board);
  const gif = new GifWriter(board.layout.width, board.layout.height);
  const frames = Math.min(run.last, MAX_FRAMES);
  const pace = Math.min(MS.slowest, MS.whole / frames);
  yield gif.frame(slideOf(board, legend), MS.first);
  for (let frame = 1; frame <= frames; frame++) {
    yield* board.advance(Math.round((run.last * frame) / frames));
    yield gif.frame(slideOf(board, legend), frame < frames ? pace : MS.last);
  }
  yield gif.end();
}
