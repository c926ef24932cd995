import { formatMaze, parseMaze, search, solve } from '../../src';
import { exercises, standardFor } from '../../src/classroom/exercises';
import { finish } from '../../src/maze/work';
import { settingsFrom } from '../../src/solve/solve';
import { cli, fileWith } from '../support/files';
import { pdfPages } from '../support/pdf';

type Options = Parameters<typeof settingsFrom>[0];

function classOf(count: number, options: Options, seed = process.env.TEST_SEED ?? '1') {
  const settings = settingsFrom(options);
  return finish(exercises(seed, count, settings, standardFor(settings)));
}

test.each<Options>([{}, { stepCosts: [10, 14], ties: 'oldest', stop: 'added' }])(
  'under %j, a class has different answers, equal work, detours and parents that change',
  (options) => {
    const boards = classOf(20, options);
    const answers = boards.map((maze) => {
      const stepper = search(maze, options);
      const [taken, parents] = [[] as string[], new Map<string, string>()];
      let changes = 0;
      while (!stepper.done) {
        for (const { x, y, parent } of stepper.open()) {
          if ((parents.get(`${x},${y}`) ?? JSON.stringify(parent)) !== JSON.stringify(parent))
            changes++;
          parents.set(`${x},${y}`, JSON.stringify(parent));
        }
        const [{ x, y }] = stepper.open(1);
        taken.push(`${x},${y}`);
        stepper.step();
      }
      const left = stepper
        .open()
        .filter(
          ({ x, y, parent }) =>
            (parents.get(`${x},${y}`) ?? JSON.stringify(parent)) !== JSON.stringify(parent),
        );
      expect(changes + left.length).toBeGreaterThan(0);
      const empty = { ...maze, tiles: new Uint8Array(35) };
      expect(solve(maze, options).cost).toBeGreaterThan(solve(empty, options).cost!);
      expect(parseMaze(formatMaze(maze))).toMatchObject(maze);
      return taken;
    });
    expect(new Set(answers.map(String)).size).toBe(boards.length);
    const rounds = answers.map(({ length }) => length);
    expect(Math.max(...rounds)).toBeLessThan(1.2 * Math.min(...rounds));
  },
);

test('a seed keeps its exercises, since worksheets are printed long before they are marked', () =>
  expect(`\n${formatMaze(classOf(3, { stepCosts: [10, 14] }, 'cs101')[2])}`).toMatchInlineSnapshot(`
   "
   ....G..
   ..####.
   .....#.
   .S...#.
   .......
   "
  `));

describe('the commands', () => {
  const rules = '--seed cs101 --step-costs 10,14';

  test('print the worksheets, then their keys, each with the command for its board', () => {
    const pages = pdfPages(cli(`exercise ${rules} --count 2 --format pdf --paper letter`).bytes);
    expect(pages.map(({ text }) => /exercise \d+(: key)?/.exec(text)![0])).toEqual([
      'exercise 1',
      'exercise 2',
      'exercise 1: key',
      'exercise 2: key',
    ]);
    expect(pages[1].size).toBe('612 792');
    expect(pages[1].text).toMatch(/Name[^]*A step costs 10, or 14[^]*Tile taken/);
    expect(pages[1].text).toContain(
      'maze-tui exercise --seed cs101 --number 2 --step-costs "10,14"',
    );
  });

  test('mark a class in one table, each answer on its own board or all on one', () => {
    const board = fileWith(cli(`exercise ${rules} --number 2`).out);
    const trace = cli(['solve', board, '--step-costs', '10,14', '--trace', '--format', 'csv']).out;
    const files = [
      fileWith(trace, 'ada-2.csv'),
      fileWith(trace, 'bob-3.csv'),
      fileWith('PK\0', 'cy-2.docx'),
    ];
    const { status, out } = cli(['mark', ...rules.split(' '), ...files]);
    expect(status).toBe(1);
    expect(out).toMatch(
      /ada-2.csv +right\n.*bob-3.csv +wrong +\d.*\n.*not plain text.*\n\n1 of 3 right/,
    );
    const one = cli(['mark', board, files[0], '--step-costs', '10,14', '--json']);
    expect([one.status, JSON.parse(one.out)]).toEqual([0, [{ file: files[0], right: true }]]);
  });

  test.each([
    ['exercise --count 3', /Add -o class.pdf/],
    ['exercise --solver jps', /no exercises for jps/],
    ['mark --seed 1 ada.txt', /ada.txt: with --seed, the name must end in the number/],
  ])('refuse %s', (args, message) =>
    expect(cli(args)).toMatchObject({ status: 2, err: expect.stringMatching(message) }),
  );
});
