// What stands round the chase's board: the status, the world's banner and the legend.
import type { Chase } from '../../game/chase/chase';
import { countBits } from '../../game/engine/bits';
import type { ItemKind } from '../../game/engine/level';
import { paceOf } from '../../game/engine/monsters';
import type { GameState } from '../../game/engine/state';
import { LAST_LEVEL, LEVELS_IN_A_WORLD, worldOf, WORLDS } from '../../game/chase/worlds';
import { onScreen } from '../../maze/escape';
import { MUD } from '../../maze/terrain';
import { shortened, widthOf } from '../draw/text';
import type { Theme } from '../draw/theme';
import { DESIGNS } from '../draw/tiles';
import type { Stat } from '../shell/chrome';
import type { Legend } from '../shell/commands';
import { ITEM_LOOKS, LOOKS, MONSTER_LOOKS, PORTAL_LOOKS, sceneryOf } from './looks';

/** In fewer columns, the status line may have no room for the par and the score. */
export const NARROW = 76;
/** From this many, the banner has room for a date. */
const WIDE = 90;

export function statusOf({ level }: Chase, { lives, turn, score }: GameState): Stat[] {
  const par = level.solution.length;
  return [
    ['Level', level.number],
    ['Lives', lives, lives > 1 ? 'text' : 'warning'],
    ['Turn', turn, turn > par ? 'dim' : 'text'],
    ['Par', par],
    ['Score', score, 'key'],
  ];
}

export function worldName(level: number): string {
  return level > LAST_LEVEL ? 'The Endless Deep' : WORLDS[worldOf(level)].name;
}

/** As many of the parts as fit a line. */
function fitted(parts: string[], width: number): string {
  return parts.reduce((line, part) =>
    widthOf(`${line}   ${part}`) <= width - 2 ? `${line}   ${part}` : line,
  );
}

/** The world, what has been gathered, the monsters' speed and the seed. Where the status line is short, its overflow. */
export function banner(chase: Chase, state: GameState, theme: Theme, width: number): string {
  const { level, board, daily } = chase;
  const { number } = level;
  const stat = (name: string, value: string | number): string =>
    `${theme.ink('dim', name)} ${theme.strong('text', String(value))}`;
  const gathered = (name: string, kind: ItemKind): string[] => {
    const all = board.itemBitsOf[kind];
    return all ? [stat(name, `${countBits(all & ~state.itemsOnFloor)}/${countBits(all)}`)] : [];
  };
  const place =
    number > LAST_LEVEL ? '' : ` ${((number - 1) % LEVELS_IN_A_WORLD) + 1}/${LEVELS_IN_A_WORLD}`;
  const name = level.source ? 'Your maze' : worldName(number) + place;
  const head =
    width < NARROW
      ? [stat('Par', level.solution.length), stat('Score', state.score)]
      : [theme.strong(sceneryOf(number).accent, name)];
  const day = daily ? [theme.strong('gold', width < WIDE ? 'Daily' : `Daily ${daily}`)] : [];
  const seed = daily ? [] : [stat('Seed', shortened(onScreen(level.seed), 16))];
  const paces = level.monsterStarts.map(({ kind }) => paceOf(level, kind));
  const range = [...new Set([Math.min(...paces), Math.max(...paces)])].join('-');
  const counts = [...gathered('Keys', 'key'), ...gathered('Gems', 'gem')];
  return fitted([...day, ...head, ...counts, stat('Their speed', `${range}%`), ...seed], width);
}

/** What is in a level, the newest things first. With `isFull`, it says what they do. */
export function legendOf(chase: Chase, isFull: boolean): Legend {
  const { level, board } = chase;
  const kinds = [...new Set(level.monsterStarts.map(({ kind }) => kind))];
  const rows: [present: unknown, design: Legend[number][0], name: string, about?: string][] = [
    [isFull, DESIGNS.hero, 'you'],
    ...kinds.map((kind): (typeof rows)[number] => [
      true,
      MONSTER_LOOKS[kind].awake,
      kind,
      `${MONSTER_LOOKS[kind].about}, at ${paceOf(level, kind)}% of your speed`,
    ]),
    [board.fixtureTiles.door.length, LOOKS.openDoor, 'door'],
    [level.portals.length, PORTAL_LOOKS[0], 'portal'],
    [board.itemBitsOf.decoy, ITEM_LOOKS.decoy, 'decoy'],
    [board.itemBitsOf.pick, ITEM_LOOKS.pick, 'pick'],
    [true, LOOKS.threat, 'danger', 'a monster can step here next'],
    [true, ITEM_LOOKS.key, 'key'],
    [true, LOOKS.lockedExit, 'exit'],
    [isFull, LOOKS.planEnd, 'where a plan ends'],
    [isFull, LOOKS.replanned, 'it has a new plan'],
    [board.itemBitsOf.gem, ITEM_LOOKS.gem, 'gem'],
    [isFull, LOOKS.reach, "the stun's reach", `it recharges in ${level.recharge} turns`],
    [isFull && level.maze.tiles.includes(MUD), DESIGNS.mud, 'mud', 'five turns'],
  ];
  return rows
    .filter(([present]) => present)
    .map(([, design, name, about]) => [design, isFull && about ? `${name}: ${about}` : name]);
}

export function legendLine(chase: Chase, theme: Theme, width: number): string {
  // An @ speaks for itself.
  const you: Legend =
    chase.level.number === 1 && theme.looks.hero.text[0] !== '@' ? [[DESIGNS.hero, 'you']] : [];
  return fitted(
    [...you, ...legendOf(chase, false)].map(
      ([design, name]) => `${theme.sample(design)} ${theme.ink('dim', name)}`,
    ),
    width,
  );
}
