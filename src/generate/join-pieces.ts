import { DisjointSets } from './disjoint-sets';
import { DONE, type Site } from './site';
import { isPause } from './stages';

/**
 * Makes one perfect maze of a site's pieces, which must have no loops, by opening as few walls as
 * it takes. Walls of a lower rank, a small whole number, go first.
 */
export function* joinPieces(
  site: Site,
  rankOf: (cell: number, next: number) => number = () => 0,
): Generator<void, void, void> {
  const pieces = new DisjointSets(site.marks.length);
  yield* eachWall(site, (cell, next) => site.isOpen(cell, next) && pieces.join(cell, next));
  // A wall is twice its cell, plus one when it lies below the cell rather than to its right.
  const ranks: number[][] = [];
  yield* eachWall(site, (cell, next) => {
    if (pieces.find(cell) !== pieces.find(next))
      (ranks[rankOf(cell, next)] ??= []).push(2 * cell + Number(next > cell + 1));
  });
  for (const walls of Object.values(ranks)) {
    for (let i = 0; i < walls.length; i++) {
      if (isPause(i)) yield;
      const wall = site.random.draw(walls, i);
      const cell = wall >> 1;
      const next = cell + (wall & 1 ? site.stride : 1);
      if (!pieces.join(cell, next)) continue;
      site.open(cell, DONE);
      site.carve(cell, next, DONE);
      if (site.pause()) yield;
    }
  }
}

/** Visits each pair of neighbouring cells once. It pauses now and then, but takes no step. */
export function* eachWall(
  site: Site,
  visit: (cell: number, next: number) => unknown,
): Generator<void, void, void> {
  for (let cell = 0; cell < site.marks.length; cell++) {
    if (isPause(cell)) yield;
    if (!site.has(cell)) continue;
    if (site.has(cell + 1)) visit(cell, cell + 1);
    if (site.has(cell + site.stride)) visit(cell, cell + site.stride);
  }
}
