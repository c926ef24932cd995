// Reads any kind of maze file that is text. To add a kind, write its reader and list it here.
import { MazeError } from '../../maze/errors';
import { readCharacters } from './characters';
import { readDrawing, readUnderscores } from './drawing';
import { readHex } from './hex';
import { readJson } from './json';
import { Source, tidy } from './lines';
import { readList } from './list';
import { interpret } from './meaning';
import { readMovingAi } from './movingai';
import { WALL_LIST } from './no-grid';
import { readOwnText } from './own-text';
import type { Reading, ReadOptions } from './reading';
import { Table } from './table';
import { readValues } from './values';

/** Returns a maze, a table of symbols for `interpret`, or undefined for a file of another kind. */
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

const NUMBERED =
  'the rows or the columns are numbered. Remove the numbers, or if they are costs, put commas between the tiles.';

/** Files that would pass for a grid or for junk, by a sign in their first lines. */
const UNSUPPORTED: [sign: RegExp, message: string][] = [
  [/^%PDF-|<svg\b|^P[1-6]\s+[#\d]/, 'this is a picture in PDF, SVG or Netpbm. Save it as a PNG.'],
  [
    /\btile(width|layer|dversion|sets)["=]/,
    'this is a map from the Tiled editor. Export its layer of walls as CSV, and name the walls with --wall.',
  ],
  [/^.*([,;\t] ?"?([NESW]|north|east|south|west)"?){4}\s*\n\W*\d|^\W*(x1?\W+y1?\W)/i, WALL_LIST],
  [/^\[\d+, ?\d+\]\s+\(\d+, ?\d+\)/, WALL_LIST],
  [/^ *1[:| ](?!.*[a-z]{4} ) *[\p{P}\p{S}XWSG]\D{3,}^ *2[:| ]\D{4,}^ *3[:| ]\D{4}/mu, NUMBERED],
  [/^ *(0 *)?1 *2 *3 *4[\d ]*(\r?\n *[\p{P}\p{S}XWSG][^\d\r\n]{3,}$){2}/mu, NUMBERED],
  [/^\s*version 1(\.0)?\s+\d+\s+\S*[a-z]/, 'this is a scenario. Run it with maze-tui verify.'],
];

export function readMaze(text: string, options: ReadOptions = {}): Reading {
  const head = text.slice(0, 2000);
  for (const [sign, message] of UNSUPPORTED) if (sign.test(head)) throw new MazeError(message);
  const source = new Source(tidy(text));
  let found: Reading | Table | undefined;
  for (const format of FORMATS) found ??= format(source, options);
  found ??= readCharacters(source, options);
  if (found instanceof Table) return interpret(found, options);
  if (options.startSymbol ?? options.goalSymbol)
    throw new MazeError('this kind of file marks its own ends. Give others as x,y.');
  if (options.wall === undefined && options.floor === undefined) return found;
  return { ...found, notes: ['--wall and --floor do not apply to this kind of file.'] };
}
