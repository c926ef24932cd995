// The words that go with a room: its title, what each monster is about to do, and its pieces.
import type { Board } from '../../game/engine/board';
import type { GameState } from '../../game/engine/state';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { widthOf, wrapped } from '../draw/text';
import { kindsIn } from '../level/legend';
import type { PieceDesign } from '../level/look';
import { MONSTER_LOOKS, PIECE_LOOKS } from '../level/looks';
import { exitDesign, monsterDesign } from '../level/pieces';
import { drawSample } from '../level/room-view';
import { SPRITE_ROWS } from '../level/sprites';
import { intent } from './words';

const GAP = '   ';
const ORDINALS = ['first', 'second', 'third'];

export interface Caption {
  design: PieceDesign;
  name: string;
  about: string;
  /** Stands after the name, where there is room. */
  aside?: string;
}

export function monsterCaptions(board: Board, state: GameState): Caption[] {
  return state.monsters.map(({ kind }, index) => ({
    design: monsterDesign(state, index),
    name: kind,
    about: intent(board, state, index),
    aside: state.monsters.length > 1 ? `moves ${ORDINALS[index] ?? 'later'}` : undefined,
  }));
}

export function pieceCaptions(board: Board, state: GameState): Caption[] {
  const pieces = kindsIn(board).filter((kind) => !(kind in MONSTER_LOOKS));
  return [
    ...pieces.map((name) => ({ name, ...PIECE_LOOKS[name] })),
    { design: exitDesign(board, state), name: 'exit', about: '' },
  ];
}

/** Beside the board: each piece as the board draws it, as large as there is room for. */
export function drawSidePanel(
  frame: Frame,
  area: Box,
  head: string[],
  all: Caption[],
  tileSize: number,
): void {
  const { theme } = frame;
  const lines = head.flatMap((line) => wrapped(line, area.width));
  const spare = area.height - lines.length;
  // The last caption, the exit's, says the least, and gives way to an empty row between the pictures.
  const captions = (SPRITE_ROWS + 1) * all.length > spare ? all.slice(0, -1) : all;
  const rows = Math.max(1, Math.min(SPRITE_ROWS + 1, Math.floor(spare / captions.length)));
  const size = Math.min(tileSize, SPRITE_ROWS, rows);
  if (rows * captions.length < spare || rows > size) lines.push('');
  const height = lines.length + rows * (captions.length - 1) + size;
  const box = centred(area, area.width, Math.min(area.height, height));
  frame.text(box, lines);
  captions.forEach(({ design, name, about, aside }, index) => {
    const y = box.y + lines.length + rows * index;
    if (y + size > area.y + area.height) return;
    drawSample(frame, { x: box.x, y, width: 2 * size, height: size }, design);
    const width = box.width - 2 * size - 1;
    const text = {
      x: box.x + 2 * size + 1,
      y,
      width,
      height: Math.min(rows, area.y + area.height - y),
    };
    const words = theme.ink('dim', about);
    const label = theme.strong('text', name);
    const heading = aside ? `${label} ${theme.ink('dim', `(${aside})`)}` : label;
    const layouts = [
      [...wrapped(heading, width), ...wrapped(words, width)],
      wrapped(`${label}: ${words}`, width),
    ];
    frame.text(text, layouts.find(({ length }) => about && length <= text.height) ?? [label]);
  });
}

/** Below the board: one line. Names give way to what the monsters are about to do. */
export function drawCaptionRow(
  frame: Frame,
  row: Box,
  captions: Caption[],
  tellsAll = false,
): void {
  const { theme } = frame;
  const partsOf = (isNamed: boolean): string[] =>
    captions.map(({ design, name, about }) =>
      [theme.sample(design), isNamed && name, tellsAll && theme.ink('dim', about)]
        .filter(Boolean)
        .join(' '),
    );
  drawCentred(frame, row, partsOf(!tellsAll || widthOf(partsOf(true).join(GAP)) <= row.width - 2));
}

/** As many of the parts as fit the row. */
export function drawCentred(frame: Frame, row: Box, parts: string[]): void {
  const line = parts.reduce((shown, part) => {
    const longer = shown ? shown + GAP + part : part;
    return widthOf(longer) <= row.width - 2 ? longer : shown;
  }, '');
  frame.text(centred(row, widthOf(line), 1), [line]);
}
