// The real command in a real pseudo-terminal.
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { Terminal } from '@xterm/headless';
import { BIN, cli, fixture, newFolder, ROOT, until } from '../support/files';
import { linesOf } from '../support/screen';

const running: { kill(signal: string): void }[] = [];
afterEach(() => running.splice(0).forEach((pty) => pty.kill('SIGKILL')));

function start(command: string, args: string[], env = {}) {
  const terminal = new Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const pty = spawn(command, args, {
    cols: 80,
    rows: 24,
    name: env.TERM ?? 'xterm-256color',
    env: { ...process.env, MAZE_TUI_HOME: newFolder(), ...env },
  });
  const session = { pty, terminal, raw: '', status: undefined as number | undefined, lag: 0 };
  running.push(pty);
  pty.onData((data) => {
    session.raw += data;
    terminal.write(data);
  });
  // The terminal's answers to the game's questions.
  terminal.onData((answer) =>
    setTimeout(() => session.status === undefined && pty.write(answer), session.lag),
  );
  pty.onExit(({ exitCode }) => terminal.write('', () => (session.status = exitCode)));
  const text = () => linesOf(terminal).join('\n');
  return Object.assign(session, {
    text,
    waitFor: (wanted: string) =>
      until(
        () => text().includes(wanted),
        () => `${wanted}\n${text()}`,
      ),
    exit: () => until(() => session.status !== undefined, text).then(() => session.status),
    expectRestored() {
      expect([
        terminal.buffer.active.type,
        terminal.modes.mouseTrackingMode,
        terminal.modes.applicationCursorKeysMode,
        terminal.modes.sendFocusMode,
      ]).toEqual(['normal', 'none', false, false]);
      expect(session.raw.lastIndexOf('\x1b[?25h')).toBeGreaterThan(
        session.raw.lastIndexOf('\x1b[?25l'),
      );
    },
  });
}

const game = (args: string, env = {}, bin = BIN) =>
  start(process.execPath, [bin, ...args.split(' ')], env);
const WALK = '--seed 1 --generator binary-tree';

test.each([
  ['q', 0],
  ['\x03', 0],
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%j restores the terminal and saves the game, with status %i', async (ending, status) => {
  const env = { MAZE_TUI_HOME: newFolder() };
  const session = game(WALK, env);
  await session.waitFor('Steps 0');
  session.pty.write('ddd');
  await session.waitFor('Steps 3');
  if (ending.startsWith('SIG')) session.pty.kill(ending);
  else session.pty.write(ending);
  expect(await session.exit()).toBe(status);
  session.expectRestored();
  expect(session.text().trim()).toBe(status === 0 ? 'Saved. To go on: maze-tui resume' : '');
  await game('resume', env).waitFor('Steps 3');
});

test('the command that is printed on quitting resumes the game that was on the screen', async () => {
  const env = { MAZE_TUI_HOME: newFolder() };
  const session = game('chase --seed 7', env);
  await session.waitFor('Turn 0');
  session.pty.write('...n.uuq');
  await session.exit();
  const [, command] = session.text().match(/To go on: maze-tui (.*)/)!;
  await game(command.trim(), env).waitFor('Turn 3');
});

test('an exception restores the terminal before it is reported', async () => {
  const bomb = join(newFolder(), 'bomb.js');
  writeFileSync(bomb, `process.on('SIGUSR2', () => { throw new Error('Boom'); });`);
  const session = game(WALK, { NODE_OPTIONS: `--require ${bomb}` });
  await session.waitFor('Steps 0');
  session.pty.kill('SIGUSR2');
  expect(await session.exit()).toBe(70);
  session.expectRestored();
  expect(session.text()).toContain('Boom');
});

async function gameInShell() {
  const pidFile = join(newFolder(), 'pid');
  const session = start('bash', ['--norc', '-i'], { PS1: 'ready> ', HISTFILE: '' });
  session.pty.write(
    `set -b; sh -c 'echo $$ > "$0"; exec "$@"' "${pidFile}" "${process.execPath}" "${BIN}" ${WALK}\r`,
  );
  await session.waitFor('Steps 0');
  return Object.assign(session, { pid: Number(readFileSync(pidFile, 'utf8')) });
}

test('after kill -STOP, fg brings back the screen and the keys', async () => {
  const session = await gameInShell();
  process.kill(session.pid, 'SIGSTOP');
  await session.waitFor('Stopped');
  session.pty.write('fg\r');
  await until(
    () => /WALK/.test(session.text()) && !session.text().includes('Stopped'),
    session.text,
  );
  session.pty.write('d');
  await session.waitFor('Steps 1');
  session.pty.write('q');
  await session.waitFor('Saved');
});

test.each(['Ctrl-Z', 'Ctrl-Z and bg', 'kill -STOP'])(
  'after %s, kill ends the game',
  async (way) => {
    const session = await gameInShell();
    const stops = (count: number) =>
      until(() => session.raw.split('Stopped').length > count, session.text);
    if (way === 'kill -STOP') process.kill(session.pid, 'SIGSTOP');
    else session.pty.write('\x1a');
    await stops(1);
    if (way.endsWith('bg')) {
      session.pty.write('bg\r');
      await stops(2);
    }
    session.pty.write('kill %1\r');
    await session.waitFor('Terminated');
    session.expectRestored();
  },
);

