import fc from 'fast-check';
import { FLOOR, formatMaze, generate, MUD, WALL, type Maze } from '../../src';
import { GENERATOR_NAMES } from '../../src/generate/generators';
import { deadEnds, expectCarvedAlike, expectSound } from './support';

const count = (maze: Maze, kind: number) => maze.tiles.filter((tile) => tile === kind).length;

function expectPerfect(maze: Maze, width: number, height: number) {
  expect([maze.width, maze.height]).toEqual([2 * width + 1, 2 * height + 1]);
  expect(count(maze, FLOOR)).toBe(2 * width * height - 1);
  expect(expectSound(maze)).toBe(0);
  expect([maze.start, maze.goal]).toEqual([
    { x: 1, y: 1 },
    { x: 2 * width - 1, y: 2 * height - 1 },
  ]);
}

describe.each(GENERATOR_NAMES)('%s', (generator) => {
  test('is perfect at every small size', () => {
    for (let width = 1; width <= 7; width++) {
      for (let height = 1; height <= 7; height++)
        expectPerfect(generate({ width, height, generator, seed: 'a' }), width, height);
    }
  });

  test('is perfect for any seed', () => {
    const side = fc.integer({ min: 1, max: 30 });
    fc.assert(
      fc.property(side, side, fc.string(), (width, height, seed) =>
        expectPerfect(generate({ width, height, generator, seed }), width, height),
      ),
      { numRuns: 20 },
    );
  });

  test('is perfect at the longest and thinnest', () => {
    expectPerfect(generate({ width: 2000, height: 1, generator, seed: 1 }), 2000, 1);
    expectPerfect(generate({ width: 2, height: 2000, generator, seed: 1 }), 2, 2000);
  });

  test('carves the same maze a step at a time', () =>
    expectCarvedAlike({ width: 6, height: 5, generator, seed: 'steps' }));
});

describe('a seed keeps its maze', () => {
  test('drawn out', () => {
    expect(`\n${formatMaze(generate({ width: 6, height: 3, seed: 'apple' }))}`)
      .toMatchInlineSnapshot(`
     "
     #############
     #S  #       #
     # ### ### # #
     #       # # #
     # ####### ###
     #       #  G#
     #############
     "
    `);
  });

  test('however it is typed', () => {
    expect(generate({ seed: 7 }).tiles).toEqual(generate({ seed: '7' }).tiles);
    expect(generate({ seed: 'e\u0301' }).tiles).toEqual(generate({ seed: '\u00e9' }).tiles);
    expect(generate({ seed: '7' }).tiles).not.toEqual(generate({ seed: '8' }).tiles);
  });
});

test.each([10, 50, 100])(
  '--loops %i opens that share of the dead ends, and closes nothing',
  (loops) => {
    const [plain, looped] = [0, loops].map((share) =>
      generate({ width: 30, height: 30, seed: 'loops', loops: share }),
    );
    expect(
      Math.abs(deadEnds(looped) - (deadEnds(plain) * (100 - loops)) / 100),
    ).toBeLessThanOrEqual(2);
    expect(looped.tiles.some((kind, tile) => kind === WALL && plain.tiles[tile] !== WALL)).toBe(
      false,
    );
  },
);

test.each([5, 40, 100])(
  '--mud %i covers that share of the floor in patches, but not the ends',
  (mud) => {
    const [dry, maze] = [0, mud].map((share) =>
      generate({ width: 30, height: 30, seed: 'mud', mud: share }),
    );
    const { tiles, width } = maze;
    expect(count(maze, MUD)).toBe(Math.round(((count(dry, FLOOR) - 2) * mud) / 100));
    expect(count(maze, WALL)).toBe(count(dry, WALL));
    expect([tiles[width + 1], tiles[tiles.length - width - 2]]).toEqual([FLOOR, FLOOR]);
    const lonely = tiles.filter(
      (kind, tile) =>
        kind === MUD && [-1, 1, -width, width].every((step) => tiles[tile + step] !== MUD),
    );
    expect(lonely.length).toBeLessThan(count(maze, MUD) / 20);
  },
);

test('loops and mud are harmless where there is no room for them', () => {
  expect(formatMaze(generate({ width: 1, height: 1, loops: 100, mud: 100 }))).toBe(
    '###\n#S#\n###\n',
  );
  expect(formatMaze(generate({ width: 2, height: 1, loops: 100, mud: 100 }))).toBe(
    '#####\n#S~G#\n#####\n',
  );
});
