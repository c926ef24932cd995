// What a maze solver leaves behind: trails, gradients and explored tiles, none of which is a wall or an end.
import sharp from 'sharp';
import { generate, solve, type Maze, type Position } from '../../src';
import { isPhoto } from '../../src/formats/picture/image/light';
import { WALL } from '../../src/maze/terrain';
import { load } from '../support/pictures';

type Fills = [Position, string][];

/** Odd rows and columns are `cell` pixels wide, and even ones `pen`. `over` is more SVG. */
function picture(
  maze: Maze,
  fills: Fills,
  { cell = 12, pen = cell, floor = '#fff', wall = '#000', over = '' } = {},
) {
  const edge = (tile: number) => (tile >> 1) * (cell + pen) + (tile % 2) * pen;
  const walls = [...maze.tiles].flatMap((kind, tile): Fills =>
    kind === WALL ? [[{ x: tile % maze.width, y: Math.floor(tile / maze.width) }, wall]] : [],
  );
  const rects = [...walls, ...fills].map(
    ([{ x, y }, fill]) =>
      `<rect x="${edge(x)}" y="${edge(y)}" width="${edge(x + 1) - edge(x)}" height="${edge(y + 1) - edge(y)}" fill="${fill}"/>`,
  );
  const size = `width="${edge(maze.width)}" height="${edge(maze.height)}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="${floor}"/>${rects.join('')}${over}</svg>`;
  return sharp(Buffer.from(svg)).png().toBuffer();
}
const costOf = async (png: Promise<Buffer>) => solve((await load(await png)).maze).cost;
const floorOf = ({ width, tiles }: Maze) =>
  [...tiles].flatMap((kind, tile) =>
    kind === WALL ? [] : { x: tile % width, y: Math.floor(tile / width) },
  );
const fill = (places: Position[], colour: string): Fills => places.map((it) => [it, colour]);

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

  test('a red line that bars the only way is not passed', async () => {
    const fills = [...fill([path[9]], 'red'), ...fill(doors, '#fff')];
    await expect(costOf(picture(maze, fills, { cell: 24, pen: 4 }))).rejects.toThrow('paint');
  });

  test("a start and a search's first step are not the two ends", async () => {
    const fills = [...fill([path[0]], '#0f0'), ...fill([path[1]], '#00f')];
    await expect(costOf(picture(maze, fills))).rejects.toThrow('--start');
  });

  test('the last bare tile that a search has left is no mark', async () => {
    const bare = floorOf(maze).findLast(({ x, y }) => x === 1 && y % 2)!;
    const fills = [...fill([bare], '#fff'), ...fill([maze.start], '#f00')];
    await expect(costOf(picture(maze, fills, { floor: '#0ff' }))).rejects.toThrow('--start');
  });
});

test('a floor that is shaded by distance is no photo', () => {
  const colours = Int32Array.from({ length: 255 }, (_, i) => (i << 16) | 0xff00 | i);
  expect(isPhoto({ width: 15, height: 17, colours })).toBe(false);
});
