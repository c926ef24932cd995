// Kinds of picture that other people have. librsvg draws them from little maps.
import sharp from 'sharp';
import { generate, parseMaze, solve, type Maze } from '../../src';
import { WALL } from '../../src/maze/terrain';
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
const rowsOf = ({ width, height, tiles }: Maze, wall: string, floor: string) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (tiles[y * width + x] === WALL ? wall : floor)),
  );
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
/** The ends are asked for, and `cost` is the answer once they are given as x, y, x, y. */
async function expectEndsAsked(png: Promise<Buffer>, ends: number[], cost: number | null) {
  await expect(costOf(png)).rejects.toThrow(/Give them in tiles.*--start/);
  const [start, goal] = [0, 2].map((i) => ({ x: ends[i], y: ends[i + 1] }));
  expect(await costOf(png, { start, goal })).toBe(cost);
}
const MARKS = { a: '#0c0', b: '#f00' };
const player = '<circle cx="210" cy="210" r="7" fill="red"/>';

test('gaps may lead into a margin as dark as the walls', async () => {
  expect(await costOf(picture(MAZE, {}, '#000'))).toBe(COST);
});

test('walls may have two colours', async () => {
  const rows = MAZE.map((row) => row.slice(0, 6).replaceAll('#', 'W') + row.slice(6));
  expect(await costOf(picture(rows, { W: '#26c' }))).toBe(COST);
});

test('with a player between two gaps, the ends are asked for', async () => {
  await expectEndsAsked(picture(MAZE, {}, '#fff', player), [9, 0, 3, 10], COST);
});

test('a chequered flag in a gap is the goal, though the player is red', async () => {
  const flag = [0, 1, 2, 3].flatMap((y) =>
    [y % 2, 2 + (y % 2)].map(
      (x) => `<rect x="${120 + 5 * x}" y="${260 + 5 * y}" width="5" height="5"/>`,
    ),
  );
  expect(await costOf(picture(MAZE, { a: '#0c0' }, '#fff', player + flag.join('')))).toBe(COST);
});

test('paint that completes a perfect maze is wall, unless the user says that it is floor', async () => {
  const png = picture(MAZE, { ...MARKS, X: '#fc0' });
  expect(await costOf(png)).toBe(COST);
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
  await expect(costOf(picture(MAZE, {}), options)).rejects.toThrow(
    /the start or the goal is on a wall.*Choose a pixel of the floor/,
  );
});

test('ends may be given in the gaps of a maze whose margin is one tile wide', async () => {
  const cropped = sharp(await picture(MAZE, {})).extract({
    left: 40,
    top: 40,
    width: 340,
    height: 260,
  });
  const options = { start: { x: 9, y: 0 }, goal: { x: 3, y: 10 } };
  expect(await costOf(cropped.png().toBuffer(), options)).toBe(COST);
});

test.each(['c', 'e'])(
  'given ends are tiles of the grid that is read without them, seed %s',
  async (seed) => {
    const maze = generate({ width: 9, height: 9, seed, generator: 'backtracker' });
    const at = (tile: number) => 20 + 15 * tile;
    const walls = rowsOf(maze, '#', '.').flatMap((row, y) =>
      row.map((symbol, x) => {
        if (symbol === '.' || (x + y) % 2 === 0) return '';
        return x % 2 ? `M${at(x - 1)} ${at(y)}h30` : `M${at(x)} ${at(y - 1)}v30`;
      }),
    );
    const trail = solve(maze).path.map(({ x, y }) => `${at(x)} ${at(y)}`);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="310" height="310"><rect width="310" height="310"/><g fill="none" stroke-linecap="square"><path d="${walls.join('')}" stroke="#e43" stroke-width="2"/><path d="M${trail.join('L')}" stroke="#fff" stroke-width="10"/></g></svg>`;
    const ends = { start: { x: 1, y: 17 }, goal: { x: 17, y: 1 } };
    const png = sharp(Buffer.from(svg)).png().toBuffer();
    expect(await costOf(png, ends)).toBe(solve({ ...maze, ...ends }).cost);
  },
);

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

const PALE = { ...MARKS, '#': '#ccc', X: '#ccc' };
const cropToMaze = async (png: Promise<Buffer>, margin = 0) =>
  sharp(await png)
    .extract({ left: 60 + margin, top: 60 + margin, width: 300, height: 220 })
    .png()
    .toBuffer();

test('pale walls in a black frame are refused, with the advice to crop', async () => {
  const frame =
    '<rect x="57" y="57" width="306" height="226" fill="none" stroke="#000" stroke-width="6"/>';
  const png = picture(MAZE, PALE, '#fff', frame);
  await expect(costOf(png)).rejects.toThrow(/no maze.*crop/);
  expect(await costOf(cropToMaze(png))).toBe(COST);
});

test('pale walls are not taken for floor beside black rules', async () => {
  const rules =
    '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse"><path d="M0 0h20v20h-20z" fill="none" stroke="#000" stroke-width="2"/></pattern><rect x="59" y="59" width="302" height="222" fill="url(#p)"/>';
  expect(await costOf(picture(MAZE, PALE, '#fff', rules))).toBe(COST);
});

test('a few obstacles between a green mark and a red one are a maze', async () => {
  const field = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><rect width="400" height="400" fill="#fff"/><circle cx="50" cy="60" r="14" fill="#0a0"/><circle cx="350" cy="340" r="14" fill="red"/><path d="M90 290L310 110M130 40v70M270 300v70" stroke="#000" stroke-width="6"/></svg>`;
  const { maze, pixels } = await load(await sharp(Buffer.from(field)).png().toBuffer());
  const side = pixels!.columns[0].to;
  // The long wall must be passed at one of its ends.
  const crossing = solve(maze).path.find(({ x, y }) => (x + y) * side >= 400)!;
  expect(Math.abs(crossing.x * side - 200)).toBeGreaterThan(100);
});

