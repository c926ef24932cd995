import fc from 'fast-check';
import { Heap } from '../../src/solve/heap';

/** Holds a heap against a sorted list. A number pushes, and null pops. */
function follow(heap: Heap, newest: boolean, moves: (number | null)[]) {
  const model: { tile: number; priority: number }[] = [];
  moves.forEach((move, tile) => {
    if (move !== null) {
      model.push({ tile, priority: move });
      heap.push(tile, move);
      model.sort((a, b) => a.priority - b.priority || (newest ? b.tile - a.tile : a.tile - b.tile));
    } else if (model.length > 0) {
      const first = model.shift()!;
      expect(heap.pop()).toBe(first.tile);
    }
  });
  expect([...heap.entries()]).toEqual(model.map(({ tile }) => tile));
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
      follow(new Heap(newest), newest, moves),
    ),
  );
});
