import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { FLOOR, generate, MUD, solve, WALL, WATER, type Maze } from '../../src';
import { decodePicture } from '../../src/formats/picture/decode';
import { isPicture, readPicture } from '../../src/formats/picture/read';
import { pngBytes } from '../../src/formats/write/png';
import { tileAt } from '../../src/maze/maze';
import { Random } from '../../src/maze/random';
import { OUTSIDE, ROUGH } from '../../src/maze/terrain';
import { finish } from '../../src/maze/work';
import { placeEnds } from '../../src/solve/ends';
import { fixture } from '../support/files';
import { Canvas, CLEAR, KINDS, obstacles, paint, randomCase, withGaps } from '../support/painter';

const read = (bytes: Uint8Array, options = {}) => finish(readPicture(bytes, options));
const mazeIn = (bytes: Uint8Array) => placeEnds(read(bytes).grid).maze;

const shown = ({ width, tiles, costs, start, goal, goals }: Maze) => ({
  width,
  tiles: tiles.join(''),
  costs: costs?.join(),
  start,
  goals: goals ?? [goal],
});
const expectMaze = (bytes: Uint8Array, maze: Maze) =>
  expect(shown(mazeIn(bytes))).toEqual(shown(maze));

const closed = generate({ width: 11, height: 8, seed: 'picture', generator: 'backtracker' });
const gapped = withGaps(closed, new Random('gaps'));
const THIN = { even: 2, odd: 14, margin: 40 };
/** The middle of a column, or row, in that style. */
const middle = (index: number) => 41 + 8 * index;

describe('a random maze in a random style reads back', () => {
  const seeds = Array.from({ length: 14 }, (_, i) => `${process.env.TEST_SEED ?? 1}-${i}`);

  test.each(KINDS)('%s', (kind) => {
    for (const seed of seeds) {
      const { maze, style } = randomCase(kind, seed, 10);
      expectMaze(paint(maze, style).png(), maze);
    }
  });

  test.each(['blocks', 'thin'] as const)('%s, as JPEG', (kind) => {
    for (const seed of seeds.slice(0, 5)) {
      const { maze, style } = randomCase(kind, seed, 8);
      if (style.floor !== CLEAR) expectMaze(paint(maze, style).jpeg(80), maze);
    }
  });
});

test('the note says how the picture was read', () => {
  const picture = paint(closed, { ...THIN, wall: 0xffffff, floor: 0, marks: 'dots' }).png();
  expect(read(picture).note).toBe(
    'Read the picture as 23×17 tiles in thin walls: light is wall, green is the start, red is the goal.',
  );
});

test('white walls on a transparent background are seen', () => {
  expectMaze(paint(gapped, { ...THIN, wall: 0xffffff, floor: CLEAR }).png(), gapped);
});

describe('the ends', () => {
  const beside = ({ x, y }: Maze['start']) => [
    middle(x) + (x === 0 ? -14 : x === gapped.width - 1 ? 14 : 0),
    middle(y) + (y === 0 ? -14 : y === gapped.height - 1 ? 14 : 0),
  ];
  const dotted = (maze: Maze, ...dots: [number[], number][]) => {
    const canvas = paint(maze, THIN);
    for (const [[x, y], colour] of dots) canvas.disc(x, y, 5, colour);
    return canvas.png();
  };
  const on = ({ x, y }: Maze['start']) => [middle(x), middle(y)];

  test('marks beside the gaps say which is the start', () => {
    const picture = dotted(
      gapped,
      [beside(gapped.goal), 0x00a000],
      [beside(gapped.start), 0xe00000],
    );
    expectMaze(picture, { ...gapped, start: gapped.goal, goal: gapped.start });
  });

  test.each([
    ['two red marks', 0xe00000, 0xe00000],
    ['a blue mark and a red one', 0x2040ff, 0xe00000],
  ])('%s are both ends', (_, first, last) => {
    const maze = { ...closed, start: { x: 5, y: 3 }, goal: { x: 17, y: 11 } };
    expectMaze(dotted(maze, [on(maze.start), first], [on(maze.goal), last]), maze);
  });

  test('a red solution is no row of goals, and does not hide the goal', () => {
    const maze = { ...closed, goal: { x: 13, y: 9 } };
    expectMaze(paint(maze, { ...THIN, solution: 0xe02020, marks: 'dots' }).png(), maze);
    expectMaze(paint(gapped, { ...THIN, solution: 0xe02020 }).png(), gapped);
  });

  test('two starts are refused', () => {
    const [green, red] = [0x00a000, 0xe00000];
    const picture = dotted(
      closed,
      [on(closed.start), green],
      [on({ x: 9, y: 9 }), green],
      [on(closed.goal), red],
    );
    expect(() => read(picture)).toThrow(/several green marks/);
  });

  test('a mark that seems walled in by hairlines is refused, as it may only have bled', () => {
    const tiles = closed.tiles.slice();
    tiles[closed.width + 2] = tiles[2 * closed.width + 1] = WALL;
    const picture = paint({ ...closed, tiles }, { even: 1, odd: 15, marks: 'squares' }).png();
    expect(() => read(picture)).toThrow(/a third lies where walls may be/);
  });

  test('a mark that hides walls is refused', () => {
    const canvas = paint(closed, { ...THIN, marks: 'dots' });
    canvas.disc(middle(11), middle(7), 22, 0x2040ff);
    expect(() => read(canvas.png())).toThrow(/a third lies where walls may be/);
  });
});

