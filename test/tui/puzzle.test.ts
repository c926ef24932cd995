import { cpSync } from 'node:fs';
import { LETTERS, toLetters } from '../../src/game/engine/actions';
import { campaign } from '../../src/game/puzzles/campaign';
import { parsePack } from '../../src/game/puzzles/pack';
import { solveRoom } from '../../src/game/puzzles/proofs';
import { finish } from '../../src/maze/work';
import { puzzleProgress, roomKey } from '../../src/storage/puzzle-progress';
import { mapScreen, openCampaign, openRooms } from '../../src/tui/puzzle/open';
import { immediateScreen } from '../../src/tui/shell/screen';
import { fixture, newFolder } from '../support/files';
import { click, mouse, show, type Options, type Screen } from '../support/screen';

const AFTER_YOU = `title: After you
hint: Shut the door in its face.
###########
#M##@k #+ #
#  G #    #
###########`;
const SOLUTION = 'daddsdddw.casaawaasa';
const CORRIDOR = 'title: Corridor\n########\n#G @  M#\n########';
const DEAD_END = '##########\n#G M    @#\n#######  #\n##########';

const play = (text: string, options?: Options) => show(openRooms(parsePack(text)), options);
const progressOf = (screen: Screen) => puzzleProgress(screen.app.store).read();
const ROOMS = campaign().flatMap(({ rooms }) => rooms);
const solutionOf = (index: number) =>
  toLetters(finish(solveRoom(ROOMS[index].level, { budget: 1e6 })).actions);

test('a win at par with no hint earns the star, and a slower one does not take it away', async () => {
  const screen = await play(AFTER_YOU);
  expect(screen.words).toMatch(/Turn 0 Par 20.*After you/);
  expect((await screen.type(SOLUTION)).words).toContain('Solved in 20 turns: par, with no hint');
  expect(progressOf(screen)).toMatchObject({ solved: [{ turns: 20, atPar: true }], attempts: [] });
  expect((await screen.type(`ri${SOLUTION}`)).words).toContain('Par, with a hint');
  expect(progressOf(screen).solved).toMatchObject([{ atPar: true }]);
});

test('a hint is not forgotten by a restart, an undo or a new game', async () => {
  const first = await play(AFTER_YOU);
  await first.type('dir');
  await first.close();
  const screen = await play(AFTER_YOU, { home: first.home });
  expect((await screen.type(`${SOLUTION}uy`)).words).toContain('Solved');
  expect(progressOf(screen).solved).toMatchObject([{ atPar: false }]);
});

test('undo and redo go through a restart, and last from game to game', async () => {
  const first = await play(AFTER_YOU);
  const third = (await first.type('dad')).lines.slice(1, -2);
  expect((await first.type('r')).words).toContain('Turn 0');
  expect((await first.type('u')).lines.slice(1, -2)).toEqual(third);
  await first.type('uu');
  await first.close();
  const screen = await play(AFTER_YOU, { home: first.home });
  expect(screen.words).toContain('Turn 1');
  expect((await screen.type('yy')).lines.slice(1, -2)).toEqual(third);
  expect((await screen.type('uuuu')).words).toMatch(/Turn 0.*nothing to undo/);
});

test('Danger comes before a catch, which names the catcher and takes no more moves', async () => {
  const screen = await play(CORRIDOR);
  expect((await screen.type('.')).text).not.toContain('Danger');
  expect((await screen.type('.')).text).toContain('Danger');
  expect((await screen.type('.aa')).words).toMatch(/Turn 3.*Caught by the hunter/);
  expect(screen.text).not.toContain('Danger');
  expect((await screen.type('uaa')).words).toContain('Solved in 4 turns! It can be done in 2');
});

test('a catch offers the last turn from which the room can be won', async () => {
  const screen = await play(AFTER_YOU);
  await screen.type('daddsddd'.padEnd(30, '.'));
  const [, turn] = screen.words.match(/Caught.*Enter goes back to turn (\d+)/)!;
  expect((await screen.type('\r')).words).toContain(`Turn ${turn} `);
  expect((await screen.type('i')).words).toContain('You can still win');
  expect((await screen.type('yi')).words).toContain('No win from here');
});

test('hints come in three steps, and following them wins', async () => {
  const screen = await play(AFTER_YOU);
  expect((await screen.type('i')).words).toContain('You can still win');
  expect(screen.words).not.toContain('in its face');
  expect((await screen.type('i')).words).toContain('Shut the door in its face.');
  for (let turn = 0; turn < 20; turn++) {
    const [, step, key] = (await screen.type('i')).words.match(
      /Next move: (?:go (\w+)|[a-z ]+\((.)\))/,
    )!;
    await screen.type(key ?? LETTERS[step]);
  }
  expect(screen.words).toContain('Solved in 20');
});

test('a room with no hint gets one from its solution, and one with no win says so', async () => {
  const screen = await play(AFTER_YOU.replace(/hint.*\n/, ''));
  expect((await screen.type('ii')).words).toContain('Idea: Shut a door');
  expect((await play(DEAD_END.replace('  #\n', '###\n'))).words).toMatch(/Par none.*cannot be won/);
});

