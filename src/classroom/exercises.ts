// Boards on which a class works A* by hand: all different, and all about the same work.
import { MazeError } from '../maze/errors';
import { flood } from '../maze/flood';
import { positionOf, tilesApart, type Maze } from '../maze/maze';
import { Random } from '../maze/random';
import { FLOOR, WALL } from '../maze/terrain';
import { finish, type Work } from '../maze/work';
import { bestRoute, isCheaper } from '../solve/outcome';
import { problemFor, type SearchSettings } from '../solve/solve';
import { TracedSearch } from '../trace/run';

/** In tiles, as in the course. */
const [WIDTH, HEIGHT] = [7, 5];
const MAX_WALLS = 8;
const MIN_DISTANCE = 4;
/** A quarter of an hour's work, if the rules allow it. */
const WANTED_ROUNDS = 11;
/** The longest search of a class has less than this many times the rounds of the shortest. */
const SPREAD = 1.2;
/** Boards that are tried to learn what some rules make possible, and how many must be suitable. */
const SURVEY = { boards: 20_000, enough: 60, fewest: 10 };
/** After this many boards in a row that do not suit, there are taken to be no more. */
const PATIENCE = 100_000;

/** What every board of a class has in common. */
export interface Standard {
  minRounds: number;
  maxRounds: number;
  /** False under rules, such as Dijkstra's in four directions, that never change a parent. */
  changesParent: boolean;
}

interface Trial {
  /** The tiles in the order in which they are taken. */
  taken: number[];
  changesParent: boolean;
}

/** It depends on the rules alone, and not on the seed. */
export function standardFor(settings: SearchSettings): Standard {
  const random = new Random('survey');
  const all: Trial[] = [];
  const changing: Trial[] = [];
  for (let i = 0; i < SURVEY.boards && changing.length < SURVEY.enough; i++) {
    const board = randomBoard(random);
    if (!board || !hasDetour(board, settings)) continue;
    const trial = trialOn(board, settings);
    all.push(trial);
    if (trial.changesParent) changing.push(trial);
  }
  const changesParent = changing.length >= SURVEY.fewest;
  const rounds = (changesParent ? changing : all)
    .map(({ taken }) => taken.length)
    .sort((a, b) => a - b);
  const [low, high] = [0.15, 0.75].map((share) => rounds[Math.floor(share * rounds.length)]);
  const minRounds = Math.max(low, Math.min(high, WANTED_ROUNDS));
  return { minRounds, maxRounds: Math.ceil(SPREAD * minRounds - 1e-9) - 1, changesParent };
}

/** A class's first boards. No two have the same answer, so none can be copied. */
export function* exercises(
  seed: string,
  count: number,
  settings: SearchSettings,
  standard: Standard,
): Work<Maze[]> {
  const random = new Random(`${seed}/exercises`);
  const byAnswer = new Map<string, Maze>();
  for (let misses = 0; misses < PATIENCE; misses++) {
    const board = randomBoard(random);
    if (!board || !hasDetour(board, settings)) continue;
    const { taken, changesParent } = trialOn(board, settings);
    if (taken.length < standard.minRounds || taken.length > standard.maxRounds) continue;
    if (changesParent !== standard.changesParent || byAnswer.has(taken.join())) continue;
    byAnswer.set(taken.join(), board);
    if (byAnswer.size === count) return [...byAnswer.values()];
    misses = 0;
    yield byAnswer.size / count;
  }
  throw new MazeError(
    `These rules allow only ${byAnswer.size} different exercises. Ask for fewer.`,
  );
}

/** A few straight walls, and ends well apart. Undefined if this try shuts any tile in. */
function randomBoard(random: Random): Maze | undefined {
  const grid = { width: WIDTH, height: HEIGHT, tiles: new Uint8Array(WIDTH * HEIGHT) };
  for (let walls = 1 + random.below(3); walls > 0; walls--) {
    const length = 1 + random.below(4);
    const [across, down] = random.below(2) === 0 ? [length, 1] : [1, length];
    const [x, y] = [random.below(WIDTH - across + 1), random.below(HEIGHT - down + 1)];
    for (let row = y; row < y + down; row++)
      grid.tiles.fill(WALL, row * WIDTH + x, row * WIDTH + x + across);
  }
  const floor = [...grid.tiles.keys()].filter((tile) => grid.tiles[tile] === FLOOR);
  const [start, goal] = [random.pick(floor), random.pick(floor)];
  if (grid.tiles.length - floor.length > MAX_WALLS || tilesApart(grid, start, goal) < MIN_DISTANCE)
    return undefined;
  if (finish(flood(grid, start)).order.length < floor.length) return undefined;
  return { ...grid, start: positionOf(grid, start), goal: positionOf(grid, goal) };
}

/** Whether the walls make the best path dearer than it would be without them. */
function hasDetour(board: Maze, settings: SearchSettings): boolean {
  const costOn = (tiles: Uint8Array): number =>
    finish(bestRoute(problemFor({ ...board, tiles }, settings))).cost;
  return isCheaper(costOn(new Uint8Array(board.tiles.length)), costOn(board.tiles));
}

function trialOn(maze: Maze, settings: SearchSettings): Trial {
  const run = new TracedSearch({ maze, settings }, Infinity);
  const trial: Trial = { taken: [], changesParent: false };
  while (!run.search.done && run.step()) {
    trial.taken.push(run.search.current);
    trial.changesParent ||= run.improved.length > 0;
  }
  return trial;
}
