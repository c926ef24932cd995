import { PNG } from 'pngjs';
import { generate, solve, type Maze } from '../../src';
import { settingsFrom } from '../../src/solve/solve';
import { SOLVER_NAMES } from '../../src/solve/solvers';
import { traceNote, writeTrace, type TraceRequest } from '../../src/trace/trace';
import { mazeOf } from '../support/mazes';

const CLASSIC = mazeOf('.......\n...#...\n.@.#...\n...#G..\n.......');

type Options = Parameters<typeof settingsFrom>[0] & Partial<TraceRequest>;

const requestOf = (maze: Maze, options: Options): TraceRequest => ({
  maze,
  format: 'text',
  settings: settingsFrom(options),
  ...options,
});
const bytesOf = (maze: Maze, options: Options) =>
  Buffer.concat([...writeTrace(requestOf(maze, options))].map((piece) => Buffer.from(piece)));
const textOf = (maze: Maze, options: Options) => bytesOf(maze, options).toString();
const labels = (svg: string, name: string) =>
  [...svg.matchAll(new RegExp(`<text class="${name}".*?>(.*)</text>`, 'g'))].map((m) => m[1]);

/** The delay of each frame in milliseconds, by walking the blocks of a GIF to its end. */
function delaysOf(gif: Buffer) {
  const afterPalette = (at: number, flags: number) => at + (flags & 0x80 ? 6 << (flags & 7) : 0);
  const delays = [];
  let at = afterPalette(13, gif[10]);
  while (gif[at] !== 0x3b) {
    expect([0x21, 0x2c]).toContain(gif[at]);
    if (gif[at] === 0x21 && gif[at + 1] === 0xf9) delays.push(10 * gif.readUInt16LE(at + 4));
    at = gif[at] === 0x21 ? at + 2 : afterPalette(at + 11, gif[at + 9]);
    while (gif[at] > 0) at += gif[at] + 1;
    at++;
  }
  expect(at).toBe(gif.length - 1);
  return delays;
}

describe('a table', () => {
  test('has a row for each tile that a round takes or adds', () => {
    const maze = mazeOf('@.\n.G');
    expect(textOf(maze, { round: 1 }).split('\n\n').slice(1)).toEqual([
      [
        'Round  Action    Tile      G       H       F  Parent',
        '    1  taken     0,0       0       2       2',
        '       added     1,0       1       1       2  0,0',
        '       added     0,1       1       1       2  0,0',
      ].join('\n'),
      'The search goes on, with 2 tiles open.\n',
    ]);
    expect(textOf(maze, { format: 'markdown' })).toContain(
      '\n| **1** | **taken** | **0,0** | **0** | **2** | **2** |  |\n|  | added | 1,0 | 1 | 1 | 2 | 0,0 |\n',
    );
    expect(textOf(maze, { format: 'csv', rowFirst: true })).toMatch(
      /^round,action,row,column,g,h,f,parent_row,parent_column\n1,taken,0,0,0,2,2,,\n1,added,0,1,1,1,2,0,0\n/,
    );
  });

  test.each(SOLVER_NAMES)('of %s tells the whole search, and its solution', (solver) => {
    const maze = generate({ seed: solver, width: 6, height: 5, loops: 100 });
    maze.tiles.fill(0, 3 * maze.width, 8 * maze.width);
    const options = { solver, stepCosts: [10, 14], heuristic: 'manhattan' } as const;
    const { rounds, ...solution } = JSON.parse(textOf(maze, { ...options, format: 'json' }));
    expect(solution).toEqual(solve(maze, options));
    expect(rounds).toHaveLength(solution.expanded);

    // Whatever is taken must have been put on its side's list with those very numbers.
    const sides = [new Map(), new Map()];
    const turns = solver === 'bidirectional' ? 2 : 1;
    const place = ({ x, y }: { x: number; y: number }) => `${x},${y}`;
    for (const [i, { taken, added, improved }] of rounds.entries()) {
      const open = sides[i % turns];
      if (i >= turns) expect(open.get(place(taken))).toEqual(taken);
      open.delete(place(taken));
      for (const tile of added) expect(open.has(place(tile))).toBe(false);
      for (const tile of improved) expect(open.has(place(tile))).toBe(true);
      for (const tile of [...added, ...improved]) open.set(place(tile), tile);
    }
  });

  test('keeps the whole solution in JSON when its rounds stop early', () => {
    const trace = JSON.parse(textOf(CLASSIC, { format: 'json', round: 0 }));
    expect(trace).toMatchObject({ rounds: [], found: true, cost: 6 });
  });

  test('shows the plain H under a weight, and only the true digits of √2', () => {
    const csv = textOf(mazeOf('@..\n...\n..G'), { format: 'csv', diagonal: true, weight: 2 });
    expect(csv).toContain('\n2,taken,1,1,1.414213562,1.414213562,4.242640687,0,0\n');
  });

  test.each(['text', 'markdown', 'csv', 'json'] as const)('as %s is streamed', (format) => {
    const maze = generate({ seed: 1, width: 30, height: 30 });
    const shares: number[] = [];
    for (const piece of writeTrace(requestOf(maze, { format }), (share) => shares.push(share))) {
      expect(piece.length).toBeLessThan(500);
      if (shares.length === 50) break;
    }
    expect(shares.at(-1)).toBe(49 / solve(maze).expanded);
  });
});

