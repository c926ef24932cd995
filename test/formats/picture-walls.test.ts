// Walls that are broken, faded or speckled by the program that drew them, or by the file that holds them.
import sharp from 'sharp';
import { generate, solve, type Position } from '../../src';
import { maskWhere, withoutSlits } from '../../src/formats/mask';
import { positionOf } from '../../src/maze/maze';
import { FLOOR } from '../../src/maze/terrain';
import { expectMaze, load } from '../support/pictures';
import { costOf, fill, floorOf, picture, type Fills } from '../support/tiles';

describe.each(['a', 'b', 'c', 'd'])('in the maze of seed %s', (seed) => {
  const maze = generate({ width: 11, height: 11, seed, generator: 'prim' });
  const { path, cost } = solve(maze);
  const tiles = Array.from(maze.tiles, (_, tile) => positionOf(maze, tile));
  const posts = tiles.filter(({ x, y }) => x % 2 === 0 && y % 2 === 0);
  const marks = [...fill([maze.start], '#0c0'), ...fill([maze.goal], '#e00')];
  const doors = [
    { x: 1, y: 0 },
    { x: 21, y: 22 },
  ];

  test('walls that stop short of their posts are joined', async () => {
    const png = picture(maze, fill([...posts, ...doors], '#fff'), { cell: 22, pen: 3 });
    expect(await costOf(png)).toBe(cost + 2);
  });

  test('a wall without posts is not the outline of the mark beside it', async () => {
    const ends = { ...maze, start: { x: 9, y: 9 }, goal: { x: 15, y: 17 } };
    const square = ({ x, y }: Position, side: number, colour: string) =>
      `<rect x="${(25 * x + 1 - side) / 2}" y="${(25 * y + 1 - side) / 2}" width="${side}" height="${side}" fill="${colour}"/>`;
    const squares = square(ends.start, 24, '#0c0') + square(ends.goal, 24, '#e00');
    const over = posts.map((it) => square(it, 3, '#fff')).join('') + squares;
    await expectMaze(await picture(maze, [], { cell: 24, pen: 1, over }), ends);
  });

  const dot = ({ x, y }: Position, radius: number, stroke = 'none') =>
    `<circle cx="${14 * x + 7}" cy="${14 * y + 7}" r="${radius}" fill="#f39" stroke="${stroke}"/>`;

  test('the outlines of a dotted trail are no walls', async () => {
    const over = path.map((it) => dot(it, 4, '#000')).join('');
    expect(await costOf(picture(maze, fill(doors, '#fff'), { cell: 14, over }))).toBe(cost + 2);
  });

  test('a trail ends in the tile of its last dot, though that spills into the next', async () => {
    const over = path.map((it) => dot(it, 2.5)).join('') + dot(maze.start, 9) + dot(maze.goal, 9);
    expect(await costOf(picture(maze, [], { cell: 14, over }))).toBe(cost);
  });

  test('a smudged grid keeps the posts of its outer wall', async () => {
    const over = posts
      .filter(({ x, y }) => x === y && x < 20)
      .map(
        ({ x, y }) =>
          `<path d="M${12.5 * x + 21} ${12.5 * y + 21}h8m-4 -4v8" stroke="#000" stroke-width="3"/>`,
      );
    await expectMaze(await picture(maze, marks, { cell: 24, pen: 1, over: over.join('') }), maze);
  });

  test('where walls are nearly as wide as the cells, a missing post is floor', async () => {
    const open = { ...maze, tiles: maze.tiles.slice() };
    for (const { x, y } of tiles)
      if (x > 4 && x < 18 && y > 4 && y < 18) open.tiles[y * 23 + x] = FLOOR;
    const read = await load(await picture(open, marks, { cell: 8, pen: 12 }));
    expect(read.maze.tiles).toEqual(open.tiles);
  });

  test('a shrunken hairline beside paint of its own brightness is asked about', async () => {
    const fills = fill([...path, ...doors], '#f00');
    const png = sharp(
      await picture(maze, fills, { cell: 24, pen: 1, floor: '#000', wall: '#fff' }),
    );
    const copy = png.resize({ width: 200, kernel: 'linear' }).toBuffer();
    await expect(costOf(copy)).rejects.toThrow(/--wall dark|--floor paint|--start/);
  });

  test('a floor that is shaded cell by cell is not evened out like a photo', async () => {
    const shadeOf = (it: Position): Fills[0] => [it, `hsl(${8 * (it.x + it.y)},50%,70%)`];
    const png = picture(maze, [...floorOf(maze), ...doors].map(shadeOf), { cell: 20 });
    expect(await costOf(png)).toBe(cost + 2);
  });

  test('--floor paint is obeyed, though the paint would make a perfect maze', async () => {
    const isPainted = ({ x, y }: Position) =>
      x > 8 && x < 22 && y > 0 && y < 22 && maze.tiles[y * 23 + x] !== FLOOR;
    const open = {
      ...maze,
      tiles: maze.tiles.map((kind, tile) => (isPainted(tiles[tile]) ? FLOOR : kind)),
    };
    const png = await picture(maze, [...fill(tiles.filter(isPainted), '#fc0'), ...marks], {
      cell: 24,
      pen: 2,
    });
    expect(solve((await load(png)).maze).cost).toBe(cost);
    expect(solve((await load(png, { floor: 'paint' })).maze).cost).toBe(solve(open).cost);
  });

  test('two dull pixels in a blurred picture are no ends', async () => {
    const specks = [12, 232].map(
      (x) => `<rect x="${x}" y="232" width="1" height="1" fill="#c44"/>`,
    );
    const over = `<svg xmlns="http://www.w3.org/2000/svg" width="244" height="244">${specks.join('')}</svg>`;
    const blurred = sharp(await picture(maze, [], { cell: 20, pen: 2 })).blur(0.7);
    const png = blurred.composite([{ input: Buffer.from(over) }]).png();
    await expect(costOf(png.toBuffer())).rejects.toThrow('this picture');
  });

  test('a side that is missing has no gaps, though a block of it is left', async () => {
    const side = tiles.filter(({ x, y }) => x === 22 && y > 0 && y < 22 && y !== 18);
    const png = picture(maze, fill([...side, doors[0]], '#fff'), { cell: 20 });
    await expect(costOf(png)).rejects.toThrow('--start');
  });
});

test('a slit does not run from the end of one row into the next', () => {
  const walls = maskWhere({ width: 9, height: 2 }, (at) => at === 7 || at === 10);
  expect(withoutSlits(walls, 3).data).toEqual(walls.data);
});
