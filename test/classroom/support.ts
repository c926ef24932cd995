import { formatMaze, parseMaze, solve } from '../../src';
import { exercises, standardFor } from '../../src/classroom/exercises';
import { finish } from '../../src/maze/work';
import { settingsFrom } from '../../src/solve/solve';
import { writeTrace } from '../../src/trace/trace';

export type Options = Parameters<typeof settingsFrom>[0];

export function classOf(count: number, options: Options, seed = process.env.TEST_SEED ?? '1') {
  const settings = settingsFrom(options);
  return finish(exercises(seed, count, settings, standardFor(settings)));
}

export function expectFairClass(count: number, options: Options) {
  const answers = classOf(count, options).map((maze) => {
    const rows = [...writeTrace({ maze, settings: settingsFrom(options), format: 'csv' })].join('');
    expect(rows).toContain('improved');
    const empty = { ...maze, tiles: new Uint8Array(35) };
    expect(solve(maze, options).cost).toBeGreaterThan(solve(empty, options).cost!);
    expect(parseMaze(formatMaze(maze))).toMatchObject(maze);
    return rows.match(/taken,\d,\d/g)!;
  });
  expect(new Set(answers.map(String)).size).toBe(count);
  const rounds = answers.map(({ length }) => length);
  expect(Math.max(...rounds)).toBeLessThan(1.2 * Math.min(...rounds));
}