test('the mouse steps, waits and undoes', async () => {
  const screen = await play(CORRIDOR);
  await screen.type(click(...screen.find('@', true)!));
  expect(screen.words).toContain('Turn 1');
  expect((await screen.type(mouse(64, 5, 5))).words).toContain('Turn 0');
  const exit = screen.find('GO', true)!;
  expect((await screen.type(click(...exit) + click(...exit))).words).toContain('Solved in 2');
});

test("a file's rooms follow one another, and the one in hand comes back", async () => {
  const text = `${CORRIDOR}\n\n${DEAD_END}\n\n${AFTER_YOU}`;
  const first = await play(text);
  expect((await first.type('aa\r')).words).toContain('2 of 3');
  await first.type('nd');
  await first.close();
  expect((await play(text, { home: first.home })).words).toMatch(/Turn 1.*After you/);
});

test('two terminals keep the wins of both', async () => {
  const one = await play(CORRIDOR);
  const other = await play(AFTER_YOU, { home: one.home });
  await Promise.all([one.type('aa'), other.type(SOLUTION)]);
  await Promise.all([one.close(), other.close()]);
  expect(progressOf(await play(CORRIDOR, { home: one.home })).solved).toHaveLength(2);
});

test('version 1 of the progress opens, whatever the rooms are called now', async () => {
  const home = newFolder();
  cpSync(fixture('puzzles-v1'), home, { recursive: true });
  const screen = await play(AFTER_YOU.replace('After you', 'Renamed'), { home });
  expect(screen.words).toContain('Turn 3');
  const room = roomKey(parsePack(CORRIDOR)[0].level);
  expect(progressOf(screen).solved).toEqual([{ room, turns: 2, atPar: true }]);
});

test('the campaign goes on from where it was left, and the map shows it', async () => {
  const first = await show(openCampaign());
  expect(first.words).toContain('Reach the exit');
  expect((await first.type(`${solutionOf(0)}\r`)).words).toContain(ROOMS[1].title);
  await first.close();
  const screen = await show(openCampaign(), { home: first.home, theme: 'classic' });
  expect(screen.words).toContain(ROOMS[1].title);
  expect((await screen.type('m')).words).toContain(`1 of ${ROOMS.length}`);
  expect((await screen.type(`${'s'.repeat(20)}\r`)).words).toContain('This chapter opens');
  expect((await screen.clickOn('1★')).words).toContain('Turn 0');
});

test('the last room leads to the ending', async () => {
  const screen = await show(openCampaign(ROOMS.length - 1));
  expect((await screen.type(`${solutionOf(ROOMS.length - 1)}\r`)).words).toContain('You are out');
  expect((await screen.type('\re')).words).toContain('You are out');
});

test('a title and a hint stay text', async () => {
  const screen = await play(`title: \x1b[2Jx {red-fg}\nhint: \x1b[31mred\n${DEAD_END}`);
  expect((await screen.type('ii')).words).toMatch(/\\u\{1b\}\[2Jx \{red-fg\}.*\\u\{1b\}\[31mred/);
});

test.each([
  [48, 12],
  [80, 24],
  [160, 48],
])('at %i by %i the room and the map fit, in ASCII alone', async (...size) => {
  const screen = await play(AFTER_YOU, { size, colour: false });
  expect(screen.count('@')).toBe(1);
  expect(screen.text).toContain('After you');
  for (const { text } of [
    await screen.type('dad'),
    await show(immediateScreen(mapScreen), { size }),
  ])
    expect(text).toMatch(/^[ -~\n]+$/);
});

test('the spaces round a ragged wall are not drawn as floor', async () => {
  const screen = await play('    ####\n    #@ #\n#####  #\n#G     #\n########');
  const [x, y] = screen.find('@', true)!;
  const [left, top] = screen.find('#', true)!;
  expect(screen.cell(left - 1, top).fill).toBe(screen.cell(0, y).fill);
  expect(screen.cell(x + 8, y).fill).not.toBe(screen.cell(0, y).fill);
});

test.each([
  ['a fall', '########\n#@  OMG#\n########', 'falls into the pit'],
  ['a crush', '##########\n#G@   ZC #\n##########', 'The guard is crushed'],
  ['a gate', '#########\n#G=@  _M#\n#########', 'The gate opens'],
])('%s is told, and has an effect that passes', async (_, room, news) => {
  let time = 0;
  const screen = await play(room, { effects: true, now: () => time, theme: 'classic' });
  expect((await screen.type('.')).words).toContain(news);
  const pictureAt = async (ms: number) => {
    time = ms;
    screen.app.act(() => {});
    return (await screen.settle()).picture;
  };
  const [during, after] = [await pictureAt(150), await pictureAt(1000)];
  expect(during).not.toEqual(after);
  expect(await pictureAt(2000)).toEqual(after);
});
