// The words that go with a level: what each monster is about to do, and what each piece is.
import type { Board } from '../../game/engine/board';
import { NOWHERE } from '../../game/engine/level';
import { MONSTERS } from '../../game/engine/monsters';
import { DOOR_BLOWS } from '../../game/engine/pathfinder';
import { isAlive, type GameState } from '../../game/engine/state';
import { isCaught, isWon } from '../../game/engine/turn';
import { forecast } from '../../game/forecast';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { widthOf } from '../draw/text';
import { kindsIn } from './legend';
import type { PieceDesign } from './look';
import { MONSTER_LOOKS, PIECE_LOOKS } from './looks';
import { exitDesign, hasNoPath, monsterDesign } from './pieces';

const GAP = '   ';
const ORDINALS = ['first', 'second', 'third'];

export interface PieceCaption {
  design: PieceDesign;
  name: string;
  about: string;
  /** Stands after the name, where there is room. */
  aside?: string;
}

export function monsterCaptions(board: Board, state: GameState): PieceCaption[] {
  return state.monsters.map(({ kind }, index) => ({
    design: monsterDesign(state, index),
    name: kind,
    about: intent(board, state, index),
    aside: state.monsters.length > 1 ? `moves ${ORDINALS[index] ?? 'later'}` : undefined,
  }));
}

export function pieceCaptions(board: Board, state: GameState): PieceCaption[] {
  const pieces = kindsIn(board).filter((kind) => !(kind in MONSTER_LOOKS));
  return [
    ...pieces.map((name) => ({ name, ...PIECE_LOOKS[name] })),
    { design: exitDesign(board, state), name: 'exit', about: '' },
  ];
}

/** What a monster is about to do. */
function intent(board: Board, state: GameState, index: number): string {
  const monster = state.monsters[index];
  if (!isAlive(monster)) return 'is gone';
  if (isCaught(state) || isWon(board, state)) return monster.tile === state.hero ? 'has you' : '';
  const { steps, end } = forecast(board, state)[index];
  if (monster.asleep) return 'sleeps';
  if (monster.door !== NOWHERE)
    return `sees only the door: ${DOOR_BLOWS - monster.blows} blows left`;
  const ends = { caught: 'gets you', fell: 'falls', crushed: 'is crushed', lured: 'at the decoy' };
  if (end) return `${ends[end.type]} in ${end.turn}`;
  if (hasNoPath(board, state, monster))
    return MONSTERS[monster.kind].ignoresAStar ? 'is stuck' : 'has no path';
  return steps.length > 0 ? `plan ends in ${steps[steps.length - 1].turn}` : 'waits';
}

/** Below the board: one line. Names give way to what the monsters are about to do. */
export function drawCaptionRow(
  frame: Frame,
  row: Box,
  captions: PieceCaption[],
  showsAbout = false,
): void {
  const { theme } = frame;
  const partsOf = (isNamed: boolean): string[] =>
    captions.map(({ design, name, about }) =>
      [theme.sample(design), isNamed && name, showsAbout && theme.ink('dim', about)]
        .filter(Boolean)
        .join(' '),
    );
  drawCentred(
    frame,
    row,
    partsOf(!showsAbout || widthOf(partsOf(true).join(GAP)) <= row.width - 2),
  );
}

/** As many of the parts as fit the row. */
export function drawCentred(frame: Frame, row: Box, parts: string[]): void {
  const line = parts.reduce((shown, part) => {
    const longer = shown ? shown + GAP + part : part;
    return widthOf(longer) <= row.width - 2 ? longer : shown;
  }, '');
  frame.centredText(row, line);
}
