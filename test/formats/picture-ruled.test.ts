// Boards of ruled tiles, as programs that show a search draw them. librsvg draws them from little maps.
import sharp from 'sharp';
import { parseMaze, solve } from '../../src';
import { pngBytes } from '../../src/formats/write/png';
import { expectMaze, load } from '../support/pictures';

const SIDE = 24;
const BOARD = [
  'S...#.......',
  '.##.#.####..',
  '..#......#..',
  '#.####.#.#.#',
  '..#....#....',
  '.##.####.##.',
  '.......#..#G',
];
const COLOURS = { '#': '#234', '.': '#fff', S: '#0b0', G: '#f00', '*': '#fd0', o: '#7cf' };
const mazeOf = (rows: string[]) => parseMaze(rows.join('\n').replace(/[*o]/g, '.'));
const at = (tile: number) => 60 + SIDE * tile;
const middles = (path: { x: number; y: number }[]) =>
  path.map(({ x, y }) => `${at(x + 0.5)},${at(y + 0.5)}`).join(' ');

function picture(rows: string[], { colours = {}, rule = '#999', under = '', over = '' } = {}) {
  const fills: Record<string, string> = { ...COLOURS, ...colours };
  const tiles = rows.flatMap((row, y) =>
    [...row].map(
      (symbol, x) =>
        `<rect x="${at(x)}" y="${at(y)}" width="${SIDE}" height="${SIDE}" fill="${fills[symbol]}" stroke="${rule}" stroke-width="2"/>`,
    ),
  );
  const size = `width="${at(rows[0].length) + 60}" height="${at(rows.length) + 60}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#fff"/>${under}${tiles.join('')}${over}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}

const ASKS_WALL = '--wall dark or --wall light';
const ASKS_PAINT = '--floor paint or --wall paint';

test('a board in a window keeps its rows and columns, and the buttons are no ends', async () => {
  const buttons = ['red', 'orange', '#0b0'].map(
    (fill, i) => `<circle cx="${16 + 22 * i}" cy="14" r="7" fill="${fill}"/>`,
  );
  const bars =
    '<rect width="100%" height="28" fill="#333"/><rect x="60" y="246" width="110" height="30" fill="#234"/>';
  await expectMaze(await picture(BOARD, { under: bars + buttons.join('') }), mazeOf(BOARD));
});

test('an outer wall counts, though its rules do not show', async () => {
  const wall = '#'.repeat(14);
  const rows = [wall, ...BOARD.map((row) => `#${row}#`), wall];
  await expectMaze(await picture(rows, { rule: COLOURS['#'] }), mazeOf(rows));
});

test('a panel beside a board is no outer wall, though writing gives two tiles its colour', async () => {
  const rows = Array.from({ length: 16 }, (_, y) => (BOARD[y] ?? '').padEnd(16, '.'));
  const patch = (x: number, y: number, width: number, height: number) =>
    `<rect x="${at(x)}" y="${at(y)}" width="${SIDE * width}" height="${SIDE * height}" fill="#777"/>`;
  const { maze } = await load(
    await picture(rows, { over: patch(16, 0, 2, 16) + patch(3, 13, 2, 1) }),
  );
  expect([maze.width, maze.height]).toEqual([16, 16]);
});

test('a row counts, though a drawn path cuts all its tiles in two', async () => {
  const rows = ['S.......', '.#.##.#.', '..#...#.', '#...#...', '..#..##G'];
  const line = middles([{ x: 0.4, y: 0 }, { x: 7, y: 0 }, { x: 7, y: 3.6 }]); // prettier-ignore
  const over = `<polyline points="${line}" fill="none" stroke="#00f" stroke-width="4"/>`;
  await expectMaze(await picture(rows, { over }), mazeOf(rows));
});

test('dots on dark tiles show that the light ones are the walls', async () => {
  const dots = `<circle cx="${at(0.5)}" cy="${at(0.5)}" r="8" fill="#0b0"/><circle cx="${at(11.5)}" cy="${at(6.5)}" r="8" fill="red"/>`;
  const colours = { '#': '#eee', '.': '#111', S: '#111', G: '#111' };
  await expectMaze(await picture(BOARD, { colours, over: dots }), mazeOf(BOARD));
});

test('one wall in an open field is a wall, though the floor runs all round it', async () => {
  const rows = ['.........', '...###...', '.S...#.G.', '...###...', '.........'];
  await expectMaze(await picture(rows), mazeOf(rows));
});

test('many obstacles are walls, though none touches the border', async () => {
  const rows = ['.........', '.S#.##.#.', '..#..#...', '.##.#..#.', '...#..#G.', '.........'];
  await expectMaze(await picture(rows), mazeOf(rows));
});

