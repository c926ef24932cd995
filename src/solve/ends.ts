import { checkEnd, checkInside } from '../maze/checks';
import { guessEnd, guessFromMarks } from '../maze/guess-end';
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

/** Chooses the ends: the options, else the marks, else gaps in the border, else the first and last open tile. */
export function placeEnds(grid: MarkedGrid, options: EndOptions = {}): Placed {
  return chooseEnds(grid, options, guessFromMarks);
}

/** `fromMarks` guesses an end where the grid has the other. Only files need a rule of their own for that. */
function chooseEnds(grid: MarkedGrid, options: EndOptions, fromMarks: typeof guessEnd): Placed {
  const notes: string[] = [];
  const guessed = (name: 'start' | 'goal', others: readonly Position[]): Position => {
    const isMarked = name === 'start' ? grid.goals.length > 0 : grid.start !== undefined;
    const taken = new Set(others.map((other) => tileAt(grid, other)));
    const guess = isMarked ? fromMarks : guessEnd;
    const { tiles, why } = guess(grid, name === 'start' ? 'first' : 'last', taken);
    const places = tiles.map((tile) => positionOf(grid, tile));
    const place = nearestOf(places, others[0], grid, options);
    notes.push(`${name} ${formatPosition(place, options.rowFirst)} (${why})`);
    return place;
  };
  const goals = options.goal === undefined ? grid.goals : [checkGoal(options.goal, grid, options)];
  const given = options.start === undefined ? grid.start : checkStart(options.start, grid, options);
  const start = given ?? guessed('start', goals);
  const goal =
    goals.length === 0 ? guessed('goal', [start]) : nearestOf(goals, start, grid, options);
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
    return chooseEnds({ ...maze, goals: maze.goals ?? [] }, { ...options, start, goal }, guessEnd)
      .maze;
  return withEnds(maze, checkStart(start, maze, options), checkGoal(goal, maze, options));
}

function checkStart(start: Position, grid: Grid, { startInWall, rowFirst }: EndOptions): Position {
  return (startInWall ? checkInside : checkEnd)('start', start, grid, rowFirst);
}

function checkGoal(goal: Position, grid: Grid, { nearest, rowFirst }: EndOptions): Position {
  return (nearest ? checkInside : checkEnd)('goal', goal, grid, rowFirst);
}

/** The goal that is cheapest to reach: the first that Dijkstra's search closes. */
function nearestOf(
  goals: readonly Position[],
  from: Position,
  grid: Grid,
  options: RuleOptions,
): Position {
  if (goals.length === 1) return goals[0];
  const marked = new Set(goals.map((goal) => tileAt(grid, goal)));
  const search = spreadingSearch(problemBetween(grid, tileAt(grid, from), -1, rulesFrom(options)));
  while (!search.done && !marked.has(search.current)) search.run(1);
  return marked.has(search.current) ? positionOf(grid, search.current) : goals[0];
}
