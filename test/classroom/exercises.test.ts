import { formatMaze } from '../../src';
import { cli, fileWith } from '../support/files';
import { pdfPages } from '../support/pdf';
import { classOf, expectFairClass } from './support';

test('a class has different answers, equal work, detours and parents that change', () =>
  expectFairClass(12, { stepCosts: [10, 14] }));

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
    const mixed = cli(['mark', ...rules.split(' '), 'ada.txt', 'gone-1.txt', files[0]]);
    expect(mixed.status).toBe(1);
    expect(mixed.out).toMatch(
      /ada.txt +not marked +with --seed[^]*gone-1.txt +not marked[^]*1 of 1 right, and 2 not marked/,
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
