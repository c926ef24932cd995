import { cpSync } from 'node:fs';
import { campaign } from '../../src/game/puzzles/campaign';
import { puzzleDay } from '../../src/storage/daily-puzzles';
import { listDrafts } from '../../src/storage/drafts';
import { puzzleProgress, roomKey, savedAttempt } from '../../src/storage/puzzle-progress';
import { fixture } from '../support/files';
import { storeIn } from '../support/store';

test("version 1 of the puzzles' files opens whole, and still names its rooms", () => {
  const store = storeIn();
  cpSync(fixture('data-v1-puzzles'), store.home, { recursive: true });
  const [first, second] = campaign()[0].rooms.map(({ level }) => roomKey(level));
  expect(puzzleProgress(store).read().solved).toContainEqual({
    room: first,
    turns: 8,
    atPar: true,
  });
  expect(savedAttempt(store, second)).toMatchObject({ moves: 'swa', played: 2, undos: 1 });
  expect(puzzleDay(store, '2026-12-31')).toMatchObject({ helped: false, result: { turns: 10 } });
  expect(listDrafts(store).map(({ draft }) => draft.rows[2])).toEqual(['#.O.......#']);
  expect(store.notices).toEqual([]);
});
