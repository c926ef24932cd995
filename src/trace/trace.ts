// A search round by round, as a table or a picture. The command and the lab both come in here.
import type { TraceFormat } from './formats';
import { layoutFor, numberedSize } from './layout';
import { gifPicture, pngPicture, svgPicture } from './pictures';
import { PAUSE, Run, searchOf, SLICE, type Pieces, type Subject } from './run';
import { csvTable, jsonTable, markdownTable, textTable } from './tables';

export interface TraceRequest extends Subject {
  format: TraceFormat;
  /** The round at which to stop. By default, and at most, the search's last. */
  round?: number;
}

const WRITERS: Record<TraceFormat, (run: Run) => Pieces> = {
  text: textTable,
  markdown: markdownTable,
  csv: csvTable,
  json: jsonTable,
  svg: svgPicture,
  png: pngPicture,
  gif: gifPicture,
};

/** Makes each piece only when it is asked for. While it merely works, the pieces are empty. */
export function* writeTrace(request: TraceRequest, onProgress?: (share: number) => void): Pieces {
  const run = new Run(request, yield* lastRound(request));
  for (const piece of WRITERS[request.format](run)) {
    onProgress?.(run.search.round / (run.last || 1));
    yield piece;
  }
}

/** The search is run once beforehand, because its length sets the pace of a GIF and of progress. */
function* lastRound(request: TraceRequest): Pieces<number> {
  const { round = Infinity } = request;
  const search = searchOf(request);
  while (!search.done && search.round < round) {
    search.run(Math.min(SLICE, round - search.round));
    yield PAUSE;
  }
  return search.round;
}

/** What to tell the user if the picture leaves the numbers out. */
export function traceNote({ maze, format }: TraceRequest): string | undefined {
  if (format !== 'svg' && format !== 'png' && format !== 'gif') return undefined;
  const medium = format === 'gif' ? 'slide' : 'print';
  if (layoutFor(maze, medium).hasNumbers) return undefined;
  const { width, height } = numberedSize(medium);
  return `The picture has no F, G and H on its tiles: they fit up to ${width}×${height} tiles, and this board has ${maze.width}×${maze.height}.`;
}
