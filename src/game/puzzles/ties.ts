// Whether a solution is free of luck: it must win whichever of its cheapest paths a monster takes.
import type { Grid } from '../../maze/maze';
import { stepFrom, STRAIGHT } from '../../maze/steps';
import { costAt } from '../../maze/terrain';
import type { Action } from '../engine/actions';
import { Board } from '../engine/board';
import { NOWHERE, type Level } from '../engine/level';
import { Pathfinder, type MazeChanges, type Path } from '../engine/pathfinder';
import type { GameState } from '../engine/state';
import { keyOf } from '../engine/state-key';
import { isCaught, isWon, playTurn, startState } from '../engine/turn';

/** Runs a function once for each sequence of choices that it can make. */
class Chooser {
  private choices: { index: number; count: number }[] = [];
  private made = 0;

  choose<T>(options: T[]): T {
    return options[(this.choices[this.made++] ??= { index: 0, count: options.length }).index];
  }

  everyOutcome<T>(run: () => T): T[] {
    const outcomes = [];
    do {
      this.made = 0;
      outcomes.push(run());
      // Count on, like an odometer.
      const last = this.choices.findLastIndex(({ index, count }) => index + 1 < count);
      this.choices = this.choices.slice(0, last + 1);
      if (last >= 0) this.choices[last].index++;
    } while (this.choices.length > 0);
    return outcomes;
  }
}

/** Takes the cheapest path that a chooser names, in place of the one that A* finds. */
class ChoosingPathfinder extends Pathfinder {
  /** At the start a hound takes a whole path as its trail. Later, the rules read only a few facts of one. */
  isWholePathUsed = true;

  constructor(
    level: Level,
    fixtureBits: Int32Array,
    private readonly chooser: Chooser,
  ) {
    super(level, fixtureBits);
  }

  override between(from: number, to: number, changes: MazeChanges): Path {
    const distinct = new Map<string, Path>();
    for (const tiles of cheapestPaths(this.gridOf(changes), this.level.portals, from, to)) {
      const path = this.pathOver(Int32Array.from(tiles));
      const facts = [tiles[1], tiles.length, path.fixtures & changes.shutDoors];
      distinct.set((this.isWholePathUsed ? tiles : facts).join(), path);
    }
    return this.chooser.choose([...distinct.values()]);
  }
}

/** Gives one empty path if there is none. Their number grows fast, so this is for small rooms. */
function cheapestPaths(
  grid: Grid,
  portals: Level['portals'],
  from: number,
  to: number,
): number[][] {
  const neighboursOf = (tile: number): number[] =>
    [
      ...STRAIGHT.map((direction) => stepFrom(grid, tile, direction)),
      ...portals.map(([a, b]) => (tile === a ? b : tile === b ? a : NOWHERE)),
    ].filter((next) => next !== NOWHERE);
  const costs = new Map([[from, 0]]);
  const queue = [from];
  for (const tile of queue) {
    for (const next of neighboursOf(tile)) {
      const cost = (costs.get(tile) ?? 0) + costAt(grid, next);
      if (cost >= (costs.get(next) ?? Infinity)) continue;
      costs.set(next, cost);
      queue.push(next);
    }
  }
  const pathsTo = (tile: number): number[][] =>
    tile === from
      ? [[from]]
      : neighboursOf(tile)
          .filter((before) => (costs.get(before) ?? NaN) + costAt(grid, tile) === costs.get(tile))
          .flatMap((before) => pathsTo(before).map((path) => [...path, tile]));
  return costs.has(to) ? pathsTo(to) : [[]];
}

export function winsHoweverTiesBreak(level: Level, solution: readonly Action[]): boolean {
  const chooser = new Chooser();
  const board = new Board(level, (bits) => new ChoosingPathfinder(level, bits, chooser));
  let states = chooser.everyOutcome(() => startState(board));
  (board.paths as ChoosingPathfinder).isWholePathUsed = false;
  for (const action of solution) {
    const next = new Map<string, GameState>();
    for (const state of states) {
      for (const turn of chooser.everyOutcome(() => playTurn(board, state, action))) {
        if (!turn || isCaught(turn.state)) return false;
        next.set(keyOf(turn.state), turn.state);
      }
    }
    states = [...next.values()];
  }
  return states.every((state) => isWon(board, state));
}
