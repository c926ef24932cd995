// The line under the board: the most urgent thing that the player should know.
import { countBits } from '../../game/engine/bits';
import { isClose, stunMatters } from '../../game/engine/danger';
import { findEvent, type TurnEvent } from '../../game/engine/events';
import { doorToShut } from '../../game/engine/fixtures';
import { DECOY_TURNS, ITEMS, keysLeft, STUN_REACH } from '../../game/engine/items';
import { NOWHERE } from '../../game/engine/level';
import { MONSTERS } from '../../game/engine/monsters';
import { DOOR_BLOWS } from '../../game/engine/pathfinder';
import type { Chase } from '../../game/chase/chase';
import { LAST_LEVEL, levelsOf, LEVELS_IN_A_WORLD, worldOf } from '../../game/chase/worlds';
import { plural } from '../../maze/wording';
import type { Fog } from '../draw/fog';
import type { Message } from '../shell/chrome';

/** An unseen monster within this many steps sets off the warning. */
const HEARING_RANGE = 7;
/** A door is worth a word if a monster is within this many steps. */
const DOOR_TIP_RANGE = 9;
/** A level's lesson stays for this many turns. */
const LESSON_TURNS = 12;

/** By level. */
const LESSONS = [
  "Take the key, then reach the exit. Arrows are the hunter's plan, turn by turn.",
  'New: a guard sleeps by a key. It wakes when you come near, and x stuns it.',
  'New: an ambusher aims for where you are going. Double back, and it replans.',
  'All three at once. The shortest way will not do: make them change their plans.',
  `New: c shuts a door behind you. It costs a monster ${DOOR_BLOWS} turns, or the way round.`,
  'These hunters are as fast as you. Only a door buys time for a dead end.',
  'A shut door opens for you. Shut one, and watch A* choose: break it or go round?',
  'The last of the Keep. A broken door stays broken, so spend each one well.',
  'New: portals join the islands. A* plans through them too.',
  'New: pick up the decoy, and drop it with b. Every plan then leads to it.',
  'A monster comes by the nearest portal. Draw it to one, and leave by another.',
  'The last of the Rift: three islands, and two decoys to clear them.',
  'New: a fast minotaur only steps toward you, sideways first. Walls trap it.',
  'It steps across before it steps up or down. The × is where it will stick.',
  'Lure the minotaur into a pocket, and keep a wall between you.',
  'The last of the Labyrinth. A step that traps one minotaur may free the other.',
  'New: a faster hound follows your trail. Get the pick: e, then a step, digs.',
  'Never turn back on a hound. Dig out through the back of a dead end.',
  'You have one hole to dig, and the monsters will use it too. Choose well.',
  'The last level. Everything down here is hunting you.',
];

const good = (text: string): Message => ({ text, tone: 'good' });
const warning = (text: string): Message => ({ text, tone: 'warning' });

function lessonOf({ level: { number, source }, daily }: Chase): string | undefined {
  // The daily may be a player's first sight of its world.
  if (daily) return LESSONS[levelsOf(worldOf(number))[0] - 1];
  if (source) return number === 1 ? LESSONS[0] : undefined;
  return number > LAST_LEVEL
    ? 'The endless levels mix it all. How far can this run go?'
    : LESSONS[number - 1];
}

/** What a shut door or a dug wall did to a plan. A decoy has a message of its own. */
function replanMessage(
  { state, last }: Chase,
  { monster, before, after, breaksDoor }: TurnEvent & { type: 'replanned' },
): Message | undefined {
  const { kind } = state.monsters[monster];
  const costs = `${plural(after, 'step')} now, not ${before}`;
  if (findEvent(last.events, 'dug') && !MONSTERS[kind].ignoresAStar && after < before)
    return warning(`The ${kind} replans through your hole: ${costs}.`);
  if (!findEvent(last.events, 'shut')) return undefined;
  if (!breaksDoor) return good(`The ${kind} replans, and goes round: ${costs}.`);
  const reason = MONSTERS[kind].ignoresAStar
    ? 'it never goes round'
    : `${DOOR_BLOWS} blows cost less than any way round`;
  return good(`The ${kind} will break the door: ${reason}.`);
}

