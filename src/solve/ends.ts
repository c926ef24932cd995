import { checkEnd, checkInside } from '../maze/checks';
import { MazeError } from '../maze/errors';
import {
  formatPosition,
  positionOf,
  tileAt,
  withEnds,
  type Grid,
  type MarkedGrid,
  type Maze,
  type Position,
} from '../maze/maze';
import { isSolid } from '../maze/terrain';
import { rulesFrom, type RuleOptions } from './rules';
import { problemBetween } from './search';
import { spreadingSearch } from './solve';

/** The rules say which of several goals is the nearest, and whether a goal may be a wall. */
export interface EndOptions extends RuleOptions {
  start?: Position;
  goal?: Position;
  /** Messages show positions as row,column. */
  rowFirst?: boolean;
  /** The start may be a wall, which the walker then steps out of. */
  startInWall?: boolean;
}

export interface Placed {
  maze: Maze;
  /** Says which ends had to be guessed, and how. */
  note?: string;
}

interface Guess {
  tile: number;
  why: string;
}

/** Chooses the ends: the options, else the marks, else gaps in the border, else the first and last open tile. */
export function placeEnds(grid: MarkedGrid, options: EndOptions = {}): Placed {
  const notes: string[] = [];
  const guessed = (name: string, { tile, why }: Guess): Position => {
    notes.push(`${name} ${formatPosition(positionOf(grid, tile), options.rowFirst)} (${why})`);
    return positionOf(grid, tile);
  };
  const goals = options.goal === undefined ? grid.goals : [checkGoal(options.goal, grid, options)];
  const given = options.start === undefined ? grid.start : checkStart(options.start, grid, options);
  const start = given ?? guessed('start', guessEnd(grid, 'first', goals[0]));
  const goal =
    goals.length === 0
      ? guessed('goal', guessEnd(grid, 'last', start))
      : nearestGoal(grid, start, goals, options);
  return {
    maze: { ...withEnds(grid, start, goal), ...(goals.length > 1 ? { goals } : {}) },
    note: notes.length > 0 ? `Not marked, so using ${notes.join(' and ')}.` : undefined,
  };
}

/** A maze with the ends that the options ask for. Of several goals, the nearest is chosen anew. */
export function moveEnds(maze: Maze, options: EndOptions): Maze {
  const goal = options.goal ?? (maze.goals ? undefined : maze.goal);
  const start = options.start ?? maze.start;
  if (start === undefined || goal === undefined)
    return placeEnds({ ...maze, goals: maze.goals ?? [] }, { ...options, start, goal }).maze;
  return withEnds(maze, checkStart(start, maze, options), checkGoal(goal, maze, options));
}

function checkStart(start: Position, grid: Grid, { startInWall, rowFirst }: EndOptions): Position {
  return (startInWall ? checkInside : checkEnd)('start', start, grid, rowFirst);
}

function checkGoal(goal: Position, grid: Grid, { nearest, rowFirst }: EndOptions): Position {
  return (nearest ? checkInside : checkEnd)('goal', goal, grid, rowFirst);
}

function guessEnd(grid: Grid, end: 'first' | 'last', otherEnd: Position | undefined): Guess {
  const other = otherEnd ? tileAt(grid, otherEnd) : -1;
  const gaps = borderGaps(grid);
  if (gaps.length === 2) {
    const free = gaps.filter((gap) => !gap.includes(other));
    const tile = end === 'first' ? free[0][0] : free[free.length - 1].slice(-1)[0];
    return { tile, why: 'a gap in the border' };
  }
  const { tiles } = grid;
  const isOpen = (kind: number, tile: number): boolean => !isSolid(kind) && tile !== other;
  const tile = end === 'first' ? tiles.findIndex(isOpen) : tiles.findLastIndex(isOpen);
  if (tile < 0 && other < 0) throw new MazeError('The maze is all wall. It needs an open tile.');
  return { tile: tile < 0 ? other : tile, why: `the ${end} open tile` };
}

/** The runs of open tiles in a border that is mostly wall, each and all in reading order. */
function borderGaps({ width, height, tiles }: Grid): number[][] {
  if (width < 3 || height < 3) return [];
  const ring: number[] = [];
  for (let x = 0; x < width - 1; x++) ring.push(x);
  for (let y = 0; y < height - 1; y++) ring.push(y * width + width - 1);
  for (let x = width - 1; x > 0; x--) ring.push((height - 1) * width + x);
  for (let y = height - 1; y > 0; y--) ring.push(y * width);
  if (2 * ring.filter((tile) => isSolid(tiles[tile])).length <= ring.length) return [];
  const firstWall = ring.findIndex((tile) => isSolid(tiles[tile]));
  const runs: number[][] = [];
  for (const tile of [...ring.slice(firstWall), ...ring.slice(0, firstWall)]) {
    if (isSolid(tiles[tile])) runs.push([]);
    else runs[runs.length - 1].push(tile);
  }
  return runs
    .filter((run) => run.length > 0)
    .map((run) => run.sort((a, b) => a - b))
    .sort((a, b) => a[0] - b[0]);
}

/** The goal that is cheapest to reach: the first that Dijkstra's search closes. */
function nearestGoal(
  grid: Grid,
  from: Position,
  goals: readonly Position[],
  options: RuleOptions,
): Position {
  if (goals.length === 1) return goals[0];
  const marked = new Set(goals.map((goal) => tileAt(grid, goal)));
  const search = spreadingSearch(problemBetween(grid, tileAt(grid, from), -1, rulesFrom(options)));
  while (!search.done && !marked.has(search.current)) search.run(1);
  return marked.has(search.current) ? positionOf(grid, search.current) : goals[0];
}
