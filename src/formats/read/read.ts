// Reads any kind of maze file that is text. To add a kind, write its reader and list it here.
import { MazeError } from '../../maze/errors';
import { readCharacters } from './characters';
import { readDrawing } from './drawing';
import { readHex } from './hex';
import { readJson } from './json';
import { Source } from './lines';
import { readList } from './list';
import { interpret } from './meaning';
import { readMovingAi } from './movingai';
import { readOwnText } from './own-text';
import type { Reading, ReadOptions } from './reading';
import { withStatedEnds } from './stated-ends';
import { Table } from './table';
import { tidy } from './tidy';
import { readUnderscores } from './underscores';
import { refuseUnsupported } from './unsupported';
import { readValues } from './values';

/**
 * Returns undefined for a file of another kind. Otherwise it returns the maze, or a table of
 * symbols whose meanings `interpret` is to find.
 */
type Format = (source: Source, options: ReadOptions) => Reading | Table | undefined;

/** The first that knows the file reads it. What none of them knows is a grid of characters. */
const FORMATS: Format[] = [
  readJson,
  readOwnText,
  readList,
  readMovingAi,
  readHex,
  readUnderscores,
  readDrawing,
  readValues,
];

export function readMaze(text: string, options: ReadOptions = {}): Reading {
  refuseUnsupported(text);
  const source = new Source(tidy(text));
  let found: Reading | Table | undefined;
  for (const format of FORMATS) found ??= format(source, options);
  found ??= readCharacters(source, options);
  if (found instanceof Table)
    return withStatedEnds(interpret(found, options), found.captions, options.rowFirst);
  if (options.startSymbol ?? options.goalSymbol)
    throw new MazeError('this kind of file marks its own ends. Give others as x,y.');
  if (options.wall === undefined && options.floor === undefined) return found;
  return { ...found, notes: ['--wall and --floor do not apply to this kind of file.'] };
}
