// Mazes of blocks in the colours that programs give them: dark themes, plots and drawn solutions.
import sharp from 'sharp';
import { generate, parseMaze, solve, WALL } from '../../src';
import { middleOf } from '../../src/formats/picture/layout';
import { load } from '../support/pictures';

const SEEDS = [0, 1, 2, 3, 4, 5];
const mazeOf = (rows: string[]) => parseMaze(rows.join('\n').replace(/[*o]/g, '.'));

/** The ends are in two corners of the outer wall, in its gaps, or in the corners of a maze that has none. */
function rowsOf(seed: number, ends: 'cells' | 'gaps' | 'no outer wall', isSolved = false) {
  const { width, height, tiles } = generate({ width: 8 + seed, height: 7, seed: `${seed}` });
  let rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x): string => (tiles[y * width + x] === WALL ? '#' : '.')),
  );
  const inset = Number(ends !== 'gaps');
  [rows[1][inset], rows[height - 2][width - 1 - inset]] = 'SG';
  if (ends === 'no outer wall') rows = rows.slice(1, -1).map((row) => row.slice(1, -1));
  const { path } = solve(mazeOf(rows.map((row) => row.join(''))));
  for (const { x, y } of isSolved ? path.slice(1, -1) : []) rows[y][x] = '*';
  return rows.map((row) => row.join(''));
}

const STYLE = { side: 16, margin: 32, page: '#fff', rule: 'none', colours: {}, over: '' };

