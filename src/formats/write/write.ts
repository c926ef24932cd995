import { extname } from 'node:path';
import { namesOf } from '../../maze/tables';
import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { type Maze } from '../../maze/maze';
import { pngBytes } from './png';
import { matrixLoss } from './text';
import { TEXT_WRITERS, type TextFormat } from './text-writers';

export type Format = TextFormat | 'png';
export const FORMATS: Format[] = [...namesOf(TEXT_WRITERS), 'png'];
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
  return formatByExtension(file, EXTENSIONS, '.txt, .csv, .json, .svg or .png');
}

export function writeMaze(
  maze: Maze,
  format: Format,
  path: Int32Array,
): Iterable<string | Uint8Array> {
  return format === 'png' ? [pngBytes(maze, path)] : TEXT_WRITERS[format](maze, path);
}

/** What a format cannot hold of this maze's tiles, if anything. */
export function lossIn(format: Format, maze: Maze): string | undefined {
  return format === 'matrix' ? matrixLoss(maze) : undefined;
}
