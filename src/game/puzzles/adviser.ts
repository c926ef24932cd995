// The solver's answers about one room, remembered so that a hint is quick.
import type { Work } from '../../maze/work';
import { turnsTo } from '../chase/tour';
import { filterByBits } from '../engine/bits';
import type { Board } from '../engine/board';
import { keysLeft } from '../engine/items';
import { lastWinnable, solveLevel, type SolverOptions, type Verdict } from '../engine/solver';
import type { GameState } from '../engine/state';
import { keyOf } from '../engine/state-key';
import { isCaught, playTurns } from '../engine/turn';

/** The most states that one search may keep. */
const BUDGET = 150_000;
/** A turn costs an A* search for each monster. Past this many tiles times monsters, the budget shrinks. */
const CHEAP_TURN = 1200;
/** A room of more tiles is searched with a lower bound, which pays only there. */
const SMALL_ROOM = 200;

export class Adviser {
  private readonly known = new Map<string, Verdict>();
  private readonly options: SolverOptions;

  constructor(private readonly board: Board) {
    const { maze, monsterStarts } = board.level;
    const cost = Math.max(1, (maze.tiles.length * monsterStarts.length) / CHEAP_TURN);
    const isSmall = maze.tiles.length <= SMALL_ROOM;
    this.options = { budget: BUDGET / cost, lowerBound: isSmall ? undefined : boundOf(board) };
  }

  *verdict(state: GameState): Work<Verdict> {
    const { board, known } = this;
    if (isCaught(state)) return { outcome: 'lost', states: 0 };
    const key = keyOf(state);
    const remembered = known.get(key);
    if (remembered) return remembered;
    const verdict = yield* solveLevel(board, state, this.options);
    known.set(key, verdict);
    if (verdict.outcome === 'won') {
      const { actions } = verdict;
      playTurns(board, state, actions).forEach((turn, index) =>
        known.set(keyOf(turn.state), { ...verdict, actions: actions.slice(index + 1) }),
      );
    }
    return verdict;
  }

  /** Of the states of one line of play, the index of the last from which a win is known, or -1. */
  lastWinnable(line: readonly GameState[]): Work<number> {
    return lastWinnable(line, (state) => this.canWin(state));
  }

  private *canWin(state: GameState): Work<boolean> {
    return (yield* this.verdict(state)).outcome === 'won';
  }
}

/** A lower bound: the walk to the exit by way of the farthest key. With a pick there is no bound. */
function boundOf(board: Board): SolverOptions['lowerBound'] {
  if (board.itemBitsOf.pick) return undefined;
  const toExit = turnsTo(board, board.exit);
  const items = board.level.items.map(({ tile }) => ({ tile, turns: turnsTo(board, tile) }));
  return (state) =>
    filterByBits(items, keysLeft(board, state)).reduce(
      (most, { tile, turns }) => Math.max(most, turns[state.hero] + toExit[tile]),
      toExit[state.hero],
    );
}
