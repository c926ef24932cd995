import fc from 'fast-check';
import { TourHeuristic } from '../../src/game/chase/tour';
import { ACTIONS } from '../../src/game/engine/actions';
import { lastWinnable, solveLevel } from '../../src/game/engine/solver';
import { isWon, playTurn, playTurns } from '../../src/game/engine/turn';
import { finish } from '../../src/maze/work';
import { chaseOn, puzzleOn } from '../support/chase';

const BUDGET = 600;

/** Plain breadth-first search, which tells states apart by all of their fields but the turn. */
function fewestTurns({ board, state }): number | 'lost' | undefined {
  const seen = new Set();
  for (let states = [state], turns = 0; seen.size < BUDGET; turns++) {
    if (states.length === 0) return 'lost';
    if (states.some((any) => isWon(board, any))) return turns;
    states = states
      .flatMap((any) => ACTIONS.flatMap((action) => playTurn(board, any, action)?.state ?? []))
      .filter(
        (any) => !any.catches && seen.size < seen.add(JSON.stringify({ ...any, turn: 0 })).size,
      );
  }
  return undefined;
}

/** Maps of 5×4 with a few of these pieces. */
const mapsWith = (pieces: string[]) =>
  fc
    .tuple(
      fc.shuffledSubarray(pieces, { minLength: 2, maxLength: 4 }),
      fc.integer({ min: 1, max: 6 }),
    )
    .map(([some, walls]) => [...`@G${some.join('')}${'#'.repeat(walls)}`.padEnd(20, '.')])
    .chain((cells) => fc.shuffledSubarray(cells, { minLength: 20 }))
    .map((cells) => cells.join('').match(/.{5}/g)!.join('\n'));

const CHASE_PIECES = [...'MZAYHkbT+~', '11'];

function expectExact(game, lowerBound?) {
  const expected = fewestTurns(game);
  fc.pre(expected !== undefined);
  const verdict = finish(solveLevel(game.board, game.state, { budget: 10 * BUDGET, lowerBound }));
  expect(verdict.outcome === 'won' ? verdict.actions.length : verdict.outcome).toBe(expected);
  if (verdict.outcome !== 'won') return;
  const { state } = playTurns(game.board, game.state, verdict.actions).at(-1)!;
  expect([isWon(game.board, state), state.catches]).toEqual([true, 0]);
}

test('the solver agrees with a breadth-first search in rooms of every piece', () => {
  const maps = mapsWith([...CHASE_PIECES, ...'CxOBB', '_=']);
  fc.assert(
    fc.property(maps, (map) => expectExact(puzzleOn(map))),
    { numRuns: 120 },
  );
});

test("it agrees in the chase too, guided by the autopilot's estimate", () => {
  const check = (map: string) => {
    const game = chaseOn(map, 70);
    const estimate = new TourHeuristic(game.board);
    expectExact(game, (state) => estimate.at(state));
  };
  fc.assert(fc.property(mapsWith(CHASE_PIECES), check), { numRuns: 60 });
});

test('past its budget it is undecided, and never lost', () => {
  const { board, state } = puzzleOn('@.....#G\n.B.B..##\n......##');
  const outcome = (budget: number) => finish(solveLevel(board, state, { budget })).outcome;
  expect([outcome(50), outcome(5000)]).toEqual(['undecided', 'lost']);
});

test('it finds the last turn from which there was a win', () => {
  const { board, state } = puzzleOn('G..@...\n###.###\n###.###\n###.###\n###M###');
  const states = [
    state,
    ...playTurns(board, state, ['right', 'right', 'right']).map((turn) => turn.state),
  ];
  function* canWin(from) {
    return (yield* solveLevel(board, from, { budget: 100 })).outcome === 'won';
  }
  expect([
    finish(lastWinnable(states, canWin)),
    finish(lastWinnable(states.slice(2), canWin)),
  ]).toEqual([1, -1]);
});
