import { FLOOR, WALL } from '../maze/terrain';
import { joinPieces } from './join-pieces';
import { DONE, FRONTIER, type Carver, type Site } from './site';

/** Starts with one room, and splits each room by a wall with one door until all are corridors. */
export const division: Carver = function* (site) {
  const { tiles, width, random } = site;
  clear(site);
  const rooms = [{ cell: site.cell(0, 0), columns: site.columns, rows: site.rows }];
  for (let room = rooms.pop(); room; room = rooms.pop()) {
    const { cell, columns, rows } = room;
    if (columns === 1 || rows === 1) continue;
    const upright = columns > rows || (columns === rows && random.below(2) === 0);
    const cut = 1 + random.below((upright ? columns : rows) - 1);
    const length = upright ? rows : columns;
    const door = random.below(length);
    const beyond = cell + cut * (upright ? 1 : site.stride);
    const [back, along] = upright ? [1, width] : [width, 1];
    for (let i = 0; i < length; i++) {
      const next = beyond + i * (upright ? site.stride : 1);
      if (!site.has(next)) continue;
      site.head = next;
      site.marks[site.head] = FRONTIER;
      const tile = site.tileOf(site.head) - back;
      if (i !== door) tiles[tile] = WALL;
      tiles[tile + along] = WALL;
      if (site.pause()) yield;
    }
    for (let i = 0; i < length; i++) {
      const next = beyond + i * (upright ? site.stride : 1);
      if (site.has(next)) site.marks[next] = DONE;
    }
    if (upright)
      rooms.push({ cell: beyond, columns: columns - cut, rows }, { cell, columns: cut, rows });
    else rooms.push({ cell: beyond, columns, rows: rows - cut }, { cell, columns, rows: cut });
  }
  // A door that fell outside a shape joins nothing.
  if (site.isShaped) yield* joinPieces(site);
};

/** Takes away every wall but the outer one. */
function clear(site: Site): void {
  const { tiles, width, height, stride } = site;
  if (!site.isShaped) {
    for (let y = 1; y < height - 1; y++) tiles.fill(FLOOR, y * width + 1, (y + 1) * width - 1);
    return;
  }
  for (let cell = 0; cell < site.marks.length; cell++) {
    if (!site.has(cell)) continue;
    const [tile, right, below] = [site.tileOf(cell), site.has(cell + 1), site.has(cell + stride)];
    tiles[tile] = FLOOR;
    if (right) tiles[tile + 1] = FLOOR;
    if (below) tiles[tile + width] = FLOOR;
    if (right && below && site.has(cell + stride + 1)) tiles[tile + width + 1] = FLOOR;
  }
}