test('strokes that reach to the edges of a picture are no outer wall', async () => {
  const strokes = 'M125 0V70M195 0V90L120 260M0 215L125 140M215 350V250Q230 215 275 210';
  const field = `<svg xmlns="http://www.w3.org/2000/svg" width="370" height="335"><rect width="370" height="335" fill="#fff"/><circle cx="40" cy="40" r="17" fill="red"/><circle cx="320" cy="290" r="17" fill="#0a0"/><path d="${strokes}" fill="none" stroke="#000" stroke-width="26" stroke-linecap="round"/></svg>`;
  const { maze } = await load(await sharp(Buffer.from(field)).png().toBuffer());
  expect(solve(maze).found).toBe(true);
});

test('a crossing in a maze of single pixels is no room', async () => {
  const rows = rowsOf(generate({ width: 15, height: 15, seed: 'crossing' }), '#', '.');
  for (const [x, y] of [
    [1, 0],
    [14, 15],
    [16, 15],
    [15, 14],
    [15, 16],
  ])
    rows[y][x] = '.';
  const bytes = Buffer.from(rows.flat().map((symbol) => (symbol === '#' ? 0 : 255)));
  const png = sharp(bytes, { raw: { width: 31, height: 31, channels: 1 } }).png();
  await expect(costOf(png.toBuffer())).rejects.toThrow(/--start/);
});

test('hairlines in shades of one colour are no marks', async () => {
  const short = '<path d="M170 249h44" stroke="#66f" stroke-width="2"/>';
  const dot = '<circle cx="90" cy="130" r="7" fill="red"/>';
  const long = '<path d="M250 89h86" stroke="#00f" stroke-width="2"/>';
  const closed = swap(MAZE, { a: '#', b: '#' });
  await expect(costOf(picture(closed, {}, '#fff', short + long + dot))).rejects.toThrow(/--start/);
});

test('a ring of floor with four marks has its ends asked for, and is no negative', async () => {
  const rows = ['#####', '#ae.#', '#y#.#', '#b..#', '#####'];
  const colours = { ...MARKS, y: '#dceb71', e: '#d46155' };
  const whole = sharp(await picture(rows, colours)).extract({
    left: 60,
    top: 60,
    width: 100,
    height: 100,
  });
  await expectEndsAsked(whole.png().toBuffer(), [1, 1, 1, 3], 2);
});

test('the grey where blue paint meets yellow is no wall', async () => {
  const rows = MAZE.with(1, '#uuuuuuu#uuuuu#')
    .with(2, '#.#####.#####y#')
    .with(9, '#...#yyyyyyyyy#');
  const seam = '<path d="M320 100.5h20" stroke="#666"/>';
  expect(await costOf(picture(rows, { u: '#00f', y: '#ff0' }, '#fff', seam))).toBe(COST);
});

