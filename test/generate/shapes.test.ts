import fc from 'fast-check';
import { PNG } from 'pngjs';
import { generate, solve } from '../../src';
import { build, recipeFrom, storedRecipe } from '../../src/generate/generate';
import { GENERATOR_NAMES } from '../../src/generate/generators';
import { GRADE_NAMES } from '../../src/generate/grades';
import { readOutline, writeOutline } from '../../src/generate/outline';
import { SHAPE_NAMES, SHAPES } from '../../src/generate/shapes';
import { outlineOf } from '../../src/generate/silhouette';
import { finish } from '../../src/maze/work';
import { cli, fileWith } from '../support/files';
import { cellRows, deadEnds, expectCarvedAlike, expectSound, make } from './support';

type Colour = number[];
const [BLACK, WHITE, CLEAR] = [
  [0, 0, 0, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];

function picture(width: number, height: number, colourAt: (x: number, y: number) => Colour) {
  const data = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++)
    data.set(colourAt(pixel % width, Math.floor(pixel / width)), 4 * pixel);
  return { width, height, data };
}

/** A picture of some rows of `#` and `.`, ten pixels to each, with a margin. */
function drawn(rows: string[], ink = BLACK, paper = WHITE) {
  return picture(10 * rows[0].length + 50, 10 * rows.length + 30, (x, y) =>
    rows[Math.floor(y / 10) - 1]?.[Math.floor(x / 10) - 3] === '#' ? ink : paper,
  );
}

const cellsOf = (pixels: ReturnType<typeof picture>, width: number, height: number) =>
  cellRows(make({ width, height, outline: outlineOf(pixels) }));

describe.each(SHAPE_NAMES)('a %s', (shape) => {
  test.each(GENERATOR_NAMES)('is perfect with %s', (generator) => {
    const side = fc.integer({ min: SHAPES[shape].minSide, max: 22 });
    fc.assert(
      fc.property(side, side, fc.string(), (width, height, seed) => {
        const maze = generate({ shape, generator, width, height, seed });
        expect([maze.width, maze.height]).toEqual([2 * width + 1, 2 * height + 1]);
        expect(expectSound(maze)).toBe(0);
      }),
      { numRuns: 3 },
    );
  });

  test('is symmetrical and has its ends far apart at every size', () => {
    for (let height = SHAPES[shape].minSide; height <= 30; height++) {
      for (const width of [height, height + 1, 2 * height]) {
        const maze = generate({ shape, width, height, seed: 1 });
        const rows = cellRows(maze).filter((row) => row.includes('#'));
        const left = Math.min(...rows.map((row) => row.indexOf('#')));
        const right = Math.max(...rows.map((row) => row.lastIndexOf('#')));
        const cut = rows.map((row) => row.slice(left, right + 1));
        expect(cut.map((row) => [...row].reverse().join(''))).toEqual(cut);
        expect(rows.length).toBeGreaterThanOrEqual(height - 1);
        const apart = Math.hypot(maze.start.x - maze.goal.x, maze.start.y - maze.goal.y) / 2;
        expect(apart).toBeGreaterThanOrEqual(0.85 * (right - left));
      }
    }
  });

  test('keeps its loops and mud inside it', () => {
    const [plain, maze] = [0, 100].map((share) =>
      generate({ shape, seed: 1, loops: share, mud: share }),
    );
    expect(expectSound(maze)).toBeGreaterThan(3);
    expect(cellRows(maze)).toEqual(cellRows(plain));
    expect(deadEnds(maze)).toBeLessThan(deadEnds(plain) / 2);
  });

  test('says how much room it needs', () => {
    const { minSide: least } = SHAPES[shape];
    expect(() => generate({ shape, width: 40, height: least - 1 })).toThrow(
      `too small to show a ${shape}. It needs a width of ${least} and a height of ${least}.`,
    );
  });
});

test('the shapes at the default size', () => {
  const shapes = SHAPE_NAMES.map((shape) => cellRows(generate({ shape })));
  const rows = shapes[0].map((_, row) => shapes.map((cells) => cells[row]).join(' '));
  expect(`\n${rows.join('\n')}\n`).toMatchInlineSnapshot(`
   "
   ....####...####.... .......####........ ........##......... .........#.........
   ...######.######... .....########...... .......####........ ........###........
   ...#############... .....########...... ......######....... ........###........
   ...#############... ....##########..... .....########...... ...#############...
   ...#############... ....##########..... ....##########..... ....###########....
   ....###########.... ....##########..... ....##########..... ......#######......
   .....#########..... ....##########..... .....########...... ......#######......
   ......#######...... .....########...... ......######....... ......#######......
   .......#####....... .....########...... .......####........ .....####.####.....
   .........#......... .......####........ ........##......... .....##.....##.....
   "
  `);
});

test('a small star has a pointed head, but a stored recipe keeps the star that it had', () => {
  const options = { shape: 'star', width: 7, height: 7, seed: '1' };
  const headOf = (stored: object) => cellRows(finish(build(storedRecipe(stored)))).slice(0, 3);
  expect(headOf(recipeFrom(options))).toEqual(['...#...', '..###..', '#######']);
  expect(headOf(options)).toEqual(['...#...', '...#...', '#######']);
});

test.each(GENERATOR_NAMES)('%s carves a shape alike a step at a time', (generator) =>
  expectCarvedAlike({ shape: 'star', generator, seed: 'steps' }),
);

