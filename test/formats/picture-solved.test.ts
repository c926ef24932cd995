// What a maze solver leaves behind: trails, gradients and explored tiles, none of which is a wall or an end.
import sharp from 'sharp';
import { generate, solve, type Position } from '../../src';
import { maskWhere, thicknessOf } from '../../src/formats/mask';
import { isPhoto } from '../../src/formats/picture/image/light';
import { middleOf } from '../../src/formats/picture/layout';
import { FLOOR, WALL } from '../../src/maze/terrain';
import { load } from '../support/pictures';
import { costOf, fill, floorOf, picture, type Fills } from '../support/tiles';

const ASKS_ENDS = /Give them in tiles.*--start/;
const ASKS_PAINT = '--floor paint or --wall paint';

/** The cells, as tiles, that a way in pixels passes. They are `pitch` pixels apart from `first` on. */
function cellsPassed(
  { maze, pixels }: Awaited<ReturnType<typeof load>>,
  first: number,
  pitch: number,
) {
  const tileOf = (pixel: number) => 2 * Math.floor((pixel - first) / pitch) + 1;
  return solve(maze)
    .path.map((step) => middleOf(pixels!, step))
    .map(({ x, y }) => ({ x: tileOf(x), y: tileOf(y) }))
    .filter(({ x, y }, i, all) => x !== all[i - 1]?.x || y !== all[i - 1].y);
}