/** `over` is drawn in tiles, from the middle of the first. */
function draw(rows: string[], style: Partial<typeof STYLE>) {
  const { side, margin, page, rule, colours, over } = { ...STYLE, ...style };
  const fills = { '#': '#000', '.': '#fff', S: '#0c0', G: '#e00', '*': '#dd0', ...colours };
  const tiles = rows.flatMap((row, y) =>
    [...row].map(
      (symbol, x) =>
        `<path d="M${x - 0.5} ${y - 0.5}h1v1h-1z" fill="${fills[symbol as '#']}" stroke="${rule}" stroke-width="${2 / side}"/>`,
    ),
  );
  const size = `width="${side * rows[0].length + 2 * margin}" height="${side * rows.length + 2 * margin}"`;
  const place = `translate(${margin + side / 2} ${margin + side / 2}) scale(${side})`;
  return sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="${page}"/><g transform="${place}">${tiles.join('')}${over}</g></svg>`,
    ),
  ).png();
}

function dotsOf(rows: string[], radius = 0.2) {
  const { start, goal } = mazeOf(rows);
  return `<circle cx="${start.x}" cy="${start.y}" r="${radius}" fill="green"/><circle cx="${goal.x}" cy="${goal.y}" r="${radius}" fill="red"/>`;
}

function lineOf(rows: string[], colour: string, width: number) {
  const points = solve(mazeOf(rows)).path.map(({ x, y }) => `${x} ${y}`);
  return `<path d="M${points.join('L')}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

const frameOf = ([{ length }, ...rest]: string[]) =>
  `<path d="M-.5 -.5h${length}v${rest.length + 1}h-${length}z" fill="none" stroke="#000" stroke-width=".04"/>`;

/** A row of strokes above the board, as a title is. */
const TITLE = `<path d="M1 -.85h5" stroke="#000" stroke-width=".3" stroke-dasharray=".06 .09 .11 .07"/>`;

async function expectCost(picture: sharp.Sharp, rows: string[]) {
  const { maze, pixels } = await load(await picture.toBuffer());
  expect([!pixels, solve(maze).cost]).toEqual([true, solve(mazeOf(rows)).cost]);
}

/** The way in pixels keeps to the floor from end to end, and passes as few tiles as can be. */
async function expectWayInPixels(rows: string[], style: Partial<typeof STYLE>) {
  const { side, margin } = { ...STYLE, ...style };
  const { maze, pixels } = await load(await draw(rows, style).toBuffer());
  const tileOf = (pixel: number) => Math.floor((pixel - margin) / side);
  const passed = solve(maze)
    .path.map((step) => middleOf(pixels!, step))
    .map(({ x, y }) => ({ x: tileOf(x), y: tileOf(y) }))
    .filter(({ x, y }, i, all) => x !== all[i - 1]?.x || y !== all[i - 1].y);
  expect(passed.map(({ x, y }) => rows[y][x]).join('')).toBe(
    `S${'.'.repeat(solve(mazeOf(rows)).cost! - 1)}G`,
  );
}

const allIn = (floor: string) => ({ '.': floor, S: floor, G: floor });

describe.each(SEEDS)('maze %i', (seed) => {
  const dark = { '#': '#aaa', '.': '#282828' };

  test.each(['cells', 'gaps', 'no outer wall'] as const)(
    'ruled light walls are no floor beside a drawn solution: %s',
    async (ends) => {
      const rows = rowsOf(seed, ends, true);
      await expectCost(draw(rows, { colours: dark, rule: '#000', margin: 0 }), rows);
    },
  );

  test('a path keeps off light walls whose gaps are marked', async () => {
    const rows = rowsOf(seed, 'gaps', true);
    await expectCost(
      draw(rows, { colours: { '#': '#0aa', '.': '#300a24', '*': '#c6c' }, margin: 0 }),
      rows,
    );
  });

  test('light walls with two bare gaps are a maze, and not the floor of a blocked one', async () => {
    const rows = rowsOf(seed, 'gaps');
    const colours = { '#': '#0aa', ...allIn('#032613') };
    await expectCost(draw(rows, { colours, page: '#032613', margin: 2 * (seed % 2) }), rows);
  });

  test('a green tile is seen, though the soft edges of a yellow trail on blue walls are green too', async () => {
    const rows = rowsOf(seed, 'cells', true);
    const png = await draw(rows, {
      colours: { '#': '#3364a3', '.': '#000' },
      page: '#000',
    }).toBuffer();
    const width = Math.round(0.97 * (16 * rows[0].length + 64));
    await expectCost(sharp(png).resize({ width, kernel: 'cubic' }), rows);
  });

  test('a cyan goal is no tile of a blue search', async () => {
    const rows = rowsOf(seed, 'cells', true).map((row, y) =>
      y < 8 ? row.replaceAll('.', 'o') : row,
    );
    const colours = { o: '#6ac', S: 'orange', G: 'turquoise' };
    await expectCost(draw(rows, { colours, rule: '#888' }), rows);
  });
});

test('marks in doors that are cut through posts do not swap wall and floor', async () => {
  const rows = rowsOf(3, 'cells').map((row) => row.replace(/[SG]/, '.'));
  rows[6] = `S.${rows[6].slice(2, -2)}.G`;
  await expectCost(draw(rows, { margin: 0 }), rows);
});

test.each(SEEDS)('tall tiles are not sliced to fit a bar above the maze: %i', async (seed) => {
  const rows = rowsOf(seed, 'cells');
  const png = await draw(rows, {
    side: 8,
    margin: 0,
    colours: { '#': '#fff', '.': '#000' },
  }).toBuffer();
  const tall = await sharp(png)
    .resize(8 * rows[0].length, 24 * rows.length, { fit: 'fill', kernel: 'nearest' })
    .extend({ top: 8 + 8 * (seed % 2), background: '#fff' })
    .toBuffer();
  await expectCost(sharp(tall).extend({ top: 8 * (1 + seed), background: '#222' }), rows);
});

test('a round maze has a goal in a centre that is little wider than a passage', async () => {
  const ring = (r: number, turn: number) =>
    `<circle r="${r}" fill="none" stroke="#000" stroke-width="2" stroke-dasharray="${2 * Math.PI * r - 26} 26" transform="rotate(${turn})"/>`;
  const rings = [19, 41, 63, 85, 107, 129].map((r, i) => ring(r, 140 * i));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300" viewBox="-150 -150 300 300">${rings.join('')}<path d="M0 19v110" stroke="#000" stroke-width="2"/></svg>`;
  const { notes } = await load(await sharp(Buffer.from(svg)).png().toBuffer());
  expect(notes[0]).toMatch(/the room at the centre at 1[45]\d,1[45]\d is the goal/);
});

test.each([0, 1])(
  'the dull outline of vivid walls in a JPEG gives the right cost, or has the ends asked for: %i',
  async (seed) => {
    const rows = rowsOf(seed, 'cells');
    const png = await draw(rows, {
      side: 8,
      margin: 5,
      page: '#ccc',
      colours: { '#': '#00f', '.': '#ccc' },
    }).toBuffer();
    const { width, height } = await sharp(png).metadata();
    const jpeg = sharp(png)
      .resize(width, 2 * height, { fit: 'fill', kernel: 'nearest' })
      .jpeg({ quality: 88 });
    const { cost } = solve(mazeOf(rows));
    const allowed =
      seed === 1 ? [cost] : [cost, expect.stringMatching(/Give them in tiles.*--start/)];
    expect(allowed).toContainEqual(
      await load(await jpeg.toBuffer()).then(({ maze }) => solve(maze).cost, String),
    );
  },
);

test('a door of one pixel between wide rooms is no break in their wall', async () => {
  const room = '#' + '.'.repeat(40) + '#' + '.'.repeat(40) + '#';
  const rows = ['#'.repeat(83), ...Array(41).fill(room), '#'.repeat(83)]
    .with(3, '#.S' + room.slice(3, -3) + 'G.#')
    .with(21, '#' + '.'.repeat(81) + '#');
  await expectCost(draw(rows, { side: 1, margin: 0 }), rows);
});

test.each([1, 2])(
  'grey walls of %i pixels between yellow and blue paint are no blend of the two',
  async (side) => {
    const rows = rowsOf(5, 'cells', true).map((row, y) => (y < 6 ? row.replaceAll('.', 'o') : row));
    const colours = { '#': '#808080', '*': '#ff0', o: '#00f' };
    const { maze } = await load(await draw(rows, { side, margin: 0, colours }).toBuffer(), {
      wall: 'dark',
      floor: 'paint',
    });
    expect(maze.tiles).toEqual(mazeOf(rows).tiles);
  },
);

describe('a ruled board', () => {
  test('a colour that may be wall is asked about, and kept off with --wall paint', async () => {
    const rows = ['S..o..o#', '.#...o..', 'o.o#....', '..#.o#..', 'o...o#.G'];
    const colours = { '#': '#e00', o: '#908686', G: '#00f' };
    const png = await draw(rows, { side: 30, colours, rule: '#444' }).toBuffer();
    await expect(load(png)).rejects.toThrow('--floor paint or --wall paint');
    const { maze } = await load(png, { wall: 'paint' });
    expect(maze.tiles).toEqual(mazeOf(rows.map((row) => row.replaceAll('o', '#'))).tiles);
  });

  test('a broken light corridor is not called the wall', async () => {
    const rows = ['S.#.####', '.#######', '..######', '#..#####', '###.####', '###....G'];
    const png = await draw(rows, { side: 30, colours: { '#': '#345' }, rule: '#000' }).toBuffer();
    await expect(load(png)).rejects.toThrow('--wall dark or --wall light');
  });
});

describe('a plot of obstacles', () => {
  const OPEN = [
    'S..........',
    '...####....',
    '.....#.....',
    '.....##....',
    '######.....',
    '...........',
    '...#....#..',
    '...#....#.G',
  ];

  test('obstacles that close in a part of it are no outer wall', async () => {
    const plot = [
      '...............',
      '..........##G##',
      '......#......#.',
      '.....#########.',
      '......#......#.',
      '......#......#.',
      '......#......#.',
      '......#......#.',
      '......#......#.',
      '.S....#....####',
      '....######...#.',
      '##########...#.',
      '..####.......#.',
      '...............',
    ];
    const over = frameOf(plot) + dotsOf(plot, 0.15);
    await expectWayInPixels(plot, { side: 30, colours: allIn('#fff'), over });
  });

  test('a black floor under a title is solved on its pixels', async () => {
    const colours = { '#': '#fff', ...allIn('#000') };
    await expectWayInPixels(OPEN, { side: 34, margin: 30, colours, over: TITLE + dotsOf(OPEN) });
  });

  test('a line that is drawn on dark ruled tiles is refused', async () => {
    const board = [
      '...........',
      '..S#.......',
      '..##.......',
      '..#........',
      '..#...##...',
      '..#........',
      '..######G..',
      '...........',
    ];
    const over = lineOf(board, 'red', 0.15);
    const colours = { '#': '#fff', '.': '#000' };
    const png = await draw(board, { side: 24, colours, rule: '#888', over }).toBuffer();
    await expect(load(png)).rejects.toThrow(/no maze.*crop/);
  });

  test('a thin line in wide open ground is paint, and no wall', async () => {
    const field = [
      '........#.......',
      '........#.......',
      '................',
      '...S........G...',
      '................',
      '................',
      '.#.............#',
      '.#..............',
    ];
    const over = frameOf(field) + lineOf(field, '#1f77b4', 0.1) + dotsOf(field);
    const png = await draw(field, { side: 30, colours: allIn('#fff'), over }).toBuffer();
    const { notes } = await load(png);
    expect(notes[0]).toMatch(/the green mark at .* is the start, the red mark at .* is the goal/);
  });

  test('round dots do not show the size of a tile', async () => {
    const board = [
      '#S....###',
      '#......#.',
      '#......#.',
      '#........',
      '#........',
      '#.####G##',
      '..#.#....',
      '..#.#....',
    ];
    const picture = draw(board, {
      side: 39,
      margin: 0,
      colours: allIn('#fff'),
      over: dotsOf(board, 1 / 6),
    });
    await expectCost(picture, board);
  });
});

test.each(SEEDS)(
  'a JPEG of grey walls is no photo, whose light would be evened out: %i',
  async (seed) => {
    const rows = rowsOf(seed, 'cells');
    const colours = { '#': '#777', '.': '#fdf6e3' };
    await expectCost(draw(rows, { side: 11, margin: 5, colours }).jpeg({ quality: 80 }), rows);
  },
);
