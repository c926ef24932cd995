// What stands round the chase's board: the status, the header and the legend.
import { runSoFar, type Chase } from '../../game/chase/chase';
import { countBits } from '../../game/engine/bits';
import type { ItemKind } from '../../game/engine/level';
import { paceOf } from '../../game/engine/monsters';
import { isActive, type GameState, type Monster } from '../../game/engine/state';
import { nextUnevenTurn } from '../../game/chase/pace';
import { designOf, LAST_LEVEL, LEVELS_IN_A_WORLD, worldOf, WORLDS } from '../../game/chase/worlds';
import { isCaught } from '../../game/engine/turn';
import { forecast } from '../../game/forecast';
import { onScreen } from '../../maze/escape';
import { tilesApart } from '../../maze/maze';
import { truncated, widthOf } from '../draw/text';
import type { Theme } from '../draw/theme';
import { DESIGNS } from '../draw/tiles';
import type { Stat } from '../shell/chrome';
import type { Legend } from '../shell/commands';
import { legendOf } from '../level/legend';
import { ITEM_LOOKS, MONSTER_LOOKS } from '../level/looks';
import { monsterDesign } from '../level/pieces';
import { sceneryOf } from './scenery';

/** In fewer columns, the status line may have no room for the par and the score. */
export const NARROW = 76;
/** From this many, the header has room for a date. */
const WIDE = 90;
const GAP = '   ';
/** A new recharge time is announced for this many turns. */
const RECHARGE_NOTE_TURNS = 5;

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

function stat(theme: Theme, name: string, value: string | number): string {
  return `${theme.ink('dim', name)} ${theme.strong('text', String(value))}`;
}

/**
 * The line above the board: the world, what has been collected, the monsters' timing and the seed.
 * In a narrow terminal it takes over the par and the score. `threat` is for a board with no room below it.
 */
export function headerLine(
  chase: Chase,
  state: GameState,
  theme: Theme,
  width: number,
  threat: string[],
): string {
  const { level, board, daily } = chase;
  const { number } = level;
  const collected = (name: string, kind: ItemKind): string[] => {
    const all = board.itemBitsOf[kind];
    const count = `${countBits(all & ~state.itemsOnFloor)}/${countBits(all)}`;
    return all ? [stat(theme, name, count)] : [];
  };
  const place =
    number > LAST_LEVEL ? '' : ` ${((number - 1) % LEVELS_IN_A_WORLD) + 1}/${LEVELS_IN_A_WORLD}`;
  const name = level.source ? 'Your maze' : worldName(number) + place;
  const head =
    width < NARROW
      ? [stat(theme, 'Par', level.solution.length), stat(theme, 'Score', state.score)]
      : [theme.strong(sceneryOf(number).accent, name)];
  const day = daily ? [theme.strong('gold', width < WIDE ? 'Daily' : `Daily ${daily}`)] : [];
  const seed = daily ? [] : [stat(theme, 'Seed', truncated(onScreen(level.seed), 16))];
  const counts = [...collected('Keys', 'key'), ...collected('Gems', 'gem')];
  const [recharge, timings] = isCaught(state)
    ? [[], []]
    : [rechargeNote(chase, state, theme), timingNotes(chase, state, theme)];
  const { helped, usedUndo } = runSoFar(chase);
  const unranked = helped || usedUndo ? [theme.strong('warning', 'Unranked')] : [];
  const byImportance = [
    ...day,
    ...unranked,
    ...head,
    ...threat,
    ...counts,
    ...recharge,
    ...timings.slice(0, 1),
    ...seed,
    ...timings.slice(1),
  ];
  const shown: string[] = [];
  for (const part of byImportance) {
    if (widthOf([...shown, part].join(GAP)) <= width - 2) shown.push(part);
  }
  return [...day, ...head, ...unranked, ...counts, ...threat, ...recharge, ...timings, ...seed]
    .filter((part) => shown.includes(part))
    .join(GAP);
}