test('a stroke along a thin wall does not open it', () => {
  const x = [2, 4, 6, 8, 10, 12].find((x) => closed.tiles[7 * closed.width + x] === WALL)!;
  const canvas = paint(gapped, THIN);
  canvas.fill(middle(x) - 2, middle(7) - 5, middle(x) + 2, middle(7) + 7, 0xffa500);
  expect(() => read(canvas.png())).toThrow(/a third lies where walls may be/);
});

describe('paint on a maze of blocks', () => {
  const BLOCKS = { even: 12, odd: 12 };
  const centre = (index: number) => 12 * index + 6;
  const doorX = [2, 4, 6, 8, 10, 12, 14].find((x) => closed.tiles[7 * closed.width + x] === WALL)!;

  test.each([
    ['a wide orange stroke does not open the wall that it crosses', 0xffa500, 3],
    ['a thin red stroke across a wall is no goal', 0xe00000, 1],
  ])('%s', (_, colour, reach) => {
    const canvas = paint(gapped, BLOCKS);
    const y = centre(7);
    canvas.fill(centre(doorX - 1), y - reach, centre(doorX + 1), y + reach, colour);
    expect(() => read(canvas.png())).toThrow(/a third lies where walls may be/);
  });

  test('a blot that hides a whole wall does not open it', () => {
    const canvas = paint(gapped, BLOCKS);
    canvas.disc(centre(doorX), centre(7), 9, 0x2040ff);
    expect(() => read(canvas.png())).toThrow(/a third lies where walls may be/);
  });

  test('a dot in a doorway leaves it open, since floor shows round it', () => {
    const openX = [2, 4, 6, 8, 10].find((x) => closed.tiles[7 * closed.width + x] === FLOOR)!;
    const canvas = paint(gapped, BLOCKS);
    canvas.disc(centre(openX), centre(7), 4, 0x2040ff);
    expectMaze(canvas.png(), gapped);
  });

  test.each([
    ['beside a red mark', closed, 'squares'],
    ['in a maze with two entrances', gapped, undefined],
  ] as const)('a short red stroke %s is no goal', (_, maze, marks) => {
    const canvas = paint(maze, { ...BLOCKS, marks });
    canvas.fill(centre(11) - 6, centre(7) - 16, centre(11) - 1, centre(7) + 6, 0xe00000);
    canvas.fill(centre(11) - 6, centre(7) + 1, centre(11) + 14, centre(7) + 6, 0xe00000);
    expect(() => read(canvas.png())).toThrow(/a third lies where walls may be/);
  });

  test('a colour that covers most of a tile is named in the note', () => {
    const canvas = paint(gapped, BLOCKS);
    canvas.disc(centre(7), centre(7), 5.5, 0x2040ff);
    expect(read(canvas.png()).note).toMatch(/other colours are floor/);
  });

  test('a mark may have a letter on it', () => {
    const canvas = paint(closed, { even: 20, odd: 20, marks: 'squares' });
    const [x, y] = [20 * closed.start.x, 20 * closed.start.y];
    canvas.fill(x + 8, y + 5, x + 12, y + 15, 0);
    expectMaze(canvas.png(), closed);
  });

  test('several red marks are counted in the note', () => {
    const canvas = paint(closed, BLOCKS);
    canvas.disc(centre(1), centre(1), 5, 0x00a000);
    canvas.disc(centre(doorX - 1), centre(7), 5, 0xe00000);
    canvas.disc(centre(19), centre(13), 5, 0xe00000);
    expect(read(canvas.png()).note).toMatch(/the nearest of 2 red marks is the goal/);
  });
});

