import fc from 'fast-check';
import { formatLevel, parseLevel, PIECES } from '../../src/game/engine/level-text';
import { campaign } from '../../src/game/puzzles/campaign';
import { dailyRooms } from '../../src/game/puzzles/daily-rooms';
import type { Room } from '../../src/game/puzzles/room';
import { decodeRoom, encodeRoom, looksLikeRoomCode, withHeader } from '../../src/storage/room-code';

const SYMBOLS = Object.values(PIECES).map(({ symbol }) => symbol);
const asText = ({ title, level }: Room) => [title, ...formatLevel(level)];
const roomOf = ([title, ...rows]: string[]): Room => ({ title, level: parseLevel(rows) });

/** Walls and floor at random, with a hero, an exit and some pieces. */
function levels(width: number, height: number, pieces: number, isWalled = false) {
  const tiles = [...Array(width * height).keys()];
  const isEdge = (tile: number) =>
    isWalled && (tile < width || tile >= width * (height - 1) || (tile + 1) % width < 2);
  const inner = tiles.filter((tile) => !isEdge(tile));
  const count = Math.min(inner.length, pieces + 2);
  return fc
    .tuple(
      fc.array(fc.constantFrom('#', ' '), { minLength: tiles.length, maxLength: tiles.length }),
      fc.shuffledSubarray(inner, { minLength: count, maxLength: count }),
      fc.array(fc.constantFrom('~', ...SYMBOLS.filter((symbol) => symbol !== 'T')), {
        minLength: count,
      }),
    )
    .map(([ground, places, symbols]) => {
      const cells = ground.map((cell, tile) => (isEdge(tile) ? '#' : cell));
      places.forEach((tile, i) => (cells[tile] = '@G'[i] ?? symbols[i]));
      return parseLevel(cells.join('').match(new RegExp(`.{${width}}`, 'g'))!);
    });
}

const rooms = fc.record({
  title: fc.string({ unit: 'grapheme' }),
  level: fc
    .tuple(fc.integer({ min: 2, max: 16 }), fc.integer({ min: 1, max: 10 }), fc.nat(20))
    .chain(([width, height, pieces]) => levels(width, height, pieces)),
});

// Codes that people may have kept. Add to them, and never change one.
const PINNED: [string, string[]][] = [
  [
    'mz11e9b63N2pVh777NDj7riABzNTqGpfzPpR4',
    ['Mind the gap', '#########', '#@  O MG#', '#########'],
  ],
  [
    'mz12ZDZ1cA2HyyfpanMN44gbs4QHmFeXhgocErGRmHXgQD2UwuauCQkgwr6qRfL8FgVc3CFnDkKSGa6vXkUS6QbfYt',
    ['Всё сразу 迷路 🐂 #1', '@MAZYHC~', 'k$bTx+OB', '_=112233', '..#...#G'],
  ],
];
const [[CODE, ROWS]] = PINNED;

test.each(PINNED)('the code %s keeps its room', (code, text) => {
  expect(asText(decodeRoom(code))).toEqual(text);
});

test('any room comes back from its code, which is letters and digits', () => {
  fc.assert(
    fc.property(rooms, (room) => {
      const code = encodeRoom({ ...room, hint: 'Left out.' });
      expect(code).toMatch(/^[a-z][a-zA-Z\d]+$/);
      expect(looksLikeRoomCode(code)).toBe(true);
      expect(decodeRoom(code)).toEqual(room);
    }),
  );
});

test('a crowded 15×9 room with a long title takes under 120 characters, as do all that ship', () => {
  const title = fc.constantFrom(
    'The Long Way Round The Pillars',
    'Длинная дорога вокруг колонны',
    'Über die Brücke, dann zurück!',
    '迷宫里最长的一条弯路',
  );
  const isShort = (room: Room) => encodeRoom(room).length < 120;
  fc.assert(fc.property(fc.record({ title, level: levels(15, 9, 14, true) }), isShort));
  const shipped = [...campaign().flatMap((chapter) => chapter.rooms), ...dailyRooms()];
  expect(shipped.filter((room) => !isShort(room))).toEqual([]);
});

test('the largest room has a code', () => {
  const rows = ['@G', ...[...'MBk'].map((piece) => piece.repeat(30)), ...Array(60).fill('')].map(
    (row) => row.padEnd(64, '~'),
  );
  const code = encodeRoom(roomOf(['🐂𝔸'.repeat(500), ...rows]));
  expect(formatLevel(decodeRoom(code).level)).toEqual(rows);
});

test('a changed character is called mistyped, and a lost end cut short', () => {
  fc.assert(
    fc.property(rooms, fc.nat(), fc.constantFrom(...'0Ol19aZ'), (room, n, typo) => {
      const code = encodeRoom(room);
      const at = n % code.length;
      const mistyped = code.slice(0, at) + typo + code.slice(at + 1);
      fc.pre(mistyped.slice(2) !== code.slice(2) || !/^mz/i.test(mistyped));
      expect(() => decodeRoom(mistyped)).toThrow(/mistyped/);
      expect(() => decodeRoom(code.slice(0, Math.max(3, at)))).toThrow(/cut short/);
    }),
  );
  expect(() => decodeRoom(`${CODE}a`)).toThrow(/mistyped/);
  expect(() => decodeRoom(CODE.slice(5))).toThrow(/start is missing/);
});

test('a code that is too large, or from a later release, says so', () => {
  expect(() => decodeRoom(CODE + 'a'.repeat(1e6))).toThrow(/too large/);
  expect(() => decodeRoom(withHeader('2', 'anything'))).toThrow(/newer/);
  const room = roomOf(ROWS);
  const hunter = jest.replaceProperty(PIECES.hunter, 'symbol', 'Q');
  const withNewPiece = encodeRoom(room);
  hunter.restore();
  expect(() => decodeRoom(withNewPiece)).toThrow(/newer/);
});

test.each([
  `maze-tui puzzle ${CODE}\n`,
  `Try this: \`maze-tui puzzle ${CODE}\`. It took me 9 turns`,
  `"M${CODE.slice(1)}".`,
  `> ${CODE.slice(0, 20)}\r\n> ${CODE.slice(20, 30)}\u200b${CODE.slice(30)}`,
])('a code is found in %j', (text) => {
  expect(looksLikeRoomCode(text)).toBe(true);
  expect(asText(decodeRoom(text))).toEqual(ROWS);
});

test.each(['12', '1'.repeat(30), 'rooms', 'rooms.txt', 'mz1.txt', 'my/mz1', 'mz1/rooms', ''])(
  '%j is not meant as a code',
  (text) => expect(looksLikeRoomCode(text)).toBe(false),
);

test('a title cannot bring control characters or a second line', () => {
  const code = encodeRoom({ ...roomOf(ROWS), title: 'a\x1b[2J\nhint: b' });
  expect(decodeRoom(code).title).toBe('a [2J hint: b');
});
