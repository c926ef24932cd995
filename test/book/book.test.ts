import { readdirSync } from 'node:fs';
import { buildBook } from '../../src/book/book';
import { roomForMaze } from '../../src/book/pages';
import { planBook } from '../../src/book/plan';
import { formatMaze } from '../../src';
import { cellLayoutOf } from '../../src/generate/cell-layout';
import { GRADE_NAMES } from '../../src/generate/grades';
import { finish } from '../../src/maze/work';
import { cli, newFolder } from '../support/files';
import { pdfPages } from '../support/pdf';

const plan = (count: number, options = {}, perPage = 1) =>
  planBook(count, roomForMaze(perPage), { seed: 'a', ...options });
const rising = (values: number[]) => values.toSorted((a, b) => a - b);

test.each([
  [20, 1],
  [2, 1],
  [7, 2],
  [40, 4],
  [12, 12],
])('%i mazes, %i to a page, rise in cells and grade', (count, perPage) => {
  const recipes = plan(count, {}, perPage);
  const cells = recipes.map((recipe) => finish(cellLayoutOf(recipe)).cells);
  const grades = recipes.map(({ difficulty }) => GRADE_NAMES.indexOf(difficulty!));
  expect([cells, grades]).toEqual([rising(cells), rising(grades)]);
  expect([grades[0], grades.at(-1)]).toEqual([0, GRADE_NAMES.indexOf('master')]);
  expect(cells.at(-1)).toBeGreaterThan(2 * cells[0]);
  expect(new Set(recipes.map(({ seed }) => seed)).size).toBe(count);
});

test('a book has every shape, but none too small to look like its name', () => {
  expect(new Set(plan(20).map(({ shape }) => shape)).size).toBe(5);
  expect(plan(20, { width: 8, height: 8 }).filter(({ shape }) => shape)).toEqual([]);
});

test('a maze flag holds for every maze', () => {
  const options = { shape: 'star', difficulty: 'easy', generator: 'eller', loops: 10 };
  for (const recipe of plan(5, options)) expect(recipe).toMatchObject(options);
});

test('a caption makes its maze again, whatever the seed', () => {
  const look = { title: '', paper: 'a4', perPage: 9 } as const;
  const { mazes } = finish(
    buildBook(2, look, { seed: '张三', shape: 'heart', difficulty: 'hard' }),
  );
  const { caption, maze } = mazes[1];
  expect(cli(caption.join(' ').replace('maze-tui ', '')).out).toBe(formatMaze(maze));
});

test('the PDF has a title page, numbered mazes, and the answers at the back', () => {
  const { bytes } = cli('book --count 5 --per-page 4 --difficulty easy --seed 1 --title Zoë -o -');
  const pages = pdfPages(bytes);
  const hasPath = ({ operators }: { operators: string }) =>
    /^0.898\d* 0.219\d* 0.309\d* SCN\n.* w\n.* l$/m.test(operators);
  expect(pages.map(({ size }) => size)).toEqual(new Array(4).fill('595.28 841.89'));
  expect(pages[0].text).toMatch(/^Zoë\n5 mazes, easy/);
  expect(pages[2].text).toMatch(/\n5\nEasy\nmaze-tui generate/);
  expect(pages[3].text).toContain('Answers\n1\n2\n3\n4\n5');
  expect(pages.slice(1).map(hasPath)).toEqual([false, false, true]);
  expect(bytes.includes('/Subtype /Image')).toBe(false);
});

test.each([
  ['generate --seed 1 --openings', '--seed 1 --openings'],
  ['solve --seed 1 --openings', '--seed 1 --openings'],
  ['solve --seed 1 --width 3 --height 2 --trace', 'The path costs'],
])('%s writes a PDF', (args, text) =>
  expect(pdfPages(cli(`${args} --format pdf --paper letter`).bytes)).toMatchObject([
    { size: '792 612', text: expect.stringContaining(text) },
  ]),
);

test.each([
  ['', /Add -o/],
  ['-o a.png', /Use .pdf/],
  ['-o a.pdf --title 张三', /title has "张".*--font/],
  ['-o a.pdf --width 500', /from 1 to 150/],
])('book %s is refused', (flags, message) => {
  const cwd = newFolder();
  const { status, err } = cli(`book ${flags}`, { cwd });
  expect([status, err, readdirSync(cwd)]).toEqual([2, expect.stringMatching(message), []]);
});
