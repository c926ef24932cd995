import { toLetters } from '../../src/game/engine/actions';
import { isWon } from '../../src/game/engine/turn';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nextChase, startChase, takeTurn, type Chase } from '../../src/game/chase/chase';
import { makeMove } from '../../src/game/game';
import { addLevel, addRun, chaseRecords, withdrawRun } from '../../src/storage/chase-records';
import { chaseScores } from '../../src/words/chase-scores';
import { layoutOf } from '../support/chase';
import { fixture } from '../support/files';
import { savedIn, storeIn } from '../support/store';

const OPTIONS = { fog: true, realtime: false };
const STAKES = { lives: 5, score: 2300 };

const levelOn = (map: string) => ({ ...layoutOf(map), seed: 'map', number: 1, solution: [] });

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

test.each([
  ['a stunned monster', '@..M.G', 'xd'],
  ['a door under blows', 'G..@+M', 'c..'],
  ['a broken door', 'G..@+M', 'caa.......'],
  ['a portal just taken', '@1#1..G', 'd'],
  ['a decoy down', 'G...b@.......M', 'aba'],
  ['a minotaur on the move', 'G.@........Y', 'a'],
  ['a raised pick', '######\n@T#..G\n######', 'de'],
  ['a hole, and a hound on the trail', '##########\nH....@T#.G\n##########', 'ded'],
  ['mud underfoot', '@~.G', 'dd'],
  ['a turn taken back', '@...G', 'ddu'],
  ['play that went on from an undo', '@...G', 'du.'],
])('a saved chase comes back as it was, with %s', async (_, map, moves) => {
  const won = play(startChase(levelOn('@.G'), OPTIONS, STAKES), '.udd');
  const chase = play(nextChase(won, levelOn(map)), moves);
  expect([chase.log.length, chase.state.catches]).toEqual([moves.length, 0]);
  expect(plain(await savedAndResumed(chase))).toEqual(plain(chase));
});

test('a run that is taken out of the ten best gives back the place that it took', async () => {
  const store = storeIn();
  const runOf = (score: number) =>
    startChase({ ...levelOn('@G'), seed: `seed ${score}` }, OPTIONS, { lives: 1, score });
  await Promise.all(Array.from({ length: 10 }, (_, i) => addRun(store, runOf(i + 1))));
  const [before, best] = [chaseRecords(store).read().runs, runOf(99)];
  expect(await addRun(store, best)).not.toContainEqual(before.at(-1));
  withdrawRun(store, best.run.id, before);
  await store.flush();
  expect(chaseRecords(store).read().runs).toEqual(before);
});

test('a save keeps a lost life, a gem, and the life that the gem earned', async () => {
  const level = levelOn('@$k....M.G');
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

    const won = play(startChase({ ...levelOn('@G'), solution: ['right'] }, OPTIONS), 'd');
    await Promise.all([addLevel(store, won), addRun(store, won)]);
    expect(chaseRecords(storeIn(store.home)).read()).toMatchObject({
      stars: [...sound.stars, { level: 1 }],
      levels: [...sound.levels, { level: 1 }],
      runs: [...sound.runs, { lastLevel: 1 }],
    });
  },
);
