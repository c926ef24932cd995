// Files that could be mistaken for a maze or for junk, each with what to do about it.
import { MazeError } from '../../maze/errors';

const SIDE = 'N|E|S|W|north|east|south|west|top|right|bottom|left';

/** Each is tried on the start and the end of the file. */
const SIGNS: [sign: RegExp, message: string][] = [
  [/^BM.{2,4}\0\0\0\0/s, 'this is a BMP picture, which we do not read. Save it as a PNG.'],
  [
    /^%PDF-|^\s*(<[?!][^>]*>\s*)*<svg\b|^P[1-6]\s+(#.*\s+)*\d+\s+\d+\s/,
    'this is a picture in PDF, SVG or Netpbm, which we do not read. Save it as a PNG.',
  ],
  [
    /<map\b[^>]*\btilewidth=|"(tilelayer|tiledversion|tilesets)"/,
    'this is a map from the Tiled editor. Export its layer of walls as CSV, and name the walls with --wall.',
  ],
  [
    new RegExp(
      `^.*([,;\t] ?"?(${SIDE})"?){4}\\s*\\n\\W*\\d|^\\W*(x1\\W+y1\\W+x2\\W+y2|x\\W+y)\\W*\\n|(["'](${SIDE})["']: ?(true|false|\\d)[\\s,]*){4}`,
      'i',
    ),
    'this is a wall list, and no grid. Draw it as +--+ lines or as a 0/1 matrix of tiles.',
  ],
  [
    /^\s*version 1(\.0)?\s*\n\d+\s+\S*[^\d\s,;]/,
    'this is a scenario. Run it with maze-tui verify.',
  ],
];

export function refuseUnsupported(text: string): void {
  const sample = text.length > 4000 ? text.slice(0, 2000) + text.slice(-2000) : text;
  const found = SIGNS.find(([sign]) => sign.test(sample.replace(/^\ufeff/, '')));
  if (found) throw new MazeError(found[1]);
}
