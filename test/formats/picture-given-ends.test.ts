// A refusal advises --pixels with --start and --goal, so that must lead to the right answer.
import sharp from 'sharp';
import { solve, type Position } from '../../src';
import { pathInPixels } from '../../src/formats/picture/pixels/answer';
import { tileAt } from '../../src/maze/maze';
import { load } from '../support/pictures';

const SIDE = 60;
/** In cells. The way from the top left to the bottom right runs to and fro. */
const INNER = 'M0 1h4M1 2h4M0 3h4M1 4h4M2 0v0.01M3 4v0.01';
const OUTER = 'M0 0h5v5h-5z';
const at = (x: number, y: number) => ({
  x: Math.round(SIDE * (x + 1)),
  y: Math.round(SIDE * (y + 1)),
});
const lines = (path: string, colour = '#000', width = 4) =>
  `<path d="${path}" transform="translate(${SIDE} ${SIDE}) scale(${SIDE})" fill="none" stroke="${colour}" stroke-width="${width / SIDE}" stroke-linecap="square"/>`;
const dot = ({ x, y }: Position, radius: number, style = '') =>
  `<circle cx="${x}" cy="${y}" r="${radius}" ${style}/>`;
const picture = (...shapes: string[]) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${7 * SIDE}" height="${7 * SIDE}"><rect width="100%" height="100%" fill="#fff"/>${shapes.join('')}</svg>`,
    ),
  )
    .png()
    .toBuffer();

const [START, GOAL] = [at(0.5, 0.5), at(4.5, 4.5)];

/** The way from end to end, in pixels. */
async function wayIn(png: Promise<Buffer>, start = START, goal = GOAL, options = {}) {
  const { maze, pixels } = await load(await png, { pixels: true, start, goal, ...options });
  const tiles = Int32Array.from(solve(maze).path, (step) => tileAt(maze, step));
  const way = pathInPixels(pixels!, tiles, false);
  expect([way[0], way.at(-1)]).toEqual([start, goal]);
  return way;
}

/** In which halves of the maze a way crosses the four lines of inner walls. */
const crossings = (way: Position[]) =>
  [1, 2, 3, 4].map((row) => {
    const { x } = way.find(({ y }) => y === at(0, row).y)!;
    return x > at(4, 0).x ? 'right' : x < at(1, 0).x ? 'left' : 'through the wall';
  });
const TO_AND_FRO = ['right', 'left', 'right', 'left'];

test.each([
  ['a dot', (end: Position) => dot(end, 14)],
  ['a ring', (end: Position) => dot(end, 14, 'fill="none" stroke="#000" stroke-width="4"')],
])('an end may be given on %s in the ink of the walls', async (_, draw) => {
  const png = picture(lines(OUTER + INNER), draw(START), draw(GOAL));
  expect(crossings(await wayIn(png))).toEqual(TO_AND_FRO);
});

test('an end on a stroke in the ink of the walls is refused, and may be given beside it', async () => {
  const stroke = ({ x, y }: Position) => `<rect x="${x - 2}" y="${y - 10}" width="4" height="20"/>`;
  const png = picture(lines(OUTER + INNER), stroke(START), stroke(GOAL));
  await expect(wayIn(png)).rejects.toThrow(/on a wall or a drawing.*Choose a pixel of the floor/);
  expect(crossings(await wayIn(png, at(0.8, 0.5), at(4.2, 4.5)))).toEqual(TO_AND_FRO);
});

test('an end may be given in a room that is painted', async () => {
  const { x, y } = at(2, 4);
  const room = `<rect x="${x}" y="${y}" width="${3 * SIDE}" height="${SIDE}" fill="#fc3"/>`;
  const png = picture(
    room,
    dot(START, 9, 'fill="red"'),
    dot(at(0.5, 2.5), 9, 'fill="blue"'),
    lines(OUTER + INNER),
  );
  expect(crossings(await wayIn(png))).toEqual(TO_AND_FRO);
});

test('an end inside a drawing that touches a wall has no way out', async () => {
  const drawing = dot(at(0.25, 0.5), 14, 'fill="none" stroke="#000" stroke-width="4"');
  const png = picture(lines(OUTER + INNER), drawing);
  await expect(wayIn(png, at(0.25, 0.5))).rejects.toThrow(/no way through.*rub out/);
});

test('a wall of another colour is not crossed to save a few steps', async () => {
  const png = picture(lines(OUTER + INNER), lines('M2 2v0.6', '#f00'));
  const way = await wayIn(png);
  expect(way.filter(({ x, y }) => x === at(2, 0).x && y > at(0, 2).y && y < at(0, 2.6).y)).toEqual(
    [],
  );
});

