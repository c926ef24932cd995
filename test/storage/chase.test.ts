import { toLetters } from '../../src/game/engine/actions';
import { NOWHERE } from '../../src/game/engine/level';
import type { GameState } from '../../src/game/engine/state';
import { isWon } from '../../src/game/engine/turn';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nextChase, startChase, takeTurn, type Chase } from '../../src/game/chase/chase';
import { makeLevel } from '../../src/game/chase/maker/make-level';
import { makeMove } from '../../src/game/game';
import { finish } from '../../src/maze/work';
import { addLevel, addRun, chaseRecords } from '../../src/storage/chase-records';
import { chaseScores } from '../../src/words/chase-scores';
import { layoutOf } from '../support/chase';
import { fixture } from '../support/files';
import { savedIn, storeIn } from '../support/store';

const OPTIONS = { fog: true, realtime: false };
const STAKES = { lives: 5, score: 2300 };

const levelOf = (number: number) => finish(makeLevel({ seed: 'save', number }));

function play(chase: Chase, moves: Iterable<string>) {
  for (const move of moves) makeMove(takeTurn, chase, move);
  return chase;
}

async function savedAndResumed(chase: Chase) {
  const store = storeIn();
  store.saves.changed(chase);
  await store.flush();
  return savedIn(store.home)[0] as Chase;
}

/** All of a chase but its board, which remembers searches. */
const plain = (chase: Chase) => ({ ...chase, board: undefined });

function sample() {
  const store = storeIn();
  cpSync(fixture('data-v2'), store.home, { recursive: true });
  return store;
}

describe('a saved chase comes back as it was, and is won by the rest of its solution', () => {
  const moments: [string, number, (chase: Chase, state: GameState) => unknown][] = [
    ['a stunned monster', 4, (_, { monsters }) => monsters.some(({ stunned }) => stunned > 0)],
    ['a door under blows', 7, (_, { monsters }) => monsters.some(({ blows }) => blows > 1)],
    ['a broken door', 7, (_, { brokenDoors }) => brokenDoors],
    ['a portal just taken', 9, ({ board }, { hero }) => board.twinOf(hero) !== NOWHERE],
    ['a decoy down', 12, (_, { decoy }) => decoy !== NOWHERE],
    ['a minotaur on the move', 15, (_, { monsters: [one] }) => one.tile !== one.post],
    ['a raised pick', 17, (_, { pickRaised }) => pickRaised],
    ['a hole, and a hound on the trail', 19, (_, { hole }) => hole !== NOWHERE],
    ['mud underfoot', 57, (_, { mudTurns }) => mudTurns > 0],
  ];

  test.each(moments)('with %s (level %i)', async (_, number, hasCome) => {
    const won = play(startChase(levelOf(1), OPTIONS, STAKES), toLetters(levelOf(1).solution));
    const chase = nextChase(won, levelOf(number));
    const moves = [...toLetters(chase.level.solution)];
    while (moves.length > 0 && !hasCome(chase, chase.state)) play(chase, moves.shift()!);
    expect(moves).not.toEqual([]);
    const resumed = await savedAndResumed(chase);
    expect(plain(resumed)).toEqual(plain(chase));
    expect(play(resumed, moves).state).toMatchObject({ lives: 5, score: 3700, catches: 0 });
  });
});

test('a save keeps a lost life, a gem, and the life that the gem earned', async () => {
  const level = { ...layoutOf('@$k....M.G'), seed: 'map', number: 1, solution: [] };
  const chase = play(startChase(level, OPTIONS, { lives: 2, score: 1900 }), 'dddd');
  expect(chase.state).toMatchObject({ lives: 2, score: 2100, catches: 1 });
  expect((await savedAndResumed(chase)).state).toEqual(chase.state);
});

describe('the files of version 2', () => {
  test('hold a run that goes on from the middle of a level', () => {
    const chase = savedIn(sample().home).find(({ kind }) => kind === 'chase') as Chase;
    const { board, level, state } = chase;
    expect(chase).toMatchObject({ run: { firstLevel: 24 }, level: { number: 25 } });
    expect(state).toMatchObject({ turn: 50, score: 700, brokenDoors: 2, hole: 483, decoy: 481 });
    play(chase, toLetters(level.solution.slice(state.turn)));
    expect([isWon(board, chase.state), chase.state.lives, chase.state.score]).toEqual([
      true,
      3,
      1400,
    ]);
  });

  test('hold stars, records and runs, beside the records of version 1', () => {
    const store = sample();
    expect(chaseScores(store).json).toMatchObject({
      stars: [{ level: 24, stars: 3 }],
      runs: [{ score: 700, firstLevel: 24, lastLevel: 25 }],
      levels: [{ level: 4, seed: 'sample', turns: 185 }, { level: 24 }],
    });
    expect(store.notices).toEqual([]);
  });
});

test.each(['stars', 'levels', 'runs'])(
  'chase.json loses a bad entry in %s, and nothing else',
  async (list) => {
    const store = sample();
    const path = join(store.home, 'chase.json');
    const { version, ...sound } = JSON.parse(readFileSync(path, 'utf8'));
    const damaged = [{ level: 2, stars: 4, score: -1 }, ...sound[list], null];
    writeFileSync(path, JSON.stringify({ version, ...sound, [list]: damaged }));
    expect(chaseRecords(store).read()).toEqual(sound);
    expect(store.notices).toEqual([expect.stringContaining('damaged entry')]);

    const won = play(startChase(levelOf(1), OPTIONS), toLetters(levelOf(1).solution));
    await Promise.all([addLevel(store, won), addRun(store, won)]);
    expect(chaseRecords(storeIn(store.home)).read()).toMatchObject({
      stars: [...sound.stars, { level: 1 }],
      levels: [...sound.levels, { level: 1 }],
      runs: [...sound.runs, { lastLevel: 1 }],
    });
  },
);
