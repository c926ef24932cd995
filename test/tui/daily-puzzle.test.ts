import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { daysAfter, FIRST_DAILY } from '../../src/game/daily';
import { toLetters } from '../../src/game/engine/actions';
import { campaign } from '../../src/game/puzzles/campaign';
import { dailyRoom, dailyRooms } from '../../src/game/puzzles/daily-rooms';
import { draftOf, place, roomOf, sizeOf } from '../../src/game/puzzles/draft';
import { isNearCopy } from '../../src/game/puzzles/near-copy';
import { solveRoom } from '../../src/game/puzzles/proofs';
import { finish } from '../../src/maze/work';
import { decodeRoom, encodeRoom } from '../../src/storage/room-code';
import { openDailyPuzzle } from '../../src/tui/daily/daily-puzzle';
import { openEditor } from '../../src/tui/editor/open';
import { openRooms } from '../../src/tui/puzzle/open';
import { newFolder } from '../support/files';
import { KEY, menu, show } from '../support/screen';
import { storeIn } from '../support/store';

const [YESTERDAY, TODAY] = [daysAfter(FIRST_DAILY, 7), daysAfter(FIRST_DAILY, 8)];
const ROOM = dailyRoom(TODAY);

function solution(date: string) {
  const verdict = finish(solveRoom(dailyRoom(date).level, { budget: 1e6 }));
  return verdict.outcome === 'won' ? toLetters(verdict.actions) : '';
}

const KEYS = solution(TODAY);
const daily = (home?: string) => show(openDailyPuzzle(TODAY), { home });
const streakDays = (home: string) => storeIn(home).records.read().days;

function setDate(date: string) {
  const [offset, now] = [Date.parse(`${date}T12:00Z`) - performance.now(), () => performance.now()];
  jest.spyOn(Date, 'now').mockImplementation(() => Math.round(offset + now()));
}

beforeEach(() => setDate(TODAY));
afterAll(() => jest.restoreAllMocks());

test('a solve with undos, a restart and a break counts, and its line tells of them', async () => {
  const first = await (await daily()).type(`${KEYS[0]}u${KEYS[0]}r`);
  await first.close();
  const screen = await (await daily(first.home)).type(KEYS);
  expect(screen.words).toContain('Your streak is 1 day');
  const line = `daily puzzle ${TODAY}: * ${KEYS.length} turns (par ${KEYS.length}), 0 catches, 1 restart, streak 1`;
  expect((await screen.type('\r')).words).toContain(line);
  // A hint after the first solve takes nothing away.
  await screen.type(`${KEY.escape}ri${KEYS}`);
  expect((await screen.close()).exitMessages.join().replace('★', '*')).toContain(line);
  expect(streakDays(first.home)).toEqual([TODAY]);
  // The released version would drop an attempt of a kind that it does not know.
  expect(JSON.parse(readFileSync(join(first.home, 'records.json'), 'utf8')).dailies).toEqual([]);
});

test('a hint that is declined costs nothing, and nor does midnight', async () => {
  const screen = await (await daily()).type('i');
  expect(screen.words).toContain('streak');
  setDate(daysAfter(TODAY, 1));
  await (await screen.type(`n${KEYS}`)).close();
  expect(streakDays(screen.home)).toEqual([TODAY]);
});

const { width, height } = sizeOf(draftOf(ROOM));
const DISGUISED = roomOf(place(draftOf(ROOM), { x: width - 1, y: height - 1 }, '.'));

test.each([
  ['in the daily, before a restart', openDailyPuzzle(TODAY), `iy${KEYS[0]}r`],
  ['on its code', openRooms([decodeRoom(encodeRoom(ROOM))]), 'iy'],
  ['on a changed copy in the editor', openEditor(DISGUISED), 'piy'],
])('a hint %s costs the day, in another terminal too', async (_, opening, keys) => {
  const screen = await daily();
  await (await (await show(opening, { home: screen.home })).type(keys)).close();
  expect((await screen.type(`${KEYS}\r`)).words).toContain('with a hint');
  await screen.close();
  expect(streakDays(screen.home)).toEqual([]);
});

test("the editor says nothing of today's room until it is solved", async () => {
  const screen = await show(openEditor(ROOM));
  expect(screen.words).toContain('keeps quiet');
  await (await (await daily(screen.home)).type(KEYS)).close();
  await (await show(openEditor(ROOM), { home: screen.home })).waitFor('at best');
});

test('a room with more wall round it is a near copy, and no other room that ships is', () => {
  const { rows } = draftOf(ROOM);
  const walled = roomOf({ title: '', hint: '', rows: [rows[0], ...rows].map((row) => `#${row}`) });
  expect(isNearCopy(walled.level, ROOM.level)).toBe(true);
  const all = [...campaign().flatMap(({ rooms }) => rooms), ...dailyRooms()];
  expect(all.filter(({ level }) => isNearCopy(level, ROOM.level))).toEqual([ROOM]);
});

test('a past day is played from the calendar, outside the streak', async () => {
  const screen = await (await (await menu()).pick('Daily')).pick('A past puzzle');
  expect(screen.words).toContain(`Daily ${YESTERDAY}`);
  await (await screen.type(solution(YESTERDAY) + KEY.escape)).waitFor('played later');
  expect(screen.text).toContain(`${Number(YESTERDAY.slice(8))}]+`);
  await screen.clickOn(` ${Number(TODAY.slice(8)) + 1}  `);
  expect(screen.words).toContain('still to come');
  expect((await screen.clickOn(']+')).words).toContain(`Daily ${YESTERDAY}`);
  await screen.close();
  expect(streakDays(screen.home)).toEqual([]);
});

test('results of version 1 open', async () => {
  const home = newFolder();
  const result = '{"turns":9,"par":7,"catches":1,"restarts":2,"isLate":false}';
  const text = `{"version":1,"days":[{"date":"${TODAY}","helped":true,"result":${result}}]}`;
  writeFileSync(join(home, 'daily-puzzles.json'), text);
  const screen = await (await (await menu({ home })).pick('Daily')).pick('Share');
  expect(screen.words).toContain('9 turns (par 7), 1 catch, 2 restarts, with a hint');
});