test('a lone end is refused on a dot, and beside it the gap is the other', async () => {
  const png = await picture(lines('M4 5h-4v-5h5v5' + INNER), dot(START, 14), dot(at(2.5, 2.5), 6));
  await expect(load(png, { pixels: true, start: START })).rejects.toThrow(
    /on a wall or a drawing.*Choose a pixel of the floor/,
  );
  const { maze, pixels } = await load(png, { pixels: true, start: at(0.9, 0.5) });
  const tiles = Int32Array.from(solve(maze).path, (step) => tileAt(maze, step));
  expect(crossings(pathInPixels(pixels!, tiles, false))).toEqual(TO_AND_FRO);
});

test('a lone end outside the maze stands for the gap, and no line to it crosses the wall', async () => {
  const png = await picture(lines('M1 0h4v5M4 5h-4v-5' + INNER));
  const { maze, pixels } = await load(png, { pixels: true, start: at(-0.4, 0.4) });
  const tiles = Int32Array.from(solve(maze).path, (step) => tileAt(maze, step));
  const way = pathInPixels(pixels!, tiles, false);
  expect(way.filter(({ x }) => x <= at(0, 0).x)).toEqual([]);
  expect(crossings(way)).toEqual(TO_AND_FRO);
});

test('the way to an end beyond the walls is searched, and is no straight line', async () => {
  const goal = at(5.6, 0.5);
  const way = await wayIn(
    picture(lines('M-1 -1h6v4.5M0 1h3M0 1v4M1 2h3M2 3v2')),
    at(4.5, 0.5),
    goal,
  );
  expect(Math.max(...way.map(({ y }) => y))).toBeGreaterThan(at(0, 3.5).y);
});

test('an end beyond the picture is refused, though its edge is floor', () =>
  expect(wayIn(picture(lines('M2 1v3', '#000', 30)), START, at(9, 2))).rejects.toThrow(
    'outside the picture',
  ));

test('a few obstacles need not look like a maze', async () => {
  const way = await wayIn(picture(lines('M2 1v3', '#000', 30)), at(-0.5, 2.5), at(5.5, 2.5));
  expect(
    way.filter(({ x }) => x === at(2, 0).x).map(({ y }) => y < at(0, 1).y || y > at(0, 4).y),
  ).not.toContain(false);
});

test('the passages may run along the edge of the picture', async () => {
  const cropped = sharp(await picture(lines(INNER + 'M2.5 0.5v0.5M2.5 4v0.5')))
    .extract({ left: SIDE, top: SIDE, width: 5 * SIDE, height: 5 * SIDE })
    .png()
    .toBuffer();
  const way = await wayIn(cropped, at(-0.5, -0.5), at(3.5, 3.5));
  expect(crossings(way.map(({ x, y }) => ({ x: x + SIDE, y: y + SIDE })))).toEqual(TO_AND_FRO);
});

test('walls are not crossed where they turn pale', async () => {
  const posts = [1, 2, 3, 4].flatMap((y) => [1, 2, 3, 4].map((x) => dot(at(x, y), 12)));
  const fading =
    '<filter id="f"><feTurbulence baseFrequency="0.2"/><feComposite in2="SourceGraphic" operator="arithmetic" k1="0.2" k3="0.9"/></filter>';
  const png = picture(
    fading,
    `<g filter="url(#f)">${lines(OUTER + INNER, '#999', 12)}</g>`,
    ...posts,
  );
  expect(crossings(await wayIn(png))).toEqual(TO_AND_FRO);
});

describe('a maze with no way through', () => {
  const blocked = lines('M1 0h4v5M4 5h-4v-5M0 3h5' + INNER);
  const turn = (walls: string) =>
    `<g transform="rotate(8 ${3.5 * SIDE} ${3.5 * SIDE})">${walls}</g>`;
  const turned = turn(blocked);
  const sameSide = turn(lines('M0 1v-1h5v5h-5v-2M0 2h5M0 1h4M0 3h4M1 4h4M0 1.9v0.2'));

  test.each([
    ['inside it', blocked, at(4.5, 1.5), at(0.5, 3.5)],
    ['in its gaps', blocked, at(0.5, 0), at(4.5, 5)],
    ['outside it', blocked, at(0.5, -0.7), at(4.5, 5.7)],
    ['near two gaps in one tilted side', sameSide, at(4.8, 0.8), at(4.2, 4.8)],
    ['outside it, and it is tilted', turned, at(0.9, -0.7), at(4.1, 5.7)],
  ])('gets no way round its outside between ends %s', (_, walls, start, goal) =>
    expect(wayIn(picture(walls), start, goal)).rejects.toThrow('no way through'),
  );
});

test('the advice for ends on a line leads along the lines', async () => {
  const png = picture(lines('M0 0h5v2h-4v2h4M2 0v1M3 2v1', '#000', 10));
  const [start, goal] = [at(0, 0), at(5, 4)];
  await expect(wayIn(png, start, goal)).rejects.toThrow(/is on a wall.*--wall light/);
  const way = await wayIn(png, start, goal, { wall: 'light' });
  expect(way.length).toBeGreaterThan(16 * SIDE);
});
