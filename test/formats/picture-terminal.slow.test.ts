// Screenshots of a dark terminal, whose ground is also the floor, and other mazes whose tiles are not square.
import sharp from 'sharp';
import { generate, parseMaze, solve, WALL, type Position } from '../../src';
import { expectMaze, load } from '../support/pictures';

const [LEFT, TOP] = [4, 20];
const INKS = ['#fff', '#3364a3', '#888', '#0aa'];
type Trail = 'none' | 'tiles' | 'a line' | 'dots';

function screenshot(seed: number, [across, down]: number[], trail: Trail) {
  const generator = seed % 2 ? 'prim' : 'backtracker';
  const maze = generate({ width: 9 + seed, height: 6 + (seed % 5), seed: `${seed}`, generator });
  const { width, height, tiles } = maze;
  const { path, cost } = solve({
    ...maze,
    start: { x: 3, y: 3 },
    goal: { x: width - 2, y: height - 2 },
  });
  const tile = ({ x, y }: Position, fill: string) =>
    `<path d="M${LEFT + x * across} ${TOP + y * down}h${across}v${down}h-${across}z" fill="${fill}"/>`;
  const middles = path.map(({ x, y }) => [LEFT + (x + 0.5) * across, TOP + (y + 0.5) * down]);
  const shapes = [
    ...Array.from(tiles, (kind, at) =>
      kind === WALL ? tile({ x: at % width, y: Math.floor(at / width) }, INKS[seed % 4]) : '',
    ),
    ...{
      none: [],
      tiles: path.map((step) => tile(step, '#f80')),
      'a line': [`<path d="M${middles.join('L')}" fill="none" stroke="#f80" stroke-width="2"/>`],
      dots: middles.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="3" fill="#f80"/>`),
    }[trail],
    tile(path[0], '#0c0'),
    tile(path.at(-1)!, '#e00'),
  ];
  const size = `width="${LEFT + width * across + 30 * (seed % 3)}" height="${TOP + height * down + 2}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#1e1e1e"/>${shapes.join('')}</svg>`;
  return { png: sharp(Buffer.from(svg)).png().toBuffer(), cost };
}

test.each<[number[], Trail]>([
  [[8, 16], 'none'],
  [[9, 18], 'tiles'],
  [[12, 12], 'tiles'],
  [[16, 16], 'a line'],
  [[16, 16], 'dots'],
])('tiles of %j with %s for a trail give the cost in tiles', async (sides, trail) => {
  const notOnTiles = [];
  for (let seed = 0; seed < 12; seed++) {
    const { png, cost } = screenshot(seed, sides, trail);
    const found = await load(await png).catch((error) => {
      expect(error.name).toBe('MazeError');
    });
    if (found)
      expect([seed, found.notes[0]]).toEqual([seed, expect.stringContaining('light is wall')]);
    if (found && !found.pixels) expect([seed, solve(found.maze).cost]).toEqual([seed, cost]);
    else notOnTiles.push(seed);
  }
  expect(notOnTiles.length).toBeLessThanOrEqual(1);
});

test('tall tiles are a grid, though most passages run across and so look two tiles wide', async () => {
  const rows = [
    '#################',
    '#S........#.....#',
    '#########.#.###.#',
    '#...........#...#',
    '#.###########.###',
    '#.....#........G#',
    '#################',
  ];
  const colours: Record<string, number[]> = { '#': [0, 0, 0], S: [0, 200, 0], G: [230, 0, 0] };
  const data = Buffer.from([...rows.join('')].flatMap((it) => colours[it] ?? [255, 255, 255]));
  const png = sharp(data, { raw: { width: 17, height: 7, channels: 3 } })
    .resize(17 * 9, 7 * 18, { kernel: 'nearest', fit: 'fill' })
    .png();
  await expectMaze(await png.toBuffer(), parseMaze(rows.join('\n')));
});

test.each([
  [32, 16],
  [16, 32],
  [45, 15],
])('cells of %i by %i pixels between thin walls are not cut into squares', async (across, down) => {
  const maze = generate({ width: 12, height: 9, seed: 'long' });
  const at = (x: number, y: number) => `${10 + (x * across) / 2} ${10 + (y * down) / 2}`;
  const lines = Array.from(maze.tiles, (kind, tile) => {
    const [x, y] = [tile % maze.width, Math.floor(tile / maze.width)];
    if (kind !== WALL || (x + y) % 2 === 0) return '';
    return x % 2 ? `M${at(x - 1, y)}h${across}` : `M${at(x, y - 1)}v${down}`;
  });
  const dot = ({ x, y }: Position, fill: string) =>
    `<circle transform="translate(${at(x, y)})" r="4" fill="${fill}"/>`;
  const size = `width="${20 + 12 * across}" height="${20 + 9 * down}"`;
  const walls = `<path d="${lines.join('')}" stroke="#000" stroke-width="2" stroke-linecap="square"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size} fill="#fff"/>${walls}${dot(maze.start, '#0c0')}${dot(maze.goal, '#e00')}</svg>`;
  await expectMaze(await sharp(Buffer.from(svg)).png().toBuffer(), maze);
});