describe('an open board', () => {
  const boardOf = (rows: string[]): Maze => {
    const [width, text] = [rows[0].length, rows.join('')];
    const tiles = Uint8Array.from(text, (symbol) => (symbol === '#' ? WALL : FLOOR));
    const [start, goal] = ['S', 'G']
      .map((mark) => text.indexOf(mark))
      .map((tile) => ({ x: tile % width, y: Math.floor(tile / width) }));
    return { width, height: rows.length, tiles, start, goal };
  };
  const top = [
    '.....##...',
    '......#...',
    '#...###..#',
    '.##.#.G...',
    '.#.......#',
    '...#...###',
    '.##S#..#.#',
  ];

  test('does not lose what lies past an empty row, as if it were a caption', () => {
    const maze = boardOf([...top, '..........', '...#...#..', '#..##...#.', '.##...#..#']);
    const picture = paint(maze, { even: 10, odd: 10, margin: 25, marks: 'squares', caption: true });
    expect(() => read(picture.png())).toThrow(/no grid maze/);
  });

  test('has one goal, though a short red solution bends on the way to it', () => {
    const maze = boardOf([...top.slice(0, 5), '...#...###', '.##S...#.#']);
    const canvas = paint(maze, { even: 16, odd: 16, rule: 0xaaaaaa });
    canvas.fill(56, 102, 74, 106, 0xe00000);
    canvas.fill(70, 70, 74, 106, 0xe00000);
    canvas.fill(70, 70, 106, 74, 0xe00000);
    canvas.fill(102, 56, 106, 74, 0xe00000);
    canvas.disc(56, 104, 5, 0x00a000);
    canvas.disc(72, 72, 5, 0xe00000); // A round joint.
    canvas.disc(104, 56, 7, 0xe00000);
    expect(read(canvas.png()).grid.goals).toEqual([maze.goal]);
  });
});

describe('the path never goes round the outside', () => {
  test('of a maze in a frame that keeps to its grid', () => {
    expectMaze(paint(gapped, { even: 2, odd: 14, margin: 8, frame: true }).png(), gapped);
  });

  test('of a maze in a frame that is a corridor away from it', () => {
    const canvas = paint(gapped, { even: 3, odd: 3, margin: 6 });
    const { width, height } = canvas;
    for (const [x, y] of [
      [0, 0],
      [width - 3, height - 3],
    ]) {
      canvas.fill(x, 0, x + 3, height, 0);
      canvas.fill(0, y, width, y + 3, 0);
    }
    expectMaze(canvas.png(), gapped);
  });

  test.each(['diamond', 'heart'] as const)('of a %s with two gaps', (shape) => {
    const maze = generate({ width: 15, height: 15, seed: 'round', shape });
    const tiles = maze.tiles.slice();
    const [first, last] = [
      tiles.indexOf(FLOOR) - maze.width,
      tiles.lastIndexOf(FLOOR) + maze.width,
    ];
    tiles[first] = tiles[last] = FLOOR;
    const [start, goal] = [first, last].map((tile) => ({
      x: tile % maze.width,
      y: Math.floor(tile / maze.width),
    }));
    const opened = { ...maze, tiles, start, goal };
    const found = mazeIn(paint(opened, THIN).png());
    expect(found.tiles).toContain(OUTSIDE);
    expect(solve(found).cost).toBe(solve(opened).cost);
  });
});

test('--wall and --floor say which shade is wall', () => {
  const picture = paint(closed, { even: 6, odd: 6, margin: 18 }).png();
  expect(read(picture).grid.width).toBe(closed.width);
  // The margin is then the outer wall, and the outer wall a corridor.
  for (const options of [{ wall: 'light' }, { floor: 'dark' }])
    expect(read(picture, options).grid.width).toBe(closed.width + 2);
  expect(() => read(picture, { wall: '#' })).toThrow(/dark, light/);
});

test('grey blocks among black ones are not taken for floor', () => {
  const maze = obstacles(new Random('grey'), 14, 12, true);
  const canvas = paint(maze, { even: 10, odd: 10, marks: 'squares' });
  canvas.fill(50, 10, 60, 110, 0xa4a4a4);
  expect(() => read(canvas.png())).toThrow(/no grid maze/);
});