/** What there is to say of an event, if anything. */
function eventMessage(chase: Chase, event: TurnEvent): Message | undefined {
  const { board, state } = chase;
  const name =
    'monster' in event &&
    event.monster !== undefined &&
    `The ${state.monsters[event.monster].kind}`;
  const keys = countBits(keysLeft(board, state));
  switch (event.type) {
    case 'earnedLife':
      return good('An extra life!');
    case 'took':
      return good(
        {
          key: keys > 0 ? `Got a key. ${keys} to go.` : 'That is every key. The exit is open!',
          gem: `A gem: ${ITEMS.gem.points} points.`,
          decoy: `Got a decoy. Drop it with b, and they go for it for ${DECOY_TURNS} turns.`,
          stun: 'Got a stun. Press x to use it.',
          pick: 'Got the pick. Press e, then step into a wall. It digs only one.',
        }[event.item],
      );
    case 'replanned':
      return replanMessage(chase, event);
    case 'stunned':
      return event.monsters.length > 0
        ? undefined
        : warning(`No monster was within ${STUN_REACH} tiles.`);
    case 'woke':
      return warning(`${name} wakes!`);
    case 'broke':
      return warning(`${name} has broken the door.`);
    case 'warped':
      return name ? warning(`${name} came through a portal.`) : undefined;
    case 'faded':
      return warning('The decoy is spent. They are after you again.');
  }
  return undefined;
}

/** Advice that the next move may depend on. */
function urgentAdvice({ board, level, state }: Chase, fog: Fog): Message | undefined {
  const isNear = (steps: number, seen: boolean): boolean =>
    state.monsters.some(
      (monster) => fog.sees(monster.tile) === seen && isClose(board, state, monster, steps),
    );
  const stuns = state.monsters
    .filter(({ stunned }) => stunned > 0)
    .map(({ stunned }) => stunned - 1);
  if (state.pickRaised)
    return board.offsets.some((offset) => board.isDiggable(state.hero + offset))
      ? good('The pick is raised: step into a marked wall to dig it.')
      : warning('There is no thin wall beside you to dig. You keep the pick.');
  if (isNear(HEARING_RANGE, false)) return warning('You hear a monster near, but cannot see it.');
  if (state.mudTurns > 0)
    return warning(`Held up for ${plural(state.mudTurns, 'more turn')}. Keep pushing.`);
  if (stuns.includes(0)) return warning('It wakes after this turn!');
  if (stuns.length > 0)
    return good(
      `It is stunned for ${plural(Math.min(...stuns), 'more turn')}: walk right through.`,
    );
  if (state.decoy !== NOWHERE)
    return good(
      `The decoy draws them for ${plural(state.decoyTurns - 1, 'more turn')}. They still bite.`,
    );
  const door = doorToShut(board, state);
  const isBehind = door === state.hero - board.offsets[state.facing];
  if (isBehind && isNear(DOOR_TIP_RANGE, true)) return warning('c shuts the door behind you.');
  if (stunMatters(board, state, (tile) => fog.sees(tile)))
    return warning(
      `A monster is in reach: x stuns it, and then recharges for ${level.recharge} turns.`,
    );
  return undefined;
}

/** What playing on after an undo would cost, unless that is paid already. */
export function undoPrice({ level, daily, run, usedUndo, helped }: Chase): string | undefined {
  if (usedUndo || helped) return undefined;
  const mayRank = !level.source && !daily && !run.helped && !run.usedUndo;
  return `${mayRank ? "this run's ranking" : "this level's record"} and 2 stars`;
}

/** Shown while turns are taken back. */
export function undoWarning(chase: Chase): Message | undefined {
  const price = chase.future.length > 0 && undoPrice(chase);
  return price ? warning(`A different move now forfeits ${price}. y redoes.`) : undefined;
}

export function coachLine(chase: Chase, fog: Fog): Message {
  const { board, level, state, last, realtime } = chase;
  const news = last.events
    .filter(({ tile }) => fog.sees(tile))
    .flatMap((event) => eventMessage(chase, event) ?? []);
  const lesson = lessonOf(chase);
  const isEarly = state.turn < LESSON_TURNS * (level.number % LEVELS_IN_A_WORLD === 1 ? 2 : 1);
  const keys = countBits(keysLeft(board, state));
  const [latest, urgent] = [
    last.state === state ? news.at(-1) : undefined,
    urgentAdvice(chase, fog),
  ];
  // The header tells of a key or a gem too, so danger comes before that.
  const item = findEvent(last.events, 'took')?.item;
  const message = item === 'key' || item === 'gem' ? (urgent ?? latest) : (latest ?? urgent);
  if (message) return message;
  if (realtime && state.turn === 0)
    return {
      text: 'Real time: you run on until you turn, or stop with . (dot). Enter pauses.',
      tone: 'accent',
    };
  if (keys === 0) return good('The exit is open. Run for it!');
  if (lesson && isEarly) return { text: lesson, tone: 'text' };
  const pace = realtime ? 'Enter pauses' : 'They move only when you do · z runs';
  return { text: `${plural(keys, 'key')} to go · ${pace} · Tab lab`, tone: 'dim' };
}
