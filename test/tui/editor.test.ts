import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { PIECES } from '../../src/game/engine/level-text';
import { campaign } from '../../src/game/puzzles/campaign';
import { draftOf, NEW_DRAFT, roomOf } from '../../src/game/puzzles/draft';
import { parsePack } from '../../src/game/puzzles/pack';
import { listDrafts } from '../../src/storage/drafts';
import { decodeRoom } from '../../src/storage/room-code';
import { EDITOR_COMMANDS, ROOM_COMMANDS } from '../../src/tui/editor/editor-commands';
import type { EditorScreen } from '../../src/tui/editor/editor-screen';
import { openEditor, openEditorOn } from '../../src/tui/editor/open';
import { BRUSHES } from '../../src/tui/editor/palette';
import { SHARED_COMMANDS } from '../../src/tui/navigator';
import { fileWith, newFolder } from '../support/files';
import { click, KEY, mouse, show, type Options, type Screen } from '../support/screen';
import { storeIn } from '../support/store';

const CORRIDOR = ['#######', '#@...G#', '#######'];
const edit = (rows?: string[], options?: Options) =>
  show(openEditor(rows && roomOf({ title: 'Test', hint: '', rows })), options);
const rowsOf = (screen: Screen) => (screen.base as EditorScreen).editor.shown.rows;
const draftsIn = (home: string) => listDrafts(storeIn(home)).map(({ draft }) => draft.rows[1]);

test('the palette has every piece, and no command or other piece takes the key of one', async () => {
  const symbols = BRUSHES.map(({ symbol }) => symbol);
  expect(symbols).toEqual(expect.arrayContaining(Object.values(PIECES).map((any) => any.symbol)));
  expect(symbols).toEqual([...new Set(symbols)]);
  const keys = [...EDITOR_COMMANDS, ...ROOM_COMMANDS, ...SHARED_COMMANDS].flatMap(
    (any) => any.keys,
  );
  expect(keys.filter((key) => symbols.includes(key))).toEqual([]);
  const screen = await edit();
  for (const { symbol, name } of BRUSHES) expect(screen.text).toContain(`${symbol} ${name}`);
});

test('each edit gets its verdict, and undo and redo go through them', async () => {
  const screen = await (await edit(CORRIDOR)).waitFor('Par 4');
  await (await screen.type('dk')).waitFor('Take out a piece marked * and par is still 4: key.');
  await (await screen.type('d~')).waitFor('Par 8');
  await (await screen.type('O')).waitFor('cannot be won');
  await (await screen.type('1')).waitFor('Portal 1 has one end');
  await (await screen.type('uuuuu')).waitFor('nothing to undo');
  expect(rowsOf(screen)).toEqual(CORRIDOR);
  await (await screen.type('yy')).waitFor('Par 8');
  expect(rowsOf(await screen.type('d@'))[1]).toBe('#.k~@G#');
});

test('keys are served while the solver works on a room that is too large for it', async () => {
  const rows = ['@..B..B..B', '..B..B....', '....B...B.', '.B.......#', '........#G'];
  const screen = await edit(rows);
  expect((await screen.type('~')).words).toContain('Solving');
  expect(rowsOf(screen)[1][1]).toBe('~');
});