describe('a picture', () => {
  test('has F, G and H of each tile reached, and the open list', () => {
    const svg = textOf(CLASSIC, { format: 'svg', round: 1, ties: 'oldest', rowFirst: true });
    expect(labels(svg, 'numbers').join(' ')).toBe('6 1 6 1 4 0 4 1 4 1 F G');
    expect(labels(svg, 'guesses').join(' ')).toBe('5 5 4 3 3 H');
    expect(labels(svg, 'texts').join(' ')).toMatch(
      /Open list: 4 2,2 4 1 3 3,1 4 1 3 2,0 6 1 5 1,1 6 1 5$/,
    );
    expect(labels(svg, 'heading').join(' ')).toMatch(/^A\*, round 1 Takes \(2,1\), with F 4/);
    expect(labels(svg, 'axes').join(' ')).toBe('0 1 2 3 4 5 6 0 1 2 3 4 row \\ col');
  });

  test('marks an F that is rounded, since G and H as shown may not add up to it', () => {
    const maze = mazeOf('@....\n.....\n.....\n.....\n....G');
    const svg = textOf(maze, { format: 'svg', round: 3, diagonal: true });
    expect(labels(svg, 'heading')[1]).toContain('with F ≈5.7');
    expect(labels(svg, 'numbers').join(' ')).toContain('≈5.7 2.8');
    expect(labels(svg, 'texts').join(' ')).toContain('3,3 ≈5.7 4.2 1.4');
    expect(textOf(maze, { diagonal: true })).toContain('rounded');
    expect(textOf(maze, { stepCosts: [1, 1.4] })).not.toContain('rounded');
  });

  test('at round 0 gives nothing away', () => {
    const svg = textOf(CLASSIC, { format: 'svg', round: 0 });
    expect([...labels(svg, 'numbers'), ...labels(svg, 'guesses')]).toEqual(['F', 'G', 'H']);
    expect(svg).not.toMatch(/class="(open|closed|path)"/);
    expect(svg).toContain('class="wall"');
  });

  test('shows the best path where the search missed it', () => {
    const maze = mazeOf('@~G\n...');
    expect(textOf(maze, { format: 'svg' })).not.toContain('best');
    expect(textOf(maze, { format: 'svg', solver: 'greedy' })).toMatch(
      /class="best-frame"[^]*This one costs 6, and the best 4\./,
    );
  });

  test('as a PNG is painted as the SVG is laid out', () => {
    const png = PNG.sync.read(bytesOf(CLASSIC, { format: 'png', round: 3 }));
    const svg = textOf(CLASSIC, { format: 'svg', round: 3 });
    expect(svg).toContain(`viewBox="0 0 ${png.width} ${png.height}"`);
    for (const name of ['open', 'closed', 'taken', 'wall']) {
      const [, colour, x, y] = new RegExp(`"${name}" fill="#(\\w+)" d="M(\\d+) (\\d+)`).exec(svg)!;
      const at = 4 * ((+y + 100) * png.width + +x + 20);
      expect(png.data.toString('hex', at, at + 3)).toBe(colour);
    }
  });

  test('of a large board has no numbers on its tiles, and says so', () => {
    const maze = generate({ seed: 1, width: 25, height: 3 });
    const svg = textOf(maze, { format: 'svg' });
    expect([labels(svg, 'numbers'), labels(svg, 'notes').join(' ')]).toEqual([
      [],
      expect.stringContaining('too large to show F, G and H'),
    ]);
    expect(traceNote(requestOf(maze, { format: 'svg' }))).toMatch(/up to 49×49.* 51×7/);
    expect(traceNote(requestOf(maze, { format: 'csv' }))).toBeUndefined();
    expect(traceNote(requestOf(CLASSIC, { format: 'gif' }))).toBeUndefined();
  });
});

describe('a GIF', () => {
  test('has a frame for each round of a short search, and rests at the end', () => {
    expect(delaysOf(bytesOf(CLASSIC, { format: 'gif', round: 3 }))).toEqual([1200, 900, 900, 3500]);
  });

  test('fits a slide and twenty seconds, however large the maze', () => {
    const gif = bytesOf(generate({ seed: 1, width: 2000, height: 4 }), { format: 'gif' });
    const delays = delaysOf(gif);
    expect(gif.readUInt16LE(6)).toBeLessThanOrEqual(1280);
    expect(gif.readUInt16LE(8)).toBe(720);
    expect(delays).toHaveLength(101);
    expect(delays.reduce((sum, ms) => sum + ms)).toBeLessThanOrEqual(20_000);
    expect(gif.length).toBeLessThan(2e6);
  });
});
