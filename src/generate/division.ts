import { FLOOR, WALL } from '../maze/terrain';
import { joinPieces } from './join-pieces';
import { DONE, FRONTIER, type Carver, type MazeBuilder } from './maze-builder';

/** Starts with one room, and splits each room by a wall with one door until all are corridors. */
export const division: Carver = function* (builder) {
  const { tiles, width, random } = builder;
  clear(builder);
  const rooms = [{ cell: builder.cell(0, 0), columns: builder.columns, rows: builder.rows }];
  for (let room = rooms.pop(); room; room = rooms.pop()) {
    const { cell, columns, rows } = room;
    if (columns === 1 || rows === 1) continue;
    const isVertical = columns > rows || (columns === rows && random.below(2) === 0);
    const cut = 1 + random.below((isVertical ? columns : rows) - 1);
    const length = isVertical ? rows : columns;
    const door = random.below(length);
    const beyond = cell + cut * (isVertical ? 1 : builder.stride);
    const [back, along] = isVertical ? [1, width] : [width, 1];
    for (let i = 0; i < length; i++) {
      const next = beyond + i * (isVertical ? builder.stride : 1);
      if (!builder.has(next)) continue;
      builder.head = next;
      builder.marks[builder.head] = FRONTIER;
      const tile = builder.tileOf(builder.head) - back;
      if (i !== door) tiles[tile] = WALL;
      tiles[tile + along] = WALL;
      if (builder.pause()) yield;
    }
    for (let i = 0; i < length; i++) {
      const next = beyond + i * (isVertical ? builder.stride : 1);
      if (builder.has(next)) builder.marks[next] = DONE;
    }
    if (isVertical)
      rooms.push({ cell: beyond, columns: columns - cut, rows }, { cell, columns: cut, rows });
    else rooms.push({ cell: beyond, columns, rows: rows - cut }, { cell, columns, rows: cut });
  }
  // A door that fell outside a shape joins nothing.
  if (builder.isShaped) yield* joinPieces(builder);
};

/** Takes away every wall but the outer one. */
function clear(builder: MazeBuilder): void {
  const { tiles, width, height, stride } = builder;
  if (!builder.isShaped) {
    for (let y = 1; y < height - 1; y++) tiles.fill(FLOOR, y * width + 1, (y + 1) * width - 1);
    return;
  }
  for (let cell = 0; cell < builder.marks.length; cell++) {
    if (!builder.has(cell)) continue;
    const [tile, right, below] = [
      builder.tileOf(cell),
      builder.has(cell + 1),
      builder.has(cell + stride),
    ];
    tiles[tile] = FLOOR;
    if (right) tiles[tile + 1] = FLOOR;
    if (below) tiles[tile + width] = FLOOR;
    if (right && below && builder.has(cell + stride + 1)) tiles[tile + width + 1] = FLOOR;
  }
}
