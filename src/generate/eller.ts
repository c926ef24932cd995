import { DisjointSets } from './disjoint-sets';
import { joinPieces } from './join-pieces';
import { FRONTIER, type Carver } from './maze-builder';

/** Builds a row at a time: joins some neighbours, then takes each connected group down a row. */
export const eller: Carver = function* (builder) {
  const { columns, rows, random, stride } = builder;
  const sets = new DisjointSets(builder.marks.length);
  const order = Int32Array.from({ length: columns }, (_, column) => column);
  const wentDown = new Set<number>();
  for (let row = 0; row < rows; row++) {
    const first = builder.cell(0, row);
    const isLast = row === rows - 1;
    for (let cell = first; cell < first + columns; cell++) {
      if (!builder.has(cell)) continue;
      const atBottom = !builder.has(cell + stride);
      const joins =
        builder.has(cell - 1) && (atBottom || random.below(2) === 0) && sets.join(cell - 1, cell);
      if (joins) builder.carve(cell - 1, cell, FRONTIER);
      else builder.open(cell, FRONTIER);
      if (builder.pause()) yield;
    }
    wentDown.clear();
    for (let i = 0; i < columns && !isLast; i++) {
      const cell = first + random.draw(order, i);
      if (!builder.has(cell) || !builder.has(cell + stride)) continue;
      const group = sets.find(cell);
      if (wentDown.has(group) && random.below(4) > 0) continue;
      wentDown.add(group);
      sets.join(cell, cell + stride);
      builder.carve(cell, cell + stride, FRONTIER);
      if (builder.pause()) yield;
    }
    builder.finishRow(row);
  }
  // The edge of a shape can leave a group with no way down.
  if (builder.isShaped) yield* joinPieces(builder);
};