test('Ctrl-Z gives the terminal to the shell, and fg takes it back at its new size', async () => {
  const session = await gameInShell();
  session.pty.write('d\x1a');
  await session.waitFor('Stopped');
  session.expectRestored();
  session.terminal.resize(100, 30);
  session.pty.resize(100, 30);
  session.pty.write('fg\r');
  await until(() => linesOf(session.terminal)[29].includes('New maze'), session.text);
  session.pty.write('d');
  await session.waitFor('Steps 2');
  expect(session.terminal.modes.mouseTrackingMode).toBe('drag');
});

test('reports, replies, a paste and Alt are no commands, and a split arrow is one', async () => {
  const session = game(WALK);
  await session.waitFor('Steps 0');
  session.pty.write('\x1b[O\x1b[I\x1b[200~needs\x1b[201~\x1bq\x1b[113;5u\x1b]11;q\x07dd');
  await session.waitFor('Steps 2');
  session.pty.write('\x1b[');
  await new Promise((done) => setTimeout(done, 300));
  session.pty.write('C');
  await session.waitFor('Steps 3');
  session.pty.write('q');
  expect([await session.exit(), session.terminal.modes.bracketedPasteMode]).toEqual([0, false]);
});

test('after a quick end, a slow answer to the probe does not reach the shell', async () => {
  const brief = `const { Terminal } = require('${ROOT}/dist/tui/terminal/terminal');
    new Terminal({ input: process.stdin, output: process.stdout }, { resize() {}, glyphsUnsupported() {} }).close();
    process.exit()`;
  const script = '"$0" -e "$1"; stty -icanon; read -rt 1 -N 1 left; echo "left:${#left}"';
  const session = start('bash', ['-c', script, process.execPath, brief]);
  session.lag = 200;
  await session.exit();
  expect([session.raw.includes('\x1b[6n'), session.text().trim()]).toEqual([true, 'left:0']);
});

test.each(['screen-256color', 'tmux-256color', 'alacritty', 'no-such-terminal'])(
  'TERM=%s gets 256 colours and no complaint',
  async (TERM) => {
    const session = game(WALK, { TERM });
    await session.waitFor('Steps 0');
    expect(session.raw).toContain('48;5;98');
    expect(session.raw).not.toMatch(/Error|terminfo/);
  },
);

test('it runs from a folder with capitals in its name', async () => {
  const copy = newFolder();
  mkdirSync(join(copy, 'node_modules'));
  const blessed = dirname(require.resolve('blessed/package.json'));
  for (const part of ['bin', 'dist', 'package.json'])
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  cpSync(blessed, join(copy, 'node_modules/blessed'), { recursive: true });
  symlinkSync(dirname(blessed), join(copy, '../node_modules'));
  const session = game(WALK, {}, join(copy, 'bin/maze-tui.js'));
  await session.waitFor('Steps 0');
  expect(session.raw).toContain('48;5;98');
});

test('a dumb terminal gets the maze printed', async () => {
  const session = game(WALK, { TERM: 'dumb' });
  expect([await session.exit(), session.raw.replaceAll('\r', '')]).toEqual([
    0,
    cli(`generate ${WALK}`).out,
  ]);
});

test('stars are red in a terminal, and NO_COLOR holds for printing and for the screen', async () => {
  const [red, plain, screen] = [
    game('solve --seed 1', { CI: 'true' }),
    game('solve --seed 1', { NO_COLOR: '1' }),
    game(WALK, { NO_COLOR: '1' }),
  ];
  await Promise.all([red.exit(), plain.exit(), screen.waitFor('Steps 0')]);
  expect(red.raw).toContain('\x1b[31m*');
  expect(plain.raw).not.toContain('\x1b');
  expect(screen.raw).not.toContain('8;5;');
});

test.each([8, 9999])('the keys from --solution win the real game: level %i', async (level) => {
  const { out } = cli(`chase --seed 9 --level ${level} --solution`);
  expect(out).toMatch(/^[wasd.xcbe]+\n$/);
  const session = game(`chase --seed 9 --level ${level}`);
  await session.waitFor('Lives 3');
  session.pty.write(out.trim());
  await session.waitFor(`Level ${level} complete`);
});

test('a file opens in the walk, the chase and the lab', async () => {
  const file = fixture('typed/drawing-3.txt');
  await Promise.all([
    game(file).waitFor('File drawing-3.txt'),
    game(`chase ${file}`).waitFor('Lives 3'),
    game(`lab ${file}`).waitFor('Round 0'),
  ]);
  expect(running).toHaveLength(3);
});

test.each([
  ['generate --format png', 'Add -o maze.png'],
  ['--seed 1 --start 0,0', 'in a wall'],
  ['resume', 'no game to resume'],
  ['chase --width 1 --height 1', 'No fair level'],
])('%s leaves a message on the normal screen, with status 2', async (args, message) => {
  const session = game(args);
  expect([await session.exit(), session.terminal.buffer.active.type]).toEqual([2, 'normal']);
  expect(session.text()).toContain(message);
});
