// Which marks and gaps are the ends, and drawings that only seem to have some.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { generate, solve, type Position } from '../../src';
import { pathInPixels } from '../../src/formats/picture/pixels/answer';
import { tileAt } from '../../src/maze/maze';
import { FLOOR, WALL } from '../../src/maze/terrain';
import { drawn, hexagons } from '../support/figures';
import { fixture } from '../support/files';
import { load } from '../support/pictures';
import { picture } from '../support/tiles';

const svg = (width: number, height: number, shapes: string) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="#fff"/>${shapes}</svg>`,
    ),
  )
    .png()
    .toBuffer();

/** Each symbol that has a colour is a square of 10 pixels. */
function squares(rows: string[], colours: Record<string, string>) {
  const shapes = rows.flatMap((row, y) =>
    [...row].map((symbol, x) => {
      const fill = { '#': '#000', ...colours }[symbol] ?? '#fff';
      return `<rect x="${10 * x}" y="${10 * y}" width="10" height="10" fill="${fill}"/>`;
    }),
  );
  return svg(10 * rows[0].length, 10 * rows.length, shapes.join(''));
}
const costOf = async (png: Promise<Buffer>) => solve((await load(await png)).maze).cost;
async function wayIn(png: Buffer, start: Position, goal: Position) {
  const { maze, pixels } = await load(png, { pixels: true, start, goal });
  const tiles = Int32Array.from(solve(maze).path, (step) => tileAt(maze, step));
  const way = pathInPixels(pixels!, tiles, false);
  expect([way[0], way.at(-1)]).toEqual([start, goal]);
  return way;
}
const dot = (x: number, y: number, radius: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

const FIELD = [
  '............',
  '...######...',
  '........#...',
  '........#...',
  '.a......#.b.',
  '........#...',
  '........#...',
  '...######...',
  '............',
];

test('a red mark stands out from brown walls', async () => {
  expect(await costOf(squares(FIELD, { '#': '#795548', a: '#fe3', b: '#c22' }))).toBe(17);
});

test('an open board in a margin is not called blocked, as the way may be in the margin', async () => {
  const png = await squares(FIELD, { a: '#0f0', b: '#f00' });
  const framed = sharp(png).extend({
    top: 14,
    left: 14,
    right: 14,
    bottom: 14,
    background: '#fff',
  });
  await expect(costOf(framed.toBuffer())).rejects.toThrow('found no way through');
});

test('among doors of many colours, a drawn solution shows which are the ends', async () => {
  const rows = [
    '##r####y###',
    '##o##.....#',
    '##o##.###.#',
    'g.o##.###.#',
    '##ooo.###.#',
    '####o####.#',
    '####o####.#',
    '####oooooob',
    '###########',
  ];
  const colours = { r: '#f00', y: '#ff0', g: '#0f0', b: '#00f', o: '#f94' };
  expect(await costOf(squares(rows, colours))).toBe(15);
});

test('two gaps are the ends, though a side of the outer wall is cropped away', async () => {
  const maze = generate({ width: 20, height: 20, seed: 'cropped' });
  const rows = Array.from({ length: maze.height }, (_, y) =>
    Array.from({ length: maze.width }, (_, x) => {
      const isGap = (y === 0 && x === 9) || (y === maze.height - 1 && x === 19);
      return maze.tiles[y * maze.width + x] === WALL && !isGap ? '#' : '.';
    })
      .slice(2)
      .join(''),
  );
  const { maze: read } = await load(await squares(rows, {}));
  expect([read.start, read.goal]).toEqual([
    { x: 7, y: 0 },
    { x: 17, y: maze.height - 1 },
  ]);
});

test('a legend that lies over a maze with a dotted trail does not give its ends', async () => {
  const figure = hexagons('legend', false);
  const trail = figure.route.slice(1).flatMap((to, i) => {
    const from = figure.route[i];
    return [0, 1, 2].map((step) =>
      dot(from.x + ((to.x - from.x) * step) / 3, from.y + ((to.y - from.y) * step) / 3, 3, '#00f'),
    );
  });
  const { x, y } = figure.route[figure.route.length >> 1];
  const legend = `<rect x="${x - 20}" y="${y - 40}" width="40" height="80" fill="#fff"/>`;
  const keys = dot(x, y - 20, 8, '#0a0') + dot(x, y + 20, 8, '#f00');
  await expect(
    load(await drawn({ ...figure, extra: trail.join('') + legend + keys })),
  ).rejects.toThrow('--start');
});

test('a black dot and a red one are the ends in a closed room, though the way is direct', async () => {
  const walls =
    '<path d="M22 18L382 26L378 384L18 378ZM20 110L110 112M290 24L288 200L200 198M110 200L108 380M290 290L380 293M200 290L198 382M200 110L202 22" fill="none" stroke="#000" stroke-width="9"/>';
  const dots = dot(65, 62, 20, '#f00') + dot(335, 340, 20, '#000');
  const png = svg(440, 440, `<g transform="translate(36 6) rotate(4)">${walls}${dots}</g>`);
  expect((await load(await png)).notes.join()).toMatch(/drawn mark .* start, the red mark .* goal/);
});

test('two drawings are no ends where they would leave a gap unused', async () => {
  const walls =
    '<path d="M110 20L22 18L18 378L378 384L382 26L200 22M20 110L110 112M290 24L288 200L200 198M110 200L108 380M290 290L380 293M200 290L198 382M200 110L202 22" fill="none" stroke="#000" stroke-width="9"/>';
  const guards = dot(65, 245, 20, '#000') + dot(335, 65, 20, '#000');
  const png = svg(440, 440, `<g transform="translate(36 6) rotate(4)">${walls}${guards}</g>`);
  await expect(load(await png)).rejects.toThrow('--start');
});

test('marks that are too many are not walled in, to leave two gaps', async () => {
  const rows = [
    '################',
    '#r.....#####..r#',
    '######.#####.###',
    '#......#.....###',
    '#.####.#.#######',
    '..##.......#####',
    '.###.#####.#####',
    'r###.#####....##',
    '.....########.##',
    '####.####.....##',
    '####.####.######',
    '#....####.######',
    '#.#######......#',
    '#.############.#',
    '#b############.#',
    '################',
  ];
  const png = sharp(await squares(rows, { '#': '#888', r: '#f00', b: '#00f' }));
  const small = await png.resize(16, 16, { kernel: 'nearest' }).toBuffer();
  expect(solve((await load(small, { wall: 'paint' })).maze).cost).toBe(19);
  await expect(load(small)).rejects.toThrow('--start');
});

test('of two mazes side by side, the walls of one are not tried as passages', async () => {
  const maze = generate({ width: 9, height: 9, seed: 'twins' });
  const rows = Array.from({ length: 19 }, (_, y) =>
    Array.from({ length: 19 }, (_, x) => '.#'[+(maze.tiles[y * 19 + x] === WALL)]),
  );
  rows[0][1] = '.';
  const plain = rows.map((row) => row.join(''));
  [rows[2][2], rows[16][16]] = 'ab';
  const twins = rows.map((row, y) => `..${row.join('')}..${plain[y]}..`);
  const margin = '.'.repeat(twins[0].length);
  const png = squares([margin, margin, ...twins, margin, margin], { a: '#0f0', b: '#f00' });
  await expect(costOf(png)).rejects.toThrow('several mazes');
});

test('a mark in the middle of a room shows that thin light lines are the passages', async () => {
  const rows = Array.from({ length: 30 }, () => [...'#'.repeat(30)]);
  const dig = (left: number, top: number, right: number, bottom: number) =>
    rows.slice(top, bottom + 1).forEach((row) => row.fill('.', left, right + 1));
  dig(0, 6, 8, 6);
  dig(8, 6, 8, 24);
  dig(8, 14, 24, 14);
  dig(8, 24, 20, 24);
  dig(24, 7, 24, 14);
  dig(21, 1, 27, 8);
  [rows[5][24], rows[9][8]] = 'rb';
  const png = squares(
    rows.map((row) => row.join('')),
    { r: '#f00', b: '#00f' },
  );
  expect(await costOf(png)).toBe(30);
});

test('a round badge that touches both sides of its picture is no passage', async () => {
  const badge = '<ellipse cx="60" cy="60" rx="62" ry="58"/>';
  const figure =
    '<g fill="#fff"><ellipse cx="60" cy="56" rx="40" ry="30"/><rect x="45" y="80" width="30" height="40"/></g>';
  await expect(load(await svg(120, 120, badge + figure))).rejects.toThrow('no maze');
});

test('a hairline through a solid drawing is no passage', async () => {
  const line =
    '<path d="M20 150Q120 60 200 150T380 150" fill="none" stroke="#fff" stroke-width="6"/>';
  const png = svg(400, 300, `<ellipse cx="200" cy="150" rx="170" ry="110"/>${line}`);
  await expect(load(await png)).rejects.toThrow();
});

test('a field with pastel tiles is read once its ends are given', async () => {
  const png = await squares(FIELD, { a: '#c8c8ff', b: '#ffc8c8' });
  await expect(load(png)).rejects.toThrow(/no maze.*--pixels --start/);
  const way = await wayIn(png, { x: 15, y: 45 }, { x: 105, y: 45 });
  expect(way.filter(({ x, y }) => FIELD[Math.floor(y / 10)][Math.floor(x / 10)] === '#')).toEqual(
    [],
  );
  // It is 17 squares long, give or take two.
  expect(Math.abs(way.length - 170)).toBeLessThan(20);
});

test('two specks of one colour in one corner are no ends, unless they are given', async () => {
  const maze = generate({ width: 12, height: 12, seed: 'specks' });
  const { path } = solve({ ...maze, start: { x: 1, y: 1 }, goal: { x: 23, y: 23 } });
  const blocks = Array.from(maze.tiles, (kind, at) =>
    kind === WALL ? `<path d="M${20 * (at % 25)} ${20 * Math.floor(at / 25)}h20v20h-20z"/>` : '',
  );
  const marked = (...radii: number[]) => {
    const dots = [path[0], path[6]].map(({ x, y }, i) =>
      dot(20 * x + 10, 20 * y + 10, radii[i], '#26c'),
    );
    return svg(500, 500, [...blocks, ...dots].join(''));
  };
  await expect(costOf(marked(7, 7))).rejects.toThrow(/cannot be told.*--start/);
  const given = await load(await marked(7, 7), { start: path[0], goal: path[6] });
  expect(solve(given.maze).cost).toBe(6);
  await expect(costOf(marked(8, 4))).rejects.toThrow('cannot be told');
});

test('a lone mark may be an end, so two gaps are only suggested', async () => {
  const rows = [
    '#.#######',
    '#.#.#...#',
    '#.#.#.#.#',
    '#.....#.#',
    '#.#####.#',
    '#a#b#...#',
    '#######.#',
  ];
  for (const symbol of 'ab') {
    const png = await squares(rows, { [symbol]: '#00f' });
    await expect(load(png)).rejects.toThrow(/cannot be told.*--start "1,0" --goal "7,6"/);
    const { maze } = await load(png, { start: { x: 1, y: 0 }, goal: { x: 7, y: 6 } });
    expect(solve(maze).cost).toBe(16);
  }
});

test.each([
  ['a bare strip', () => svg(41, 4, '<path d="M0 0h41v1H0zM0 3h41v1H0z"/>')],
  [
    'the space between two shaded bars',
    () =>
      svg(
        41,
        3,
        '<linearGradient id="g"><stop/><stop offset="1" stop-color="#222"/></linearGradient><path d="M0 0h41v1H0zM0 2h41v1H0z" fill="url(#g)"/>',
      ),
  ],
  [
    'a thick ring with two openings',
    () =>
      svg(
        240,
        240,
        `<rect width="240" height="240"/>${dot(120, 128, 122, '#fff')}<path d="M55 55h130v115h-35v70h-60v-70h-35zM0 230h240v10H0z"/>`,
      ),
  ],
  [
    'a tilted room with nothing between two dots',
    () =>
      svg(
        400,
        400,
        `<path d="M120 20L380 120L280 380L20 280z" fill="none" stroke="#000" stroke-width="6"/>${dot(140, 70, 10, '#0c0')}${dot(260, 330, 10, '#e00')}`,
      ),
  ],
])('%s is no maze', async (_, picture) => {
  await expect(load(await picture())).rejects.toThrow(/no maze|no start and goal|cannot be told/);
});

test('off a grid, one mark and a stray opening do not show that the walls are light', async () => {
  const picture = readFileSync(fixture('blocked-negative.png'));
  await expect(load(picture)).rejects.toThrow('no start and goal');
});

test('a straight corridor is a maze only if its ends are given', async () => {
  const png = await svg(41, 3, '<path d="M0 0h41v1H0zM0 2h41v1H0z"/>');
  await expect(load(png)).rejects.toThrow(/no maze.*--pixels --start/);
  expect(await wayIn(png, { x: 0, y: 1 }, { x: 40, y: 1 })).toHaveLength(41);
});

test('no path goes round the outside from a mark whose gap leads into a pocket', async () => {
  const maze = generate({ width: 9, height: 7, seed: 'pocket', generator: 'backtracker' });
  const set = (x: number, y: number, kind: number) => (maze.tiles[y * maze.width + x] = kind);
  for (const [x, y] of [[4, 1], [6, 1], [5, 2]]) set(x, y, WALL); // prettier-ignore
  set(5, 0, FLOOR);
  set(11, 14, FLOOR);
  const input = await picture(maze, [], { cell: 22, pen: 2, floor: 'none' });
  const page = await svg(314, 266, dot(109, 37, 6, '#0a0') + dot(181, 205, 6, '#e00'));
  const png = sharp(page).composite([{ input, left: 48, top: 48 }]);
  await expect(costOf(png.png().toBuffer())).rejects.toThrow('--start');
});
