import { execSync } from 'node:child_process';
import {
  existsSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { version } from '../../package.json';
import { main } from '../../src/cli/main';
import { BIN, cli, fileWith, fixture, newFolder } from '../support/files';

const CLASSIC = [
  'solve',
  fixture('classic.txt'),
  ...'--start 1,2 --goal 4,3 --ties oldest --format matrix'.split(' '),
];
const shell = (line: string) =>
  execSync(line.replaceAll('maze-tui ', `"${process.execPath}" "${BIN}" `), {
    encoding: 'utf8',
    shell: 'bash',
    stdio: 'pipe',
  });

afterAll(() => expect(existsSync(process.env.MAZE_TUI_HOME!)).toBe(false));

test('the classic board prints the classic listing, with red stars where colour is on', () => {
  const expected = readFileSync(fixture('classic.expected.txt'), 'utf8');
  expect(cli(CLASSIC)).toMatchObject({ status: 0, out: expected, err: '' });
  expect(cli(CLASSIC, { env: { FORCE_COLOR: '1' } }).out).toBe(
    expected.replaceAll('*', '\x1b[31m*\x1b[39m'),
  );
});

test('a random seed is shown, and makes the same maze again', () => {
  const { out, err } = cli('generate');
  expect(cli(['generate', '--seed', err.match(/^Seed: (\w+)\n$/)![1]])).toMatchObject({
    out,
    err: '',
  });
});

test('without a terminal, the bare command prints the maze; flags may come before the command', () => {
  const { out } = cli('generate --seed 7 --width 4');
  expect([cli('--seed 7 --width 4').out, cli('--seed 7 generate --width 4').out]).toEqual([
    out,
    out,
  ]);
  expect(cli([fixture('typed/matrix.json')]).out).toBe(
    readFileSync(fixture('typed/plain.txt'), 'utf8'),
  );
});

test.each(['text', 'json'])('a maze goes through a pipe as %s', (format) => {
  expect(shell(`maze-tui generate --seed 7 --mud 9 --format ${format} | maze-tui solve -`)).toBe(
    cli('solve --seed 7 --mud 9').out,
  );
});

test('a reader that leaves early is no error', () => {
  expect(
    shell('set -o pipefail; maze-tui generate --seed 1 --width 900 --height 900 2>&1 | head -c 3'),
  ).toBe('###');
});

test('a command that prints leaves Ctrl-C to the system', () => {
  // A signal handler, such as proper-lockfile installs on loading, would wait for the work to end.
  const probe = fileWith(
    `process.on('exit', () => console.error(process.listenerCount('SIGINT')));`,
    'probe.js',
  );
  expect(cli('solve --seed 1', { env: { NODE_OPTIONS: `--require "${probe}"` } }).err).toBe('0\n');
});

test('no path is status 1', () => {
  const { status, out, err } = cli('solve - --format json', { input: 'S#G' });
  expect([status, JSON.parse(out), err]).toEqual([
    1,
    { found: false, cost: null, steps: 0, expanded: 1, path: [] },
    'There is no path from 0,0 to 2,0.\n',
  ]);
  expect(cli('compare -', { input: 'S#G' }).status).toBe(1);
});

test('guessed ends and a doubtful solver are reported on standard error only', () => {
  const { out, err } = cli('solve - --solver greedy', { input: '000' });
  expect([out, err]).toEqual([
    'S*G\n',
    expect.stringMatching(/first open tile[^]*not guaranteed: greedy/),
  ]);
});

/** Runs the command in this process, which is far quicker than starting another. */
async function refusal(args: string) {
  const [out, err] = [process.stdout, process.stderr].map((stream) =>
    jest.spyOn(stream, 'write').mockReturnValue(true),
  );
  jest.spyOn(process.stdout, 'once').mockReturnThis();
  await main(args.split(' '), version);
  const written = ({ mock }) => mock.calls.map(([text]) => text).join('');
  const result = { status: process.exitCode, out: written(out), err: written(err) };
  jest.restoreAllMocks();
  process.exitCode = undefined;
  return result;
}

test.each([
  ['solve -', /standard input: it is empty/],
  ...['puzzle', 'chase', 'lab', 'daily', 'resume'].map((name) => [name, /needs a terminal/]),
])('%s is refused with no input and no terminal', (args, message) => {
  expect(cli(args)).toMatchObject({ status: 2, out: '', err: expect.stringMatching(message) });
});

test.each([
  ['--width 0', /width.*1 to 2000/],
  ['generate --width 7.5', /"7.5".*whole number/],
  ['generate --height wide', /height.*"wide"/],
  ['generate --height 2001', /1 to 2000/],
  ['generate --loops -1', /0 to 100/],
  ['solve --seed 1 --start 0,0', /start 0,0 is in a wall.*such as 1,1/],
  ['solve --seed 1 --goal 99,1', /outside.*0,0 to 38,20/],
  ['solve --start 1', /x,y/],
  ['generate --generator prime', /"prime".*prim, backtracker/],
  ['--theme dark', /classic, light/],
  ['solve --seed 1 --mud 5 --solver jps', /mud.*astar/],
  ['slove maze.txt', /Did you mean solve\?/],
  ['solve --wdth 3', /Did you mean --width/],
  ['solve a b', /too many arguments/],
  ['--fog solve', /no option --fog/],
  ['solve nowhere.txt', /nowhere.txt: no such file/],
  ['solve \x1b[31m.txt', /\\u\{1b\}\[31m.txt: no such/],
  ['solve .', /folder/],
  ['solve package.json --mud 5', /--mud is for a generated maze/],
  ['generate -o maze.jpg', /".jpg".*\.png/],
  ['generate --seed 1 -o nowhere/maze.txt', /no such file or folder/],
  ['chase --level 0', /level/],
  ['chase --seed 1 --width 1 --height 2 --solution', /No fair level/],
])('%s is refused in one line, with status 2', async (args, message) => {
  const { status, out, err } = await refusal(args);
  expect([status, out, err]).toEqual([2, '', expect.stringMatching(/^maze-tui: .*\n$/)]);
  expect(err).toMatch(message);
});

test('an error in a file names the file, the line and the column', () => {
  const file = fileWith('###\n#?#\n###');
  expect(cli(['solve', file]).err).toContain(`${file}: line 2, column 2: "?"`);
});

test('input past the limit is refused, from a file and from an endless pipe', () => {
  const file = fileWith('');
  truncateSync(file, 2 ** 27 + 1);
  expect(cli(['solve', file]).err).toContain('128 MB');
  expect(shell('yes | maze-tui solve - 2>&1; echo $?')).toMatch(/128 MB.*\n2\n/);
});

test('--help has examples, and --version works', () => {
  expect(cli('--help')).toMatchObject({
    status: 0,
    out: expect.stringMatching(/--width[^]*solve[^]*Examples:/),
  });
  expect(cli('help solve')).toMatchObject({
    status: 0,
    out: expect.stringMatching(/--diagonal[^]*Examples:/),
  });
  expect(cli('--version')).toMatchObject({ status: 0, out: `${version}\n` });
});

describe('-o', () => {
  test('takes the format from the extension, never colours, and leaves only that file', () => {
    const cwd = newFolder();
    const starts = {
      'a.txt': '###',
      'a.csv': '1, ',
      'a.json': '{"found"',
      'a.svg': '<svg',
      'a.PNG': '\x89PNG',
    };
    for (const [name, start] of Object.entries(starts)) {
      expect(cli(`solve --seed 1 -o ${name}`, { cwd, env: { FORCE_COLOR: '1' } })).toMatchObject({
        status: 0,
        out: '',
      });
      expect(readFileSync(join(cwd, name), 'latin1').slice(0, start.length)).toBe(start);
    }
    expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).not.toContain('\x1b');
    expect(readdirSync(cwd).sort()).toEqual(Object.keys(starts).sort());
    expect(cli('solve --seed 1 --format png').bytes).toEqual(readFileSync(join(cwd, 'a.PNG')));
  });

  test('never writes over the input, by any name', () => {
    const file = fileWith('S.G');
    symlinkSync(file, `${file}.link.txt`);
    expect(cli(['solve', file, '-o', `${file}.link.txt`])).toMatchObject({
      status: 2,
      err: expect.stringContaining('is the input'),
    });
    expect(shell(`maze-tui solve - -o ${file} < ${file} 2>&1 || true`)).toContain('is the input');
    expect(readFileSync(file, 'utf8')).toBe('S.G');
  });

  test('leaves an old file alone when the command fails', () => {
    const file = fileWith('old');
    expect(cli(['solve', '--start', '0,0', '-o', file]).status).toBe(2);
    expect(readFileSync(file, 'utf8')).toBe('old');
  });
});

test('compare lists every solver, and whether it found the best', () => {
  const input = 'S~G\n...';
  expect(cli('compare -', { input }).out).toMatch(
    /^solver +cost +best +expanded +time\nastar +4 +yes +\d+ +[\d.]+ ms\n.*\nbfs +6 +no/,
  );
  const results = JSON.parse(cli('compare - --json', { input }).out);
  expect(results).toHaveLength(7);
  expect(results.at(-1)).toMatchObject({
    solver: 'jps',
    cost: null,
    refused: expect.stringContaining('mud'),
  });
});

describe('verify', () => {
  function scenario(rows: string[]) {
    const file = fileWith(['version 1', ...rows].join('\r\n'), 'a.scen');
    writeFileSync(join(dirname(file), 'a.map'), 'type octile\nheight 2\nwidth 3\nmap\n...\n..@\n');
    return file;
  }
  const GOOD = '0\tmaps/far/a.map\t3\t2\t0\t1\t2\t0\t2.41';

  test('finds the map beside the scenario, and allows for rounding', () => {
    expect(cli(['verify', scenario([GOOD, '1 a.map 3 2 0 0 0 0 0'])])).toMatchObject({
      status: 0,
      out: '2 rows: 2 agree, 0 differ, 0 invalid\n',
      err: '',
    });
  });

  test('reports by line the rows that differ or are invalid', () => {
    const file = scenario([
      GOOD,
      '0 a.map 3 2 0 0 2 0 2.01',
      '',
      '0 a.map 3 2 0 0 2 1 3',
      '0 a.map 9 9 0 0 1 0 1',
      'junk',
      '0 b.map 3 2 0 0 1 0 1',
      GOOD,
    ]);
    const { status, out } = cli(['verify', file]);
    expect(status).toBe(1);
    expect(out).toMatch(
      /^line 3: differs.*2.01.*\nline 5: invalid.*wall.*\nline 6: invalid.*9x9.*\nline 7: invalid.*\nline 8: invalid.*b.map.*\n7 rows: 2 agree, 1 differ, 4 invalid\n$/,
    );
  });

  test('takes --every and --map, and asks for a map that it cannot find', () => {
    const file = scenario(new Array(5).fill(GOOD.replace('a.map', 'b.map')));
    expect(cli(['verify', file])).toMatchObject({
      status: 2,
      err: expect.stringContaining('--map'),
    });
    expect(
      cli(['verify', file, '--every', '2', '--map', join(dirname(file), 'a.map')]).out,
    ).toContain('3 rows: 3 agree');
  });
});

test('scores with no records says how to set one', () => {
  expect(cli('scores').out).toContain('No records yet');
});