describe('a picture', () => {
  const ELL = ['##...', '##...', '##...', '#####', '#####'];

  test.each([
    ['black on white', BLACK, WHITE],
    ['black on a clear ground', BLACK, CLEAR],
    ['white on a clear ground', WHITE, CLEAR],
    ['yellow on white', [255, 230, 0, 255], WHITE],
    ['black on dark grey', BLACK, [90, 90, 90, 255]],
  ])('%s gives its figure, without the margins', (_, ink, paper) =>
    expect(cellsOf(drawn(ELL, ink, paper), 5, 5)).toEqual(ELL),
  );

  test('keeps its proportions and its holes, in the middle of the size', () =>
    expect(cellsOf(drawn(['#####', '#...#', '#####']), 5, 5)).toEqual([
      '.....',
      '#####',
      '#...#',
      '#####',
      '.....',
    ]));

  test('is not stretched by dust', () => {
    const dusty = drawn(ELL);
    dusty.data.set(BLACK, 0);
    expect(cellsOf(dusty, 5, 5)).toEqual(ELL);
  });

  test('in pieces is bridged at the narrowest gaps', () =>
    expect(cellsOf(drawn(['##....##', '###..###', '##....##']), 8, 3)).toEqual([
      '##....##',
      '########',
      '##....##',
    ]));

  test('keeps a thin line as a corridor', () => {
    const kite = picture(700, 300, (x, y) => (x < 300 || y === 150 ? BLACK : WHITE));
    expect(cellsOf(kite, 7, 3)).toEqual(['###....', '#######', '###....']);
  });

  test('of thin lines alone has what they enclose filled', () => {
    const frame = picture(600, 300, (x, y) => (x % 599 === 0 || y % 299 === 0 ? BLACK : WHITE));
    expect(cellsOf(frame, 6, 3)).toEqual(['######', '######', '######']);
  });

  test('of two far specks is the corridor between them', () => {
    const specks = picture(600, 600, (x, y) => (x === y && x % 599 === 0 ? BLACK : WHITE));
    expect(cellsOf(specks, 5, 5).join('').replaceAll('.', '')).toHaveLength(9);
  });

  test.each(GENERATOR_NAMES)('that fills one cell is that cell with %s', (generator) => {
    const maze = make({ outline: '5x5:MBM', width: 5, height: 5, generator, difficulty: 'hard' });
    expect([expectSound(maze), maze.start]).toEqual([0, { x: 5, y: 5 }]);
  });

  test('that is all dark is a rectangle, and one that is all light or clear is refused', () => {
    const plain = (colour: Colour) => picture(50, 30, () => colour);
    expect(cellsOf(plain(BLACK), 5, 3)).toEqual(['#####', '#####', '#####']);
    const grainy = picture(50, 30, (x) => [240 + (x % 9), 245, 245, 255]);
    for (const pixels of [plain(WHITE), plain(CLEAR), grainy])
      expect(() => outlineOf(pixels)).toThrow('no dark part');
  });

  test('too small to show names a size that does', () => {
    const side = fc.integer({ min: 1, max: 256 });
    fc.assert(
      fc.property(side, side, (across, down) => {
        const dots = new Uint8Array(across * down).fill(1);
        const outline = writeOutline({ width: across, height: down, dots });
        let advice: number[] = [];
        try {
          make({ outline, width: 4, height: 4 });
        } catch (error) {
          advice = String(error).match(/\d+/g)!.map(Number);
        }
        expect(advice).toHaveLength(2);
        expect(expectSound(make({ outline, width: advice[0], height: advice[1] }))).toBe(0);
      }),
      { numRuns: 40 },
    );
  });

  test('of any dots gives a perfect maze, graded or not', () => {
    const dots = fc.array(fc.constantFrom(0, 0, 1), { minLength: 64, maxLength: 64 });
    const options = fc.record({
      width: fc.integer({ min: 5, max: 16 }),
      height: fc.integer({ min: 5, max: 16 }),
      seed: fc.string(),
      generator: fc.constantFrom(...GENERATOR_NAMES),
      difficulty: fc.constantFrom(undefined, undefined, ...GRADE_NAMES.slice(0, 2)),
    });
    fc.assert(
      fc.property(dots, options, (list, recipe) => {
        const bitmap = { width: 8, height: 8, dots: Uint8Array.from(list).fill(1, 27, 28) };
        const outline = writeOutline(bitmap);
        expect(readOutline(outline)).toEqual(bitmap);
        const maze = make({ ...recipe, outline });
        expect(expectSound(maze)).toBe(0);
        expect(solve(maze).found).toBe(true);
      }),
      { numRuns: 25 },
    );
  });

  test.each(['', '2x2:', '2x2:E', '2x2:AF', '2x2:AD', '0x0:A', '9999x9999:AB', 7])(
    'whose outline is %j is refused',
    (outline) => expect(() => recipeFrom({ outline: outline as string })).toThrow('damaged'),
  );
});

describe('the command', () => {
  const { width, height, data } = drawn(['##...', '#####', '##...']);
  const png = Object.assign(new PNG({ width, height }), { data: Buffer.from(data) });

  test('reads a picture, before or after the name of the command', () => {
    const shape = ['--shape', fileWith(PNG.sync.write(png), 'tee.png')];
    const rest = '--width 5 --height 3 --seed 1 --format json'.split(' ');
    const { status, out } = cli(['generate', ...shape, ...rest]);
    expect(status).toBe(0);
    expect(JSON.parse(out).rows[0]).toBe('#####      ');
    expect(cli([...shape, 'generate', ...rest]).out).toBe(out);
  });
});