test('the path keeps within an outer wall, though the rules go on beyond it', async () => {
  const maze = ['#S#######', '#.#.....#', '#.#.###.#', '#.#.#...#', '#...#.#.#', '#####G###'];
  const margin = '.'.repeat(13);
  const rows = [margin, margin, ...maze.map((row) => `..${row}..`), margin, margin];
  expect(solve((await load(await picture(rows))).maze).cost).toBe(solve(mazeOf(maze)).cost);
});

test('a search that has reached the goal is floor, though it is commoner than the bare floor', async () => {
  const rows = BOARD.map((row, y) =>
    y === 0 ? row.slice(0, 9).replaceAll('.', 'o') + '...' : row.replaceAll('.', 'o'),
  );
  await expectMaze(await picture(rows, { colours: { o: '#d65' } }), mazeOf(rows));
});

test('a solution that is darker than the walls is no wall', async () => {
  const rows = BOARD.map((row) => [...row]);
  const { path } = solve(mazeOf(BOARD));
  for (const { x, y } of path.slice(1, -1)) rows[y][x] = '*';
  const solved = rows.map((row) => row.join(''));
  await expectMaze(
    await picture(solved, { colours: { '#': '#888', '*': '#008' }, rule: '#000' }),
    mazeOf(BOARD),
  );
});

test('a drawing over the chequers that stand for transparency is no board', async () => {
  const rows = Array.from({ length: 12 }, (_, y) => (y % 2 ? '.o' : 'o.').repeat(6));
  const rings = [40, 80, 120].map(
    (r, i) =>
      `<circle cx="${at(6)}" cy="${at(6)}" r="${r}" fill="none" stroke="#000" stroke-width="3" stroke-dasharray="${2 * Math.PI * r - 36} 36" transform="rotate(${130 * i} ${at(6)} ${at(6)})"/>`,
  );
  const { notes } = await load(
    await picture(rows, { colours: { o: '#eee' }, rule: 'none', over: rings.join('') }),
  );
  expect(notes[0]).toMatch(/pixel by pixel.*the room at the centre/);
});

test('two colours that shorten the way only between them are asked about', async () => {
  const rows = ['.........', 'S..oo...G', '...**....', '...oo....', '...**....', '.........'];
  const png = await picture(rows.with(0, '#..**..##').with(2, '..#**....'));
  await expect(load(png)).rejects.toThrow(ASKS_PAINT);
  expect(solve((await load(png, { floor: 'paint' })).maze).cost).toBe(8);
  expect(solve((await load(png, { wall: 'paint' })).maze).cost).toBe(16);
});

test('the walls of a tiny board are asked about', async () => {
  const rows = ['.....', '.S...', '###..', 'G.##.', '.....'];
  const png = await picture(rows);
  await expect(load(png)).rejects.toThrow(ASKS_WALL);
  await expectMaze(png, mazeOf(rows), { wall: 'dark' });
});

test.each([
  [['##...', 'S#...', '.#...', '....G', '.....']],
  [['S....', '.###.', '..##.', '....G']],
  [['.....', 'S.#..', '....G']],
])('a tiny board with no rules or margin is never called blocked: %j', async (rows) => {
  const board = {
    left: at(0),
    top: at(0),
    width: SIDE * rows[0].length,
    height: SIDE * rows.length,
  };
  const png = await sharp(await picture(rows, { rule: 'none' }))
    .extract(board)
    .png()
    .toBuffer();
  const cost = await load(png).then(({ maze }) => solve(maze).cost, String);
  expect([solve(mazeOf(rows)).cost, expect.stringContaining('--wall dark')]).toContainEqual(cost);
  await expectMaze(png, mazeOf(rows), { wall: 'dark' });
});

test('a short wall that touches both ends is asked about', async () => {
  const rows = ['.....', '...#.', '..S#.', '...#G', '.....'];
  const png = await picture(rows, { colours: { '#': '#000' } });
  await expect(load(png)).rejects.toThrow(ASKS_WALL);
  await expectMaze(png, mazeOf(rows), { wall: 'dark' });
});

test('a trail that touches itself is not taken for the only wall', async () => {
  const rows = ['S*****........', '..****........', '..*...........', '..*G..........'];
  const png = await picture([...rows, ...Array(5).fill('.'.repeat(14))]);
  await expect(load(png)).rejects.toThrow(/no maze.*--pixels --start/);
});

test('a dark board with a search inside a light outer wall is asked about', async () => {
  const rows = ['#########', '#Sooo...#', '#oo#o...#', '#oo#G...#', '#oo#....#', '#########'];
  const colours = { '#': '#789', '.': '#123', o: '#15e' };
  const png = await picture(rows, { colours, rule: '#000' });
  await expect(load(png)).rejects.toThrow(ASKS_WALL);
  await expect(load(png, { wall: 'light' })).rejects.toThrow('--start');
  const { start, goal } = mazeOf(rows);
  await expectMaze(png, mazeOf(rows), { wall: 'light', start, goal });
});

