import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { FLOOR, generate, solve, WALL, type Maze } from '../../src';
import { decodePicture } from '../../src/formats/picture/image/decode';
import { tileUnder } from '../../src/formats/picture/layout';
import { preparePicture } from '../../src/formats/picture/image/prepare';
import { readPicture } from '../../src/formats/picture/read';
import { Random } from '../../src/maze/random';
import { OUTSIDE } from '../../src/maze/terrain';
import { fixture } from '../support/files';
import { Canvas, CLEAR, KINDS, obstacles, paint, randomCase, withGaps } from '../support/painter';
import { expectMaze, load } from '../support/pictures';

const closed = generate({ width: 11, height: 8, seed: 'picture', generator: 'backtracker' });
const gapped = withGaps(closed, new Random('gaps'));
const THIN = { even: 2, odd: 14, margin: 40 };
const BLOCKS = { even: 12, odd: 12 };
/** The middle of a column, or row, in the thin style. */
const middle = (index: number) => 41 + 8 * index;

test.each(KINDS)('a random maze in %s is nearly always read, and never misread', async (kind) => {
  let read = 0;
  for (let i = 0; i < 10; i++) {
    const { maze, style } = randomCase(kind, `${process.env.TEST_SEED ?? 1}-${i}`, 9);
    const result = await load(paint(maze, { ...style, solution: undefined }).png()).catch(() => {});
    if (!result || result.pixels) continue;
    expect(solve(result.maze).cost).toBe(solve(maze).cost);
    read++;
  }
  expect(read).toBeGreaterThanOrEqual(6);
});

test.each([
  ['obstacles', '2-7'],
  ['obstacles', '46-9'],
  ['ruled', '18-4'],
] as const)('a blocked board in %s gets no way along its outer wall (%s)', async (kind, seed) => {
  const { maze, style } = randomCase(kind, seed, 9);
  expect(solve(maze).found).toBe(false);
  const png = paint(maze, { ...style, solution: undefined }).png();
  const outcome = await load(png).then(
    (read) => (solve(read.maze).found ? 'a path' : 'no way through'),
    (error) => error.message,
  );
  expect(outcome).toMatch(/--wall dark or --wall light|no way through/);
});

test('a blocked board is asked about and then read whole, though a part of it has two gaps and one of the marks', async () => {
  const { maze, style } = randomCase('obstacles', 'z28');
  expect(solve(maze).found).toBe(false);
  const png = paint(maze, style).png();
  await expect(load(png)).rejects.toThrow('--wall dark or --wall light');
  await expectMaze(png, maze, { wall: 'light' });
});

test('the soft edges of the blocks of a blocked board are no thin walls', async () => {
  const { maze, style } = randomCase('obstacles', 'z895');
  expect(solve(maze).found).toBe(false);
  await expect(load(paint(maze, style).png())).rejects.toThrow('--wall dark or --wall light');
});

test('a light outer wall in a narrow margin is no corridor, though one side of it looks open', async () => {
  const { maze, style } = randomCase('obstacles', '33-9', 9);
  const read = await load(paint(maze, { ...style, solution: undefined }).png());
  expect(solve(read.maze).cost).toBe(solve(maze).cost);
});

test('a few light obstacles on a dark floor are its walls, and no blocked maze', async () => {
  const { maze, style } = randomCase('obstacles', '56-6', 9);
  await expectMaze(paint(maze, { ...style, solution: undefined }).png(), maze);
});

test('a drawn solution does not fence off a part of an open board', async () => {
  const { maze, style } = randomCase('obstacles', 'z83');
  await expectMaze(paint(maze, style).png(), maze);
});

test('two gaps at one corner of a maze are no ends', async () => {
  const tiles = closed.tiles.with(1, FLOOR).with(closed.width, FLOOR);
  await expect(load(paint({ ...closed, tiles }, THIN).png())).rejects.toThrow('--start');
});

test('a board with no outer wall keeps every row and column', async () => {
  const random = new Random(`boards ${process.env.TEST_SEED}`);
  for (let i = 0; i < 20; i++) {
    const board = obstacles(random, 7 + random.below(6), 7 + random.below(6), false);
    board.tiles.fill(FLOOR, 0, i % 2 ? board.width : 0);
    if (!solve(board).found) continue;
    await expectMaze(paint(board, { even: 10, odd: 10, marks: 'squares' }).png(), board);
  }
});

test('the note says how the picture was read', async () => {
  const picture = paint(closed, { ...THIN, wall: 0xffffff, floor: 0, marks: 'dots' }).png();
  expect((await load(picture)).notes).toEqual([
    'Read the picture as 23×17 tiles in thin walls: light is wall, the green mark at 1,1 is the start, the red mark at 21,15 is the goal.',
  ]);
});

