// Mazes that someone has changed in a paint program, off their grid. The answer must follow the change.
import { generate, solve, type Position } from '../../src';
import { positionOf, tileAt } from '../../src/maze/maze';
import { FLOOR, WALL } from '../../src/maze/terrain';
import { load } from '../support/pictures';
import { costOf, fill, picture } from '../support/tiles';

const CELL = 24;
const STYLES = [
  ['thin walls', 2],
  ['blocks', CELL],
] as const;

/** A blocked grid is answered, and a blocked maze on pixels is refused. */
const findsPath = async (png: Promise<Buffer>) =>
  load(await png).then(
    ({ maze }) => solve(maze).found,
    (error) => !error.message.includes('no way through'),
  );

describe.each(['a', 'b', 'c'])('in the maze of seed %s', (seed) => {
  const maze = generate({ width: 11, height: 11, seed, generator: 'backtracker' });
  const { path, cost } = solve(maze);
  const marks = [...fill([maze.start], '#0c0'), ...fill([maze.goal], '#e00')];
  const isWall = (x: number, y: number) => maze.tiles[tileAt(maze, { x, y })] === WALL;
  const withOpening = (wall: Position) => ({
    ...maze,
    tiles: maze.tiles.map((kind, tile) => (tile === tileAt(maze, wall) ? FLOOR : kind)),
  });
  /** The upright wall that saves the most steps if it is opened. */
  const [shortCut] = Array.from(maze.tiles, (_, tile) => positionOf(maze, tile))
    .filter(({ x, y }) => x % 2 === 0 && y % 2 === 1 && x > 0 && x < 22 && isWall(x, y))
    .sort((a, b) => solve(withOpening(a)).cost - solve(withOpening(b)).cost);

  describe.each(STYLES)('of %s', (_, pen) => {
    const middleOf = ({ x, y }: Position) => [x, y].map((it) => (it * (CELL + pen) + pen) / 2);
    const drawnWith = (over: string) => picture(maze, marks, { cell: CELL, pen, over });
    // A cell of the way that has walls above and below it, and so has the next.
    const isWalled = (x: number, y: number) => isWall(x, y - 1) && isWall(x, y + 1);
    const corridor = path
      .slice(6)
      .find(({ x, y }) => x % 2 && y % 2 && x < 20 && isWalled(x, y) && isWalled(x + 2, y))!;
    const [x, y] = middleOf(corridor);

    test.each([
      ['a bar', `M${x} ${y - 13}v26`, 3],
      ['a hairline', `M${x + 4.5} ${y - 13}v26`, 1],
      ['a stroke that slants into the next tile', `M${x + 4} ${y - 13}l16 26`, 2],
      ['a cross', `M${x - 13} ${y - 13}l26 26m0 -26l-26 26`, 2],
    ])('no path crosses %s', async (_, stroke, width) => {
      const png = drawnWith(`<path d="${stroke}" stroke="#000" stroke-width="${width}"/>`);
      expect(await findsPath(png)).toBe(false);
    });

    test('a stroke that leaves room to pass changes nothing', async () => {
      const png = drawnWith(`<path d="M${x} ${y - 13}v8" stroke="#000" stroke-width="2"/>`);
      expect(await costOf(png)).toBe(cost);
    });

    test('a wall with an opening rubbed into it is not read as whole', async () => {
      const [left, top] = middleOf(shortCut);
      const over = `<rect x="${left - pen / 2}" y="${top - 5}" width="${pen}" height="10" fill="#fff"/>`;
      expect((await load(await drawnWith(over))).pixels).toBeDefined();
    });
  });

  test('no path crosses a cell that is filled in', async () => {
    const cell = path.slice(6).find(({ x, y }) => x % 2 && y % 2)!;
    const png = picture(maze, [...marks, ...fill([cell], '#000')], { cell: CELL, pen: 2 });
    expect(solve((await load(await png)).maze).found).toBe(false);
  });

  test('a dot that covers a wall opens no short cut, unless the user says so', async () => {
    const dot = ({ x, y }: Position, radius: number, colour: string) =>
      `<circle cx="${13 * x + 1}" cy="${13 * y + 1}" r="${radius}" fill="${colour}"/>`;
    const over = dot(maze.start, 6, '#0c0') + dot({ ...shortCut, x: shortCut.x - 0.7 }, 17, '#e00');
    const png = await picture(maze, [], { cell: CELL, pen: 2, over });
    await expect(load(png)).rejects.toThrow('--floor paint or --wall paint');
    expect(solve((await load(png, { floor: 'paint' })).maze).found).toBe(true);
  });
});
