// Searches for good rooms by simulated annealing: change a tile or two, and keep what scores well.
import { isInnerTile } from '../../maze/maze';
import type { Random } from '../../maze/random';
import { WALL } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import { Board } from '../engine/board';
import type { TurnEvent } from '../engine/events';
import type { Level } from '../engine/level';
import { formatLevel, parseLevel } from '../engine/level-text';
import { rate, type Rating } from './difficulty';
import { idlePieces, isDense, needsEvent, solveRoom, USE_EVENTS } from './proofs';
import { winsHoweverTiesBreak } from './ties';

/** What a failed proof costs. The search may pass through such rooms, but never ends on one. */
const FLAW_PENALTY = 6;
/** How far the score may drop in a step at first. It falls to nothing by the end. */
const TEMPERATURE = 1.2;

export interface RoomGoals {
  /** How many rooms to try. */
  steps: number;
  /** The most states that a room may have. */
  budget: number;
  /** The longest par that is wanted. Each turn beyond it lowers the score. */
  par: number;
  /** Events that every win must have. */
  needs: TurnEvent['type'][];
}

export interface ScoredRoom {
  level: Level;
  rating: Rating;
  score: number;
}

/** Higher for a room that is hard to stumble through, and yet small, short and eventful. */
export function scoreOf(
  level: Level,
  { turns, bits, walk, tail, detours }: Rating,
  par: number,
): number {
  const uses = new Set(Object.values(USE_EVENTS));
  const eventful = turns.map(({ events }) => events.filter(({ type }) => uses.has(type)));
  const kindsOfEvent = new Set(
    eventful.flat().map((event) => `${event.type} ${'monster' in event && event.monster}`),
  );
  // Pacing to and fro only passes the time.
  const tiles = turns.map(({ state }) => state.hero);
  const paces = tiles.filter((tile, i) => tile === tiles[i - 2] && tiles[i - 1] === tiles[i - 3]);
  // So does a second lap of the same pillar.
  const repeats = tiles.length - new Set(tiles.map((tile, i) => `${tiles[i - 1]} ${tile}`)).size;
  const floor = level.maze.tiles.filter((terrain) => terrain !== WALL).length;
  return (
    5 * Math.log2(1 + Math.min(bits, 20)) +
    0.4 * Math.min(detours, 4) +
    0.5 * kindsOfEvent.size -
    0.05 * turns.length -
    0.6 * Math.max(0, turns.length - par) -
    0.15 * Math.min(10, Math.max(0, walk - 5)) -
    0.3 * Math.max(0, tail - 5) -
    0.7 * paces.length -
    0.15 * repeats -
    0.12 * floor
  );
}

/** How many of the campaign's proofs fail. It stops counting at `enough`. */
export function* countFlaws(
  level: Level,
  par: number,
  { budget, needs }: RoomGoals,
  enough = 1,
): Work<number> {
  // With a piece gone, a room may have far more states.
  const widerBudget = 4 * budget;
  let flaws = Number(!(yield* isDense(level, par, widerBudget)));
  for (const type of needs)
    if (flaws < enough && !(yield* needsEvent(level, type, budget))) flaws++;
  if (flaws < enough) flaws += (yield* idlePieces(level, widerBudget)).length;
  if (flaws >= enough) return flaws;
  const verdict = yield* solveRoom(level, { budget });
  return flaws + Number(verdict.outcome !== 'won' || !winsHoweverTiesBreak(level, verdict.actions));
}

/** The level with a wall built or knocked down, or a piece moved. Its outermost tiles stay. */
export function mutate(level: Level, random: Random): Level {
  const { width, height } = level.maze;
  const cells = [...formatLevel(level).join('').replaceAll('.', ' ')];
  const inner = [...cells.keys()].filter((tile) => isInnerTile(level.maze, tile));
  const sidesOf = (tile: number): number[] => [tile - 1, tile + 1, tile - width, tile + width];
  const nearFloor = inner.filter((tile) => sidesOf(tile).some((side) => cells[side] !== '#'));
  const pieces = inner.filter((tile) => !'# '.includes(cells[tile]));
  do {
    const [tile, piece] = [random.pick(nearFloor), random.pick(pieces)];
    if (tile === undefined || piece === undefined) break;
    const side = random.pick(sidesOf(piece));
    const other = inner.includes(side) && random.next() < 0.5 ? side : tile;
    if ('# '.includes(cells[tile]) && random.next() < 0.7)
      cells[tile] = cells[tile] === '#' ? ' ' : '#';
    else [cells[piece], cells[other]] = [cells[other] === '#' ? ' ' : cells[other], cells[piece]];
  } while (random.next() < 0.35);
  return parseLevel(
    Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join('')),
  );
}

/** The best room that passes every proof, of those that the search meets on its way from `start`. */
export function* improveRoom(
  start: Level,
  goals: RoomGoals,
  random: Random,
): Work<ScoredRoom | undefined> {
  let current = { level: start, score: -Infinity };
  let best: ScoredRoom | undefined;
  const tried = new Set<string>();
  for (let step = 0; step < goals.steps; step++) {
    yield step / goals.steps;
    const level = step === 0 ? start : mutate(current.level, random);
    const text = formatLevel(level).join();
    if (tried.has(text)) continue;
    tried.add(text);
    const minPar = 0.7 * (best?.rating.turns.length ?? 0);
    const rating = yield* rate(new Board(level), { budget: goals.budget, minPar });
    // Until some room can be won, every change is kept.
    if (!rating && current.score === -Infinity) current.level = level;
    if (!rating) continue;
    // The score counts only once some room has passed the proofs. Before that, a flawed room
    // with a high score would trap the search.
    const trueScore = scoreOf(level, rating, goals.par);
    const score = best ? trueScore : 0;
    const least = current.score + TEMPERATURE * (1 - step / goals.steps) * Math.log(random.next());
    if (score < least) continue;
    const tooMany = Math.floor((score - least) / FLAW_PENALTY) + 1;
    const flaws = yield* countFlaws(level, rating.turns.length, goals, tooMany);
    if (flaws >= tooMany) continue;
    if (flaws === 0 && trueScore > (best?.score ?? -Infinity))
      best = { level, rating, score: trueScore };
    current = { level, score: (best ? trueScore : 0) - FLAW_PENALTY * flaws };
  }
  return best;
}
