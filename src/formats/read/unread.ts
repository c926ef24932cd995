// Files that we know and do not read, each with what to do about it.
import { MazeError } from '../../maze/errors';

const picture = (name: string): string =>
  `this is a picture in the ${name} format, which we do not read. Save it as a PNG.`;
const TILED =
  'this is a map from the Tiled editor. Export its layer of walls as CSV, and name the walls with --wall.';
const WALL_LIST =
  'this is a wall list, which names walls or cells one by one. Draw it as +--+ lines or as a 0/1 matrix of tiles.';

/** Each is tried on the start of the file, decoded as text. */
/* eslint-disable no-control-regex */
const SIGNS: [sign: RegExp, message: string][] = [
  [
    /^.PNG\r?\n|^\ufffd{3,4}\0.(JFIF|Exif)/s,
    'this is a picture, in binary. The maze-tui command reads it from the file.',
  ],
  [/^GIF8[79]a/, picture('GIF')],
  [/^BM.{2,4}\0\0\0\0/s, picture('BMP')],
  [/^RIFF.{2,4}WEBP/s, picture('WebP')],
  [/^(II\*\0|MM\0\*)/, picture('TIFF')],
  [/^\0\0\0.ftyp(hei|mif|avi)/s, picture('HEIC or AVIF')],
  [
    /^P(4\s|[2356]\s+(#.*\r?\n\s*)*\d+\s+\d+\s+(#.*\r?\n\s*)*\d+\s*\n|7\s+WIDTH)/,
    picture('PBM, PGM or PPM'),
  ],
  [/^\s*(<[?!][^>]*>\s*)*<svg\b/, picture('SVG')],
  [/^%PDF-/, 'this is a PDF. Save the picture of the maze in it as a PNG.'],
  [
    /^(PK\x03\x04|\ufffd{2}\x11)/,
    'this is a workbook, a document or an archive. Save the maze in it as CSV or text.',
  ],
  [/^\x1f\ufffd\x08/, 'this file is compressed. Unpack it first.'],
  [/^\ufffdNUMPY/, 'this is a binary NumPy array. Write it as text with numpy.savetxt.'],
  [/^\{\\rtf/, 'this is rich text. Save it as plain text.'],
  [/<map\b[^>]*\btilewidth=|"(tilelayer|tiledversion|tilesets)"/, TILED],
  [
    /^\W*(\w+\W+){0,3}(?:(?:[NESW]|north|east|south|west|top|right|bottom|left)\b"?\s*[,;\t]\s*"?){3}([NESW]|north|east|south|west|top|right|bottom|left)\b\W*\n\W*\d/i,
    WALL_LIST,
  ],
  [
    /(["'](N|E|S|W|north|east|south|west|top|right|bottom|left)["']\s*:\s*([01]|true|false)\b[\s,]*){4}/i,
    WALL_LIST,
  ],
  [/^\W*(x1\W+y1\W+x2\W+y2|x\W+y|row\W+col(umn)?)\W*\n\W*\d/i, WALL_LIST],
  [
    /^\s*version 1(\.0)?\s*\n(\s*$|\d+\s+\S*[^\d\s,;])/,
    'this is a scenario file, not a maze. Run it with maze-tui verify.',
  ],
  [
    /"found"\s*:.*"expanded"\s*:/s,
    'this is a solution, which holds no walls. Use the JSON from maze-tui generate.',
  ],
];

export function refuseKnown(text: string): void {
  // Tiled writes its own name after the tiles.
  const sample = text.length > 4000 ? text.slice(0, 2000) + text.slice(-2000) : text;
  const found = SIGNS.find(([sign]) => sign.test(sample.replace(/^\ufeff/, '')));
  if (found) throw new MazeError(found[1]);
}
