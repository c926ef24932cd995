import { boxOf, crop, grow, maskWhere, shift, type Mask } from '../../src/formats/mask';
import { floorAt, type Board, type Spot } from '../../src/formats/picture/board';
import { areBelieved } from '../../src/formats/picture/ends/believed';
import { CLUES } from '../../src/formats/picture/ends/clues';
import { evenLayout } from '../../src/formats/picture/layout';
import { pixelBoard } from '../../src/formats/picture/pixels/pixel-board';
import type { Location } from '../../src/formats/picture/scene/locate';
import type { Scene } from '../../src/formats/picture/scene/scene';
import { positionOf } from '../../src/maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../../src/maze/terrain';

test('a crop that lies wholly beyond an edge is empty', () => {
  const full = maskWhere({ width: 4, height: 4 }, () => 1);
  for (const [x, y] of [
    [-9, 0],
    [9, 0],
    [0, -9],
    [0, 9],
  ])
    // prettier-ignore
    expect(crop(full, shift(boxOf(full), x, y))).toEqual(maskWhere(full, () => 0));
});

test('so is a crop to a box that has shrunk to nothing', () => {
  const full = maskWhere({ width: 4, height: 9 }, () => 1);
  expect(crop(full, grow(boxOf(full), -3)).data).toHaveLength(0);
});

test('a mark that is shut into its cell does not stand for the floor beyond a wall', () => {
  const size = { width: 40, height: 40 };
  const board = {
    ...evenLayout({ left: 0, top: 0, right: 40, bottom: 40 }, 1),
    tiles: maskWhere(size, (at) => (at % 40 <= 26 ? WALL : FLOOR)),
    drawnWalls: maskWhere(size, (at) => at % 40 === 26),
    passage: 12,
    marks: [],
  };
  expect(floorAt(board, { left: 12, top: 12, right: 28, bottom: 28 })).toBeUndefined();
});

test('a mark off the floor stands for floor that is close by, and not a passage away', () => {
  const size = { width: 30, height: 30 };
  const board = {
    ...evenLayout({ left: 0, top: 0, right: 30, bottom: 30 }, 1),
    tiles: maskWhere(size, (at) => (at % 30 < 15 ? OUTSIDE : FLOOR)),
    drawnWalls: maskWhere(size, () => 0),
    passage: 12,
    marks: [],
  };
  const markAt = (x: number) => ({ left: x - 1, top: 9, right: x + 1, bottom: 11 });
  expect([11, 4].map((x) => floorAt(board, markAt(x)))).toEqual([{ x: 15, y: 10 }, undefined]);
});

test('an outline that is more than a fifth open is no outer wall, and has no gaps', () => {
  const size = { width: 100, height: 100 };
  const box = { left: 0, top: 0, right: 100, bottom: 100 };
  const gapsWith = (opening: number) => {
    const walls = maskWhere(size, (at) => {
      const [x, y] = [at % 100, Math.floor(at / 100)];
      const isInner = (y === 33 && x < 75) || (y === 66 && x > 25);
      return isInner || x < 2 || x > 97 || ((y < 2 || y > 97) && Math.abs(x - 49.5) > opening / 2);
    });
    const scene = {
      walls,
      passage: 20,
      marks: [],
      patches: [],
      painted: maskWhere(size, () => 0),
      tint: maskWhere(size, () => 0),
    } as unknown as Scene;
    const location = { box, ownWalls: walls, longWalls: walls, isMain: true } as Location;
    const board = pixelBoard(scene, location, 0.15, false);
    return board!.gaps?.length;
  };
  expect([30, 40, 44, 48].map(gapsWith)).toEqual([2, 2, undefined, undefined]);
});

describe('on an open floor', () => {
  const size = { width: 100, height: 100 };
  const box = { left: 0, top: 0, right: 100, bottom: 100 };
  const empty = maskWhere(size, () => 0);
  const board = {
    ...evenLayout(box, 1),
    tiles: empty,
    drawnWalls: empty,
    passage: 8,
    marks: [],
    gaps: [],
  };
  const scene = {
    walls: empty,
    marks: [],
    passage: 8,
    stroke: 1,
  } as unknown as Scene;
  const endsOfLine = (on: Board, spots: Spot[], painted: Mask) => {
    const tones = { paint: painted, pixels: { colours: new Int32Array(100 * 100) } };
    const drawn = { ...scene, painted, patches: [{ value: 1 }], tones } as unknown as Scene;
    return CLUES.find(({ name }) => name === 'endsOfLine')!(on, spots, drawn);
  };
  const run = (from: number, step: number, length: number) =>
    Array.from({ length }, (_, i) => from + i * step);
  /** A drawn line that runs east from 0,50 and then turns north. */
  const lineOf = (turn = 30, more: number[] = []) => {
    const tiles = [...run(5000, 1, 90), ...run(5089, -100, turn), ...more];
    return maskWhere(size, (at) => tiles.includes(at));
  };

  test('a line with a stub gives no ends, as the stub may be a hairpin round a hidden wall', () => {
    const endsWith = (stub: number) =>
      endsOfLine(board, [], lineOf(30, run(5045, 100, stub))).length;
    expect([0, 24].map(endsWith)).toEqual([2, 0]);
  });

  test('nor does a straight line, which may be a rule', () => {
    expect(endsOfLine(board, [], lineOf(0))).toEqual([]);
  });

  test('nor does a line within a ragged outline', () => {
    const line = lineOf();
    const endsWith = (count: number) =>
      endsOfLine({ ...board, gaps: Array(count).fill(box) }, [], line).length;
    expect([0, 9].map(endsWith)).toEqual([2, 0]);
  });

  test("green and red with only a short way between them are a window's buttons", () => {
    const believes = (path: number[]) => {
      const [start, goal] = [path[0], path.at(-1)!].map((at, i) => ({
        name: 'the mark',
        ...positionOf(size, at),
        mark: { ...box, name: ['green', 'red'][i], colour: [0x00c000, 0xe00000][i] },
      }));
      return areBelieved({ start, goals: [goal] }, board, scene, path);
    };
    const roundWall = [...run(0, 100, 30), ...run(3000, 1, 9), ...run(3009, -100, 31)];
    expect([run(0, 1, 10), roundWall].map(believes)).toEqual([false, true]);
  });

  test('a mark takes the place of the end of a line only if it is within a passage', () => {
    const line = lineOf();
    const endsWith = (y: number) => endsOfLine(board, [{ x: 0, y, name: 'the mark' }], line).length;
    expect([58, 60].map(endsWith)).toEqual([2, 0]);
  });
});