test.each([
  ['a few rows of pixels keep their number, though a longer period fits', 'pixels', '2033', 14],
  ['an outer wall at the edge of the picture is not peeled off one side', 'thin', '5-2', 10],
  ['the inside of a maze with light walls is not taken for a dark one', 'pixels', '36-12', 10],
  ['a corridor straight across does not cut off half the maze', 'ruled', '54-2', 10],
  ['a corridor all the way round does not cut off the marks', 'blocks', '108-8', 10],
  ['a small maze may have lines without a wall', 'thin', '27-11', 10],
  ['a small maze may have walls on every other line only', 'pixels', '133-12', 10],
  ['a frame is not taken into a marked maze', 'thin', '120-6', 10],
  ['a margin in the colour of the walls makes no thin walls', 'blocks', '179-5', 10],
  ['a frame is not taken for an outer wall round open ground', 'blocks', '1055-6', 10],
  ['rules are not taken for the floor', 'ruled', '175-0', 10],
] as const)('%s', (_, kind, seed, cells) => {
  const { maze, style } = randomCase(kind, seed, cells);
  expectMaze(paint(maze, style).png(), maze);
});

test('a picture that is a maze in either shade asks which is wall', () => {
  const { maze, style } = randomCase('pixels', '105-13', 10);
  const picture = paint(maze, style).png();
  expect(() => read(picture)).toThrow(/Choose with --wall dark or --wall light/);
  expect(shown(placeEnds(read(picture, { wall: 'light' }).grid).maze)).toEqual(shown(maze));
});

test.each([16, 40])(
  'the negative of a spoilt maze is not answered, in a margin of %d',
  (margin) => {
    const canvas = paint(gapped, { even: 16, odd: 16, margin });
    canvas.fill(margin + 38, margin + 36, margin + 41, margin + 44, 0xffffff); // A scratch on a post.
    expect(() => read(canvas.png())).toThrow(/could be its dark parts or its light ones/);
  },
);

describe('a picture too spoilt to be sure of is refused, not misread', () => {
  const folder = fixture('spoilt');
  test.each(readdirSync(folder))('%s', (name) => {
    expect(() => read(readFileSync(join(folder, name)))).toThrow(/no grid maze|too much detail/);
  });
});

describe('our own sheets read back', () => {
  const random = new Random('sheets');
  const board = (width: number, height: number, kinds: number[]): Maze => {
    const tiles = Uint8Array.from({ length: width * height }, () => random.pick(kinds));
    tiles[0] = tiles[tiles.length - 1] = FLOOR;
    const costs = tiles.map((kind) => (kind === ROUGH ? random.pick([2, 4, 9, 11, 12, 255]) : 0));
    const ends = { start: { x: 0, y: 0 }, goal: { x: width - 1, y: height - 1 } };
    return { width, height, tiles, ...ends, ...(kinds.includes(ROUGH) && { costs }) };
  };
  const muddy = (width: number, height: number) =>
    generate({ width, height, seed: 'a rather long seed', mud: 20, loops: 20 });
  const goals = [
    { x: 2, y: 1 },
    { x: 3, y: 1 },
    { x: 3, y: 2 },
  ];
  const pathOf = (maze: Maze) =>
    Int32Array.from(solve(maze, { diagonal: true }).path, (step) => tileAt(maze, step));

  test.each<[string, Maze]>([
    ['two cells', muddy(2, 1)],
    ['thin walls', muddy(7, 4)],
    ['gaps', withGaps(muddy(4, 3), random)],
    ['small cells', muddy(200, 6)],
    ['a pixel a tile', muddy(1000, 5)],
    ['a shape', generate({ width: 80, height: 11, seed: 'shape', shape: 'heart' })],
    ['two tiles', board(2, 1, [FLOOR])],
    ['an empty ruled board', board(100, 5, [FLOOR])],
    ['an empty board without rules', board(500, 8, [FLOOR])],
    ['mud and water', board(140, 9, [FLOOR, FLOOR, FLOOR, FLOOR, MUD, MUD, WATER, WALL])],
    ['rough ground', board(6, 4, [FLOOR, ROUGH, ROUGH, MUD])],
    ['several goals', { ...board(5, 4, [FLOOR]), goal: goals[0], goals }],
  ])('%s, with a path and without', (_, maze) => {
    for (const path of [new Int32Array(0), pathOf(maze)]) expectMaze(pngBytes(maze, path), maze);
  });

  test('with their mud, in a copy that keeps four bits of each channel', () => {
    const maze = muddy(7, 4);
    const copy = PNG.sync.read(Buffer.from(pngBytes(maze, pathOf(maze))));
    copy.data.forEach((channel, at) => (copy.data[at] = 17 * (channel >> 4)));
    expectMaze(PNG.sync.write(copy), maze);
  });

  test('as JPEG too, unless they have costs that only exact colours tell', () => {
    const copyOf = (maze: Maze) => {
      const { width, height, data } = PNG.sync.read(Buffer.from(pngBytes(maze, pathOf(maze))));
      const canvas = new Canvas(width, height, CLEAR);
      data.copy(canvas.data);
      return canvas.jpeg(90);
    };
    expectMaze(copyOf(muddy(5, 4)), muddy(5, 4));
    const rough = board(5, 4, [ROUGH, ROUGH, WALL]);
    expect(() => read(copyOf(rough))).toThrow(/lost too much detail/);
  });
});

