// The monsters' plans on the board: on each tile an arrow, and the turn in which the monster gets there.
import type { Board } from '../../game/engine/board';
import type { GameState } from '../../game/engine/state';
import { forecast } from '../../game/forecast';
import { positionOf } from '../../maze/maze';
import { arrowFor } from '../draw/board';
import type { Box } from '../draw/canvas';
import { packAttributes, type Look, type Theme } from '../draw/theme';
import { BOLD, INVERSE } from '../draw/tiles';
import { PIECES } from '../../game/engine/level-text';
import { fillOf, withOverlay } from './look';
import { colourOf } from './pieces';

const FALL = '▼';
/** On small tiles, turns past this one are written less often. */
const FAR = 20;

/** One monster's passing of one tile. */
export interface PlanMark {
  monster: number;
  /** How many steps of the plan come before it. */
  step: number;
  turn: number;
  arrow: string;
  ink: number;
  /** Stands in for the colour where there is none. */
  letter: string;
}

/** The marks of each tile, the earliest first. */
export function planMarks(
  board: Board,
  state: GameState,
  monsters: number[],
  theme: Theme,
): Map<number, PlanMark[]> {
  const { maze } = board.level;
  const marks = new Map<number, PlanMark[]>();
  for (const monster of monsters) {
    const { steps, end } = forecast(board, state)[monster];
    const ink = theme.colour(colourOf(state, monster));
    const { symbol } = PIECES[state.monsters[monster].kind];
    const letter = theme.hasColour || monsters.length === 1 ? '' : symbol;
    steps.forEach(({ tile, turn }, step) => {
      const [from, to] = [tile, steps[step + 1]?.tile ?? tile].map((any) => positionOf(maze, any));
      const last = end?.type === 'fell' ? FALL : '×';
      const arrow = step + 1 < steps.length ? arrowFor(to.x - from.x, to.y - from.y) : last;
      const all = [...(marks.get(tile) ?? []), { monster, step, turn, arrow, ink, letter }];
      marks.set(
        tile,
        all.sort((a, b) => a.turn - b.turn),
      );
    });
  }
  return marks;
}

/** As much of a mark as fits. Two columns of two-digit turns would run together, so they alternate with arrows. */
function textOf({ letter, arrow, turn, step }: PlanMark, width: number, isFirst = true): string {
  const fitting = [`${letter}${arrow}${turn}`, `${arrow}${turn}`].find((it) => it.length <= width);
  if (fitting) return fitting;
  const showsTurn = width === 1 ? turn < 10 && isFirst : step % (turn > FAR ? 4 : 2) === 0;
  return showsTurn && arrow !== FALL ? String(turn) : arrow;
}

/** Marks on bare ground share the tile: a row each, or half a row if there are too few rows. */
export function withPlansOnGround(look: Look, all: PlanMark[]): Look {
  return withOverlay(look, (canvas, box) => {
    // A shared small tile has no room for two digits, so now and then one plan has it alone.
    const isCramped = box.width * box.height === 2 && all[0].turn >= 10;
    const alone = isCramped && all.find(({ step }) => step % 4 === 0);
    const marks = alone ? [alone] : all;
    // Mud must still show.
    const room: Box = box.width === 2 && look.repeats ? { ...box, width: 1 } : box;
    const columns = Math.min(room.width, marks.length > room.height ? 2 : 1);
    const width = room.width / columns;
    const shown = marks.slice(0, columns * room.height).sort((a, b) => a.monster - b.monster);
    const spare = room.height - Math.ceil(shown.length / columns);
    // A lone mark keeps to its monster's lane.
    const top = (spare + (shown[0].monster % 2)) >> 1;
    shown.forEach((mark, slot) => {
      const text = textOf(mark, width, mark === marks[0]);
      const x = room.x + (slot % columns) * width + ((width - text.length) >> 1);
      const attributes = packAttributes(mark.ink, fillOf(look), mark.turn < 10 ? BOLD : 0);
      canvas.put(x, room.y + top + Math.floor(slot / columns), text, attributes);
    });
  });
}

/** Marks on a piece are tags at its right edge. A small tile has room only for a fall. */
export function withPlansOnPiece(theme: Theme, look: Look, marks: PlanMark[]): Look {
  return withOverlay(look, (canvas, { x, y, width, height }) => {
    marks.slice(0, height).forEach((mark, row) => {
      const falls = mark.arrow === FALL;
      if (width === 2 && !falls) return;
      const text = falls ? textOf(mark, width) : String(mark.turn);
      const style = theme.hasColour ? BOLD : INVERSE;
      const attributes = packAttributes(theme.colour('onBright'), mark.ink, style);
      const left = (width - text.length) >> Number(falls);
      canvas.put(x + left, y + Math.max(row, falls ? (height - 1) >> 1 : 0), text, attributes);
    });
  });
}
