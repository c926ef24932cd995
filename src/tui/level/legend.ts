// What the things on a level's board mean.
import type { Board } from '../../game/engine/board';
import { MONSTERS } from '../../game/engine/monsters';
import { startState } from '../../game/engine/turn';
import { MUD } from '../../maze/terrain';
import { DESIGNS } from '../draw/tiles';
import type { Legend } from '../shell/commands';
import { LOOKS, PIECE_LOOKS, type LegendKind } from './looks';
import { exitDesign } from './pieces';

/** The kinds of piece in a level, in the order of the table of looks. */
export function kindsIn({ level }: Board): LegendKind[] {
  const { monsterStarts, fixtures, items, portals, maze } = level;
  const kinds = new Set<LegendKind>([...monsterStarts, ...fixtures, ...items].map((it) => it.kind));
  if (portals.length > 0) kinds.add('portal');
  if (maze.tiles.includes(MUD)) kinds.add('mud');
  return (Object.keys(PIECE_LOOKS) as LegendKind[]).filter((kind) => kinds.has(kind));
}

/** The pieces of a level by name. With `isFull`, it says what they do, and explains the marks. */
export function legendOf(board: Board, isFull: boolean): Legend {
  const pieces = kindsIn(board).map((kind): Legend[number] => {
    const { design, about } = PIECE_LOOKS[kind];
    return [design, isFull ? `${kind}: ${about}` : kind];
  });
  const exit: Legend[number] = [exitDesign(board, startState(board)), 'exit'];
  if (!isFull) return [...pieces, exit];
  const hasSleeper = board.level.monsterStarts.some(({ kind }) => MONSTERS[kind].sleeps);
  const hasStun = board.level.recharge !== undefined || board.itemBitsOf.stun !== 0;
  return [
    [DESIGNS.hero, 'you'],
    exit,
    [LOOKS.threat, 'a step here is a catch'],
    [LOOKS.plan, 'it is here in 3 turns, if you wait'],
    [LOOKS.planEnd, 'its plan ends here'],
    [LOOKS.noPath, 'it is stuck, or has no path'],
    [LOOKS.abandoned, 'a plan given up'],
    ...(hasSleeper ? [[LOOKS.earshot, 'a guard hears you here'] as Legend[number]] : []),
    ...(hasStun ? [[LOOKS.reach, "the stun's reach"] as Legend[number]] : []),
    ...pieces,
  ];
}