describe.each(['a', 'b', 'c', 'd'])('in the maze of seed %s', (seed) => {
  const maze = generate({ width: 11, height: 11, seed, generator: 'prim' });
  const { path, cost } = solve(maze);
  const gradient = (colourAt: (share: number) => string): Fills =>
    path.map((place, i) => [place, colourAt(i / (path.length - 1))]);
  const ends = [...fill([maze.start], '#0f0'), ...fill([maze.goal], '#f00')];

  test('no band of a rainbow trail is an end', async () => {
    const trail = gradient((share) => `hsl(${290 * share},100%,57%)`);
    expect(await costOf(picture(maze, trail))).toBe(cost);
  });

  test('a trail from blue to red is followed to its ends, among explored tiles', async () => {
    const explored = fill(floorOf(maze).filter(({ y }) => y < 9), '#ff0'); // prettier-ignore
    const trail = gradient((share) => `rgb(${255 * share},0,${255 * (1 - share)})`);
    expect(await costOf(picture(maze, [...explored, ...trail]))).toBe(cost);
  });

  test('two darker dots of a dotted trail are no ends', async () => {
    const large = generate({ width: 21, height: 21, seed, generator: 'backtracker' });
    const way = solve(large);
    const dots = way.path.filter((_, i) => i % 2 === 0);
    const over = dots.map(({ x, y }, i) => {
      const colour = i === 9 || i === dots.length - 9 ? '#a00' : '#f22';
      return `<circle cx="${1 + 11 * x}" cy="${1 + 11 * y}" r="6" fill="${colour}"/>`;
    });
    const png = picture(large, [], { cell: 20, pen: 2, over: over.join('') });
    expect(await costOf(png)).toBe(way.cost);
  });

  test('hairlines are the walls, though the trail covers far more', async () => {
    const fills = [...fill(path, '#00f'), ...ends];
    expect(await costOf(picture(maze, fills, { cell: 30, pen: 1, floor: '#ddd' }))).toBe(cost);
  });

  test('a search that stops short is floor between thin walls', async () => {
    const fills = [...fill(path.slice(0, 9), '#00f'), ...fill(path.slice(9, 24), '#fb0'), ...ends];
    expect(await costOf(picture(maze, fills, { cell: 25, pen: 5 }))).toBe(cost);
  });

  const doors = [
    { x: 1, y: 0 },
    { x: 21, y: 22 },
  ];

  test('the grey lines of a search that has backed out are no walls', async () => {
    const middle = (tile: number) => 1 + 12 * tile;
    const line = ({ x, y }: Position, colour: string) =>
      (x + y) % 2 === 0
        ? ''
        : `<path d="M${middle(x - (y % 2))} ${middle(y - (x % 2))}${x % 2 ? 'v' : 'h'}24" stroke="${colour}" stroke-width="2"/>`;
    const tried = floorOf(maze).filter(({ y }) => y < 14);
    const over = [...tried.map((it) => line(it, 'grey')), ...path.map((it) => line(it, 'red'))];
    const png = picture(maze, fill(doors, '#fff'), { cell: 22, pen: 2, over: over.join('') });
    expect(await costOf(png)).toBe(cost + 2);
  });

  test('a dark pixel of paint in a passage of one pixel is no wall', async () => {
    const cells = floorOf(maze).filter(({ x, y }) => x % 2 && y % 2);
    const nodes = cells.map((it, i): Fills[0] => [it, i % 3 ? 'green' : 'red']);
    const fills = [...nodes, ...fill(doors, 'orange')];
    expect(await costOf(picture(maze, fills, { cell: 1, floor: '#ff0' }))).toBe(cost + 2);
  });

  test('thin walls are found, though a search has filled half of the cells', async () => {
    const explored = [...floorOf(maze).filter(({ y }) => y < 12), ...path, ...doors];
    const style = { cell: 24, pen: 1, floor: '#222', wall: '#888' };
    expect(await costOf(picture(maze, fill(explored, '#f80'), style))).toBe(cost + 2);
  });

  const gaps = { start: doors[0], goal: doors[1] };
  const filled = async () =>
    sharp(
      await picture(maze, fill([...path, ...doors], '#e0e'), { cell: 24, pen: 1, floor: '#bbb' }),
    );

  test('in a JPEG, a thin wall between filled cells is kept, though the ends may be asked for', async () => {
    const jpeg = (await filled()).jpeg({ quality: 75 }).toBuffer();
    const allowed = ['a', 'c'].includes(seed)
      ? [cost + 2]
      : [cost + 2, expect.stringMatching(ASKS_ENDS)];
    expect(allowed).toContainEqual(await costOf(jpeg).catch(String));
    expect(solve((await load(await jpeg, gaps)).maze).cost).toBe(cost + 2);
  });

  test('in a scaled copy, filled cells between thin walls are asked about', async () => {
    const copy = (await filled()).resize({ width: 247, kernel: 'cubic' }).toBuffer();
    await expect(costOf(copy)).rejects.toThrow(ASKS_PAINT);
  });

  test('a dark trail in a passage of one pixel is no wall', async () => {
    const trail = path.map((it, i): Fills[0] => [it, `rgb(${i % 2 ? 20 : 60 + i},0,${90 + i})`]);
    expect(await costOf(picture(maze, [...trail, ...fill(doors, '#fff')], { cell: 1 }))).toBe(
      cost + 2,
    );
  });

  test('a wall beside a mark is kept, though dots outshine the walls', async () => {
    const cells = floorOf(maze).filter(({ x, y }) => x % 2 && y % 2 && x + y > 2);
    const goal = cells.find(({ x, y }) => x > 5 && y > 5 && maze.tiles[y * 23 + x - 1] === WALL)!;
    const dots = cells
      .filter((it) => it !== goal)
      .map(({ x, y }) => `<circle cx="${13 * x}" cy="${13 * y}" r="6" fill="#e0e"/>`);
    const fills = [...fill([maze.start], '#48f'), ...fill([goal], '#e00')];
    const style = { cell: 25, pen: 1, floor: '#111', wall: '#0a0', over: dots.join('') };
    const read = await load(await picture(maze, fills, style));
    expect(read.maze.tiles).toEqual(maze.tiles);
  });

  test('the cells that a search has begun to fill are no mark', async () => {
    const blob = '<path d="M26 2h72v22h-25v26h-22v-26h-25z" fill="#00f"/>';
    const png = picture(maze, fill([maze.goal], '#f00'), { cell: 22, pen: 2, over: blob });
    await expect(costOf(png)).rejects.toThrow('--start');
  });

  test('a frame in the colour of the marks does not hide them', async () => {
    const over = '<path d="M0 0h276v276h-276z" fill="none" stroke="#0f0" stroke-width="4"/>';
    expect(await costOf(picture(maze, fill([maze.start, maze.goal], '#0f0'), { over }))).toBe(cost);
  });

  test('a maze with numbers in its cells is solved on its pixels', async () => {
    const digits = floorOf(maze)
      .filter(({ x, y }) => x % 2 && y % 2)
      .map(
        ({ x, y }) =>
          `<path d="M${20 * x - 8} ${20 * y - 6}h6l-4 14m${7 + (x % 3)} -7a4 7 0 1 1 0 1" fill="none" stroke="#000" stroke-width="2"/>`,
      );
    const png = picture(maze, fill(doors, '#fff'), { cell: 38, pen: 2, over: digits.join('') });
    expect(cellsPassed(await load(await png), 1, 40)).toEqual(
      path.filter(({ x, y }) => x % 2 && y % 2),
    );
  });

  test('a page of writing does not hide the maze below it', async () => {
    const words = Array.from({ length: 900 }, (_, i) => {
      const [x, y] = [20 + 13 * (i % 60), 20 + 22 * Math.floor(i / 60)];
      return `<circle cx="${x}" cy="${y}" r="${3 + (i % 3) / 2}" fill="none" stroke="#000" stroke-width="1.5"/>`;
    });
    const page = `<svg xmlns="http://www.w3.org/2000/svg" width="820" height="700"><rect width="820" height="700" fill="#fff"/>${words.join('')}</svg>`;
    const input = await picture(maze, fill(doors, '#fff'), { cell: 18, pen: 2 });
    const png = sharp(Buffer.from(page)).composite([{ input, left: 300, top: 430 }]);
    expect(await costOf(png.png().toBuffer())).toBe(cost + 2);
  });

  test('the outline of a sprite does not hide a perfect grid of blocks', async () => {
    const over = '<circle cx="24" cy="24" r="8" fill="#fc0" stroke="#000" stroke-width="2"/>';
    expect(await costOf(picture(maze, fill([maze.goal], '#f00'), { cell: 16, over }))).toBe(cost);
  });

  test.each([0, 9])(
    'the outline of a mark with corners of %i is no proof of no way',
    async (rx) => {
      const over = `<rect x="2.5" y="2.5" width="17" height="17" rx="${rx}" fill="#0c0" stroke="#000"/>`;
      const png = picture(maze, fill([maze.goal], '#f00'), { cell: 18, pen: 2, over });
      await expect(costOf(png)).rejects.toThrow('no way through');
    },
  );

  test('the ends are asked for if large buttons lie beside a maze with small marks', async () => {
    const dots = '<path d="M21 21h8v8h-8z" fill="#0c0"/><path d="M421 421h8v8h-8z" fill="#e00"/>';
    const buttons = ['#08f', '#f80', '#a0f'].map((colour, i) => ({
      input: { create: { width: 70, height: 40, channels: 3 as const, background: colour } },
      left: 60 + 120 * i,
      top: 510,
    }));
    const png = sharp(await picture(maze, [], { cell: 30, pen: 10, over: dots }))
      .extend({ bottom: 100, background: '#fff' })
      .composite(buttons);
    await expect(costOf(png.toBuffer())).rejects.toThrow(ASKS_ENDS);
    const read = await load(await png.toBuffer(), { start: maze.start, goal: maze.goal });
    expect(solve(read.maze).cost).toBe(cost);
  });

  test('thin corridors are the floor, though a trail has painted some of them', async () => {
    const fills = [...fill(path, '#00f'), ...ends];
    const style = { cell: 4, pen: 16, floor: '#fff', wall: '#000' };
    expect(await costOf(picture(maze, fills, style))).toBe(cost);
  });

  const lineOf = (colour: string, first: number, step: number) =>
    `<polyline points="${path.map(({ x, y }) => [first + step * x, first + step * y])}" fill="none" stroke="${colour}" stroke-width="3"/>`;

  test('a line ends in a cell, though its last mark spills over', async () => {
    const over = `${lineOf('#00f', 1, 11)}<rect x="2" y="2" width="22" height="22" fill="#00f"/>`;
    expect(await costOf(picture(maze, fill([maze.goal], '#f80'), { cell: 20, pen: 2, over }))).toBe(
      cost,
    );
  });

  test('the yellow flecks in a JPEG of an orange line are no marks', async () => {
    const png = await picture(maze, fill(doors, '#fff'), {
      cell: 21,
      over: lineOf('orange', 10.5, 21),
    });
    expect(await costOf(sharp(png).jpeg({ quality: 70 }).toBuffer())).toBe(cost + 2);
  });

  test('a red line that bars the only way is not passed', async () => {
    const fills = [...fill([path[9]], 'red'), ...fill(doors, '#fff')];
    const png = picture(maze, fills, { cell: 24, pen: 4 });
    await expect(costOf(png)).rejects.toThrow(ASKS_ENDS);
    await expect(load(await png, gaps)).rejects.toThrow(ASKS_PAINT);
  });

  test("a start and a search's first step are not the two ends", async () => {
    const upTo = (step: number) => [...fill([path[0]], '#0f0'), ...fill([path[step]], '#00f')];
    await expect(costOf(picture(maze, upTo(1)))).rejects.toThrow('--start');
    await expect(costOf(picture(maze, upTo(2), { cell: 18, pen: 2 }))).rejects.toThrow('--start');
  });

  test('the last bare tile that a search has left is no mark', async () => {
    const bare = floorOf(maze).findLast(({ x, y }) => x === 1 && y % 2)!;
    const fills = [...fill([bare], '#fff'), ...fill([maze.start], '#f00')];
    await expect(costOf(picture(maze, fills, { floor: '#0ff' }))).rejects.toThrow('--start');
  });
});