test('the ends are asked for if the buttons of a window have the colour of a mark', async () => {
  const buttons = Array.from(
    { length: 8 },
    (_, i) => `<rect x="${20 + 45 * i}" y="6" width="30" height="14" fill="red"/>`,
  );
  const rows = swap(MAZE, { a: '#', b: '#' }).with(1, '#a......#.....#').with(9, '#...#........b#');
  const plain = await costOf(picture(rows, MARKS));
  await expectEndsAsked(picture(rows, MARKS, '#fff', buttons.join('')), [1, 1, 13, 9], plain);
});

test('a solution of its own colour gives the ends, among the tiles that a search has explored', async () => {
  const maze = generate({ width: 12, height: 9, seed: 'explored', generator: 'prim' });
  const { path, cost } = solve(maze);
  const rows = rowsOf(maze, '#', '.').map((row) =>
    row.map((it, x) => (it === '.' && x < 12 ? 'o' : it)),
  );
  for (const { x, y } of path) rows[y][x] = '*';
  const text = rows.map((row) => row.join(''));
  expect(await costOf(picture(text, { '*': '#e0e', o: '#0ee' }))).toBe(cost);
});

test('a line that goes a long way round gives no ends, as it may avoid walls that were missed', async () => {
  const inner = ['*********', '*........', '*.#...#..', '*...#....', '*.#....#.', '*********'];
  const rows = ['###########', ...inner.map((row) => `#${row}#`), '###########'];
  await expect(costOf(picture(rows, { '*': '#e0e' }))).rejects.toThrow(/--start/);
});

test('a broad patch that the drawn solution goes round is asked about', async () => {
  const rows = [
    '##############',
    '#************#',
    '#*.#..oooo.#*#',
    '#*....oooo..*#',
    '#*#.#.oooo.#*#',
    '#a....oooo..b#',
    '#..#..oooo#..#',
    '##############',
  ];
  const png = picture(rows, { ...MARKS, '*': '#ff0', o: '#80f' });
  await expect(costOf(png)).rejects.toThrow('--floor paint or --wall paint');
  expect(await costOf(png, { floor: 'paint' })).toBe(11);
});

test('a trail over a dark floor shows that the light tiles beside it are the walls', async () => {
  const maze = generate({ width: 12, height: 9, seed: 'trail', loops: 40 });
  const { path, cost } = solve(maze);
  const rows = rowsOf(maze, '.', '#');
  for (const [i, { x, y }] of path.entries()) rows[y][x] = i === 0 ? 'a' : i === cost ? 'b' : '*';
  const inner = rows.slice(1, -1).map((row) => row.slice(1, -1).join(''));
  const whole = sharp(await picture(inner, { ...MARKS, '*': '#00f' })).extract({
    left: 60,
    top: 60,
    width: SIDE * inner[0].length,
    height: SIDE * inner.length,
  });
  const { notes } = await load(await whole.png().toBuffer());
  expect(notes[0]).toContain('light is wall');
});

test('a trail shows which tone is the floor, though some walls are thick', async () => {
  const rows = [
    '#################',
    '#a********#*****#',
    '#########*#*#.#*#',
    '#.#......***#.#*#',
    '###.#####.#.#.#*#',
    '#...#..#..#.#.#*#',
    '#.#####.#######*#',
    '#...#.#.#.....#*#',
    '#.###.#.#####.#*#',
    '#.....#.......#*#',
    '#####.#####.###*#',
    '#.....#.#...#..*#',
    '#.#####.#####.#*#',
    '#.#.....#.....#*#',
    '#.###.#####.###*#',
    '#.#.........#..b#',
    '#################',
  ];
  const colours = { ...MARKS, '#': '#00f', '.': '#000', '*': '#ff0' };
  const whole = sharp(await picture(rows, colours)).extract({
    left: 60,
    top: 60,
    width: 340,
    height: 340,
  });
  expect(await costOf(whole.png().toBuffer())).toBe(32);
});

test('two dots of one colour side by side are one end', async () => {
  const dots = [90, 110].map((x) => `<circle cx="${x}" cy="90" r="5" fill="red"/>`);
  const { maze } = await load(await picture(swap(MAZE, { a: '#' }), {}, '#fff', dots.join('')));
  expect([maze.start, maze.goal]).toContainEqual({ x: 3, y: 10 });
});

