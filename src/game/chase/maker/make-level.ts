// Makes a level: tries layouts until one can be won, and needs its world's idea.
// Every constant here, and in the searches that it calls, decides which level a seed gets.
import { MazeError } from '../../../maze/errors';
import { tileAt, type Maze } from '../../../maze/maze';
import { Random, randomSeed } from '../../../maze/random';
import type { Work } from '../../../maze/work';
import type { SourcedMaze, Source } from '../../sourced-maze';
import { findRoute } from '../../route';
import { arenaIn } from './arena';
import { findWin, shortenWin } from '../autopilot';
import type { Action } from '../../engine/actions';
import { Board } from '../../engine/board';
import type { Level } from '../../engine/level';
import { playTurns, startState } from '../../engine/turn';
import { carve } from './carve';
import { placePieces, withGems } from './place-pieces';
import { placeMonsters } from './place-monsters';
import { TourHeuristic, Tour } from '../tour';
import { winsByStunAlone, ignoringIdea } from './cheap-wins';
import { designInOwnMaze, designOf, type LevelDesign } from '../worlds';

/** All that decides a level. */
export interface LevelRequest {
  seed: string;
  number: number;
  /** A maze of the player's choosing, in place of the level's own. */
  sourcedMaze?: SourcedMaze;
}

export interface ChaseLevel extends Level {
  pace: number;
  recharge: number;
  seed: string;
  number: number;
  /** Where the maze came from, if the player chose it. */
  source?: Source;
  /** Moves that win without losing a life. Their count is the par. */
  solution: Action[];
}

/** A layout, and a win in it. */
interface Candidate {
  board: Board;
  estimate: TourHeuristic;
  solution: Action[];
}

/** Up to here, a level may be won by the shortest way and the stun. */
const LAST_GENTLE_LEVEL = 2;
/** Without its world's idea, a win should take this many times as long. */
const IDEA_GAIN = 1.15;
/** The most turns that a level may take with no monster in it, so that none is hard by length alone. */
const LONGEST_TOUR = 150;
/** How often the monsters are placed in one maze. */
const PLACEMENTS = 2;
/** After this many states, any layout that can be won will do. */
const BUDGET = 18_000;

/** Making a maze takes about as long as playing this many states. */
const MAZE_COST = 400;

/** The searches: for a win, for one without the world's idea, and for a shorter one. */
const WINNING = { states: 2500, maxStatesPerPosition: 1 };
const WITHOUT_IDEA = { states: 5000, maxStatesPerPosition: 4 };
const SHORTENING = { states: 8000, maxStatesPerPosition: 8 };
/**
 * With a pick, each wall that might be dug multiplies the states. So the search for a win is greedy,
 * and takes only one within so many times the tour.
 */
const DIGGING = { ...WINNING, greed: 1.3 };
const DIGGING_SLACK = 1.1;
/** Several monsters may beat those searches in every layout. A greedier one gets past them far more often. */
const LAST_RESORT = { states: 2500, maxStatesPerPosition: 2, greed: 2 };
const LAST_RESORT_SLACK = 1.5;

export function* makeLevel({ seed, number, sourcedMaze }: LevelRequest): Work<ChaseLevel> {
  const name = `${seed}/level ${number}`;
  const design = sourcedMaze ? designInOwnMaze(number) : designOf(number);
  const candidate = yield* sourcedMaze
    ? candidateInMaze(arenaIn(sourcedMaze.maze), design, name)
    : generateCandidate(design, name, number > LAST_GENTLE_LEVEL);
  const { board, estimate } = candidate;
  const states = SHORTENING.states / sizeFactor(board.level.maze);
  const solution = yield* shortenWin(board, estimate, candidate.solution, {
    ...SHORTENING,
    states,
  });
  const level = withGems(
    board,
    tilesWalked(board, solution),
    design.gems,
    new Random(`${name}/gems`),
  );
  return {
    ...level,
    pace: design.pace,
    recharge: design.recharge,
    seed,
    number,
    source: sourcedMaze?.source,
    solution,
  };
}

