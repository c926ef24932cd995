// Mazes in plots and in windows, where axes, legends and buttons lie round the board.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { parseMaze, solve } from '../../src';
import { middleOf as pixelOf } from '../../src/formats/picture/layout';
import { expectMaze, load } from '../support/pictures';

const SIDE = 24;
const MAZE = [
  '#S#############',
  '#.......#.....#',
  '#.#####.#####.#',
  '#.#...#...#...#',
  '#.#.#.###.#.###',
  '#...#...#.#...#',
  '#######.#.###.#',
  '#.....#.#.....#',
  '#.###.#.#######',
  '#...#.........#',
  '#############G#',
];
const FIELD = [
  'S..#......#.',
  '.#.#.##...#.',
  '.#...#..#...',
  '.####...#.##',
  '....#.#.#...',
  '.##.###.###.',
  '#...#.....#.',
  '..#...#.#.#G',
];
const answerTo = (rows: string[]) => solve(parseMaze(rows.join('\n')));
const middleOf = (tile: number) => SIDE * (tile + 0.5);
const sizeOf = (rows: string[]) => [SIDE * rows[0].length, SIDE * rows.length];

const rect = (x: number, y: number, width: number, height: number, fill: string) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
const dot = (x: number, y: number, radius: number, fill: string) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;
const stroke = (path: string, colour = '#000', width = 1) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
/** Strokes stand for letters, so that no font is needed. */
const word = (x: number, y: number, colour = '#000') =>
  stroke(`M${x + 0.5} ${y - 4}${'v9h3m4 -9'.repeat(7)}`, colour);
const each = (rows: string[], draw: (symbol: string, x: number, y: number) => string) =>
  rows.flatMap((row, y) => [...row].map((symbol, x) => draw(symbol, x, y))).join('');
const blocks = (rows: string[], colours: Record<string, string> = {}) =>
  each(rows, (symbol, x, y) =>
    rect(SIDE * x, SIDE * y, SIDE, SIDE, { '#': '#000', ...colours }[symbol] ?? '#fff'),
  );
const dots = (rows: string[], radius: number) =>
  each(rows, (symbol, x, y) => {
    const fill = { S: 'green', G: 'red' }[symbol];
    return fill ? dot(middleOf(x), middleOf(y), radius, fill) : '';
  });
const solution = (rows: string[], colour: string) =>
  stroke(
    `M${answerTo(rows)
      .path.map(({ x, y }) => `${middleOf(x)} ${middleOf(y)}`)
      .join('L')}`,
    colour,
    4,
  );