test('a frame with two openings is no maze', async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="440" height="440"><rect width="440" height="440" fill="#fff"/><g fill="none" stroke="#000" stroke-width="3"><circle cx="220" cy="220" r="200" stroke-dasharray="608 20"/></g><circle cx="220" cy="220" r="180"/></svg>`;
  const png = sharp(Buffer.from(svg)).png().toBuffer();
  await expect(costOf(png, { wall: 'dark' })).rejects.toThrow('no maze');
});

test('a maze of single pixels is not read on a coarser grid that loses some of them', async () => {
  const rows = [
    '############',
    '#a##.##.##.#',
    '#.##.#####.#',
    '#.##.#####.#',
    '#..........#',
    '#######..###',
    '#######..###',
    '#..........#',
    '####.##.##.#',
    '####.##.##.#',
    '#.......##b#',
    '############',
  ];
  const tiny = sharp(await picture(rows, MARKS))
    .extract({ left: 60, top: 60, width: 240, height: 240 })
    .resize(12, 12, { kernel: 'nearest' });
  expect(await costOf(tiny.png().toBuffer())).toBe(18);
});

test('a mark at the centre may be the goal, so two gaps are not taken for the ends', async () => {
  const star = '<circle cx="210" cy="170" r="7" fill="orange"/>';
  await expect(costOf(picture(MAZE, {}, '#fff', star))).rejects.toThrow('--start');
});

test.each([
  ['pale walls on a pale floor', '#eee', '#add8e6', '#602080', /no maze.*crop/],
  ['dark walls on a black floor', '#444', '#000', '#eee', /Give them in tiles.*--start/],
])(
  '%s are refused in a wide margin of another colour, and read without it',
  async (_, wall, floor, paper, advice) => {
    const colours = { ...MARKS, '#': wall, X: wall, '.': floor };
    const margin = { top: 150, left: 150, right: 150, bottom: 150, background: paper };
    const png = sharp(await picture(MAZE, colours, paper))
      .extend(margin)
      .png()
      .toBuffer();
    await expect(costOf(png)).rejects.toThrow(advice);
    expect(await costOf(cropToMaze(png, 150))).toBe(COST);
  },
);

test('an open board in a margin is not called blocked, as its outer rows cannot be seen', async () => {
  const rows = ['..........', 'a..#....#.', '...#.#....', '.#.#..#...', '...#....#b', '.#.#.#....'];
  const png = sharp(await picture(rows, MARKS)).extend({ top: 7, left: 9, background: '#fff' });
  await expect(costOf(png.png().toBuffer())).rejects.toThrow('no way through');
});

test('half a block is no letter', async () => {
  const halves = '<path d="M80 80h20v10h-20zM320 250h20v10h-20z"/>';
  const closed = swap(MAZE, { a: '#', b: '#' });
  await expect(costOf(picture(closed, {}, '#fff', halves))).rejects.toThrow('--start');
});

test('the way past a letter is no crack, though the maze has a longer way', async () => {
  const rows = swap(MAZE, { X: '.' });
  const letter = '<rect x="266" y="125" width="8" height="10"/>';
  const stepsIn = async (extra: string) =>
    solve((await load(await picture(rows, {}, '#fff', extra), { pixels: true })).maze).steps!;
  expect(await stepsIn(letter)).toBeLessThan(1.1 * (await stepsIn('')));
});

test('a dashed wall is no writing', async () => {
  const dashes = '<path d="M270 122v17" stroke="#000" stroke-width="4" stroke-dasharray="4 2"/>';
  const png = await picture(swap(MAZE, { X: '.' }), {}, '#fff', dashes);
  const { maze, pixels } = await load(png, { pixels: true });
  expect(solve(maze).steps! / pixels!.passage).toBeGreaterThan(0.8 * COST);
});

describe('between thin walls', () => {
  const CELL = 40;
  const closed = rowsOf(generate({ width: 9, height: 9, seed: 'thin' }), '#', '.');
  const withTiles = (changes: [x: number, y: number, symbol: string][]) => {
    const rows = closed.map((row) => [...row]);
    for (const [x, y, symbol] of changes) rows[y][x] = symbol;
    return rows;
  };
  const at = (tile: number) => 30 + (tile * CELL) / 2;
  const answer = (rows: string[][]) => solve(parseMaze(rows.map((row) => row.join('')).join('\n')));

  function lines(rows: string[][], extra = '', { paper = '#fff', pen = 4 } = {}) {
    const strokes = rows.flatMap((row, y) =>
      row.map((symbol, x) => {
        if (symbol !== '#' || (x + y) % 2 === 0) return '';
        return x % 2 ? `M${at(x - 1)} ${at(y)}h${CELL}` : `M${at(x)} ${at(y - 1)}v${CELL}`;
      }),
    );
    const [side, inner] = [at(closed.length - 1) + 30, 9 * CELL + pen];
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"><rect width="100%" height="100%" fill="${paper}"/><rect x="${30 - pen / 2}" y="${30 - pen / 2}" width="${inner}" height="${inner}" fill="#fff"/>${extra}<path d="${strokes.join('')}" stroke="#000" stroke-width="${pen}" stroke-linecap="square"/></svg>`;
    return sharp(Buffer.from(svg)).png().toBuffer();
  }
  const ROOM = [7, 8, 9, 10, 11].flatMap((x) =>
    [7, 8, 9, 10, 11].map((y): [number, number, string] => [x, y, '.']),
  );
  const CORNERS = withTiles([
    [1, 1, 'S'],
    [17, 17, 'G'],
  ]);

  test('gaps may lead into a dark margin', async () => {
    const rows = withTiles([
      [5, 0, 'S'],
      [13, 18, 'G'],
    ]);
    expect(await costOf(lines(rows, '', { paper: '#222' }))).toBe(answer(rows).cost);
  });

  test('the corners of a closed maze that is slightly tilted are no gaps', async () => {
    for (const angle of [0.2, 0.3, 0.4, 0.6, 0.9, 1.2, 1.5, 1.8]) {
      const tilted = sharp(await lines(closed)).rotate(angle, { background: '#fff' });
      await expect(load(await tilted.toBuffer())).rejects.toThrow(/--start/);
    }
  });

  test('dots in ink are the ends, though a pale smudge joins them to the walls', async () => {
    const dots = [1, 17].map(
      (tile) =>
        `<circle cx="${at(tile)}" cy="${at(tile)}" r="${CELL / 2}" fill="#ddd"/><circle cx="${at(tile)}" cy="${at(tile)}" r="${CELL / 2 - 5}"/>`,
    );
    expect(await costOf(lines(closed, dots.join('')))).toBe(answer(CORNERS).cost);
  });

  test('words in the ink of the walls are the ends', async () => {
    const rows = withTiles([
      [2, 1, '.'],
      [16, 17, '.'],
    ]);
    const word = (x: number, y: number) =>
      [-16, -4, 8].map((dx) => `M${at(x) + dx} ${at(y) - 6}h8v12h-8z`).join('');
    const extra = `<path d="${word(2, 1)}${word(16, 17)}" fill="none" stroke="#000" stroke-width="2"/>`;
    const { maze } = await load(await lines(rows, extra));
    expect([maze.start, maze.goal]).toEqual([
      { x: 2, y: 1 },
      { x: 16, y: 17 },
    ]);
  });

  test('a loop round a wall at the centre is no room', async () => {
    const bar = [8, 9, 10].map((x): [number, number, string] => [x, 8, '#']);
    const png = lines(withTiles([[5, 0, '.'], ...ROOM, ...bar, [10, 9, '#'], [10, 10, '#']]));
    await expect(costOf(png)).rejects.toThrow(/--start/);
    const tilted = sharp(await png).rotate(20, { background: '#fff' });
    await expect(costOf(tilted.toBuffer())).rejects.toThrow(/--start/);
  });

  test('a short wall that stands free in a tilted maze is no mark', async () => {
    const rows = withTiles([[5, 0, '.'], ...ROOM, [9, 8, '#']]);
    const tilted = sharp(await lines(rows, '', { pen: 2 })).rotate(2, { background: '#fff' });
    await expect(load(await tilted.toBuffer())).rejects.toThrow(/--start/);
  });

  test('one gap leads to a room at the centre', async () => {
    const { maze } = await load(await lines(withTiles([[5, 0, '.'], ...ROOM])));
    expect([maze.start, maze.goal]).toEqual([
      { x: 5, y: 0 },
      { x: 9, y: 9 },
    ]);
  });

  test('a room at the centre is no goal if there is another as large', async () => {
    const other = ROOM.map(([x, y]): [number, number, string] => [x + 6, y + 6, '.']);
    const png = lines(withTiles([[5, 0, '.'], ...ROOM, ...other]));
    await expect(costOf(png)).rejects.toThrow(/--start/);
  });

  test('a smudge at one of many holes in the outer wall is no end', async () => {
    const holes = [1, 5, 9, 13, 17].map((y): [number, number, string] => [18, y, '.']);
    const extra = `<circle cx="${at(1)}" cy="${at(1)}" r="9" fill="red"/><path d="M${at(18) - 2} ${at(17) + 6}h4v14h-4z"/>`;
    await expect(costOf(lines(withTiles(holes), extra))).rejects.toThrow(/--start/);
  });

  test('a word at the centre that falls into several marks has the ends asked for', async () => {
    const word = [-22, 10].map(
      (dx) => `<rect x="${at(9) + dx}" y="${at(9) - 5}" width="12" height="10" fill="#09c"/>`,
    );
    const png = await lines(
      withTiles([[5, 0, '.'], ...ROOM]),
      word.join('') + `<circle cx="${at(5)}" cy="12" r="8" fill="#e0e"/>`,
    );
    await expect(load(png, { pixels: true })).rejects.toThrow(
      /no start and goal.*--pixels --start/,
    );
  });

  test('an outer wall that is out of focus is a wall still', async () => {
    const rows = withTiles([[9, 18, '.']]).with(
      0,
      closed[0].map(() => '.'),
    );
    const top = `<filter id="f" filterUnits="userSpaceOnUse"><feGaussianBlur stdDeviation="2.2"/></filter><path d="M${at(0)} ${at(0)}H${at(4)}M${at(6)} ${at(0)}H${at(18)}" stroke="#000" stroke-width="2.6" filter="url(#f)"/>`;
    const ends = withTiles([
      [5, 0, 'S'],
      [9, 18, 'G'],
    ]);
    expect(await costOf(lines(rows, top))).toBe(answer(ends).cost);
  });

  test('a trail of dots gives its ends', async () => {
    const { path, cost } = answer(CORNERS);
    const cells = path.filter(({ x, y }) => x % 2 && y % 2);
    const dots = cells.map(({ x, y }) => `<circle cx="${at(x)}" cy="${at(y)}" r="7" fill="red"/>`);
    expect(await costOf(lines(closed, dots.join('')))).toBe(cost);
  });

  test('the outline of a mark is no wall', async () => {
    const dots = [1, 17].map(
      (tile) =>
        `<circle cx="${at(tile)}" cy="${at(tile)}" r="11" fill="${tile > 1 ? 'red' : 'blue'}" stroke="#000" stroke-width="3"/>`,
    );
    const { maze } = await load(await lines(closed, dots.join('')), { pixels: true });
    expect(solve(maze).found).toBe(true);
  });

  test('dots in ink are the ends, though the outer wall is thicker than the others', async () => {
    const dots = [1, 17].map((tile) => `<circle cx="${at(tile)}" cy="${at(tile)}" r="9"/>`);
    const frame = `<rect x="30" y="30" width="360" height="360" fill="none" stroke="#000" stroke-width="13"/>`;
    expect(await costOf(lines(closed, dots.join('') + frame))).toBe(answer(CORNERS).cost);
  });

  test('the ends are asked for among four marks, though a dashed solution joins two', async () => {
    const { path, cost } = answer(CORNERS);
    const points = path.map(({ x, y }) => `${at(x)},${at(y)}`).join(' ');
    const line = `<polyline points="${points}" fill="none" stroke="#e0e" stroke-width="4" stroke-dasharray="14 8"/>`;
    const onPath = (x: number, y: number) => path.some((step) => step.x === x && step.y === y);
    const others = [3, 7, 11, 15].flatMap((x) =>
      [3, 15].flatMap((y) => (onPath(x, y) ? [] : { x, y })),
    );
    const dots = [path[0], path.at(-1)!, ...others.slice(0, 2)].map(
      ({ x, y }, i) =>
        `<circle cx="${at(x)}" cy="${at(y)}" r="9" fill="${i % 2 ? 'orange' : 'blue'}"/>`,
    );
    await expectEndsAsked(lines(closed, line + dots.join('')), [1, 1, 17, 17], cost);
  });

  test('a drawn solution does not stand in for an outer wall that is missing', async () => {
    const open = closed.map((row, y) =>
      row.map((symbol, x) => (x === 18 || y === 18 ? '.' : symbol)),
    );
    const points = answer(CORNERS).path.map(({ x, y }) => `${at(x)},${at(y)}`);
    const line = `<polyline points="${points.join(' ')}" fill="none" stroke="red" stroke-width="2"/>`;
    const notes = await load(await lines(open, line)).then(({ notes }) => notes.join(), String);
    expect(notes).not.toContain('the gap');
  });

  test('a solution that is drawn over a wall does not open it', async () => {
    const { path, cost } = answer(CORNERS);
    const rows = withTiles([
      [1, 0, '.'],
      [17, 18, '.'],
    ]);
    // A wall between two cells of the path, which the picture shows only as paint.
    const [{ x, y }] = path.flatMap((a) =>
      path.flatMap((b) => {
        const between = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
        const areBeside = a.x % 2 && a.y % 2 && Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 2;
        return areBeside && closed[between.y]?.[between.x] === '#' && b.x % 2 ? [between] : [];
      }),
    );
    rows[y][x] = '.';
    const stroke = x % 2 ? `M${at(x - 1)} ${at(y)}h${CELL}` : `M${at(x)} ${at(y - 1)}v${CELL}`;
    const points = path.map(({ x, y }) => `${at(x)},${at(y)}`).join(' ');
    const line = `<g fill="none" stroke="red" stroke-width="6"><polyline points="${points}"/><path d="${stroke}"/></g>`;
    expect([cost! + 2, 'asked']).toContain(await costOf(lines(rows, line)).catch(() => 'asked'));
  });

  test('a solution is no wall, though it branches off grey lines that are taken for them', async () => {
    const rows = withTiles([
      [1, 0, 'S'],
      [17, 18, 'G'],
    ]);
    const { path } = answer(rows);
    const isOnPath = (x: number, y: number) => path.some((it) => it.x === x && it.y === y);
    const explored = rows.flatMap((row, y) =>
      row.flatMap((symbol, x) => {
        if (symbol !== '.' || (x + y) % 2 === 0 || isOnPath(x, y)) return [];
        return x % 2 ? `M${at(x)} ${at(y - 1)}v${CELL}` : `M${at(x - 1)} ${at(y)}h${CELL}`;
      }),
    );
    const points = path.slice(1, -1).map(({ x, y }) => `${at(x)},${at(y)}`);
    const search = `<g fill="none" stroke-width="4" stroke-linecap="square"><path d="${explored.join('')}" stroke="#444"/><polyline points="${points.join(' ')}" stroke="red"/></g>`;
    const cost = await costOf(lines(rows, search)).catch(() => 0);
    expect(cost).toBeLessThanOrEqual(2 * path.length);
  });

  test('a solution beside the grey of a window has its ends asked for, and is not cut short', async () => {
    const rows = closed.map((row) =>
      row.map((symbol, x) =>
        x === 17 && symbol === '#' && row !== closed[0] && row !== closed[18] ? '.' : symbol,
      ),
    );
    const ends = rows.map((row) => [...row]);
    [ends[1][1], ends[17][17]] = ['S', 'G'];
    const { path, cost } = answer(ends);
    const points = path.map(({ x, y }) => `${at(x)},${at(y)}`).join(' ');
    const line = `<polyline points="${points}" fill="none" stroke="red" stroke-width="3"/>`;
    const shade = `<rect x="${at(17) + 8}" y="${at(0)}" width="10" height="${9 * CELL}" fill="#aaa"/>`;
    await expectEndsAsked(lines(rows, shade + line), [1, 1, 17, 17], cost);
  });

  test('the two commonest colours may be a window and a floor, and not the walls', async () => {
    const floor = `<rect x="20" y="20" width="380" height="380" fill="#666"/>`;
    const dots = [1, 17].map(
      (tile) => `<circle cx="${at(tile)}" cy="${at(tile)}" r="9" fill="red"/>`,
    );
    const window = sharp(await lines(closed, floor + dots.join(''), { pen: 2 })).extend({
      right: 300,
      bottom: 200,
      background: '#fff',
    });
    expect(await costOf(window.png().toBuffer())).toBe(answer(CORNERS).cost);
  });

  test('a floor of a third colour is no mark', async () => {
    const rows = withTiles([
      [5, 0, 'S'],
      [13, 18, 'G'],
    ]);
    const floor = '<rect x="29" y="29" width="362" height="362" fill="#999"/>';
    const sheet = sharp(await lines(rows, floor, { pen: 2 })).extend({
      top: 200,
      left: 200,
      right: 200,
      bottom: 200,
      background: '#fff',
    });
    const png = sharp(await sheet.png().toBuffer())
      .negate({ alpha: false })
      .png()
      .toBuffer();
    expect(await costOf(png)).toBe(answer(rows).cost);
  });

  test('two coloured words are the ends', async () => {
    // Six thin letters each, drawn as strokes so that no font is needed.
    const word = (tile: number) =>
      `<path d="M${at(tile) - 12} ${at(tile) - 4}${'v8m5 -8'.repeat(6)}" fill="none" stroke="#d00" stroke-width="2"/>`;
    expect(await costOf(lines(closed, word(1) + word(17)))).toBe(answer(CORNERS).cost);
  });

  test('a JPEG keeps the wall beside a coloured cell', async () => {
    const x = closed[17].findIndex((symbol, x) => x > 0 && symbol === '#') - 1;
    const cell = (x: number, fill: string) =>
      `<rect x="${at(x - 1)}" y="${at(16)}" width="${CELL}" height="${CELL}" fill="${fill}"/>`;
    const png = await lines(closed, cell(x, '#00f') + cell(x + 4, 'red'), { pen: 1 });
    const jpeg = sharp(png).resize(575).jpeg({ quality: 85 }).toBuffer();
    expect(await costOf(jpeg)).toBe(
      answer(
        withTiles([
          [x, 17, 'S'],
          [x + 4, 17, 'G'],
        ]),
      ).cost,
    );
  });
});