describe('a picture of no grid maze is refused', () => {
  const random = new Random('refused');
  const drawn = (draw: (canvas: Canvas, x: number, y: number) => void, step = 10) => {
    const canvas = new Canvas(200, 200);
    for (let y = 20; y < 180; y += step) for (let x = 20; x < 180; x += step) draw(canvas, x, y);
    return canvas;
  };
  const twoMazes = () => {
    const one = paint(gapped, { ...THIN, margin: 7 });
    const both = new Canvas(one.width, 2 * one.height);
    for (const at of [0, one.data.length]) one.data.copy(both.data, at);
    return both;
  };

  test.each<[string, () => Canvas]>([
    ['nothing', () => new Canvas(50, 50)],
    ['one pixel', () => new Canvas(1, 1)],
    ['noise', () => drawn((c, x, y) => c.fill(x, y, x + 1, y + 1, random.below(1 << 24)), 1)],
    [
      'a chessboard',
      () => drawn((c, x, y) => c.fill(x, y, x + 10, y + 10, (x + y) % 20 ? 0 : CLEAR)),
    ],
    ['a QR code', () => drawn((c, x, y) => c.fill(x, y, x + 5, y + 5, random.pick([0, CLEAR])), 5)],
    ['dots', () => drawn((c, x, y) => c.fill(x, y, x + 5, y + 5, 0))],
    ['circles', () => drawn((c, x, y) => c.disc(x, y, 5 + random.below(12), 0), 40)],
    ['a bar chart', () => drawn((c, x) => c.fill(x, 20 + ((x * x) % 130), x + 13, 180, 0), 20)],
    [
      'graph paper',
      () =>
        paint(obstacles(random, 12, 12, false), {
          even: 12,
          odd: 12,
          wall: 0xffffff,
          rule: 0,
          margin: 9,
        }),
    ],
    [
      'a crossword',
      () => paint(obstacles(random, 12, 12, false), { even: 12, odd: 12, rule: 0, margin: 9 }),
    ],
    ['two mazes', twoMazes],
  ])('%s', (_, draw) => {
    expect(() => read(draw().png())).toThrow(/this picture shows no grid maze/);
  });
});

describe('files', () => {
  const canvas = paint(gapped, THIN);
  const [png, jpeg] = [canvas.png(), canvas.jpeg(80)];

  test('are told by their first bytes', () => {
    expect([png, jpeg, Buffer.from('#S#'), Buffer.alloc(0)].map(isPicture)).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(() => decodePicture(Buffer.from('GIF89a'))).toThrow(/not a PNG or JPEG/);
  });

  test('past the limit are refused from the header alone', () => {
    const [pngHead, jpegHead] = [Buffer.from(png.subarray(0, 24)), Buffer.from(jpeg)];
    pngHead.writeUInt32BE(5001, 16);
    pngHead.writeUInt32BE(5000, 20);
    expect(() => read(pngHead)).toThrow(/5001×5000 pixels, and the limit is 25 million/);
    const frame = jpegHead.indexOf(Buffer.from([0xff, 0xc0]));
    jpegHead.writeUInt16BE(10001, frame + 7);
    expect(() => read(jpegHead.subarray(0, frame + 9))).toThrow(/10001×\d+ pixels/);
  });

  test('that are cut short are called damaged', () => {
    for (const file of [png, jpeg])
      for (const length of [4, 20, file.length >> 1])
        expect(() => read(file.subarray(0, length))).toThrow(/damaged, cut short/);
  });

  test('may have bytes after their end', () => {
    expectMaze(Buffer.concat([png, Buffer.from('\r\n')]), gapped);
  });

  test('show progress that only rises', () => {
    const shares = [...readPicture(png)];
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeGreaterThan(0.3);
    expect(shares.at(-1)).toBeLessThan(1);
  });
});
