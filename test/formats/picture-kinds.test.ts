// Kinds of picture that other people have. librsvg draws them from little maps.
import sharp from 'sharp';
import { parseMaze, solve } from '../../src';
import { load } from '../support/pictures';

const SIDE = 20;
const MAZE = [
  '#########a#####',
  '#.......#.....#',
  '#.#####.#####.#',
  '#.#...#...X...#',
  '#.#.#.###.#.###',
  '#...#...#.#...#',
  '#######.#.###.#',
  '#.....#.#.....#',
  '#.###.#.#######',
  '#...#.........#',
  '###b###########',
];
const swap = (rows: string[], changes: Record<string, string>) =>
  rows.map((row) => row.replace(/./g, (symbol) => changes[symbol] ?? symbol));
/** From `a` to `b`, as the same map gives it in text. */
const costWith = (X: string) =>
  solve(parseMaze(swap(MAZE, { a: 'S', b: 'G', X }).join('\n'))).cost!;
const COST = costWith('#');

/** Each symbol is a square of its colour, and any other is white. */
function picture(rows: string[], colours: Record<string, string>, paper = '#fff', extra = '') {
  const squares = rows.flatMap((row, y) =>
    [...row].map((symbol, x) => {
      const fill = { '#': '#000', X: '#000', ...colours }[symbol] ?? '#fff';
      return `<rect x="${SIDE * (x + 3)}" y="${SIDE * (y + 3)}" width="${SIDE}" height="${SIDE}" fill="${fill}"/>`;
    }),
  );
  const [width, height] = [rows[0].length, rows.length].map((count) => SIDE * (count + 6));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="${paper}"/>${squares.join('')}${extra}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}
const costOf = async (png: Promise<Buffer>, options = {}) =>
  solve((await load(await png, options)).maze).cost;
const MARKS = { a: '#0c0', b: '#f00' };
const player = '<circle cx="210" cy="210" r="7" fill="red"/>';

test('gaps may lead into a margin as dark as the walls', async () => {
  expect(await costOf(picture(MAZE, {}, '#000'))).toBe(COST);
});

test('walls may have two colours', async () => {
  const rows = MAZE.map((row) => row.slice(0, 6).replaceAll('#', 'W') + row.slice(6));
  expect(await costOf(picture(rows, { W: '#26c' }))).toBe(COST);
});

test('a player on the way is no end', async () => {
  expect(await costOf(picture(MAZE, {}, '#fff', player))).toBe(COST);
});

test('a chequered flag in a gap is the goal, though the player is red', async () => {
  const flag = [0, 1, 2, 3].flatMap((y) =>
    [y % 2, 2 + (y % 2)].map(
      (x) => `<rect x="${120 + 5 * x}" y="${260 + 5 * y}" width="5" height="5"/>`,
    ),
  );
  expect(await costOf(picture(MAZE, { a: '#0c0' }, '#fff', player + flag.join('')))).toBe(COST);
});

test('paint that would be a short cut is asked about, and either answer is obeyed', async () => {
  const png = picture(MAZE, { ...MARKS, X: '#fc0' });
  await expect(costOf(png)).rejects.toThrow('--floor paint or --wall paint');
  expect(await costOf(png, { wall: 'paint' })).toBe(COST);
  expect(await costOf(png, { floor: 'paint' })).toBe(costWith('.'));
});

test('a solution that is drawn in a closed maze gives its ends', async () => {
  const closed = swap(MAZE, { a: '#', b: '#' });
  const { path } = solve((await load(await picture(MAZE, {}))).maze);
  const points = path.slice(1, -1).map(({ x, y }) => [x, y].map((at) => SIDE * (at + 3.5)));
  const line = `<polyline points="${points.join(' ')}" fill="none" stroke="#e0e" stroke-width="5"/>`;
  expect(await costOf(picture(closed, {}, '#fff', line))).toBe(COST - 2);
});

test('light walls in a dark margin are no passage, though a mark cuts the floor in two', async () => {
  const rows = swap(MAZE, { a: '#', b: '#' }).with(5, '#...#..a#.#...#').with(9, '#b..#.........#');
  const negative = { '#': '#fff', X: '#fff', '.': '#000', ...MARKS };
  expect(await costOf(picture(rows, negative, '#000'))).toBe(await costOf(picture(rows, MARKS)));
});

test('a light outer wall is no margin, though the passage along it looks like a wall', async () => {
  const rows = [
    '#############',
    '#a..........#',
    '#.#########.#',
    '#.#.......#.#',
    '#.#######.#.#',
    '#.......#.#.#',
    '#.#####.#.#.#',
    '#.........#b#',
    '#############',
  ];
  const negative = { '#': '#fff', '.': '#000', ...MARKS };
  expect([16, 'asked']).toContain(await costOf(picture(rows, negative)).catch(() => 'asked'));
});

test('a tilted sheet on a dark table is solved on its pixels', async () => {
  const sheet = sharp(await picture(MAZE, {})).rotate(8, { background: '#221c18' });
  const { maze, pixels } = await load(await sheet.jpeg().toBuffer());
  const steps = solve(maze).steps! / pixels!.passage;
  expect(Math.abs(Math.log(steps / COST))).toBeLessThan(0.15);
});

test('an end that is given in a wall is called so', async () => {
  const options = { pixels: true, start: { x: 70, y: 70 }, goal: { x: 130, y: 250 } };
  await expect(costOf(picture(MAZE, {}), options)).rejects.toThrow('the start is on a wall');
});

test('pixels that are given for a grid are met with the flag for them', async () => {
  const options = { start: { x: 90, y: 90 }, goal: { x: 130, y: 250 } };
  await expect(costOf(picture(MAZE, {}), options)).rejects.toThrow('add --pixels');
});

test('thin dark walls that shut a mark in are not taken for its path', async () => {
  const rows = [
    '#####.........',
    '#...#.........',
    '#..a#.........',
    '#...#.........',
    '##############',
    '..........b...',
    '..............',
  ];
  const colours = { '#': [0, 0, 0], '.': [255, 255, 255], a: [255, 0, 0], b: [0, 0, 255] };
  const bytes = Buffer.from([...rows.join('')].flatMap((symbol) => colours[symbol as 'a']));
  const png = sharp(bytes, { raw: { width: 14, height: 7, channels: 3 } })
    .png()
    .toBuffer();
  expect(await costOf(png).catch(() => null)).toBeNull();
});

test('a fan of arrows is no end', async () => {
  const fan = '<path d="M90 90L330 85M90 90L330 130M90 90L300 200" stroke="red" stroke-width="9"/>';
  const room = swap(MAZE, { a: '#' }).map((row, y) => (y > 0 && y < 8 ? '#.............#' : row));
  const { notes } = await load(await picture(room, { b: '#0c0' }, '#fff', fan)).catch(() => ({
    notes: [],
  }));
  expect(notes.join()).not.toContain('red mark');
});

test('a stroke of pencil across a passage is no wall', async () => {
  const pencil =
    '<path d="M236 96l28 -14" stroke="#aaa" stroke-width="2"/><path d="M230 78v24" stroke="#aaa" stroke-width="2"/>';
  const { maze } = await load(await picture(MAZE, {}, '#fff', pencil), { pixels: true });
  expect(solve(maze).found).toBe(true);
});