describe('at a pixel a tile', () => {
  const COLOURS = { '#': [0, 0, 0], '.': [255, 255, 255], a: [63, 81, 181], b: [233, 30, 99] };
  const tiny = (rows: string[]) =>
    sharp(Buffer.from([...rows.join('')].flatMap((symbol) => COLOURS[symbol as 'a'])), {
      raw: { width: rows[0].length, height: rows.length, channels: 3 },
    })
      .png()
      .toBuffer();

  test('a spiral that leads to its centre in either tone is asked about', async () => {
    const rows = [
      'a.........',
      '#########.',
      '........#.',
      '.######.#.',
      '.#...##.#.',
      '.#.#.b#.#.',
      '.#.####.#.',
      '.#......#.',
      '.########.',
      '..........',
    ];
    await expect(costOf(tiny(rows))).rejects.toThrow('--wall dark or --wall light');
  });

  test('a dull pixel in a wide room is a mark', async () => {
    const rows = [
      '###############',
      '#.....#.......#',
      '#.a...#.....b.#',
      '#.....#.......#',
      ...Array(5).fill('#.............#'),
      '###############',
    ];
    expect(await costOf(tiny(rows))).toBe(14);
  });

  test('the ends are asked for if the way between two gaps is short', async () => {
    const rows = [
      '#########.###########',
      '#...#...#.....#.....#',
      '#.#.#.#.#.###.#.###.#',
      '#.#...#.....#...#...#',
      '#########.###########',
    ];
    await expectEndsAsked(tiny(rows), [9, 0, 9, 4], 4);
  });
});

