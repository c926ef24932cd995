import { createHash } from 'node:crypto';
import { fromLetters } from '../../src/game/engine/actions';
import { Board } from '../../src/game/engine/board';
import { formatLevel } from '../../src/game/engine/level-text';
import { campaign } from '../../src/game/puzzles/campaign';
import { dailyRoom, dailyRooms } from '../../src/game/puzzles/daily-rooms';
import { rate } from '../../src/game/puzzles/difficulty';
import { harderRoom } from '../../src/game/puzzles/harder';
import { describeIdea } from '../../src/game/puzzles/idea';
import { idlePieces, needsEvent, parOf, USE_EVENTS } from '../../src/game/puzzles/proofs';
import { improveRoom } from '../../src/game/puzzles/room-search';
import { winsHoweverTiesBreak } from '../../src/game/puzzles/ties';
import { Random } from '../../src/maze/random';
import { finish } from '../../src/maze/work';
import { levelIn } from '../support/chase';
import { BUDGET, median, prove, shapeOf } from '../support/rooms';

const chapters = campaign();
const rooms = chapters.flatMap((chapter) => chapter.rooms);

describe('the campaign', () => {
  const proofs = [];

  describe.each(chapters)('$name', ({ piece, rooms }) => {
    test.each(rooms)('$title is proved', ({ level }) => {
      proofs.push(prove(level));
      const event = USE_EVENTS[piece!];
      if (event) expect(finish(needsEvent(level, event, BUDGET))).toBe(true);
    });
  });

  test('is short and dense', () => {
    expect(proofs.length).toBeGreaterThanOrEqual(48);
    expect(median(proofs.map(({ par }) => par))).toBeLessThanOrEqual(25);
    expect(proofs.filter(({ isDense }) => isDense).length / proofs.length).toBeGreaterThan(2 / 3);
  });

  test('brings one piece a chapter: alone and quickly at first, and with earlier ones at last', () => {
    const known = new Set(['key']);
    const kindsIn = ({ level }) => [
      ...[...level.monsterStarts, ...level.items, ...level.fixtures].map(({ kind }) =>
        kind === 'gate' ? 'plate' : kind,
      ),
      ...level.portals.map(() => 'portal'),
    ];
    for (const { piece, rooms } of chapters) {
      if (piece) known.add(piece);
      expect(rooms.flatMap(kindsIn).filter((kind) => !known.has(kind))).toEqual([]);
      if (!piece) continue;
      expect(rooms.filter((room) => !kindsIn(room).includes(piece))).toEqual([]);
      expect(finish(parOf(rooms[0].level, { budget: BUDGET }))).toBeLessThanOrEqual(12);
      expect(new Set(kindsIn(rooms.at(-1)!)).size).toBeGreaterThan(piece === 'hunter' ? 1 : 2);
    }
  });

  test('gives each room a title and a hint of its own, which fit a line', () => {
    for (const [field, longest] of [
      ['title', 28],
      ['hint', 72],
    ] as const) {
      const texts = rooms.map((room) => room[field]!);
      expect(new Set(texts).size).toBe(rooms.length);
      expect(texts.filter((text) => text.length > longest)).toEqual([]);
    }
  });
});

describe('the daily rooms', () => {
  test('do not repeat within a year, even turned or mirrored, and are not in the campaign', () => {
    const dates = Array.from({ length: 366 }, (_, day) =>
      new Date(Date.UTC(2027, 5, day)).toISOString().slice(0, 10),
    );
    const all = [...dates.map(dailyRoom), ...rooms];
    expect(new Set(all.map(({ level }) => shapeOf(level))).size).toBe(all.length);
  });

  // Friends compare the same day in different releases.
  test('keep their dates', () => {
    const boards = dailyRooms().map(({ level }) => formatLevel(level));
    expect(createHash('sha256').update(boards.join()).digest('hex').slice(0, 12)).toBe(
      'f9357895ab77',
    );
    expect(dailyRooms().indexOf(dailyRoom('2027-01-01'))).toBe(32);
  });

  test('begin each week on a Monday', () => {
    expect([dailyRooms().length % 7, dailyRooms().indexOf(dailyRoom('2029-01-01')) % 7]).toEqual([
      0, 0,
    ]);
  });
});

describe('the proofs', () => {
  test('find a piece that makes no difference', () => {
    expect(finish(idlePieces(levelIn('@k.G#M\n#k####'), BUDGET))).toEqual([5, 1]);
  });

  test('tell a pit that is needed from one that only helps', () => {
    const needs = (map: string) => finish(needsEvent(levelIn(map), 'fell', BUDGET));
    expect([needs('@O.GM'), needs('@BO.G\n.....')]).toEqual([true, false]);
  });

  test('catch a solution that wins only by the way a tie is broken', () => {
    // The hunter has two ways to the hero. One of them ends in the pit.
    const [lucky, sure] = ['#@.\nGOM', '#@#\nGOM'].map(levelIn);
    const solution = fromLetters('.sa');
    expect([lucky, sure].map((level) => winsHoweverTiesBreak(level, solution))).toEqual([
      false,
      true,
    ]);
  });
});

describe('the search', () => {
  const START = levelIn('#######\n#@   k#\n# # # #\n# O  G#\n#    M#\n#######');

  test('rates a feint above a long walk', () => {
    const bitsOf = (map: string) => finish(rate(new Board(levelIn(map)), { budget: BUDGET }))!.bits;
    expect(bitsOf(`M.@${'.'.repeat(30)}G`)).toBeCloseTo(0);
    expect(bitsOf('...M..\n...#G.\n....@.\n...#k.')).toBeGreaterThan(5);
  });

  test('ends on a room that passes the proofs', () => {
    const goals = { steps: 400, budget: 500, par: 16, needs: [] };
    const { level, rating } = finish(
      improveRoom(
        levelIn('#######\n#    @#\n# ### #\n#  G  #\n#####M#\n#######'),
        goals,
        new Random('any'),
      ),
    )!;
    expect(prove(level)).toMatchObject({ par: rating.turns.length, isDense: true });
  });

  test('gives up on a room with more keys than it can rate', () => {
    const level = levelIn(['#'.repeat(33), `#@${'k'.repeat(29)}G#`, '#'.repeat(33)].join('\n'));
    expect(finish(harderRoom(level, new Random('any')))).toBeUndefined();
  });

  test('proposes a room with a longer par, a few tiles away', () => {
    const harder = finish(harderRoom(START, new Random('any')))!;
    const [before, after] = [START, harder].map((level) => formatLevel(level).join(''));
    expect([...after].filter((cell, tile) => cell !== before[tile]).length).toBeLessThanOrEqual(4);
    expect(finish(parOf(harder, { budget: BUDGET }))).toBeGreaterThan(
      finish(parOf(START, { budget: BUDGET })),
    );
  });
});

test('a room with no hint gets its idea from its solution', () => {
  expect(describeIdea(levelIn('@..O.MG'), fromLetters('dddddd'))).toBe(
    'Lure the hunter into a pit.',
  );
  expect(describeIdea(levelIn('....@\n..#G.\n...M.'), fromLetters('aaassddw'))).toBe(
    'Lead the hunter off by going to the top left.',
  );
});
