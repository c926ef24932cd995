import { formatLevel } from '../../src/game/engine/level-text';
import { formatPack, parsePack } from '../../src/game/puzzles/pack';
import { openRoomsOf } from '../../src/game/puzzles/progress';

const ROWS = ['#######', '#@ O M#', '#G#####', '#######'];
const BOARD = ROWS.join('\n');
const read = (text: string) =>
  parsePack(text).map(({ title, hint, level }) => ({ title, hint, rows: formatLevel(level) }));

test.each([
  ['as written', `title: Gap\n${BOARD}\n`],
  ['with a version', `version: 1\n\ntitle: Gap\n${BOARD}`],
  ['from Windows', `Title : Gap  \n${BOARD}  \n\n\n`.replaceAll('\n', '\r\n')],
  ['indented', `title: Gap\n${BOARD}`.replace(/^/gm, '    ')],
  ['indented by tabs', `title: Gap\n${BOARD}`.replace(/^/gm, '\t')],
  ['with comments', `; mine\n// all mine\ntitle: Gap\n; the board\n${BOARD}\n; the end`],
  ['with a note above and below', `My first rooms\n\ntitle: Gap\n${BOARD}\nMade on Sunday`],
  ['under a bare title', `Gap\n${BOARD}`],
  ['in Markdown', `Rooms\n=====\n\n## Gap\n\n\`\`\`text\n${BOARD}\n\`\`\`\n---`],
  ['with its title below', `${BOARD}\nTitle: Gap\nAuthor: me`],
  ['with an empty line under its title', `title: Gap\n\n${BOARD}`],
  ['from a web page', `title: Gap\n${BOARD.replaceAll(' ', '\u00a0')}`],
  ['with dots for floor', `title: Gap\n${BOARD.replaceAll(' ', '.')}`],
])('a puzzle %s is the same room', (_, text) => {
  expect(read(text)).toEqual([{ title: 'Gap', hint: undefined, rows: ROWS }]);
});

test('each room keeps its own fields, and a pack is read as it was written', () => {
  const text = `title: A\nhint: Wait.\n${BOARD}\ntitle: B\n${BOARD}\n\n${BOARD}`;
  expect(read(text).map(({ title, hint }) => [title, hint])).toEqual([
    ['A', 'Wait.'],
    ['B', undefined],
    ['Puzzle 3', undefined],
  ]);
  expect(read(formatPack(parsePack(text)))).toEqual(read(text));
});

test.each([
  [`title: A\n${BOARD.replace('O', 'q')}`, /^line 3: "q" in column 4/],
  [`title: A\n${BOARD.replace('G#####', 'G oops')}`, /^line 4: "o"/],
  [`${BOARD.replace('#######', '#oops##')}`, /^line 1: "o"/],
  [`${BOARD}\n\n${BOARD.replace('@', ' ')}`, /^line 6: There is no hero/],
  [`\n${BOARD.replace('O', '1')}`, /^line 3: Portal 1 has one end/],
  [`${BOARD}\n${'#'.repeat(65)}`, /^line 5: The board is too large/],
  [`\nversion: 2\n${BOARD}`, /^line 2: Version 2 is from a newer maze-tui/],
  [`version: one\n${BOARD}`, /^line 1: The version is "one"/],
  [`${BOARD}\n\ntitle: Lost`, /^line 6: .*no board/],
  ['Only some words', /no puzzle/],
])('a fault is told with its line: %j', (text, message) => {
  expect(() => parsePack(text)).toThrow(message);
});

test('several rooms are open at a time, and half a chapter opens the next', () => {
  const open = (...chapters: string[]) =>
    openRoomsOf(chapters.map((rooms) => [...rooms].map((room) => room === 'x'))).map((rooms) =>
      rooms.map(Number).join(''),
    );
  expect(open('.....', '....')).toEqual(['11100', '0000']);
  expect(open('.x...', '....')).toEqual(['11110', '0000']);
  expect(open('..xxx', '....', '..')).toEqual(['11111', '1110', '00']);
});
