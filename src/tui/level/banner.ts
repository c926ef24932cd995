// A bar across the screen, for news that must not be missed.
import type { Board } from '../../game/engine/board';
import { catcherOf, type GameState } from '../../game/engine/state';
import { isCaught, isWon, playTurn } from '../../game/engine/turn';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import type { Colour } from '../draw/palettes';
import { truncated, widthOf } from '../draw/text';
import { BOLD, INVERSE } from '../draw/tiles';

export interface Banner {
  text: string;
  ink: Colour;
  fill: Colour;
}

/** The warning for a state in which waiting would be a catch. */
export function dangerBanner(board: Board, state: GameState): Banner | undefined {
  if (isCaught(state) || isWon(board, state)) return undefined;
  const next = playTurn(board, state, 'wait')?.state;
  const catcher = next?.monsters[catcherOf(next)];
  const text = `Danger! The ${catcher?.kind} catches you if you wait.`;
  return catcher && { text, ink: 'onDeep', fill: 'goal' };
}

export function drawBanner(frame: Frame, row: Box, { text, ink, fill }: Banner): void {
  const { theme } = frame;
  const attributes = theme.attributes(ink, fill, theme.hasColour ? BOLD : BOLD | INVERSE);
  const canvas = frame.canvas(row);
  const shown = truncated(text, row.width);
  canvas.fill(row, attributes);
  canvas.put(row.x + ((row.width - widthOf(shown)) >> 1), row.y, shown, attributes);
}
