import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { Terminal } from '@xterm/headless';
import { BIN, cli, fileWith, newFolder, until } from '../support/files';
import { linesOf } from '../support/screen';

const WON = ['########', '#G @  M#', '########'];
const LOST = ['######', '#GM @#', '######'];
const check = (text: string, ...flags: string[]) =>
  cli(['puzzle', fileWith(text), '--check', ...flags]);

test('--check prints title, par and solution, and its status tells of a room that is lost', () => {
  const text = `title: Run\n${WON.join('\n')}\n\n${LOST.join('\n')}`;
  expect(check(text)).toMatchObject({
    status: 1,
    out: 'Run: par 2\naa\nPuzzle 2: cannot be won\n',
  });
  const [won, lost] = JSON.parse(check(text, '--json').out);
  expect(won).toMatchObject({ title: 'Run', rows: WON, par: 2, solution: 'aa' });
  expect(lost).toMatchObject({ rows: LOST, par: null, solution: null });
  expect(cli(['puzzle', won.code, '--check'])).toMatchObject({
    status: 0,
    out: 'Run: par 2\naa\n',
  });
});

test('a board too large to decide is not called lost', () => {
  const rows = Array.from({ length: 60 }, (_, y) =>
    (y % 9 === 4 ? '.M.B.M.M.M' : '').padEnd(60, '.'),
  );
  const text = ['@'.padEnd(60, '.'), ...rows, '='.padEnd(60, '#'), 'G#_#'];
  const { status, out } = check(text.join('\n'), '--json');
  const [report] = JSON.parse(out);
  expect([status, report.outcome, 'par' in report]).toEqual([2, 'undecided', false]);
});

test('a fault names the file and the line', () => {
  const { status, err } = check('title: A\n#@?G#');
  expect([status, err]).toEqual([2, expect.stringMatching(/maze\.txt: line 2: "\?"/)]);
});

test('in a real terminal, the printed solution wins the first room, and the win is kept', async () => {
  const env = { ...process.env, MAZE_TUI_HOME: newFolder() };
  const [{ solution, par }] = JSON.parse(cli('puzzle 1 --check --json').out);
  const terminal = new Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const pty = spawn(process.execPath, [BIN, 'puzzle'], { name: 'xterm-256color', env });
  pty.onData((data) => terminal.write(data));
  terminal.onData((answer) => pty.write(answer));
  const ended = new Promise((done) => pty.onExit(done));
  const text = () => linesOf(terminal).join('\n');
  try {
    await until(() => text().includes(`Par ${par}`), text);
    pty.write(solution);
    await until(() => text().includes('Solved'), text);
  } finally {
    pty.write('q');
  }
  expect(await ended).toMatchObject({ exitCode: 0 });
  const saved = JSON.parse(readFileSync(join(env.MAZE_TUI_HOME, 'puzzles.json'), 'utf8'));
  expect(saved.solved).toMatchObject([{ turns: par, atPar: true }]);
});
