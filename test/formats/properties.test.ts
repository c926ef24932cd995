import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import {
  FLOOR,
  formatMaze,
  generate,
  MazeError,
  MUD,
  parseMaze,
  solve,
  WALL,
  WATER,
} from '../../src';
import { fixture } from '../support/files';
import { anyMaze } from '../support/mazes';

const mazes = fc.oneof(
  anyMaze([FLOOR, WALL, MUD, WATER]),
  anyMaze([MUD, MUD, MUD, MUD, WALL], 5),
  anyMaze([WALL], 4),
  fc
    .record({
      width: fc.integer({ min: 1, max: 6 }),
      height: fc.integer({ min: 1, max: 6 }),
      seed: fc.string({ unit: 'binary' }),
      mud: fc.nat(50),
    })
    .map(generate),
);

test('JSON reads back as the same maze', () => {
  fc.assert(
    fc.property(mazes, (maze) =>
      expect(parseMaze(formatMaze(maze, { format: 'json' }))).toEqual(maze),
    ),
    { numRuns: 500 },
  );
});

test('text reads back as the same maze, with floor under its two marks', () => {
  fc.assert(
    fc.property(mazes, ({ width, height, tiles, start, goal }) => {
      fc.pre(start.x !== goal.x || start.y !== goal.y);
      const maze = { width, height, tiles: tiles.slice(), start, goal };
      for (const { x, y } of [start, goal]) maze.tiles[y * width + x] = FLOOR;
      expect(parseMaze(formatMaze(maze))).toEqual(maze);
    }),
    { numRuns: 2000 },
  );
});

test('a matrix reads back as the same walls, with or without its path', () => {
  fc.assert(
    fc.property(anyMaze([FLOOR, FLOOR, WALL], 6), fc.boolean(), (maze, solved) => {
      const read = parseMaze(
        formatMaze(maze, { format: 'matrix', path: solved ? solve(maze).path : [] }),
      );
      expect([read.width, read.tiles]).toEqual([maze.width, maze.tiles]);
    }),
    { numRuns: 2000 },
  );
});

test('several goals survive text and JSON', () => {
  const maze = parseMaze('G..S.G');
  for (const format of ['text', 'json'] as const)
    expect(parseMaze(formatMaze(maze, { format }))).toEqual(maze);
});

const samples = readdirSync(fixture('typed'))
  .filter((name) => !name.includes('utf16'))
  .map((name) => readFileSync(fixture(`typed/${name}`), 'utf8'))
  .concat(
    formatMaze(generate({ width: 3, height: 2, seed: 1 }), { format: 'json' }),
    'type octile\nheight 2\nwidth 3\nmap\n.@.\n..W\n',
  );

test('no mangling makes a reader throw anything but its own short error', () => {
  const piece = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'#01,;[]{}()"+-|o SG.\n\t~*/`:29x'), maxLength: 4 }),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(700), fc.oneof(fc.nat(3), fc.nat(300)), piece), {
    minLength: 1,
    maxLength: 5,
  });
  fc.assert(
    fc.property(fc.constantFrom('', ...samples), edits, (sample, list) => {
      const text = list.reduce(
        (sofar, [at, cut, add]) =>
          sofar.slice(0, at % (sofar.length + 1)) +
          add +
          sofar.slice((at % (sofar.length + 1)) + cut),
        sample,
      );
      let outcome;
      try {
        outcome = solve(parseMaze(text)).expanded > 0;
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
        outcome = /^\P{Cc}{10,200}$/u.test(error.message);
      }
      expect(outcome).toBe(true);
    }),
    { numRuns: 6000 },
  );
});

test('a stray character never costs a maze a row or a column', () => {
  const plain = samples.filter((sample) => !/Labyrinthe|MAZE|^9 15|octile|format/.test(sample));
  fc.assert(
    fc.property(
      fc.constantFrom(...plain),
      fc.nat(1000),
      fc.constantFrom(...'?kzO7=é#'),
      (sample, at, stray) => {
        const index = at % sample.length;
        fc.pre(!/[\r\n\ufeff]/.test(sample[index]) && !(stray === '#' && sample.includes('#')));
        expect(() => parseMaze(sample.slice(0, index) + stray + sample.slice(index + 1))).toThrow(
          MazeError,
        );
      },
    ),
    { numRuns: 3000 },
  );
});

test.each([
  ' ',
  '[',
  '[ ',
  '/*',
  '\n',
  '#\n',
  '1 ',
  '"',
  '+-',
  '"format"',
  'a',
  '[#\n',
  '\r',
  '[/* */',
])('a flood of %j ends in a maze or an error', (piece) => {
  expect(() => parseMaze(`${piece.repeat(300000)}?`)).toThrow(MazeError);
});