function* generateCandidate(design: LevelDesign, name: string, isStrict: boolean): Work<Candidate> {
  let winnable: Candidate | undefined;
  let spent = 0;
  for (let attempt = 0; ; attempt++) {
    const random = new Random(`${name}/${attempt}/places`);
    const empty = placePieces(yield* carve(design, `${name}/${attempt}`), design, random);
    yield Math.min(1, spent / BUDGET);
    spent += MAZE_COST;
    if (!empty) continue;
    const tour = new Tour(empty);
    const withoutPick = tour.from(startState(empty).hero, empty.itemBitsOf.key);
    let estimate: TourHeuristic | undefined;

    for (let placement = 0; placement < PLACEMENTS; placement++) {
      const isLastResort = spent >= BUDGET && design.monsters.length > 1;
      if (winnable && (spent > BUDGET || isLastResort)) return winnable;
      const monsterStarts = placeMonsters(empty, tour, design.monsters, random);
      if (!monsterStarts) break;
      const board = new Board({ ...empty.level, monsterStarts }, () => empty.paths);
      const start = startState(board);
      estimate ??= new TourHeuristic(empty);
      const shortest = estimate.at(start);
      if (shortest > LONGEST_TOUR || (design.idea === 'pick' && withoutPick < IDEA_GAIN * shortest))
        break;
      if (isStrict && winsByStunAlone(board, tour)) continue;
      if (isLastResort) {
        const solution = yield* findLastResortWin(board, estimate);
        if (solution) return { board, estimate, solution };
        continue;
      }
      const limits = design.picks ? { ...DIGGING, turns: DIGGING_SLACK * shortest } : WINNING;
      const win = yield* findWin(board, estimate, start, limits);
      spent += win.states;
      if (!win.moves) continue;
      winnable = { board, estimate, solution: win.moves };
      // Islands cannot be won without portals, and the pick's gain is known already.
      if (design.idea !== 'doors' && design.idea !== 'lure') return winnable;
      const allows = ignoringIdea(design.idea, board, tour);
      const cheapWin = yield* findWin(board, estimate, start, {
        ...WITHOUT_IDEA,
        turns: IDEA_GAIN * win.moves.length,
        allows,
      });
      if (!cheapWin.moves) return winnable;
      spent += cheapWin.states;
    }
  }
}

/** A greedy win wanders, so less and less greedy searches shorten it, to keep the par tight. */
function* findLastResortWin(board: Board, estimate: TourHeuristic): Work<Action[] | undefined> {
  const start = startState(board);
  const turns = LAST_RESORT_SLACK * estimate.at(start);
  let { moves } = yield* findWin(board, estimate, start, { ...LAST_RESORT, turns });
  for (const greed of [1.5, 1.2]) {
    const limits = { ...LAST_RESORT, maxStatesPerPosition: 4, greed };
    moves &&= yield* shortenWin(board, estimate, moves, limits);
  }
  return moves;
}

const ATTEMPTS_IN_OWN_MAZE = 40;
/** For so many attempts, a level in the player's maze is at full strength. */
const FULL_ATTEMPTS = 8;

/** About how many times as long a turn takes in a maze as in a level of the worlds. */
function sizeFactor({ tiles }: Maze): number {
  return Math.ceil(tiles.length / 1000);
}

/** The maze cannot be swapped for an easier one, so monsters and keys get fewer, down to one. */
function* candidateInMaze(maze: Maze, design: LevelDesign, name: string): Work<Candidate> {
  if (!(yield* findRoute(maze, tileAt(maze, maze.start))))
    throw new MazeError(
      'No fair level fits this maze: there is no way from its start to its goal.',
    );
  // In a large maze each attempt is slow, so the level is eased after fewer of them.
  const easingRate = Math.ceil((maze.tiles.length / 4000) ** 2);
  for (let attempt = 0; attempt < ATTEMPTS_IN_OWN_MAZE; attempt++) {
    const kept = Math.min(1, 1 - ((attempt + 1) * easingRate - FULL_ATTEMPTS) / 20);
    const fewer = (count: number): number => Math.max(1, Math.ceil(count * kept));
    const monsters = design.monsters.slice(0, fewer(design.monsters.length));
    const eased = { ...design, monsters, keys: fewer(design.keys) };
    const random = new Random(`${name}/${attempt}/places`);
    const empty = placePieces(maze, eased, random);
    const monsterStarts = empty && placeMonsters(empty, new Tour(empty), monsters, random);
    yield 0;
    if (!monsterStarts) continue;
    const board = new Board({ ...empty.level, monsterStarts });
    const estimate = new TourHeuristic(board);
    const start = startState(board);
    const states = Math.min(20_000, 1000 + 12 * estimate.at(start));
    const { moves } = yield* findWin(board, estimate, start, {
      states,
      maxStatesPerPosition: 1 + (attempt % 3),
      greed: 3,
    });
    if (moves) return { board, estimate, solution: moves };
  }
  throw new MazeError('No fair level fits this maze. Try a larger one, or one with more loops.');
}

function tilesWalked(board: Board, moves: Action[]): number[] {
  const start = startState(board);
  return [start.hero, ...playTurns(board, start, moves).map(({ state }) => state.hero)];
}

/** A level's seed where none is named. A given maze always gets the same level. */
export function seedFor(sourcedMaze: SourcedMaze | undefined): string {
  return sourcedMaze ? (sourcedMaze.source.recipe?.seed ?? '1') : randomSeed();
}
