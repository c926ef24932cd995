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
import type { Maze } from '../../src/maze/maze';
import { costAt, isSolid, OUTSIDE, ROUGH } from '../../src/maze/terrain';
import { fixture } from '../support/files';
import { anyMaze } from '../support/mazes';

const mazes = fc.oneof(
  anyMaze([FLOOR, WALL, MUD, WATER]),
  anyMaze([MUD, MUD, MUD, MUD, WALL], 5),
  anyMaze([WALL], 4),
  anyMaze([FLOOR, WALL, MUD, WATER, ROUGH, OUTSIDE], 6),
  anyMaze([WALL, WALL, WALL, FLOOR, OUTSIDE], 4),
  anyMaze([FLOOR], 6),
  fc
    .record({
      width: fc.integer({ min: 1, max: 6 }),
      height: fc.integer({ min: 1, max: 6 }),
      seed: fc.string({ unit: 'binary' }),
      mud: fc.nat(50),
    })
    .map(generate),
);

/** All that there is to a maze, however its costs are stored. */
const whole = (maze: Maze) => ({
  ...maze,
  tiles: Array.from(maze.tiles, (kind, tile) =>
    [WATER, OUTSIDE].includes(kind) ? `${kind}` : costAt(maze, tile),
  ),
  costs: undefined,
});

test('JSON reads back as the same maze', () => {
  fc.assert(
    fc.property(mazes, fc.constantFrom(undefined, 'hard'), (plain, grade) => {
      const maze = { ...plain, grade };
      expect(whole(parseMaze(formatMaze(maze, { format: 'json' })))).toEqual(whole(maze));
    }),
    { numRuns: 500 },
  );
});

test('text reads back as the same maze, but for its seed', () => {
  fc.assert(
    fc.property(mazes, (maze) =>
      expect(whole(parseMaze(formatMaze(maze)))).toEqual({ ...whole(maze), seed: undefined }),
    ),
    { numRuns: 500 },
  );
});

test('solved text reads back with the same walls and ends', () => {
  const walls = ({ tiles, start, goal }: Maze) => [
    tiles.map((kind) => +isSolid(kind)),
    start,
    goal,
  ];
  fc.assert(
    fc.property(mazes, fc.boolean(), (maze, diagonal) => {
      const { path } = solve(maze, { diagonal });
      fc.pre(path.length > 1);
      expect(walls(parseMaze(formatMaze(maze, { path })))).toEqual(walls(maze));
    }),
    { numRuns: 300 },
  );
});

test('only a maze that needs them gets a key, or version 2', () => {
  const muddy = parseMaze('S~~.G');
  expect(formatMaze(muddy)).toBe('S~~.G\n');
  expect(formatMaze({ ...muddy, start: { x: 1, y: 0 } })).toBe(
    '.S~.G\nkey: 5x1 tiles\nmud at x,y: 1,0\n',
  );
  const versionOf = (maze: Maze) => JSON.parse(formatMaze(maze, { format: 'json' })).version;
  expect([muddy, { ...muddy, grade: 'easy' }, parseMaze('S3\n7G')].map(versionOf)).toEqual([
    1, 1, 2,
  ]);
});

test('a shape needs no key, and is still one when its lines are trimmed', () => {
  const heart = formatMaze(generate({ shape: 'heart', seed: 1 }));
  expect(heart).toMatch(/^ [ #.SG\n]+$/);
  expect(parseMaze(heart.replace(/ +$/gm, '').replace(/^\n+|\n+$/g, '')).tiles).toContain(OUTSIDE);
});

test.each([
  ['a row too many', 'S3\n33\n3G\nkey: 2x2 tiles', /line 4: the key says 2x2/],
  ['a cost left out', 'S^G\nkey: 3x1 tiles', /line 1, column 2: this \^ has no cost/],
  ['a place outside', 'S.G\nkey: 3x1 tiles\nmud at x,y: 3,0', /line 3, column 13/],
])('a key with %s is refused', (_, text, message) => {
  expect(() => parseMaze(text)).toThrow(message);
});

test('a matrix reads back as the same walls, with or without its path', () => {
  fc.assert(
    fc.property(anyMaze([FLOOR, FLOOR, WALL], 6), fc.boolean(), (maze, solved) => {
      const read = parseMaze(
        formatMaze(maze, { format: 'matrix', path: solved ? solve(maze).path : [] }),
      );
      expect([read.width, read.tiles]).toEqual([maze.width, maze.tiles]);
    }),
    { numRuns: 500 },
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
const forms = readdirSync(fixture('forms'))
  .filter((name) => !/png|jpg/.test(name))
  .map((name) => readFileSync(fixture(`forms/${name}`), 'utf8'));

test('no mangling makes a reader throw anything but its own short error', () => {
  const piece = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'#01,;[]{}()"+-|o SG.\n\t~*/`:29x_─┌│D'), maxLength: 4 }),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(700), fc.oneof(fc.nat(3), fc.nat(300)), piece), {
    minLength: 1,
    maxLength: 5,
  });
  fc.assert(
    fc.property(
      fc.constantFrom('', 'S^3\nkey: 3x1 tiles\ncost 17 at x,y: 1,0', ...samples, ...forms),
      edits,
      (sample, list) => {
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
          outcome = /^\P{Cc}{10,300}$/u.test(error.message);
        }
        expect(outcome).toBe(true);
      },
    ),
    { numRuns: 1500 },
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
        const sizeOf = ({ width, height }: Maze) => [width, height];
        try {
          const damaged = parseMaze(sample.slice(0, index) + stray + sample.slice(index + 1));
          // It may have become an end.
          expect(sizeOf(damaged)).toEqual(sizeOf(parseMaze(sample)));
        } catch (error) {
          if (!(error instanceof MazeError)) throw error;
        }
      },
    ),
    { numRuns: 800 },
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
  '_',
  'start 1',
])('a flood of %j ends in a maze or an error', (piece) => {
  expect(() => parseMaze(`${piece.repeat(300000)}?`)).toThrow(MazeError);
});
