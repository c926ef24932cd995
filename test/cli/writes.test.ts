// A write is whole, or it is an error. `ulimit -f` stands in for a disk that fills up.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { writeAtomically } from '../../src/storage/files';
import { replaceFile } from '../../src/storage/replace';
import { BIN, cli, fileWith, newFolder, ROOT, until } from '../support/files';

const writeWhole = (name, pieces) => void Array.from(writeAtomically(name, pieces));

const SMALL = 'generate --seed 1 --width 3 --height 3 --format text';
const LARGE = 'generate --seed 1 --width 100 --height 100';
const maze = cli(SMALL).out;

/** Runs a script in a new folder that holds m.txt, and returns all that the folder then holds. */
function shell(script: string) {
  const cwd = dirname(fileWith('old\n', 'm.txt'));
  const run = spawnSync('bash', ['-c', `maze-tui() { "$NODE" "$BIN" "$@"; }; ${script}`], {
    cwd,
    env: { ...process.env, NODE: process.execPath, BIN, ROOT },
    encoding: 'utf8',
  });
  const files = Object.fromEntries(
    fs.readdirSync(cwd).map((name) => [name, fs.readFileSync(join(cwd, name), 'utf8')]),
  );
  return { status: run.status, out: run.stdout, err: run.stderr, files };
}

test.each([
  ['m.txt', 'true', {}],
  ['new.txt', 'true', {}],
  ['twin.txt', 'ln m.txt twin.txt', { 'twin.txt': 'old\n' }],
])('a short write to %s fails and changes nothing', (name, before, others) => {
  const { status, err, files } = shell(`${before}; ulimit -f 8; maze-tui ${LARGE} -o ${name}`);
  expect([status, files]).toEqual([2, { 'm.txt': 'old\n', ...others }]);
  expect(err).toContain(`${name}: the file would be larger`);
});

test.each([
  SMALL,
  `${SMALL} -o /dev/stdout`,
  'solve --seed 1',
  'compare --seed 1',
  'scores',
  '--help',
  '--version',
])('a short write to standard output fails: %s', (args) => {
  const { status, err } = shell(`printf %1022s > log; ulimit -f 1; maze-tui ${args} >> log`);
  expect([status, err]).toEqual([2, expect.stringContaining('Cannot write the output')]);
});

test.each(['/dev/stdout >>', '/dev/stderr 2>>', '/dev/fd/5 5>>'])('-o %s log appends', (to) => {
  const { status, files } = shell(`maze-tui ${SMALL} -o ${to} m.txt`);
  expect([status, files]).toEqual([0, { 'm.txt': `old\n${maze}` }]);
});

test('a pipe and a device are written to', () => {
  const { out } = shell(
    `maze-tui ${SMALL} -o /dev/stdout; maze-tui ${SMALL} -o /dev/null && maze-tui ${SMALL} -o >(cat)`,
  );
  expect(out).toBe(maze + maze);
});

test('Ctrl-C in the middle leaves the old file and nothing else', async () => {
  const file = fileWith('old');
  const script = `require('./dist/cli/output').writeOutput(process.argv[1], (function* () {
    for (;;) { Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5); yield ''; }
  })())`;
  const child = spawn(process.execPath, ['-e', script, file], { cwd: ROOT, timeout: 20_000 });
  await until(() => fs.readdirSync(dirname(file)).length === 2);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect([fs.readdirSync(dirname(file)), fs.readFileSync(file, 'utf8')]).toEqual([
    ['maze.txt'],
    'old',
  ]);
});

test('a read-only file is refused', () => {
  const file = fileWith('old');
  fs.chmodSync(file, 0o444);
  expect(() => writeWhole(file, ['new'])).toThrow('read-only');
  expect(fs.readFileSync(file, 'utf8')).toBe('old');
});

test.each(['', 'longer than before'])('hard links both come to hold %j', (text) => {
  const file = fileWith('old');
  fs.linkSync(file, `${file}.twin`);
  writeWhole(file, [text]);
  expect(fs.readFileSync(`${file}.twin`, 'utf8')).toBe(text);
  expect(fs.readdirSync(dirname(file))).toHaveLength(2);
});

test('pieces reach the disk in order, before the last is made', () => {
  const folder = newFolder();
  function* pieces() {
    yield* ['a', Buffer.from('b'), 'c'.repeat(100_000)];
    yield ` ${fs.statSync(join(folder, fs.readdirSync(folder)[0])).size}`;
  }
  writeWhole(join(folder, 'm.txt'), pieces());
  expect(fs.readFileSync(join(folder, 'm.txt'), 'utf8')).toMatch(/^abc+ 100002$/);
});

describe.each([
  ['writeWhole', async (path: string) => writeWhole(path, ['new'])],
  ['replaceFile', (path: string) => replaceFile(path, 'new')],
])('%s', (_, write) => {
  test('writes through links, even to a long name that is not there yet', async () => {
    const [folder, name] = [newFolder(), 'n'.repeat(255)];
    fs.mkdirSync(join(folder, 'a/b'), { recursive: true });
    fs.symlinkSync('a/b', join(folder, 'short'));
    fs.symlinkSync(`../${name}`, join(folder, 'a/b/link'));
    await write(join(folder, 'short/link'));
    expect(fs.readFileSync(join(folder, 'a', name), 'utf8')).toBe('new');
  });

  test.each([0o600, 0o666])('keeps the mode %i', async (mode) => {
    const file = fileWith('old');
    fs.chmodSync(file, mode);
    await write(file);
    expect([fs.statSync(file).mode & 0o777, fs.readFileSync(file, 'utf8')]).toEqual([mode, 'new']);
  });

  test.each(['loop', 'folder', 'missing/m.txt'])('fails cleanly on %s', async (name) => {
    const folder = newFolder();
    fs.symlinkSync('loop', join(folder, 'loop'));
    fs.mkdirSync(join(folder, 'folder'));
    await expect(write(join(folder, name))).rejects.toThrow();
    expect(fs.readdirSync(folder)).toEqual(['folder', 'loop']);
  });
});

test('replaceFile throws the plain error on a short write', () => {
  const { out, files } = shell(`ulimit -f 1; "$NODE" -e "require('$ROOT/dist/storage/replace')
    .replaceFile('m.txt', 'x'.repeat(2000)).catch((error) => console.log(error.code))"`);
  expect([out, files]).toEqual(['EFBIG\n', { 'm.txt': 'old\n' }]);
});