/** The drawing begins at `left`, `top`. */
const png = (drawing: string, [width, height]: number[], [left, top] = [0, 0]) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${rect(0, 0, width, height, '#fff')}<g transform="translate(${left} ${top})">${drawing}</g></svg>`,
    ),
  )
    .png()
    .toBuffer();
const costOf = async (picture: Promise<Buffer>, options = {}) =>
  solve((await load(await picture, options)).maze).cost;
const ASKS_ENDS = /Give them in tiles.*--start/;

/** The tiles that a way in pixels passes, on a board that begins at `left`, `top`. */
async function tilesPassed(picture: Promise<Buffer>, [left, top]: number[], side = SIDE) {
  const { maze, pixels } = await load(await picture);
  return solve(maze)
    .path.map((step) => pixelOf(pixels!, step))
    .map(({ x, y }) => ({ x: Math.floor((x - left) / side), y: Math.floor((y - top) / side) }))
    .filter(({ x, y }, i, all) => x !== all[i - 1]?.x || y !== all[i - 1].y);
}

describe('a plot', () => {
  function axes(rows: string[]) {
    const [width, height] = sizeOf(rows);
    const ticks = [0, 2, 4, 6].map(
      (i) => `M0 ${middleOf(i) + 0.5}h-10M${middleOf(i) + 0.5} ${height}v10`,
    );
    return stroke(`M0.5 0.5H${width - 0.5}V${height - 0.5}H0.5z${ticks.join('')}`);
  }
  const plot = (drawing: string) => png(drawing + word(100, -20), [520, 360], [50, 50]);
  const legend = (x: number) =>
    dot(x, 10, 5, 'green') + word(x + 15, 10) + dot(x, 30, 5, 'red') + word(x + 15, 30);

  test('has axes that shut the gaps, and ticks that stick out', async () => {
    expect(await costOf(plot(blocks(MAZE) + axes(MAZE)))).toBe(answerTo(MAZE).cost);
  });

  test.each([
    ['dots', dots(FIELD, 6)],
    ['small dots', dots(FIELD, 2.5)],
    ['dots and a legend', dots(FIELD, 5) + legend(310)],
    ['a drawn solution', solution(FIELD, 'red')],
  ])('of an open board is solved on its pixels, within its axes: %s', async (_, ends) => {
    const way = await tilesPassed(plot(blocks(FIELD) + axes(FIELD) + ends), [50, 50]);
    expect(way.map(({ x, y }) => FIELD[y][x]).join('')).toBe(
      `S${'.'.repeat(answerTo(FIELD).cost! - 1)}G`,
    );
  });

  test.each([
    ['dots and a legend', dots(FIELD, 5) + legend(330)],
    ['a legend in other shades', dots(FIELD, 5) + legend(330).replace('"red"', '"#f80404"')],
    ['a drawn solution', solution(FIELD, 'red')],
  ])('of an open board with no axes has its ends asked for: %s', async (_, ends) => {
    const picture = plot(blocks(FIELD) + ends);
    await expect(costOf(picture)).rejects.toThrow(ASKS_ENDS);
    const given = { start: { x: 0, y: 0 }, goal: { x: 11, y: 7 } };
    expect(await costOf(picture, given)).toBe(answerTo(FIELD).cost);
  });

  test('keeps the positions of its tiles, however long its ticks', async () => {
    const ticks = stroke('M0 36.5h-11M0 156.5h-11M36.5 264v11M156.5 264v11');
    const room = ['#'.repeat(15), MAZE[1].replace('.', 'S'), ...MAZE.slice(2, 9), MAZE[9].replace('.#', 'G#'), '#'.repeat(15)]; // prettier-ignore
    await expectMaze(await plot(blocks(room) + ticks + dots(room, 6)), parseMaze(room.join('\n')));
  });

  test('with a legend, and marks beyond every wall, has its ends asked for', async () => {
    const rows = ['S' + '.'.repeat(13), ...FIELD.map((row) => `.${row.replace(/[SG]/, '.')}.`), '.'.repeat(13) + 'G']; // prettier-ignore
    const picture = plot(blocks(rows) + dots(rows, 5) + legend(372));
    await expect(costOf(picture)).rejects.toThrow(ASKS_ENDS);
    expect(await costOf(picture, { start: { x: 0, y: 0 }, goal: { x: 13, y: 9 } })).toBe(22);
  });

  test('has a margin that is no outer wall, though one side of it is a tile wide', async () => {
    const rows = ['#.#S#', '#...#', '#.###', '#...#', '#.#.#', '###G#'];
    const trail = answerTo(rows).path.map(({ x, y }) =>
      rect(SIDE * x, SIDE * y, SIDE, SIDE, 'green'),
    );
    const ends = rect(72, 0, SIDE, SIDE, 'red') + rect(72, 120, SIDE, SIDE, 'blue');
    const { maze } = await load(
      await png(blocks(rows) + trail.join('') + ends, [260, 192], [70, 24]),
    );
    expect([maze.width, maze.height, solve(maze).cost]).toEqual([5, 6, 9]);
  });

  describe('of an open board with a trail of tiles', () => {
    const SCATTERED = [
      '..#....##.#.....',
      '.S#.#......#..#.',
      '..#...#.#.......',
      '#.##.....#.##..#',
      '....#..#....#...',
      '.#....##.#.#..#.',
      '...#.#...#.#.G..',
      '.#....#..#..##..',
      '...#........#..#',
      '#.....#.#..#....',
      '..#.#.....#...#.',
    ];
    const { path } = answerTo(SCATTERED);
    const trail = path.map(({ x, y }) => rect(SIDE * x, SIDE * y, SIDE, SIDE, 'cyan')).join('');

    test('is asked about, if the trail goes round light walls', async () => {
      const colours = { '#': '#fde724', '.': '#440154' };
      const picture = plot(blocks(SCATTERED, colours) + trail + dots(SCATTERED, 6));
      await expect(costOf(picture)).rejects.toThrow('--wall dark or --wall light');
    });
  });

  // The costs are from a breadth-first search of the arrays that Matplotlib was given.
  describe('by Matplotlib', () => {
    const plotted = (name: string) => readFile(join(__dirname, `../fixtures/plot-${name}.png`));

    test('of a few blocks is solved on its pixels, and their edges are no thin walls', async () => {
      const way = await tilesPassed(plotted('sparse'), [203, 72], 21);
      expect([way[0], way.at(-1), way.length - 1]).toEqual([{ x: 3, y: 13 }, { x: 8, y: 2 }, 16]);
    });

    test('of a narrow dark board with ticks is refused', () =>
      expect(costOf(plotted('narrow'))).rejects.toThrow(/no maze.*crop/));

    test('with a legend beside its blocks has its ends asked for', () =>
      expect(costOf(plotted('legend'))).rejects.toThrow(ASKS_ENDS));
  });

  // Drawn with Matplotlib.
  test.each([
    ['curves shows no maze, though they look like a drawn solution', 'chart'],
    ['bars shows no maze, though it has a gap and a room', 'bar-chart'],
    ['bars shows no maze, though a way leads round one', 'bar-chart-slits'],
  ])('of %s', async (_, name) => {
    const chart = readFile(join(__dirname, `../fixtures/${name}.png`));
    await expect(costOf(chart)).rejects.toThrow(/this picture/);
  });
});

describe('a window', () => {
  const BAR = 29;
  const buttons = ['#ff5f57', '#febc2e', '#28c840'].map((fill, i) =>
    dot(14 + 20 * i, -15, 6, fill),
  );
  function inWindow(drawing: string, [width, height]: number[]) {
    const bar = rect(0, -BAR, width, BAR, '#383838') + buttons.join('') + word(150, -15, '#ccc');
    return png(drawing + bar, [width, height + BAR], [0, BAR]);
  }

  test('with a red button and a green one is refused until it is cropped and given its ends', async () => {
    const picture = inWindow(blocks(FIELD) + solution(FIELD, 'blue'), sizeOf(FIELD));
    await expect(costOf(picture)).rejects.toThrow(/no way through.*crop/);
    const [width, height] = sizeOf(FIELD);
    const board = sharp(await picture).extract({ left: 0, top: BAR, width, height });
    await expect(costOf(board.toBuffer())).rejects.toThrow(ASKS_ENDS);
    const { maze } = await load(await board.toBuffer(), {
      start: { x: 0, y: 0 },
      goal: { x: 11, y: 7 },
    });
    expect([maze.width, maze.height, solve(maze).cost]).toEqual([12, 8, answerTo(FIELD).cost]);
  });

  test('keeps its place in the picture, for ends that are given in pixels', async () => {
    const picture = await inWindow(blocks(MAZE), sizeOf(MAZE));
    const [start, goal] = [
      { x: 36, y: BAR + 36 },
      { x: 324, y: BAR + 228 },
    ];
    const { pixels } = await load(picture, { pixels: true, start, goal });
    const { maze, columns, rows } = pixels!;
    for (const [end, given] of [
      [maze.start, start],
      [maze.goal, goal],
    ])
      expect(Math.hypot(columns[end.x].from - given.x, rows[end.y].from - given.y)).toBeLessThan(4);
  });
});

test('a coloured frame is the outer wall, and no short cut', async () => {
  const rows = ['F'.repeat(14), ...FIELD.map((row) => `F${row}F`), 'F'.repeat(14)];
  const picture = png(blocks(rows, { F: '#00f', S: '#0f0', G: '#f00' }), sizeOf(rows));
  expect(await costOf(picture)).toBe(answerTo(FIELD).cost);
});

describe('between thin walls', () => {
  const ROWS = [
    '###########',
    '#S#.......#',
    '#.#.#####.#',
    '#.#.#...#.#',
    '#.#.#.#.#.#',
    '#...#.#...#',
    '#####.#####',
    '#...#.....#',
    '#.#.#####.#',
    '#.#......G#',
    '###########',
  ];
  const at = (tile: number) => 20 + SIDE * tile;
  const cell = (x: number, y: number, fill: string) =>
    rect(at(x - 1), at(y - 1), 2 * SIDE, 2 * SIDE, fill);
  const walls = (colour: string) =>
    each(ROWS, (symbol, x, y) =>
      symbol === '#' && (x + y) % 2 === 1
        ? stroke(
            x % 2 ? `M${at(x - 1)} ${at(y)}h${2 * SIDE}` : `M${at(x)} ${at(y - 1)}v${2 * SIDE}`,
            colour,
            2,
          )
        : '',
    );
  const { path, cost } = answerTo(ROWS);
  const ends = cell(1, 1, 'green') + cell(9, 9, 'red');

  test('small marks count among the many dots of a trail', async () => {
    const trail = path.slice(1, -1).map(({ x, y }) => dot(at(x), at(y), 3, 'blue'));
    const small = dot(at(1), at(1), 4, 'green') + dot(at(9), at(9), 4, 'red');
    const { notes } = await load(await png(walls('#000') + trail.join('') + small, [280, 280]));
    expect(notes[0]).toContain('the green mark at 1,1 is the start, the red mark at 9,9');
  });

  test('a trail that fills its cells does not hide the walls', async () => {
    const trail = path.map(({ x, y }) => (x % 2 && y % 2 ? cell(x, y, 'orange') : '')).join('');
    const drawing = rect(0, 0, 280, 280, '#1e1e1e') + trail + ends + walls('#0af');
    expect(await costOf(png(drawing, [280, 280]))).toBe(cost);
  });
});
