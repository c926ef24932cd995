import { execFileSync } from 'node:child_process';
import { formatMaze, generate, MazeError, parseMaze, solve } from '../src';
import { cli, ROOT } from './support/files';

test('the main entry loads no terminal code', () => {
  const script = `const m = require('.'); m.formatMaze(m.generate({}), { format: 'svg' }); console.log(Object.keys(require.cache).join())`;
  const loaded = execFileSync(process.execPath, ['-e', script], { cwd: ROOT, encoding: 'utf8' });
  expect(loaded).toMatch(/seedrandom/);
  expect(loaded).not.toMatch(/blessed|chalk|commander|dist.(tui|cli|storage)/);
});

test('an ES module can import it by name', () => {
  const script = `import { generate, solve, parseMaze, formatMaze, WALL } from 'maze-tui'; console.log(solve(parseMaze(formatMaze(generate({ width: 3, height: 1 })))).cost, WALL)`;
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd: ROOT,
      encoding: 'utf8',
    }),
  ).toBe('4 1\n');
});

test('solve changes no maze, and its results outlast later calls', () => {
  const maze = generate({ seed: 1, loops: 20, mud: 10 });
  const before = formatMaze(maze, { format: 'json' });
  const first = solve(maze);
  const copy = JSON.stringify(first);
  solve(maze, { start: maze.goal, goal: { x: 3, y: 3 }, diagonal: true });
  expect([
    JSON.stringify(first),
    JSON.stringify(solve(maze)),
    formatMaze(maze, { format: 'json' }),
  ]).toEqual([copy, copy, before]);
});

test('solve sees a tile that the caller has changed', () => {
  const maze = parseMaze('S.G');
  expect(solve(maze).cost).toBe(2);
  maze.tiles[1] = 1;
  expect(solve(maze).found).toBe(false);
});

test('it agrees with the command line', () => {
  const maze = generate({ width: 9, height: 4, seed: 'same', generator: 'wilson', loops: 30 });
  const flags = '--width 9 --height 4 --seed same --generator wilson --loops 30';
  expect(cli(`solve ${flags}`).out).toBe(formatMaze(maze, { path: solve(maze).path }));
  expect(JSON.parse(cli(`solve ${flags} --diagonal --format json`).out)).toEqual(
    solve(maze, { diagonal: true }),
  );
});

test('a path between other ends is drawn with those ends', () => {
  const maze = parseMaze('S....G');
  expect(
    formatMaze(maze, { path: solve(maze, { start: { x: 4, y: 0 }, goal: { x: 1, y: 0 } }).path }),
  ).toBe('.G**S.\n');
});

test.each([
  [() => generate({ width: 7.5 }), 'generate --width 7.5'],
  [() => generate({ mud: 101 }), 'generate --mud 101'],
  [() => generate({ generator: 'prime' }), 'generate --generator prime'],
  [() => solve(generate({ seed: 1 }), { start: { x: 0, y: 0 } }), 'solve --seed 1 --start 0,0'],
  [() => solve(generate({ seed: 1 }), { solver: 'toString' }), 'solve --solver toString'],
])('bad arguments throw what the command line prints (%#)', (call, args) => {
  expect(call).toThrow(new MazeError(cli(args).err.replace('maze-tui: ', '').trim()));
});

test.each([
  () => solve(undefined),
  () => solve(generate(), { goal: { x: 1.5, y: 1 } }),
  () => solve(generate(), { diagonal: 'no' }),
  () => generate({ seed: {} }),
  () => parseMaze(Buffer.from('#')),
  () => formatMaze(generate(), { format: 'png' }),
  () => formatMaze(generate(), { path: [{ x: 0, y: 0 }] }),
])('nonsense gets a MazeError (%#)', (call) => {
  expect(call).toThrow(MazeError);
});