test('a third mark among obstacles is not passed over', async () => {
  const dots = [
    [50, 140, '#0c0'],
    [310, 50, '#0c0'],
    [290, 295, 'red'],
  ].map(([x, y, fill]) => `<circle cx="${x}" cy="${y}" r="7" fill="${fill}"/>`);
  const blocks =
    'M0 10H55L115 70V130L0 55zM130 0h60v35h-60zM215 35h45v40h25v45h-70zM310 70h60v40h-60zM150 100L235 175L205 200L152 150zM0 145h35v25h-35zM75 150h30v35h-30zM0 185L65 200V270H115V225H165V320H0zM200 255h50v40h-50zM290 150H335V205L370 215V370H300V225H222zM200 330h75v40h-75z';
  const field = `<svg xmlns="http://www.w3.org/2000/svg" width="370" height="370"><rect width="370" height="370" fill="#fff"/>${dots.join('')}<path d="${blocks}"/></svg>`;
  await expect(costOf(sharp(Buffer.from(field)).png().toBuffer())).rejects.toThrow('--start');
});

describe('a sketch in thin dark lines', () => {
  const sketch = (shapes: string, paper = '#fff') =>
    sharp(
      Buffer.from(
        `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300"><rect width="300" height="300" fill="${paper}"/><g fill="none" stroke="#000">${shapes}</g></svg>`,
      ),
    )
      .png()
      .toBuffer();

  test('is no passage from edge to edge', async () => {
    const fish =
      '<path stroke-width="9" fill="#999" d="M0 150Q90 20 230 110L300 140M230 110Q250 200 150 195Q60 200 0 150M90 75Q60 10 110 15Q150 20 140 80M150 195l40 30l20 -45M60 140l30 25M100 110l25 10"/>';
    await expect(costOf(sketch(fish))).rejects.toThrow();
  });
});