test('the mouse picks, paints, drags a piece and clears, a stroke to an undo', async () => {
  const screen = await edit(CORRIDOR);
  const row = screen.lines.findIndex((line) => /#\| +@/.test(line));
  const at = (tile: number): [number, number] => [
    screen.lines[row].indexOf('##') + 6 * tile + 2,
    row,
  ];
  const [one, two, three, four] = [1, 2, 3, 4].map((tile) => at(tile));
  await screen.clickOn('mud');
  await screen.type(mouse(0, ...two) + mouse(32, ...three) + mouse(0, ...three, 'm'));
  expect(rowsOf(screen)[1]).toBe('#@~~.G#');
  await screen.type(
    mouse(0, ...one) + mouse(32, ...two) + mouse(32, ...four) + mouse(0, ...four, 'm'),
  );
  await screen.type(mouse(2, ...two) + mouse(2, ...two, 'm') + click(...one));
  expect(rowsOf(screen)[1]).toBe('#~.~@G#');
  expect(rowsOf(await screen.type('uuuu'))).toEqual(CORRIDOR);
});

test('resizing keeps the outer wall', async () => {
  const screen = await edit(CORRIDOR);
  expect(rowsOf(await screen.type(KEY.runRight + KEY.runDown))).toEqual([
    '########',
    '#@...G.#',
    '#......#',
    '########',
  ]);
  expect((await screen.type('r99x2\r')).words).toContain('from 3 to 64');
  expect(rowsOf(await screen.type('\x157 by 3\r'))).toEqual(CORRIDOR);
});

test('a room is played and sent from the editor', async () => {
  const screen = await edit(CORRIDOR);
  await (await screen.type('n迷路 {bold}\riWalk.\rpdddd')).waitFor('Solved');
  await (await screen.type(KEY.escape)).waitFor('EDITOR');
  const { text } = await screen.type('c');
  expect(draftOf(decodeRoom(text))).toEqual({ title: '迷路 {bold}', hint: '', rows: CORRIDOR });
  const other = await (await edit()).type(`\x1b[200~${text}\x1b[201~`);
  expect(rowsOf(other)).toEqual(CORRIDOR);
});

test('a harder room is only on offer until it is kept', async () => {
  const rows = ['#####', '#@.G#', '#...#', '#####'];
  const screen = await (await edit(rows)).waitFor('Par 2');
  await (await screen.type('h')).waitFor('up from 2');
  expect(rowsOf(await screen.type(`M${KEY.escape}`))).toEqual(rows);
  await (await screen.type('h')).waitFor('up from 2');
  await (await screen.type('\r')).waitFor('at best');
  expect(rowsOf(screen)).not.toEqual(rows);
  expect(rowsOf(await screen.type('u'))).toEqual(rows);
});

describe('a draft', () => {
  test('comes back though it is no legal room, and stays when another is opened', async () => {
    const first = await (await edit(CORRIDOR)).type('1');
    await first.close();
    const screen = await edit(undefined, { home: first.home });
    expect(rowsOf(screen)[1]).toBe('#1...G#');
    expect((await screen.type('o')).words).toContain('There is no hero');
    await (await screen.type('l')).pick('Copy');
    expect(rowsOf(screen)).toEqual(draftOf(campaign()[0].rooms[0]).rows);
    await (await (await screen.type('nCopied\rl')).pick('Draft: Test')).type('l');
    await (await screen.pick('Draft: Copied', 'x')).type('y');
    await screen.close();
    expect(draftsIn(first.home)).toEqual(['#1...G#']);
  });

  test('stands apart from the ways to begin a room', async () => {
    const screen = await (await edit(CORRIDOR)).type('dkl');
    const lineOf = (text: string) => screen.text.split('\n').findIndex((it) => it.includes(text));
    const [first, second, third] = ['New room', 'Copy', 'Open a file'].map(lineOf);
    expect(lineOf('Draft: ') - third).toBe(second - first + 1);
  });

  test('that two terminals edit becomes two', async () => {
    const first = await (await edit(CORRIDOR)).type('dk');
    await first.app.store.flush();
    const second = await edit(undefined, { home: first.home });
    await (await first.type('dM')).close();
    await (await second.type('ddZ')).close();
    expect(draftsIn(first.home)).toEqual(['#@kZ.G#', '#@kM.G#']);
  });

  test('of version 1 opens', async () => {
    const home = newFolder();
    const draft = '{"title":"Old","hint":"","rows":["#@1G#"]}';
    const origin = `{"path":"/a/rooms.txt","saved":${draft}}`;
    const text = `{"version":1,"drafts":[{"id":"a","time":1,"draft":${draft},"origin":${origin}}]}`;
    writeFileSync(join(home, 'drafts.json'), text);
    expect((await edit(undefined, { home })).words).toMatch(/Old.*rooms.txt.*one end/);
  });
});

describe('a file', () => {
  test('that does not exist is made by saving, and saved to again', async () => {
    const file = join(newFolder(), 'new.txt');
    const screen = await show(await openEditorOn(file));
    await (await screen.type('o\r')).waitFor('has 1 room');
    await (await screen.type('nTwice\ro\r')).waitFor('has 1 room');
    expect(parsePack(readFileSync(file, 'utf8')).map(draftOf)).toEqual([
      { ...NEW_DRAFT, title: 'Twice' },
    ]);
  });

  test('of several rooms offers them, and brings back changes that were not saved', async () => {
    const text = 'title: One\n#@.G#\n\n; mine\ntitle: Two\n#####\n#@ G#\n';
    const file = fileWith(text, 'rooms.txt');
    const first = await (await (await show(await openEditorOn(file))).pick('Two')).type('dk');
    await first.close();
    const screen = await (await show(await openEditorOn(file), { home: first.home })).pick('Two');
    expect(screen.text).toContain('rooms.txt*');
    await (await screen.type('o\r')).waitFor('has 2 rooms');
    expect(readFileSync(file, 'utf8')).toBe(text.replace('@ G', '@kG'));
  });
});

test('no run of keys and clicks crashes it, or leaves the stored draft behind', async () => {
  const keys = [
    ...BRUSHES.map(({ symbol }) => symbol),
    ...'wasduy \t\x7f',
    KEY.runRight,
    '\x1b[1;2A',
    '\x1b[1;2D',
  ];
  const button = fc.constantFrom(0, 2, 32, 64);
  const input = fc.oneof(
    fc.constantFrom(...keys),
    fc.tuple(button, fc.nat(49), fc.integer({ min: 3, max: 11 })).map((args) => mouse(...args)),
  );
  for (const [size, rows] of [
    [[80, 24], ['@G']],
    [
      [50, 14],
      ['@G'.padEnd(64, '.'), ...Array(20).fill('.'.repeat(64))],
    ],
  ] as [[number, number], string[]][]) {
    const screen = await edit(rows, { size });
    for (const burst of fc.sample(fc.array(input, { minLength: 10 }), 6))
      await screen.type(burst.join(''));
    const { draft } = (screen.base as EditorScreen).editor;
    await screen.close();
    expect(listDrafts(storeIn(screen.home)).map((stored) => stored.draft)).toEqual([draft]);
  }
});