test('a closed maze in a margin like its walls is no blocked maze of the other shade', async () => {
  for (let seed = 0; seed < 30; seed++) {
    const maze = generate({ width: 7, height: 6, seed: `${seed}`, generator: 'backtracker' });
    const png = picture(maze, [], { floor: '#222', wall: '#888' });
    await expect(costOf(png)).rejects.toThrow('--start');
  }
});

test('a way may run between a frame and a wall that is full of openings', async () => {
  const maze = generate({ width: 30, height: 30, seed: 'ring', generator: 'backtracker' });
  const ring = [...maze.tiles.keys()].filter((tile) => {
    const [x, y] = [tile % 61, Math.floor(tile / 61)];
    return Math.min(x, y, 60 - x, 60 - y) === 1;
  });
  for (const tile of ring) maze.tiles[tile] = FLOOR;
  const ends = { ...maze, start: { x: 9, y: 3 }, goal: { x: 31, y: 31 } };
  const fills = [...fill([ends.start], '#f00'), ...fill([ends.goal], '#00f')];
  expect(await costOf(picture(maze, fills, { cell: 12, pen: 2 }))).toBe(solve(ends).cost);
});

test('walls that a trail of dots outshines are no drawn solution', async () => {
  for (const seed of [0, 6, 33]) {
    const maze = generate({
      width: 6,
      height: 7,
      seed: `${seed}`,
      generator: 'kruskal',
      loops: 20,
    });
    const { path, cost } = solve(maze);
    const dots = path
      .filter(({ x, y }) => x % 2 && y % 2)
      .slice(1, -1)
      .map(
        ({ x, y }) => `<circle cx="${1.5 + 13.5 * x}" cy="${1.5 + 13.5 * y}" r="4.5" fill="#fc0"/>`,
      );
    const fills = [...fill([maze.start], '#0c0'), ...fill([maze.goal], '#e00')];
    const style = { cell: 24, pen: 3, floor: '#000', wall: '#00c', over: dots.join('') };
    const jpeg = sharp(await picture(maze, fills, style))
      .extend(21)
      .jpeg({ quality: 75 });
    const read = await load(await jpeg.toBuffer());
    const found = read.pixels
      ? 2 * (cellsPassed(read, 22.5, 27).length - 1)
      : solve(read.maze).cost;
    expect([seed, found]).toEqual([seed, cost]);
  }
});

test('a floor that is shaded by distance is no photo', () => {
  const colours = Int32Array.from({ length: 255 }, (_, i) => (i << 16) | 0xff00 | i);
  expect(isPhoto({ width: 15, height: 17, colours })).toBe(false);
});

test('walls of one pixel are measured, whatever the size of the picture', () => {
  for (let width = 600; width < 1600; width += 60) {
    const isWall = (at: number) => (at % width) % 3 === 0 || Math.floor(at / width) % 3 === 0;
    expect(thicknessOf(maskWhere({ width, height: width }, isWall), 0)).toBe(2);
  }
});