test.each([
  ['white walls on a transparent ground', gapped, { ...THIN, wall: 0xffffff, floor: CLEAR }],
  ['a frame close by', gapped, { ...THIN, margin: 8, frame: true }],
  ['a frame round blocks', closed, { even: 5, odd: 5, margin: 35, frame: true, marks: 'squares' }],
  ['a caption', gapped, { ...BLOCKS, margin: 20, caption: true }],
  ['a red solution', gapped, { ...THIN, solution: 0xe02020 }],
  [
    'a red solution that ends in a red mark',
    closed,
    { ...THIN, solution: 0xe02020, marks: 'dots' },
  ],
  ['dark rules', closed, { ...BLOCKS, rule: 0, marks: 'dots' }],
  [
    'light blocks in a dark margin',
    closed,
    { ...BLOCKS, wall: 0xffffff, floor: 0, margin: 24, marks: 'squares' },
  ],
] as const)('a maze with %s reads back', (_, maze, style) =>
  expectMaze(paint(maze, style).png(), maze),
);

describe('the ends', () => {
  const beside = ({ x, y }: Maze['start']) => [
    middle(x) + (x === 0 ? -14 : x === gapped.width - 1 ? 14 : 0),
    middle(y) + (y === 0 ? -14 : y === gapped.height - 1 ? 14 : 0),
  ];
  const on = ({ x, y }: Maze['start']) => [middle(x), middle(y)];
  const dotted = (maze: Maze, ...dots: [number[], number][]) => {
    const canvas = paint(maze, THIN);
    for (const [[x, y], colour] of dots) canvas.disc(x, y, 5, colour);
    return canvas.png();
  };

  test('marks beside the gaps say which is the start', async () => {
    const picture = dotted(
      gapped,
      [beside(gapped.goal), 0x00a000],
      [beside(gapped.start), 0xe00000],
    );
    await expectMaze(picture, { ...gapped, start: gapped.goal, goal: gapped.start });
  });

  test.each([
    ['two red marks', 0xe00000, 0xe00000],
    ['a purple mark and a yellow one', 0x8000c0, 0xffd000],
    ['two dots of ink', 0, 0],
  ])('%s are both ends', async (_, first, last) => {
    const maze = { ...closed, start: { x: 5, y: 3 }, goal: { x: 17, y: 11 } };
    await expectMaze(dotted(maze, [on(maze.start), first], [on(maze.goal), last]), maze);
  });

  test('marks of one pixel count, and come before the gaps', async () => {
    const maze = { ...gapped, start: { x: 5, y: 3 }, goal: { x: 17, y: 11 } };
    const canvas = paint(gapped, THIN);
    for (const [[x, y], colour] of [
      [on(maze.start), 0x00ff00],
      [on(maze.goal), 0xff0000],
    ] as const)
      canvas.fill(x, y, x + 1, y + 1, colour);
    await expectMaze(canvas.png(), maze);
  });

  test('a trail of dots from gap to gap leaves the gaps as the ends', async () => {
    const cells = solve(gapped).path.filter(({ x, y }) => x % 2 === 1 && y % 2 === 1);
    const dots = cells.map((cell): [number[], number] => [on(cell), 0x2040ff]);
    const { maze } = await load(dotted(gapped, ...dots));
    expect(solve(maze).cost).toBe(solve(gapped).cost);
  });

  test('of several red marks, the nearest is the goal', async () => {
    const picture = dotted(
      closed,
      [on(closed.start), 0x00a000],
      [on({ x: 9, y: 9 }), 0xe00000],
      [on(closed.goal), 0xe00000],
    );
    expect((await load(picture)).maze.goals).toHaveLength(2);
  });

  test('that cannot be told get no answer, but a game may choose some', async () => {
    const three = dotted(
      closed,
      [on(closed.start), 0x2040ff],
      [on({ x: 9, y: 9 }), 0x2040ff],
      [on(closed.goal), 0x2040ff],
    );
    for (const picture of [dotted(closed), three]) {
      await expect(load(picture)).rejects.toThrow(/--start "1,1" --goal "21,15"/);
      await expectMaze(picture, closed, { start: closed.start, goal: closed.goal });
      await expectMaze(picture, closed, { needsEnds: false });
    }
  });
});

