// All that can be placed in a room. A new piece appears here by itself.
import { FIXTURE_KINDS, ITEM_KINDS, MONSTER_KINDS, type PieceKind } from '../../game/engine/level';
import { EXIT_SYMBOL, HERO_SYMBOL, PIECES, PORTAL_SYMBOLS } from '../../game/engine/level-text';
import { FLOOR_SYMBOL, MUD_SYMBOL, WALL_SYMBOL } from '../../game/puzzles/draft';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { padded, wrapped } from '../draw/text';
import { DESIGNS, type Design } from '../draw/tiles';
import { LOOKS, PIECE_LOOKS, PORTAL_LOOKS } from '../level/looks';
import { drawSample, PLAIN_ROOM } from '../level/room-view';

export interface Brush {
  /** Its character in a file, which is also its key. */
  symbol: string;
  name: string;
  design: Design;
  about: string;
}

function brush(symbol: string, name: string, design: Design, about: string): Brush {
  return { symbol, name, design, about };
}

function brushOf(kind: PieceKind): Brush {
  return brush(PIECES[kind].symbol, kind, PIECE_LOOKS[kind].design, PIECE_LOOKS[kind].about);
}

export const BRUSHES: Brush[] = [
  brush(WALL_SYMBOL, 'wall', DESIGNS.wall, 'stops everyone'),
  brush(FLOOR_SYMBOL, 'floor', DESIGNS.floor, 'clears a tile'),
  brush(MUD_SYMBOL, 'mud', PIECE_LOOKS.mud.design, PIECE_LOOKS.mud.about),
  brush(HERO_SYMBOL, 'hero', LOOKS.hero, 'where you begin'),
  brush(EXIT_SYMBOL, 'exit', LOOKS.openExit, 'where you must get to'),
  ...[...MONSTER_KINDS, ...FIXTURE_KINDS, ...ITEM_KINDS].map(brushOf),
  ...PORTAL_SYMBOLS.map((symbol, i) =>
    brush(symbol, 'portal', PORTAL_LOOKS[i], `${PIECE_LOOKS.portal.about}. Place two`),
  ),
];

export function brushFor(symbol: string): Brush | undefined {
  return BRUSHES.find((any) => any.symbol === symbol);
}

/** The columns that it needs with the names of the pieces, and without. */
export const PALETTE_WIDTHS = { named: 26, bare: 18 };
const ABOUT_ROWS = 6;
const PICTURE = { width: 6, height: 3 };
const CELL_WIDTHS = { named: 14, bare: 6 };

/** In columns, with what the chosen brush does beneath. */
export function drawPalette(
  frame: Frame,
  box: Box,
  chosen: string,
  choose: (symbol: string) => void,
): void {
  const theme = frame.theme.tinted(PLAIN_ROOM.tint);
  const isNamed = box.width >= PALETTE_WIDTHS.named;
  const width = CELL_WIDTHS[isNamed ? 'named' : 'bare'];
  const rows = Math.ceil(BRUSHES.length / (isNamed ? 2 : 3));
  // Where there is room, an empty line keeps the samples from running together.
  const pitch = box.height >= 2 * rows + 5 ? 2 : 1;
  const spare = box.height - pitch * rows - ABOUT_ROWS;
  const top = box.y + Math.max(0, (spare + 2) >> 1);
  const heading = isNamed ? 'Type a symbol, or click' : 'Type or click';
  if (spare >= 2) frame.text({ ...box, y: top - 2, height: 1 }, [theme.ink('dim', heading)]);
  BRUSHES.forEach(({ symbol, name, design }, i) => {
    const [x, y] = [box.x + width * Math.floor(i / rows), top + pitch * (i % rows)];
    const label = isNamed ? name : '';
    const cell = { x, y, width: Math.min(width, box.x + box.width - x), height: 1 };
    const text =
      symbol === chosen
        ? theme.badge('accent', padded(` ${symbol} ${label}`, Math.min(width - 3, cell.width - 2)))
        : ` ${theme.strong('accent', symbol)} ${label}`;
    frame.text(cell, [theme.sample(design) + text]);
    frame.onClick(cell, () => choose(symbol));
  });
  const { name, about, design } = brushFor(chosen) ?? BRUSHES[0];
  const y = top + pitch * (rows - 1) + 2;
  const indent = isNamed ? PICTURE.width + 1 : 0;
  if (isNamed) drawSample(frame, { x: box.x, y, ...PICTURE }, design);
  const text = { x: box.x + indent, y, width: box.width - indent, height: box.y + box.height - y };
  const line = `${theme.strong('text', `${name}:`)} ${theme.ink('dim', about)}`;
  frame.text(text, wrapped(line, text.width));
}