test('a dark board with no outer wall is asked about, if either colour would give a way', async () => {
  const rows = ['S......', '######.', '....G#.', '.#.###.', '.#.....'];
  const png = await picture(rows, { colours: { '#': '#00f', '.': '#000' } });
  await expect(load(png)).rejects.toThrow(ASKS_WALL);
  await expectMaze(png, mazeOf(rows), { wall: 'light' });
});

test('a dark board where a search has left little bare floor is refused', async () => {
  const rows = ['..#oooo', '..ooooo', '..Goo#S', '..oo#oo', '...#ooo'];
  const colours = { '#': '#678', '.': '#123', o: '#15d' };
  const png = await picture(rows, { colours, rule: '#000' });
  await expect(load(png)).rejects.toThrow(ASKS_PAINT);
  await expect(load(png, { wall: 'light' })).rejects.toThrow('no way through');
});

test('a solution that only light walls would explain is not cut short through them', async () => {
  const rows = ['S*****..', '#####*#.', '..#***#.', '..#*####', '..#****G'];
  const png = await picture(rows, { colours: { '#': '#fff', '.': '#000' } });
  const cost = await load(png).then(({ maze }) => solve(maze).cost, () => 'asked'); // prettier-ignore
  expect([solve(mazeOf(rows)).cost, 'asked']).toContain(cost);
});

test('dots are the ends, though the other tiles hold writing', async () => {
  const figures = BOARD.flatMap((row, y) =>
    [...row].map((symbol, x) => {
      if (symbol === '.')
        return `<path d="M${at(x + 0.5)} ${at(y + 0.3)}v10" stroke="#000" stroke-width="2"/>`;
      const fill = { S: '#0b0', G: 'red' }[symbol] ?? 'none';
      return `<circle cx="${at(x + 0.5)}" cy="${at(y + 0.5)}" r="8" fill="${fill}"/>`;
    }),
  );
  const colours = { S: '#fff', G: '#fff' };
  await expectMaze(await picture(BOARD, { colours, over: figures.join('') }), mazeOf(BOARD));
});

test('the coloured fringes of a number on a screen are no mark', async () => {
  const fringes = ['#f80', '#000', '#08f'].map(
    (fill, i) =>
      `<rect x="${at(4) + 9 + 2 * i}" y="${at(4) + 7}" width="2" height="10" fill="${fill}"/>`,
  );
  const rows = BOARD.map((row) => row.replace('S', '.'));
  const numbers = [1, 5, 6].map(
    (x) => `<rect x="${at(x) + 11}" y="${at(4) + 7}" width="2" height="10"/>`,
  );
  await expect(
    load(await picture(rows, { over: [...fringes, ...numbers].join('') })),
  ).rejects.toThrow('--start');
});

test('small green and red figures are the ends, though some tiles are red too', async () => {
  const rows = ['*...#...', '.*..#.#.', '..*...#.', '.#.*#...', '.#..*...', '........'];
  const over = ['#0b0', '#f00'].map(
    (fill, i) =>
      `<rect x="${at(3 * i) + 6}" y="${at(5) + 8}" width="12" height="8" fill="${fill}"/>`,
  );
  const png = await picture(rows, { colours: { '*': '#f00' }, over: over.join('') });
  expect((await load(png)).maze).toMatchObject({ start: { x: 0, y: 5 }, goal: { x: 3, y: 5 } });
});

test('--wall paint leaves a search as floor', async () => {
  const rows = ['Sooo....', 'oo#o.#..', 'oo#oG#..', 'oo#..#..', '........'];
  const colours = { '#': '#00f', '.': '#000', o: '#888' };
  const { maze } = await load(await picture(rows, { colours }), { wall: 'paint' });
  expect(solve(maze).cost).toBe(6);
});

test('a bold frame cuts a board out of a spreadsheet', async () => {
  const margin = '.'.repeat(16);
  const rows = [margin, margin, ...BOARD.map((row) => `..${row}..`), margin, margin];
  const over = `<rect x="${at(2)}" y="${at(2)}" width="${12 * SIDE}" height="${7 * SIDE}" fill="none" stroke="#000" stroke-width="3"/>`;
  await expectMaze(await picture(rows, { rule: '#ddd', over }), mazeOf(BOARD));
});

test('an empty board has its ends asked for', async () => {
  const rows = BOARD.map((row) => row.replaceAll('#', '.'));
  const png = await picture(rows, { rule: '#000' });
  await expect(load(png)).rejects.toThrow(/12×7 tiles.*--start/);
});