describe('a board that a search has coloured in', () => {
  const COLOURS = { '#': 0x282828, '.': 0xedf0fc, o: 0xd46155, '*': 0xdceb71, S: 0xff0000, G: 0x00ab1c }; // prettier-ignore
  const board = (rows: string[], rule: number) => {
    const canvas = new Canvas(30 * rows[0].length, 30 * rows.length, 0);
    rows.forEach((row, y) =>
      [...row].forEach((symbol, x) => {
        const colour = COLOURS[symbol as keyof typeof COLOURS];
        canvas.fill(30 * x + rule, 30 * y + rule, 30 * x + 30 - rule, 30 * y + 30 - rule, colour);
      }),
    );
    return canvas.png();
  };

  test.each([0, 2])('is read by its colours, with rules of %i pixels', async (rule) => {
    const rows = ['##..#G#.#', '##.##*#.#', '#...#**.#', '#o####*##', '#o*****o#', 'S**######'];
    const { maze } = await load(board(rows, rule));
    expect([...maze.tiles]).toEqual([...rows.join('')].map((it) => (it === '#' ? WALL : FLOOR)));
    expect(solve(maze).cost).toBe(12);
  });

  test('gets the shortest way, though the one that is drawn is longer', async () => {
    const rows = ['###G###', '#oo***#', '#o#o#*#', '#o#.#*#', '#o.***#', '###*###', '###S###'];
    const png = board(rows, 1);
    expect(solve((await load(png)).maze).cost).toBe(6);
  });

  test('is not cut short through light walls on a dark floor', async () => {
    const rows = ['#########', '##S*.*G##', '#oo*.*###', '##o*.*###', '###***###', '#########'];
    const result = await load(board(rows, 2)).catch(() => {});
    expect(result?.notes.join() ?? '').not.toContain('coloured tiles');
  });
});

describe('paint never opens a wall', () => {
  const x = [8, 10, 12, 14, 6].find((x) => closed.tiles[7 * closed.width + x] === WALL)!;
  const staysShut = async (canvas: Canvas, [px, py]: number[]) => {
    const result = await load(canvas.png()).catch(() => {});
    if (!result) return;
    const { maze, pixels } = result;
    const place = pixels ? tileUnder(pixels, { x: px, y: py }) : { x, y: 7 };
    expect(maze.tiles[place.y * maze.width + place.x]).toBe(WALL);
  };

  test('with a stroke along a thin one', async () => {
    const canvas = paint(gapped, THIN);
    canvas.fill(middle(x) - 2, middle(7) - 7, middle(x) + 2, middle(7) + 7, 0xffa500);
    await staysShut(canvas, [middle(x), middle(7)]);
  });

  test('with a blot on a block', async () => {
    const canvas = paint(gapped, BLOCKS);
    canvas.disc(12 * x + 6, 90, 9, 0x2040ff);
    await staysShut(canvas, [12 * x + 6, 90]);
  });

  test('that fills a block, and is no end', async () => {
    const canvas = paint(closed, { ...BLOCKS, marks: 'dots' });
    canvas.fill(12 * x + 1, 85, 12 * x + 11, 95, 0xe0e040);
    await staysShut(canvas, [12 * x + 6, 90]);
  });

  test('that is grey among black ones', async () => {
    const canvas = paint(gapped, BLOCKS);
    canvas.fill(12 * x, 84, 12 * x + 12, 96, 0x909090);
    await staysShut(canvas, [12 * x + 6, 90]);
  });
});

test.each(['diamond', 'heart'] as const)('the path never goes round a %s', async (shape) => {
  const maze = generate({ width: 15, height: 15, seed: 'round', shape });
  const tiles = maze.tiles.slice();
  const ends = [tiles.indexOf(FLOOR) - maze.width, tiles.lastIndexOf(FLOOR) + maze.width];
  for (const tile of ends) tiles[tile] = FLOOR;
  const [start, goal] = ends.map((tile) => ({
    x: tile % maze.width,
    y: Math.floor(tile / maze.width),
  }));
  const opened = { ...maze, tiles, start, goal };
  const found = (await load(paint(opened, THIN).png())).maze;
  expect(found.tiles).toContain(OUTSIDE);
  expect(solve(found).cost).toBe(solve(opened).cost);
});

test('a maze with no path has none, though its walls join the marks', async () => {
  const tiles = closed.tiles.slice();
  tiles[closed.width + 2] = tiles[2 * closed.width + 1] = WALL;
  for (const margin of [0, 24]) {
    const picture = paint({ ...closed, tiles }, { ...BLOCKS, margin, marks: 'squares' }).png();
    await expectMaze(picture, { ...closed, tiles });
  }
});

test('thin light passages between marks are not taken for walls', async () => {
  const canvas = new Canvas(30, 30, 0);
  for (const [left, top, right, bottom] of [
    [14, 0, 15, 30],
    [4, 9, 26, 10],
    [4, 9, 5, 22],
    [25, 3, 26, 17],
    [7, 26, 22, 27],
    [11, 13, 19, 14],
    [9, 4, 10, 10],
    [19, 20, 20, 27],
  ])
    canvas.fill(left, top, right, bottom, 0xffffff);
  canvas.fill(14, 0, 15, 1, 0x00ff00);
  canvas.fill(4, 21, 5, 22, 0xff0000);
  expect(solve((await load(canvas.png())).maze).cost).toBe(31);
});

