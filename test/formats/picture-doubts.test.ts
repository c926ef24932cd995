import { generate } from '../../src';
import { maskWhere } from '../../src/formats/mask';
import type { Solved } from '../../src/formats/picture/attempt';
import { floorAt } from '../../src/formats/picture/board';
import { isConvincing } from '../../src/formats/picture/meaning/doubts';
import { evenLayout } from '../../src/formats/picture/layout';
import { isEmptyRoom, type Scene } from '../../src/formats/picture/scene/scene';
import { FLOOR, OUTSIDE, WALL } from '../../src/maze/terrain';

test('a box too flat to have an inside is an empty room', () => {
  const walls = maskWhere({ width: 50, height: 2 }, () => 1);
  const box = { left: 0, top: 0, right: 50, bottom: 1 };
  expect(isEmptyRoom({ walls, location: { box } } as Scene)).toBe(true);
});

test('a third colour convinces only if the floor is not all paint', () => {
  const { width, height, tiles } = generate({ width: 10, height: 10, seed: 'paint' });
  const size = { width, height };
  const layout = evenLayout({ left: 0, top: 0, right: width, bottom: height }, 1);
  const readingWith = (isPainted: boolean) =>
    ({
      board: { ...layout, tiles: { ...size, data: tiles }, gaps: [] },
      scene: {
        tones: {},
        walls: maskWhere(size, (at) => tiles[at] === WALL),
        painted: maskWhere(size, (at) => isPainted && tiles[at] !== WALL),
      },
      goals: [],
      path: Array(30),
    }) as unknown as Solved;
  expect([false, true].map((it) => isConvincing(readingWith(it)))).toEqual([true, false]);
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
