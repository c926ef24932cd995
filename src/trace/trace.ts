// A search round by round, as a table or a picture. The entry point for the command and the lab.
import { Page, type Paper } from '../formats/write/page';
import { PdfWriter } from '../formats/write/pdf';
import { MazeError } from '../maze/errors';
import type { TraceFormat } from './formats';
import { layoutFor, numberedSize } from './slide-layout';
import { gifPicture, pngPicture, still, svgPicture } from './pictures';
import {
  PAUSE,
  TracedSearch,
  searchOf,
  ROUNDS_PER_PAUSE,
  type ChunkStream,
  type SearchTask,
} from './traced-search';
import { csvTable, jsonTable, markdownTable, textTable } from './tables';
import { taskText } from './words';

export interface TraceRequest extends SearchTask {
  format: TraceFormat;
  /** The round at which to stop. By default, and at most, the search's last. */
  round?: number;
}

const WRITERS: Record<Exclude<TraceFormat, 'pdf'>, (run: TracedSearch) => ChunkStream> = {
  text: textTable,
  markdown: markdownTable,
  csv: csvTable,
  json: jsonTable,
  svg: svgPicture,
  png: pngPicture,
  gif: gifPicture,
};

/** Makes each chunk only when it is asked for. While it is only searching, the chunks are empty. */
export function* writeTrace(
  request: TraceRequest,
  onProgress?: (share: number) => void,
): ChunkStream {
  if (request.format === 'pdf') throw new MazeError('Only solve --trace writes a search as a PDF.');
  const run = new TracedSearch(request, yield* lastRound(request));
  for (const chunk of WRITERS[request.format](run)) {
    onProgress?.(run.search.round / (run.last || 1));
    yield chunk;
  }
}

/** The picture of the last round, on a page. A PDF needs a package that loads late. */
export async function tracePdf(request: TraceRequest, paper: Paper): Promise<ChunkStream> {
  const pdf = await PdfWriter.open(taskText(request));
  function* chunks(): ChunkStream {
    const slide = yield* still(new TracedSearch(request, yield* lastRound(request)));
    const page = new Page(paper, slide.width > slide.height);
    page.place(slide, page.body);
    yield* pdf.write([page]);
  }
  return chunks();
}

/** The search is run once beforehand, because its length sets the pace of a GIF and of progress. */
function* lastRound(request: TraceRequest): ChunkStream<number> {
  const { round = Infinity } = request;
  const search = searchOf(request);
  while (!search.done && search.round < round) {
    search.run(Math.min(ROUNDS_PER_PAUSE, round - search.round));
    yield PAUSE;
  }
  return search.round;
}

/** What to tell the user if the picture leaves the numbers out. */
export function traceNote({ maze, format }: TraceRequest): string | undefined {
  if (!['svg', 'png', 'pdf', 'gif'].includes(format)) return undefined;
  const medium = format === 'gif' ? 'slide' : 'print';
  if (layoutFor(maze, medium).hasNumbers) return undefined;
  const { width, height } = numberedSize(medium);
  return `The picture has no F, G and H on its tiles: they fit up to ${width}×${height} tiles, and this board has ${maze.width}×${maze.height}.`;
}