test('--wall and --floor say which shade is wall', async () => {
  const picture = paint(closed, { even: 6, odd: 6 }).png();
  for (const options of [{ wall: 'light' }, { floor: 'dark' }])
    expect((await load(picture, { ...options, needsEnds: false })).notes[0]).toMatch(
      /light is wall/,
    );
  await expect(load(picture, { wall: '#' })).rejects.toThrow(/dark, light/);
});

describe('a picture of no maze gets no answer', () => {
  const random = new Random('refused');
  const drawn = (draw: (canvas: Canvas, x: number, y: number) => void, step = 10) => {
    const canvas = new Canvas(200, 200);
    for (let y = 20; y < 180; y += step) for (let x = 20; x < 180; x += step) draw(canvas, x, y);
    return canvas;
  };
  const twoMazes = () => {
    const one = paint(gapped, { ...THIN, margin: 17 });
    const both = new Canvas(one.width, 2 * one.height);
    for (const at of [0, one.data.length]) one.data.copy(both.data, at);
    return both;
  };
  const ruled = (wall: number) =>
    paint(obstacles(random, 12, 12, false), { ...BLOCKS, wall, rule: 0, margin: 9 });

  test.each<[string, () => Canvas]>([
    ['nothing', () => new Canvas(50, 50)],
    ['one pixel', () => new Canvas(1, 1)],
    ['noise', () => drawn((c, x, y) => c.fill(x, y, x + 1, y + 1, random.below(1 << 24)), 1)],
    [
      'a chessboard',
      () => drawn((c, x, y) => c.fill(x, y, x + 10, y + 10, (x + y) % 20 ? 0 : CLEAR)),
    ],
    ['a QR code', () => drawn((c, x, y) => c.fill(x, y, x + 5, y + 5, random.pick([0, CLEAR])), 5)],
    ['circles', () => drawn((c, x, y) => c.disc(x, y, 5 + random.below(12), 0), 40)],
    ['a bar chart', () => drawn((c, x) => c.fill(x, 20 + ((x * x) % 130), x + 13, 180, 0), 20)],
    ['graph paper', () => ruled(0xffffff)],
    ['a crossword', () => ruled(0)],
    ['two mazes', twoMazes],
  ])('%s', (_, draw) => expect(load(draw().png())).rejects.toThrow(/picture/));
});

describe('files', () => {
  const png = paint(gapped, THIN).png();

  test.each(['jpeg', 'gif', 'webp', 'tiff'] as const)('may be %s', async (format) =>
    expectMaze(await sharp(png).toFormat(format).toBuffer(), gapped),
  );

  test('may be a BMP, within the same limit', async () => {
    const bmp = readFileSync(fixture('found/plain-maze.bmp'));
    expect(solve((await load(bmp)).maze).cost).toBe(32);
    await expect(load(bmp.subarray(0, bmp.length >> 1))).rejects.toThrow(/damaged or cut short/);
    bmp.writeInt32LE(10_001, 18);
    await expect(load(bmp)).rejects.toThrow(/10001×\d+ pixels, and the limit/);
  });

  test('past the limit are refused from the header alone', async () => {
    const jpeg = await sharp(png).jpeg().toBuffer();
    const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]));
    jpeg.writeUInt16BE(5001, frame + 5);
    jpeg.writeUInt16BE(5000, frame + 7);
    await expect(load(jpeg)).rejects.toThrow(/5000×5001 pixels, and the limit is 25 million/);
  });

  test('that are cut short are called damaged', async () => {
    for (const file of [png, await sharp(png).jpeg().toBuffer()])
      for (const length of [4, 20, file.length >> 1])
        await expect(load(file.subarray(0, length))).rejects.toThrow(/damaged or cut short/);
  });

  test('show progress that never falls', async () => {
    const shares = [...readPicture(await preparePicture(await decodePicture(png)))];
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeGreaterThan(0.3);
  });
});

test('coloured walls in a quarter of a million pieces do not hang the reader', async () => {
  const canvas = new Canvas(1001, 1001);
  for (let y = 0; y < 1001; y += 2)
    for (let x = 0; x < 1001; x += 2) canvas.fill(x, y, x + 1, y + 1, 0x003ce6);
  canvas.fill(1, 1, 2, 2, 0x00ff00);
  canvas.fill(999, 999, 1000, 1000, 0xff0000);
  expect(solve((await load(canvas.png())).maze).cost).toBe(2 * 998);
});
