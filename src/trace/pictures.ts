// A trace as a picture, still or moving.
import type { Figure } from '../formats/write/figure';
import { pngOf } from '../formats/write/png';
import { svgOf } from '../formats/write/svg';
import { GifWriter } from './gif';
import { Page } from './page';
import { PAUSE, SLICE, type Pieces, type Run } from './run';

/** A longer search has several rounds to a frame. */
const MOST_FRAMES = 100;
const MS = { whole: 15_000, slowest: 900, first: 1200, last: 3500 };

function* advance(run: Run, page: Page, round: number): Pieces {
  while (run.search.round < round && run.step()) {
    page.board.update();
    if (run.search.round % SLICE === 0) yield PAUSE;
  }
}

function* still(run: Run): Pieces<Figure> {
  const page = new Page(run, 'print');
  yield* advance(run, page, run.last);
  return page.figure();
}

export function* svgPicture(run: Run): Pieces {
  yield* svgOf(yield* still(run));
}

export function* pngPicture(run: Run): Pieces {
  yield pngOf(yield* still(run));
}

export function* gifPicture(run: Run): Pieces {
  const page = new Page(run, 'slide');
  const gif = new GifWriter(page.layout.width, page.layout.height);
  const frames = Math.min(run.last, MOST_FRAMES);
  const pace = Math.min(MS.slowest, MS.whole / frames);
  yield gif.frame(page.figure(), MS.first);
  for (let frame = 1; frame <= frames; frame++) {
    yield* advance(run, page, Math.round((run.last * frame) / frames));
    yield gif.frame(page.figure(), frame < frames ? pace : MS.last);
  }
  yield gif.end();
}
