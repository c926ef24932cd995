import fc from 'fast-check';
import { Buckets } from '../../src/solve/buckets';
import { Heap } from '../../src/solve/heap';

/** Holds a frontier against a sorted list. A number pushes, and null pops. */
function follow(
  frontier: Pick<Heap, 'push' | 'pop' | 'entries'>,
  newest: boolean,
  moves: (number | null)[],
  rising: boolean,
) {
  const model: { tile: number; priority: number }[] = [];
  let floor = 0;
  moves.forEach((move, tile) => {
    if (move !== null) {
      model.push({ tile, priority: floor + move });
      frontier.push(tile, floor + move);
      model.sort((a, b) => a.priority - b.priority || (newest ? b.tile - a.tile : a.tile - b.tile));
    } else if (model.length > 0) {
      const first = model.shift()!;
      if (rising) floor = first.priority;
      expect(frontier.pop()).toBe(first.tile);
    }
  });
  expect([...frontier.entries()]).toEqual(model.map(({ tile }) => tile));
}

const movesOf = (priority: fc.Arbitrary<number>) =>
  fc.array(fc.option(priority, { freq: 3 }), { maxLength: 400, size: 'max' });

test('the heap keeps priority and tie order, also where hashes collide', () => {
  const priority = fc.oneof(
    fc.nat(5),
    fc.nat(3).map((n) => 1024 * n),
    fc.nat(300).map((n) => n / 1000),
  );
  fc.assert(
    fc.property(fc.boolean(), movesOf(priority), (newest, moves) =>
      follow(new Heap(newest), newest, moves, false),
    ),
  );
});

test('the buckets keep priority and tie order as they go round and grow', () => {
  fc.assert(
    fc.property(movesOf(fc.nat(6)), (moves) => {
      const buckets = new Buckets();
      buckets.reset(0);
      buckets.pop();
      const frontier = {
        push: (tile: number, priority: number) =>
          buckets.push(tile, (priority - buckets.lowest) & 7),
        pop: () => buckets.pop(),
        entries: () => buckets.entries(),
      };
      follow(frontier, true, moves, true);
    }),
  );
});
