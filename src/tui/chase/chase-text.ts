// What the chase says: the coaching under the board, and the panels at the end of a level.
import type { Chase } from '../../game/chase/chase';
import { isWithin } from '../../game/chase/monsters';
import { inStunReach, LIVES, type Outcome } from '../../game/chase/rules';
import { keysIn, type MonsterKind } from '../../game/chase/state';
import { plural } from '../../maze/plural';
import type { LevelRecord } from '../../storage/record-schema';
import type { Verdict } from '../../storage/records';
import type { Panel } from '../draw/panel';
import type { Theme } from '../draw/theme';
import type { Message } from '../shell/chrome';
import { recordLine } from '../play/record-line';
import { fogOf } from './chase-scene';

/** An unseen monster within this many steps sets off the warning. */
const EARSHOT = 7;
/** The opening advice stays for this many turns. */
const INTRO_TURNS = 12;

const INTRODUCTIONS = [
  'Take the key, then reach the exit. A hunter is on your trail, but it is slower.',
  'New: a guard sleeps by a key. It wakes when you come near.',
  'New: an ambusher heads for where you are going. Double back to fool it.',
  'All three at once. Space shows what each is planning.',
  'New: mud holds you for five turns, and the monsters too.',
];

function monsterName(kind: MonsterKind): string {
  return `${kind === 'ambusher' ? 'an' : 'a'} ${kind}`;
}

/** The most urgent thing that the player should know. */
export function coaching(chase: Chase, last: Outcome | undefined): Message {
  const { level, state } = chase;
  const fog = fogOf(chase);
  const active = state.monsters.filter(({ stunned }) => stunned === 0);
  const keys = keysIn(level, state).length;
  const warning = (text: string): Message => ({ text, tone: 'warning' });

  if (last?.event === 'caught')
    return warning(
      `Caught by ${monsterName(last.by)}! You are back at the start, and keep your keys.`,
    );
  if (
    active.some(({ tile }) => !fog.sees(tile) && isWithin(level.maze, tile, state.hero, EARSHOT))
  ) {
    return warning('You hear a monster near, but cannot see it.');
  }
  if (state.mired > 0)
    return warning(`Stuck in mud for ${plural(state.mired, 'more turn')}. Keep pushing.`);
  const stunned = state.monsters.filter((monster) => monster.stunned > 0);
  if (stunned.length > 0) {
    const turns = Math.min(...stunned.map((monster) => monster.stunned)) - 1;
    return turns > 0
      ? { text: `Stunned for ${plural(turns, 'more turn')}: walk right through.`, tone: 'good' }
      : warning('It wakes after this turn!');
  }
  if (last?.event === 'stun') return warning('No monster was within three tiles.');
  if (
    state.recharge === 0 &&
    active.some((monster) => fog.sees(monster.tile) && inStunReach(level, state, monster))
  ) {
    return warning('A monster is in reach: x stuns it, so that you can pass.');
  }
  if (keys === 0) return { text: 'The exit is open. Run for it!', tone: 'good' };
  if (last?.event === 'key') return { text: `Got a key. ${keys} to go.`, tone: 'good' };
  const introduction =
    level.source && level.number > 1 ? undefined : INTRODUCTIONS[level.number - 1];
  if (state.turn < INTRO_TURNS && introduction) return { text: introduction, tone: 'text' };
  const pace = chase.realtime ? 'Enter pauses' : 'Monsters move only when you do';
  return { text: `${plural(keys, 'key')} to go · ${pace} · f fog · m map · Tab lab`, tone: 'dim' };
}

export function completePanel(
  theme: Theme,
  { level, state, helped }: Chase,
  verdict: Verdict<LevelRecord> | undefined,
): Panel {
  const over = state.turn - level.solution.length;
  return {
    title: `Level ${level.number} complete`,
    tone: 'good',
    lines: [
      `Turns ${theme.strong('text', String(state.turn))}, par ${level.solution.length}  ${theme.strong(over <= 0 ? 'good' : 'dim', againstPar(over))}`,
      state.lives === LIVES ? 'No life lost' : `${LIVES - state.lives} of ${LIVES} lives lost`,
      helped
        ? theme.ink('warning', 'With help, so no record')
        : recordLine(theme, verdict, ({ turns, par }) => againstPar(turns - par)),
    ],
    buttons: [
      { label: 'Enter', text: 'Next level', key: 'enter' },
      { label: 'r', text: 'Retry', key: 'r' },
    ],
  };
}

export function lostPanel(theme: Theme, { level }: Chase): Panel {
  return {
    title: 'Caught',
    tone: 'warning',
    lines: [
      'That was your last life.',
      theme.ink(
        'dim',
        `Level ${level.number} can be won in ${level.solution.length} turns. Retry, and p shows how.`,
      ),
    ],
    buttons: [
      { label: 'Enter', text: 'Retry', key: 'enter' },
      { label: 'n', text: 'New maze', key: 'n' },
    ],
  };
}

function againstPar(over: number): string {
  return over === 0 ? 'on par' : `${Math.abs(over)} ${over < 0 ? 'under' : 'over'} par`;
}
