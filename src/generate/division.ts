import { FLOOR, WALL } from '../maze/terrain';
import { DONE, FRONTIER, type Carver } from './site';

/** Starts with one room, and splits each room by a wall with one door until all are corridors. */
export const division: Carver = function* (site) {
  const { tiles, width, height, random } = site;
  for (let y = 1; y < height - 1; y++) tiles.fill(FLOOR, y * width + 1, (y + 1) * width - 1);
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
      site.head = beyond + i * (upright ? site.stride : 1);
      site.marks[site.head] = FRONTIER;
      const tile = site.tileOf(site.head) - back;
      if (i !== door) tiles[tile] = WALL;
      tiles[tile + along] = WALL;
      if (site.pause()) yield;
    }
    for (let i = 0; i < length; i++) site.marks[beyond + i * (upright ? site.stride : 1)] = DONE;
    if (upright)
      rooms.push({ cell: beyond, columns: columns - cut, rows }, { cell, columns: cut, rows });
    else rooms.push({ cell: beyond, columns, rows: rows - cut }, { cell, columns, rows: cut });
  }
};