test('bold lines between some tiles are thin walls', async () => {
  const rows = ['S.....', '......', '......', '......', '.....G'];
  const walls = [1, 2, 3, 4, 5].map((x) => `M${at(x)} ${at(x % 2 ? 0 : 1)}v${4 * SIDE}`);
  const frame = `M${at(0)} ${at(0)}H${at(6)}V${at(5)}H${at(0)}z`;
  const over = `<path d="${frame}${walls.join('')}" fill="none" stroke="#000" stroke-width="4"/>`;
  const { maze } = await load(await picture(rows, { rule: '#eee', over }));
  expect(solve(maze).cost).toBe(2 * (5 + 5 * 4));
});

describe('a JPEG of our own ruled sheet', () => {
  const copyOf = (rows: string[]) =>
    sharp(pngBytes(mazeOf(rows), new Int32Array()))
      .jpeg()
      .toBuffer();

  test('keeps its mud', async () => {
    const rows = BOARD.with(2, '..#~~~~..#..');
    await expectMaze(await copyOf(rows), mazeOf(rows));
  });

  test('keeps a side that is all wall but for the goal', async () => {
    const rows = ['S.....', '...#..', '..#.#.', '#####G'];
    await expectMaze(await copyOf(rows), mazeOf(rows));
  });

  test('with nothing but a path does not have its badges taken for walls', async () => {
    const maze = mazeOf(
      ['S', ...Array(11).fill('.'), '.'.repeat(20) + 'G'].map((row) => row.padEnd(21, '.')),
    );
    const path = Int32Array.from(solve(maze).path, ({ x, y }) => y * maze.width + x);
    const copy = await sharp(pngBytes(maze, path)).jpeg({ quality: 85 }).toBuffer();
    expect([32, 'refused']).toContain(
      await load(copy).then(
        ({ maze }) => solve(maze).cost,
        () => 'refused',
      ),
    );
  });

  test('with no walls does not have its mud taken for them', async () => {
    const rows = BOARD.map((row) => row.replaceAll('#', '~'));
    await expect(load(await copyOf(rows))).rejects.toThrow('original PNG');
  });
});

test('two ends that the darkest colour would wall in have the wall asked for', async () => {
  const rows = [
    '............',
    '.##########.',
    '.#...#....#.',
    '.#.S.#..G.#.',
    '.#...#....#.',
    '.#........#.',
    '.##########.',
    '............',
  ];
  const png = await picture(rows, { colours: { '#': '#666', '.': '#000' } });
  await expect(load(png)).rejects.toThrow(ASKS_WALL);
  const { maze } = await load(png, { wall: 'light' });
  expect(solve(maze).cost).toBe(9);
});

test('given ends ask about the paint, if the drawn solution goes round the lighter tiles', async () => {
  const rows = [
    '..#......',
    '.*#....#.',
    '.*####.#.',
    '.*#****#.',
    '.*#*##*..',
    '.***.#*..',
    '.....#**.',
    '..#####..',
    '.........',
  ];
  const png = await picture(rows, { colours: { '.': '#000', '#': '#ccc', '*': '#060' } });
  const ends = { start: { x: 1, y: 1 }, goal: { x: 7, y: 6 } };
  await expect(load(png, ends)).rejects.toThrow(ASKS_PAINT);
  expect(solve((await load(png, { ...ends, wall: 'light' })).maze).cost).toBe(15);
});

describe('a dark frame round two other colours and no marks', () => {
  const inner = BOARD.map((row) => `#${row.replace(/[SG]/, '.').replaceAll('#', 'o')}#`);
  const rows = ['#'.repeat(14), ...inner, '#'.repeat(14)];
  const walked = async (some: string[]) => load(await picture(some), { needsEnds: false });

  test('has more wall in the colour that leaves the floor in one piece', async () => {
    const { tiles } = parseMaze(rows.join('\n').replaceAll('o', '#'));
    expect((await walked(rows)).maze.tiles).toEqual(tiles);
  });

  test('is no empty room if that colour cuts the floor in two', () =>
    expect(walked(rows.with(4, `#${'o'.repeat(12)}#`))).rejects.toThrow(ASKS_WALL));
});

test('in a poor copy with a dull pink mark, the ends are asked for', async () => {
  const rows = [
    '..#......',
    '.S#....#.',
    '..####.#.',
    '..#....#.',
    '..#.##...',
    '.....#.G.',
    '..#####..',
  ];
  const png = await picture(rows, { colours: { '.': '#000', '#': '#c0c0c0', G: '#c48890' } });
  const speckled = await sharp(png).jpeg({ quality: 40 }).toBuffer();
  await expect(load(speckled, { wall: 'light' })).rejects.toThrow(/9×7 tiles.*--start/);
});
