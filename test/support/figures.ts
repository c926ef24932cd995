// Round and hexagonal mazes as SVG, with their true routes.
import sharp from 'sharp';
import type { Position } from '../../src';
import { Random } from '../../src/maze/random';

export interface Figure {
  size: number;
  passage: number;
  walls: string[];
  /** Points that the one way through passes, from end to end. */
  route: Position[];
  extra?: string;
}

/** A wall between two cells, which may be opened. */
interface Door {
  cells: [number, number];
  wall: string;
}

export const drawn = ({ size, walls, extra = '' }: Figure) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"><rect width="100%" height="100%" fill="#fff"/><path d="${walls.join('')}" fill="none" stroke="#000" stroke-width="2.5" stroke-linecap="round"/>${extra}</svg>`,
    ),
  )
    .png()
    .toBuffer();

/** Opens a spanning tree, and returns the walls that are left and the cells from `from` to `to`. */
function carve(doors: Door[], from: number, to: number, seed: string) {
  const random = new Random(seed);
  const ways = new Map([[from, [from]]]);
  const shut = new Set(doors);
  for (;;) {
    const edge = [...shut].filter(({ cells }) => ways.has(cells[0]) !== ways.has(cells[1]));
    if (edge.length === 0) return { walls: [...shut].map(({ wall }) => wall), way: ways.get(to)! };
    const door = random.pick(edge);
    const [old, added] = ways.has(door.cells[0]) ? door.cells : door.cells.toReversed();
    ways.set(added, [...ways.get(old)!, added]);
    shut.delete(door);
  }
}

const polar = (centre: Position, radius: number, turns: number) => ({
  x: centre.x + radius * Math.cos(2 * Math.PI * turns),
  y: centre.y + radius * Math.sin(2 * Math.PI * turns),
});
const line = (a: Position, b: Position) => `M${a.x} ${a.y}L${b.x} ${b.y}`;
const rounded = ({ x, y }: Position) => ({ x: Math.round(x), y: Math.round(y) });

/** Four rings of twenty cells round a room, with one gap. */
export function rings(seed: string): Figure {
  const [count, sectors, passage, room] = [4, 20, 20, 50];
  const centre = { x: 150, y: 150 };
  const at = (ring: number, sector: number) =>
    polar(centre, room + ring * passage, sector / sectors);
  const arc = (ring: number, sector: number) => line(at(ring, sector), at(ring, sector + 1));
  const doors: Door[] = [];
  for (let cell = 0; cell < count * sectors; cell++) {
    const [ring, sector] = [Math.floor(cell / sectors), cell % sectors];
    const before = ring * sectors + ((sector + sectors - 1) % sectors);
    doors.push({ cells: [cell, before], wall: line(at(ring, sector), at(ring + 1, sector)) });
    doors.push({ cells: [cell, ring > 0 ? cell - sectors : -1], wall: arc(ring, sector) });
  }
  const { walls, way } = carve(doors, (count - 1) * sectors, -1, seed);
  for (let sector = 1; sector < sectors; sector++) walls.push(arc(count, sector));
  const middle = (cell: number) =>
    cell < 0 ? centre : at(Math.floor(cell / sectors) + 0.5, (cell % sectors) + 0.5);
  return { size: 300, passage, walls, route: way.map(middle).map(rounded) };
}

/** Eight rows of eight hexagons, from corner to corner. */
export function hexagons(seed: string, hasGaps = true): Figure {
  const [count, radius] = [8, 15];
  const passage = Math.sqrt(3) * radius;
  const centres = Array.from({ length: count * count }, (_, cell) => {
    const row = Math.floor(cell / count);
    return { x: 35 + ((cell % count) + (row % 2) / 2) * passage, y: 45 + 1.5 * radius * row };
  });
  const last = centres.length - 1;
  const [doors, rim] = [[] as Door[], [] as string[]];
  centres.forEach((centre, cell) => {
    for (let side = 0; side < 6; side++) {
      const beyond = polar(centre, passage, side / 6);
      const next = centres.findIndex(({ x, y }) => Math.hypot(x - beyond.x, y - beyond.y) < 1);
      const wall = line(
        polar(centre, radius, (side - 0.5) / 6),
        polar(centre, radius, (side + 0.5) / 6),
      );
      const isGap = hasGaps && ((cell === 0 && side === 3) || (cell === last && side === 0));
      if (next > cell) doors.push({ cells: [cell, next], wall });
      else if (next < 0 && !isGap) rim.push(wall);
    }
  });
  const { walls, way } = carve(doors, 0, last, seed);
  return {
    size: 270,
    passage,
    walls: [...walls, ...rim],
    route: way.map((cell) => rounded(centres[cell])),
  };
}
