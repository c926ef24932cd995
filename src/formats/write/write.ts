import { extname } from 'node:path';
import { namesOf } from '../../maze/tables';
import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { type Maze } from '../../maze/maze';
import { defaultCaption, type Caption } from './caption';
import { Page, type Paper } from './page';
import { PdfWriter } from './pdf';
import { pngBytes } from './png';
import { placeMaze } from './sheet';
import { matrixLoss } from './text';
import { TEXT_WRITERS, type TextFormat } from './text-writers';

export type Format = TextFormat | 'png' | 'pdf';
export const FORMATS: Format[] = [...namesOf(TEXT_WRITERS), 'png', 'pdf'];
export const NO_PATH = new Int32Array(0);

const EXTENSIONS: Record<string, Format> = {
  '': 'text',
  '.txt': 'text',
  '.text': 'text',
  '.maze': 'text',
  '.csv': 'matrix',
  '.matrix': 'matrix',
  '.json': 'json',
  '.svg': 'svg',
  '.png': 'png',
  '.pdf': 'pdf',
};

export function formatByExtension<Name>(
  file: string,
  extensions: Record<string, Name>,
  advice: string,
): Name {
  const format = extensions[extname(file).toLowerCase()];
  if (format) return format;
  throw new MazeError(`No format goes by the extension ${quoted(extname(file))}. Use ${advice}.`);
}

export function formatOfFile(file: string): Format {
  return formatByExtension(file, EXTENSIONS, '.txt, .csv, .json, .svg, .png or .pdf');
}

/** A PDF needs a package that loads late, so it has `mazePdf` instead. */
export function writeMaze(
  maze: Maze,
  format: Format,
  path: Int32Array,
  caption?: Caption,
): Iterable<string | Uint8Array> {
  if (format === 'pdf') throw new Error('A PDF is written by mazePdf.');
  return format === 'png'
    ? [pngBytes(maze, path, caption)]
    : TEXT_WRITERS[format](maze, path, caption);
}

export async function mazePdf(
  maze: Maze,
  paper: Paper,
  path: Int32Array,
  caption: Caption = defaultCaption(maze),
): Promise<Iterable<Uint8Array>> {
  const page = new Page(paper, maze.width > 1.1 * maze.height);
  placeMaze(page, page.caption(caption, page.body), maze, path);
  return (await PdfWriter.open('Maze')).write([page]);
}

/** What a format cannot hold of this maze's tiles, if anything. */
export function lossIn(format: Format, maze: Maze): string | undefined {
  return format === 'matrix' ? matrixLoss(maze) : undefined;
}