/** The turns until a monster would catch a hero who waits. */
export function turnsToCatch({ board }: Chase, state: GameState, monster: number): number {
  const { end } = forecast(board, state)[monster];
  return end?.type === 'caught' ? end.turn : Infinity;
}

export function threatNote(
  chase: Chase,
  state: GameState,
  monster: number,
  theme: Theme,
): string[] {
  const turns = turnsToCatch(chase, state, monster);
  const face = theme.sample(monsterDesign(state, monster));
  return turns < Infinity ? [`${face} ${stat(theme, 'gets you in', String(turns).padEnd(2))}`] : [];
}

function rechargeNote({ level }: Chase, { turn }: GameState, theme: Theme): string[] {
  const before = designOf(Math.max(1, level.number - 1)).recharge;
  const isNews = !level.source && level.recharge !== before && turn < RECHARGE_NOTE_TURNS;
  return isNews ? [theme.strong('gold', `New: a stun per ${level.recharge} turns`)] : [];
}

/** For the nearest of each kind of monster, when it gains or loses a step. A gain comes first. */
function timingNotes({ level }: Chase, { monsters, hero }: GameState, theme: Theme): string[] {
  const distance = ({ tile }: Monster): number => tilesApart(level.maze, tile, hero);
  return monsters
    .filter(isActive)
    .sort((a, b) => distance(a) - distance(b))
    .filter(({ kind }, index, all) => all.findIndex((other) => other.kind === kind) === index)
    .flatMap((monster) => {
      const uneven = nextUnevenTurn(level, monster);
      return uneven ? [{ kind: monster.kind, ...uneven }] : [];
    })
    .sort((a, b) => Number(b.isExtraStep) - Number(a.isExtraStep))
    .map(({ kind, turnsAway, isExtraStep }) => {
      const what = theme.ink('dim', isExtraStep ? 'extra step' : 'rests');
      const isNext = turnsAway === 1;
      const tone = !isNext ? 'text' : isExtraStep ? 'warning' : 'good';
      // Both forms are as wide, so that the line holds still.
      const when = theme.strong(tone, (isNext ? 'next' : `in ${turnsAway}`).padEnd(5));
      return `${theme.sample(MONSTER_LOOKS[kind].design)} ${what} ${when}`;
    });
}

/** The legend of the help page. */
export function fullLegend({ board, level }: Chase): Legend {
  const speeds = [...new Set(level.monsterStarts.map(({ kind }) => kind))].map(
    (kind): Legend[number] => [
      MONSTER_LOOKS[kind].design,
      `${paceOf(level, kind)} steps to your 100`,
    ],
  );
  const stun: Legend[number] = [
    ITEM_LOOKS.stun.design,
    `the stun recharges in ${level.recharge} turns`,
  ];
  return [...legendOf(board, true), ...speeds, stun];
}

/** The legend below the board, in at most `rows` lines. */
export function legendLines(chase: Chase, theme: Theme, width: number, rows: number): string[] {
  // An @ needs no explaining.
  const you: Legend =
    chase.level.number === 1 && theme.looks.hero.text[0] !== '@' ? [[DESIGNS.hero, 'you']] : [];
  // The last entries may find no room, and the header names the keys and gems already.
  const isInHeader = ([, name]: Legend[number]): number => Number(name === 'key' || name === 'gem');
  const pieces = legendOf(chase.board, false).sort((a, b) => isInHeader(a) - isInHeader(b));
  const entries = [...you, ...pieces].map(
    ([design, name]) => `${theme.sample(design)} ${theme.ink('dim', name)}`,
  );
  const full = wrapEntries(entries, width - 2);
  if (full.length > rows) return full.slice(0, rows);
  // Lines of about one length, so that no entry is left alone on the last.
  const evenWidth = widthOf(entries.join('  ')) / full.length + Math.max(...entries.map(widthOf));
  return wrapEntries(entries, Math.min(width - 2, evenWidth));
}

function wrapEntries(entries: string[], width: number): string[] {
  const lines: string[] = [];
  for (const entry of entries) {
    const longer = `${lines.at(-1)}  ${entry}`;
    if (lines.length > 0 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(entry);
  }
  return lines;
}
