import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { formatMaze, generate } from '../../src';
import { recipeFrom } from '../../src/generate/recipe';
import { walkCommand } from '../../src/words/commands';
import { tableLines } from '../../src/words/table';
import { cli, fileWith, newFolder } from '../support/files';

const SEEDS = [
  ...['7', '007', '1e3', '0x10', '1kb', '1.50', '2d', 'apple', 'a-b.c', '', ' ', '-x', '--', '~'],
  ...['a b', '$(id)', "it's!", '"`\\', '*', 'a\nb\x1b[31m', '🐭', '张三', '7:b', '%PATH%', '@a,b'],
];
const SOURCES = [
  ...SEEDS.map((seed) => ({ recipe: recipeFrom({ seed }) })),
  { file: 'solve', goal: { x: 1, y: 2 } },
  { file: "my maze (2), it's 迷宫.txt", wall: '%', floor: ' .' },
];
const commandFor = (source) => walkCommand(source)!.join(' ');
/** cmd's documented rule, where none of % ! ^ & | < > or a backslash occurs. */
const wordsOf = (command: string) =>
  command.match(/"[^"]*"|[^ ]+/g)!.map((word) => word.replaceAll('"', ''));

/** The stand-in for PowerShell hands on $args, as the one that npm installs does. */
const SHELLS = {
  bash: `maze-tui() { printf '%s\\n' "$@"; }`,
  dash: `alias maze-tui="printf '%s\\n'"`,
  fish: `function maze-tui; printf '%s\\n' $argv; end`,
  pwsh: `function maze-tui { printf '%s\\n' $args }`,
};

for (const [shell, standIn] of Object.entries(SHELLS)) {
  const isInstalled = !spawnSync(shell, ['-c', 'exit']).error;
  (isInstalled ? test : test.skip)(`${shell} reads a printed command as it is written`, () => {
    const commands = SOURCES.map(commandFor);
    const script = fileWith([standIn, ...commands, ''].join('\n'), 'script.ps1');
    expect(execFileSync(shell, [script], { encoding: 'utf8' }).split('\n')).toEqual([
      ...commands.flatMap((command) => wordsOf(command).slice(1)),
      '',
    ]);
  });
}

test('no seed puts a character in a command that any shell acts on', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (seed) => {
      expect(commandFor({ recipe: recipeFrom({ seed }) })).toMatch(
        /^maze-tui --seed(-hex=[\da-f]*|[ =]\w[\w./-]*)$/,
      );
    }),
  );
});

test('no word of a command is one that PowerShell would read as another number', () => {
  expect(['7', '007', '1e3'].map((seed) => commandFor({ recipe: recipeFrom({ seed }) }))).toEqual([
    'maze-tui --seed 7',
    'maze-tui --seed=007',
    'maze-tui --seed=1e3',
  ]);
});

test.each(['', '张三 \ufeff$x\n'])('the command for the seed %j gives its maze', (seed) => {
  const [, ...args] = wordsOf(commandFor({ recipe: recipeFrom({ seed }) }));
  expect(cli(args).out).toBe(formatMaze(generate({ seed })));
});

test('the command for a file carries what its symbols mean', () => {
  const cwd = newFolder();
  writeFileSync(join(cwd, 'my maze.txt'), 'S$%\n%%G\n');
  const [, ...args] = wordsOf(commandFor({ file: 'my maze.txt', wall: '$', floor: '%' }));
  expect(cli(['solve', ...args], { cwd })).toMatchObject({
    status: 0,
    out: cli(['solve', 'my maze.txt', '--wall', '$', '--floor', '%'], { cwd }).out,
  });
});

test('a file whose name the shells read differently gets no command', () => {
  expect(['$5.txt', '%a%.txt', 'a"b'].map((file) => walkCommand({ file }))).toEqual(
    Array(3).fill(undefined),
  );
});

test('hex that was cut short is refused', () => {
  expect(cli('generate --seed-hex e5bc')).toMatchObject({
    status: 2,
    err: expect.stringContaining('every digit'),
  });
});

test('wide characters and accents keep the columns of a table', () => {
  const rows = ['张三', 'e\u0301', 'abc'].map((seed) => [seed, '1']);
  expect(tableLines({ head: ['seed', 'n'], rows, right: ['n'] })).toEqual([
    'seed  n',
    '张三  1',
    'e\u0301     1',
    'abc   1',
  ]);
});
