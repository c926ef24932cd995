// The monsters' plans on the board: on each tile an arrow, and the turn in which the monster gets there.
import type { Board } from '../../game/engine/board';
import type { GameState } from '../../game/engine/state';
import { forecast } from '../../game/forecast';
import { positionOf } from '../../maze/maze';
import { WALL } from '../../maze/terrain';
import { arrowFor } from '../draw/board';
import { packAttributes, type Look, type Theme } from '../draw/theme';
import { BOLD, INVERSE } from '../draw/tiles';
import { PIECES } from '../../game/engine/level-text';
import { fillOf, withOverlay } from './look';
import { colourOf, isTwin, TWIN_MARK } from './pieces';

const FALL = '▼';

/** One step of one monster's plan. */
export interface PlanMark {
  monster: number;
  turn: number;
  arrow: string;
  ink: number;
  /** Stands in for the colour where there is none. */
  letter: string;
  /** Its turn may fill a small tile: walls on both sides keep it apart from other numbers. */
  mayFillTile: boolean;
}

/** The marks of each tile, the earliest first. */
export function planMarks(
  board: Board,
  state: GameState,
  monsters: number[],
  theme: Theme,
): Map<number, PlanMark[]> {
  const { maze } = board.level;
  const { tiles } = board.groundOf(state);
  const marks = new Map<number, PlanMark[]>();
  for (const monster of monsters) {
    const { steps, end } = forecast(board, state)[monster];
    const ink = theme.colour(colourOf(state, monster));
    const { symbol } = PIECES[state.monsters[monster].kind];
    const name = isTwin(state, monster) ? symbol + TWIN_MARK : symbol;
    const letter = theme.hasColour || monsters.length === 1 ? '' : name;
    steps.forEach(({ tile, turn }, step) => {
      const [from, to] = [tile, steps[step + 1]?.tile ?? tile].map((any) => positionOf(maze, any));
      const last = end?.type === 'fell' ? FALL : '×';
      const arrow = step + 1 < steps.length ? arrowFor(to.x - from.x, to.y - from.y) : last;
      const isWalled = [tile - 1, tile + 1].every((side) => tiles[side] === WALL);
      // Every other row, so that the numbers stay on their tiles from turn to turn.
      const mayFillTile = isWalled && arrow !== FALL && from.y % 2 === 0;
      const all = [...(marks.get(tile) ?? []), { monster, turn, arrow, ink, letter, mayFillTile }];
      marks.set(
        tile,
        all.sort((a, b) => a.turn - b.turn),
      );
    });
  }
  return marks;
}

/** As much of a mark as fits. A number follows its arrow, so that two never run together. */
function textOf({ letter, arrow, turn }: PlanMark, width: number): string {
  return [`${letter}${arrow}${turn}`, `${arrow}${turn}`].find((it) => it.length <= width) ?? arrow;
}

/** A tile of two cells. Mud keeps the left one. */
function smallTextOf(mark: PlanMark, look: Look): string {
  if (look.repeats) return look.text[0] + (mark.turn < 10 ? mark.turn : mark.arrow);
  return mark.turn >= 10 && mark.mayFillTile ? String(mark.turn) : textOf(mark, 2);
}

/** Marks on bare ground share the tile, a row or half a row each. The earliest come first. */
export function withPlansOnGround(look: Look, marks: PlanMark[]): Look {
  return withOverlay(look, (canvas, box) => {
    const isSmall = box.width === 2;
    const columns = !isSmall && marks.length > box.height ? 2 : 1;
    const width = box.width / columns;
    const shown = marks.slice(0, columns * box.height).sort((a, b) => a.monster - b.monster);
    const spare = box.height - Math.ceil(shown.length / columns);
    // Odd and even monsters use different rows, so that a plan stays on one line.
    const top = (spare + (shown[0].monster % 2)) >> 1;
    shown.forEach((mark, slot) => {
      const text = isSmall ? smallTextOf(mark, look) : textOf(mark, width);
      const x = box.x + (slot % columns) * width + ((width - text.length) >> 1);
      const attributes = packAttributes(mark.ink, fillOf(look), mark.turn < 10 ? BOLD : 0);
      canvas.put(x, box.y + top + Math.floor(slot / columns), text, attributes);
    });
  });
}

/** In ASCII a fall would read as a step down, so its turn stands in the pit's brackets. */
function inPit(turn: number, width: number): string {
  return [`(${turn})`, `(${turn}`].find((it) => it.length <= width) ?? '()';
}

/** Marks on a piece are tags at its right edge. A small tile has room only for a fall. */
export function withPlansOnPiece(theme: Theme, look: Look, marks: PlanMark[]): Look {
  return withOverlay(look, (canvas, { x, y, width, height }) => {
    marks.slice(0, height).forEach((mark, row) => {
      const falls = mark.arrow === FALL;
      if (width === 2 && !falls) return;
      const text =
        falls && theme.isAscii ? inPit(mark.turn, width) : textOf(mark, falls ? width : width / 2);
      const style = theme.hasColour ? BOLD : INVERSE;
      const attributes = packAttributes(theme.colour('onBright'), mark.ink, style);
      const left = (width - text.length) >> Number(falls);
      canvas.put(x + left, y + Math.max(row, falls ? (height - 1) >> 1 : 0), text, attributes);
    });
  });
}
