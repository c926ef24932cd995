// Boards on which a class works A* by hand: all different, and all about the same work.
import { MazeError } from '../maze/errors';
import { flood } from '../maze/flood';
import { positionOf, tileAt, tilesApart, type Grid, type Maze, type Position } from '../maze/maze';
import { Random } from '../maze/random';
import { FLOOR, WALL } from '../maze/terrain';
import { finish, type Work } from '../maze/work';
import { bestRoute, isCheaper } from '../solve/outcome';
import { problemFor, type SearchSettings } from '../solve/solve';
import { TracedSearch } from '../trace/traced-search';

/** In tiles, as in the course. */
const [WIDTH, HEIGHT] = [7, 5];
const MAX_WALLS = 8;
const MIN_DISTANCE = 4;
/** A quarter of an hour's work, if the rules allow it. */
const WANTED_ROUNDS = 11;
/** Boards that are tried to learn what some rules make possible, and how many must be suitable. */
const SURVEY = { boards: 40_000, enough: 30, fewest: 3 };
/** After this many new boards in a row that do not suit, earlier ones are varied instead. */
const FRESH_TRIES = 300;
/** After this many boards in a row that do not suit, there are taken to be no more. */
const MAX_MISSES = 100_000;

/** What every board of a class has in common. */
export interface Standard {
  minRounds: number;
  /** Less than a fifth more. */
  maxRounds: number;
  /** False under rules, such as Dijkstra's in four directions, that never change a parent. */
  changesParent: boolean;
  /** Some boards that meet it. */
  examples: Maze[];
}

interface Trial {
  board: Maze;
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
  const trials = changesParent ? changing : all;
  const rounds = trials.map(({ taken }) => taken.length).sort((a, b) => a - b);
  // The wanted length, unless few boards are that short or that long.
  const common = rounds.slice(Math.floor(0.15 * rounds.length), Math.ceil(0.75 * rounds.length));
  const minRounds = common.find((count) => count >= WANTED_ROUNDS) ?? common[common.length - 1];
  const maxRounds = minRounds + Math.ceil(minRounds / 5) - 1;
  const examples = trials
    .filter(({ taken }) => taken.length >= minRounds && taken.length <= maxRounds)
    .map(({ board }) => board);
  return { minRounds, maxRounds, changesParent, examples };
}

/** A class's first boards. No two have the same answer, so none can be copied. */
export function* exercises(
  seed: string,
  count: number,
  settings: SearchSettings,
  standard: Standard,
): Work<Maze[]> {
  const random = new Random(`${seed}/exercises`);
  const boards: Maze[] = [];
  const suitable = [...standard.examples];
  const answers = new Set<string>();
  for (let misses = 0; misses < MAX_MISSES; misses++) {
    // Under some rules one board in thousands suits. Those near one that does are far likelier.
    const board =
      misses > FRESH_TRIES ? varied(random.pick(suitable), random) : randomBoard(random);
    if (!board || !hasDetour(board, settings)) continue;
    const { taken, changesParent } = trialOn(board, settings);
    if (taken.length < standard.minRounds || taken.length > standard.maxRounds) continue;
    if (changesParent !== standard.changesParent || answers.has(taken.join())) continue;
    answers.add(taken.join());
    if (boards.push(board) === count) return boards;
    suitable.push(board);
    misses = 0;
    yield boards.length / count;
  }
  throw new MazeError(
    `These rules allow only ${boards.length} different exercises. Ask for fewer.`,
  );
}

/** A few straight walls, and ends anywhere. */
function randomBoard(random: Random): Maze | undefined {
  const grid = { width: WIDTH, height: HEIGHT, tiles: new Uint8Array(WIDTH * HEIGHT) };
  for (let walls = 1 + random.below(3); walls > 0; walls--) {
    const length = 1 + random.below(4);
    const [across, down] = random.below(2) === 0 ? [length, 1] : [1, length];
    const [x, y] = [random.below(WIDTH - across + 1), random.below(HEIGHT - down + 1)];
    for (let row = y; row < y + down; row++)
      grid.tiles.fill(WALL, row * WIDTH + x, row * WIDTH + x + across);
  }
  return checked(grid, random.below(WIDTH * HEIGHT), random.below(WIDTH * HEIGHT));
}

/** A board mirrored at random, with a few tiles changed and its ends perhaps moved. */
function varied(board: Maze, random: Random): Maze | undefined {
  const [flipsX, flipsY] = [random.below(2), random.below(2)];
  const mirrored = ({ x, y }: Position): number =>
    tileAt(board, { x: flipsX ? WIDTH - 1 - x : x, y: flipsY ? HEIGHT - 1 - y : y });
  const tiles = board.tiles.map((_, tile) => board.tiles[mirrored(positionOf(board, tile))]);
  for (let changes = 1 + random.below(3); changes > 0; changes--) {
    const tile = random.below(tiles.length);
    tiles[tile] = tiles[tile] === WALL ? FLOOR : WALL;
  }
  const [start, goal] = [board.start, board.goal].map((end) =>
    random.below(2) === 0 ? mirrored(end) : random.below(tiles.length),
  );
  return checked({ ...board, tiles }, start, goal);
}

/** Undefined unless the board is open, its ends are well apart, and no tile is shut in. */
function checked(grid: Grid, start: number, goal: number): Maze | undefined {
  const { tiles } = grid;
  if (tiles[start] === WALL || tiles[goal] === WALL || tilesApart(grid, start, goal) < MIN_DISTANCE)
    return undefined;
  const walls = tiles.reduce((count, kind) => count + Number(kind === WALL), 0);
  if (walls > MAX_WALLS || finish(flood(grid, start)).order.length + walls < tiles.length)
    return undefined;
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
  const trial: Trial = { board: maze, taken: [], changesParent: false };
  while (!run.search.done && run.step()) {
    trial.taken.push(run.search.current);
    trial.changesParent ||= run.improved.length > 0;
  }
  return trial;
}
