import sharp from 'sharp';
import { FLOOR, generate, MUD, solve, WALL, WATER, type Maze } from '../../src';
import { pngBytes } from '../../src/formats/write/png';
import { withOpenings } from '../../src/generate/openings';
import { tileAt } from '../../src/maze/maze';
import { Random } from '../../src/maze/random';
import { ROUGH } from '../../src/maze/terrain';
import { expectMaze, load } from '../support/pictures';

const random = new Random('sheets');
const board = (width: number, height: number, kinds: number[]): Maze => {
  const tiles = Uint8Array.from({ length: width * height }, () => random.pick(kinds));
  tiles[0] = tiles[tiles.length - 1] = FLOOR;
  const costs = tiles.map((kind) => (kind === ROUGH ? random.pick([2, 4, 9, 11, 12, 255]) : 0));
  const ends = { start: { x: 0, y: 0 }, goal: { x: width - 1, y: height - 1 } };
  return { width, height, tiles, ...ends, ...(tiles.includes(ROUGH) && { costs }) };
};
const muddy = (width: number, height: number) =>
  generate({ width, height, seed: 'a rather long seed', mud: 20, loops: 20 });
const backwards = (maze: Maze) => ({ ...maze, start: maze.goal, goal: maze.start });
const goals = [{ x: 2, y: 1 }, { x: 3, y: 1 }, { x: 3, y: 2 }]; // prettier-ignore
const sheetsOf = (maze: Maze) =>
  [[], solve(maze, { diagonal: true }).path].map((path) =>
    pngBytes(
      maze,
      Int32Array.from(path, (step) => tileAt(maze, step)),
    ),
  );

test.each<[string, Maze]>([
  ['one cell', muddy(1, 1)],
  ['two cells', muddy(2, 1)],
  ['thin walls', muddy(7, 4)],
  ['openings', backwards(withOpenings(muddy(4, 3)))],
  ['openings and small cells', withOpenings(muddy(200, 6))],
  ['openings in a shape', withOpenings(generate({ seed: 1, shape: 'star' }))],
  ['small cells', muddy(200, 6)],
  ['a pixel a tile', muddy(1000, 5)],
  ['a shape', generate({ width: 80, height: 11, seed: 'shape', shape: 'heart' })],
  ['two tiles', board(2, 1, [FLOOR])],
  ['an empty ruled board', board(100, 5, [FLOOR])],
  ['an empty board without rules', board(500, 8, [FLOOR])],
  ['mud and water', board(140, 9, [FLOOR, FLOOR, FLOOR, FLOOR, MUD, MUD, WATER, WALL])],
  ['rough ground', board(6, 4, [FLOOR, ROUGH, ROUGH, MUD])],
  ['several goals', { ...board(5, 4, [FLOOR]), goal: goals[0], goals }],
])('a sheet of %s reads back, with a path and without', async (_, maze) => {
  for (const sheet of sheetsOf(maze)) await expectMaze(sheet, maze);
});

test.each<[string, (image: ReturnType<typeof sharp>) => ReturnType<typeof sharp>]>([
  ['grey', (image) => image.greyscale().png()],
  ['a JPEG', (image) => image.jpeg({ quality: 85 })],
  ['half the size', (image) => image.resize(390).png()],
])('a copy that is %s keeps its mud, and which end is which', async (_, copy) => {
  const maze = backwards(muddy(7, 4));
  for (const sheet of sheetsOf(maze)) await expectMaze(await copy(sharp(sheet)).toBuffer(), maze);
});

test('a small JPEG keeps its mud, though that has tinted the walls', async () => {
  const maze = generate({ width: 19, height: 10, seed: 'x30', mud: 30, loops: 20 });
  const copy = sharp(sheetsOf(maze)[0]).resize(520).jpeg({ quality: 70 });
  expect(solve((await load(await copy.toBuffer())).maze).cost).toBe(solve(maze).cost);
});

test('a copy with too little detail for a grid is not solved without its mud', async () => {
  const maze = generate({ width: 40, height: 25, seed: 'x20', mud: 20, loops: 20 });
  const copy = await sharp(sheetsOf(maze)[0]).resize(600).toBuffer();
  await expect(load(copy)).rejects.toThrow('original PNG');
});

test('the soft edge of a small badge is no water', async () => {
  const maze = generate({ width: 30, height: 30, seed: 'x0', loops: 20 });
  await expectMaze(await sharp(sheetsOf(maze)[0]).resize(450).toBuffer(), maze);
});

test('two tiles of mud in a copy of a board are not its ends', async () => {
  const maze = board(5, 5, [FLOOR]);
  for (const tile of [7, 8, 10, 15, 19]) maze.tiles[tile] = WALL;
  for (const tile of [3, 11]) maze.tiles[tile] = MUD;
  await expectMaze(await sharp(sheetsOf(maze)[0]).jpeg({ quality: 85 }).toBuffer(), maze);
});

test('a copy that has lost the costs of its ground gets no answer', async () => {
  const [sheet] = sheetsOf(board(5, 4, [ROUGH, ROUGH, FLOOR, WALL]));
  await expect(load(await sharp(sheet).jpeg().toBuffer())).rejects.toThrow(/detail|picture/);
});
