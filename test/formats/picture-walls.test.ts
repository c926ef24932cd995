// Walls that are broken, faded or speckled by the program that drew them, or by the file that holds them.
import sharp from 'sharp';
import { generate, solve } from '../../src';
import { maskWhere, withoutSlits } from '../../src/formats/mask';
import { positionOf } from '../../src/maze/maze';
import { FLOOR } from '../../src/maze/terrain';
import { load } from '../support/pictures';
import { costOf, fill, floorOf, picture, type Fills } from '../support/tiles';

describe.each(['a', 'b', 'c', 'd'])('in the maze of seed %s', (seed) => {
  const maze = generate({ width: 11, height: 11, seed, generator: 'prim' });
  const { path, cost } = solve(maze);
  const tiles = Array.from(maze.tiles, (_, tile) => positionOf(maze, tile));
  const posts = tiles.filter(({ x, y }) => x % 2 === 0 && y % 2 === 0);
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
    const marks = [...fill([ends.start], '#0c0'), ...fill([ends.goal], '#e00')];
    const png = picture(maze, [...fill(posts, '#fff'), ...marks], { cell: 24, pen: 2 });
    expect(await costOf(png)).toBe(solve(ends).cost);
  });

  test('where walls are nearly as wide as the cells, a missing post is floor', async () => {
    const open = { ...maze, tiles: maze.tiles.slice() };
    for (const { x, y } of tiles)
      if (x > 4 && x < 18 && y > 4 && y < 18) open.tiles[y * 23 + x] = FLOOR;
    const marks = [...fill([maze.start], '#0c0'), ...fill([maze.goal], '#e00')];
    const read = await load(await picture(open, marks, { cell: 8, pen: 12 }));
    expect(read.maze.tiles).toEqual(open.tiles);
  });

  test('a hairline is kept beside paint of its own brightness', async () => {
    const fills = fill([...path, ...doors], '#f00');
    const png = sharp(
      await picture(maze, fills, { cell: 24, pen: 1, floor: '#000', wall: '#fff' }),
    );
    expect(await costOf(png.resize({ width: 200, kernel: 'linear' }).toBuffer())).toBe(cost + 2);
  });

  test('the dither of a GIF is no wall', async () => {
    const marks = [...fill([maze.start], '#0c0'), ...fill([maze.goal], '#e00')];
    const png = sharp(
      await picture(maze, marks, { cell: 20, pen: 3, floor: '#b0b8c0', wall: '#406080' }),
    );
    const { data, info } = await png.removeAlpha().raw().toBuffer({ resolveWithObject: true });
    // Each channel is rounded to one of six levels, and hands its error on to the next pixel.
    const errors = [0, 0, 0];
    const dithered = data.map((level, at) => {
      const wanted = level + errors[at % 3];
      const rounded = Math.max(0, Math.min(255, 51 * Math.round(wanted / 51)));
      errors[at % 3] = wanted - rounded;
      return rounded;
    });
    expect(await costOf(sharp(dithered, { raw: info }).png().toBuffer())).toBe(cost);
  });

  test('a floor that is shaded cell by cell is not evened out like a photo', async () => {
    const shades = floorOf(maze).map((it): Fills[0] => [it, `hsl(0,0%,${100 - it.x - it.y}%)`]);
    const png = picture(maze, [...shades, ...fill(doors, '#fff')], { cell: 20, pen: 2 });
    expect(await costOf(png)).toBe(cost + 2);
  });

  test('a side that is missing has no gaps', async () => {
    const side = tiles.filter(({ x, y }) => x === 22 && y > 0 && y < 22 && y !== 18 && y !== 20);
    const png = picture(maze, fill([...side, doors[0]], '#fff'), { cell: 20, pen: 2 });
    await expect(costOf(png)).rejects.toThrow('--start');
  });
});

test('a slit does not run from the end of one row into the next', () => {
  const walls = maskWhere({ width: 9, height: 2 }, (at) => at === 7 || at === 10);
  expect(withoutSlits(walls, 3).data).toEqual(walls.data);
});
