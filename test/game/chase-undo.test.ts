import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { GIVE_UP, runSoFar, startChase, takeTurn, turnsPlayed } from '../../src/game/chase/chase';
import { starsOf } from '../../src/game/chase/score';
import { lastWinnableTurn } from '../../src/game/chase/undo';
import { fromLetters } from '../../src/game/engine/actions';
import { finish } from '../../src/maze/work';
import { layoutOf } from '../support/chase';

function play(map: string, moves: Iterable<string>, { par = '', realtime = false } = {}) {
  const level = { ...layoutOf(map), seed: 'map', number: 1, solution: fromLetters(par) };
  const chase = startChase(level, { fog: false, realtime });
  for (const move of moves) takeTurn(chase, move);
  return chase;
}

test('any play with undo and redo is the game of the turns that were kept', () => {
  const MAP = '@.$.+..H\n.#b#.#..\nT.k...~M\n########\nG.......';
  const keys = fc.array(fc.constantFrom(...'wasd.xcbeuuy'), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(keys, (moves) => {
      const chase = play(MAP, '');
      let [kept, undone, hasBranched] = [[] as string[], [] as string[], false];
      for (const move of moves) {
        if (takeTurn(chase, move).length === 0) continue;
        const outcome = (last: string) => play(MAP, [...kept, last]).last;
        if (move === 'u') undone.push(kept.pop()!);
        else if (
          move === 'y' ||
          (undone.length > 0 && isDeepStrictEqual(outcome(move), outcome(undone.at(-1)!)))
        )
          kept.push(undone.pop()!);
        else [kept, undone, hasBranched] = [[...kept, move], [], hasBranched || undone.length > 0];
      }
      const straight = play(MAP, kept);
      expect([chase.state, turnsPlayed(chase)]).toEqual([straight.state, turnsPlayed(straight)]);
      expect(runSoFar(chase).usedUndo).toBe(hasBranched);
    }),
    { numRuns: 40 },
  );
});

test('undo gives back the last life', () => {
  expect(play('@M.G', 'ddd').state.lives).toBe(0);
  expect(play('@M.G', 'dddu').state).toMatchObject({ lives: 1, turn: 2 });
});

test.each([
  ['before the first turn', play('@.G', '')],
  ['after a win', play('@.G', 'dd')],
  ['after giving up', play('@.G', `d${GIVE_UP}`)],
  ['in real time', play('@.G', 'd', { realtime: true })],
])('there is no undo %s', (_, chase) => expect(takeTurn(chase, 'u')).toEqual([]));

test.each([
  ['on par', 'aa', 3],
  ['over par', '.aa', 2],
  ['after a catch', 'dddaa', 1],
  ['after playing on from an undo', 'duaa', 1],
  ['after playing the same move again', 'auaa', 3],
  ['after an undo that was redone', 'auya', 3],
])('a win %s', (_, moves, stars) =>
  expect(starsOf(play('G.@.....M', moves, { par: 'aa' }))).toBe(stars),
);

test.each([
  ['the turn before the catch', '.......', 6],
  ['the turn before a wasted stun', '.x.....', 1],
  ['the start of the second life', '.......x......', 7],
])('the last turn with a known win may be %s', (_, moves, turn) =>
  expect(finish(lastWinnableTurn(play('@......M.G', moves)))).toBe(turn),
);
