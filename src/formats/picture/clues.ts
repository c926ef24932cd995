// Lesser clues to the ends of a maze, for a picture that has too few marks and gaps.
import { positionOf, tileAt } from '../../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../../maze/terrain';
import * as mask from '../mask';
import type { Box, Mask } from '../mask';
import { floorAt, isGrid, passageInPixels, type Board, type Spot } from './board';
import { boldestIn } from './colour';
import { boxOfTile, isThin, pixelsOf, tileUnder } from './layout';

export const CENTRE = 'the room at the centre';

/** Each adds to the marks and gaps that there are. The first that makes two of them counts. */
export const CLUES: ((board: Board, spots: Spot[]) => Spot[])[] = [
  notches,
  endsOfLine,
  oddTiles,
  gapAndRoom,
];

const wallsOf = ({ tiles, drawnWalls }: Board): Mask =>
  drawnWalls ?? mask.maskWhere(tiles, (at) => tiles.data[at] !== FLOOR);

/** Gaps into a margin of the walls' tone: a passage that sticks out of a straight side of the floor. */
function notches(board: Board, spots: Spot[]): Spot[] {
  const { walls, passage } = board.ink ?? { walls: wallsOf(board), passage: board.passage };
  const { labels, regions } = mask.findRegions(mask.inverse(walls), false);
  if (!board.gaps || regions.length === 0) return [];
  const floor = regions.reduce((a, b) => (b.perimeter > a.perimeter ? b : a));
  const isFloor = (at: number): boolean => labels[at] === floor.label;
  const notchIn = (side: number): Box | undefined => {
    const rowAt = (depth: number): Box => mask.sidesOf(mask.grow(floor, -depth))[side];
    const floorIn = (depth: number): number => mask.countIn(rowAt(depth), walls.width, isFloor);
    let depth = 0;
    while (depth <= 1.2 * passage && floorIn(depth) <= 1.6 * passage) depth++;
    const behind = depth + Math.min(2, passage >> 2);
    if (depth > 1.2 * passage || 2 * floorIn(behind) <= mask.extentOf(rowAt(behind))) return;
    return mask.boundsOf(walls, isFloor, rowAt(Math.max(0, depth - 1) >> 1));
  };
  const found = [0, 1, 2, 3].map(notchIn).flatMap((notch): Spot | [] => {
    const width = notch ? mask.extentOf(notch) / passage : 0;
    if (!notch || width < 0.6 || width > 1.6) return [];
    const gap = board.ink ? notch : pixelsOf(board, notch);
    const place = isGrid(board) ? tileUnder(board, mask.centreOf(gap)) : floorAt(board, gap);
    const isKnown = spots.some(
      (it) => mask.spaceBetween(it.gap ?? it.mark ?? gap, gap) < passageInPixels(board),
    );
    return place && !isKnown ? { ...place, name: 'the gap', gap } : [];
  });
  return [...spots, ...found];
}

/** The ends of a solution that is drawn in. A mark or a gap must be at one, and takes its place. */
function endsOfLine(board: Board, spots: Spot[]): Spot[] {
  const { paint, passage } = board;
  const walls = wallsOf(board);
  // It may be all the paint, or have a colour of its own among the tiles that a search has explored.
  for (const colours of [mask.maskWhere(paint, (at) => paint.data[at] > 0), paint]) {
    const onFloor = mask.maskWhere(paint, (at) => (walls.data[at] ? 0 : colours.data[at]));
    // Joins a trail of dots. On an open board, nothing would keep it from joining all the paint.
    const reach = board.gaps && (isThin(board) || !isGrid(board)) ? Math.max(1, 0.9 * passage) : 0;
    const joined = mask.withoutSlits(onFloor, reach, (at) => !walls.data[at]);
    const { labels, regions } = mask.findRegions(joined, false);
    for (const { label, value, size, perimeter } of regions
      .toSorted((a, b) => b.size - a.size)
      .slice(0, 3)) {
      if (perimeter < 18 * passage || size < 0.8 * mask.countOf(joined, value)) continue;
      // One end is the point farthest from any other, and the second is the farthest from that.
      const wayFrom = (start: number): number[] =>
        mask.flood(joined, start, (at) => labels[at] === label);
      const way = wayFrom(wayFrom(labels.indexOf(label)).at(-1) ?? 0);
      // With branches it is no solution.
      if (way.length < (isGrid(board) ? 0.42 : 0.3) * perimeter) continue;
      const ends = [way[0], way[way.length - 1]].flatMap((at): Spot | [] => {
        const tile = floorAt(board, boxOfTile(board, at));
        const spot = spots.find(
          ({ x, y }) => tile && Math.hypot(x - tile.x, y - tile.y) <= 2 * passage,
        );
        const colour = boldestIn(board.pixels, boxOfTile(board, at));
        return spot ?? (tile ? { ...tile, name: 'the end of the line', colour } : []);
      });
      if (spots.every((spot) => ends.includes(spot)) && ends[0] !== ends[1]) return ends;
    }
  }
  return [];
}

function oddTiles({ odd }: Board, spots: Spot[]): Spot[] {
  if (!odd || mask.countOf(odd) > 4) return [];
  const places = mask.findRegions(odd, true).regions.map(({ left, top }) => ({ x: left, y: top }));
  const others = places.filter(
    (place) => !spots.some(({ x, y }) => Math.hypot(x - place.x, y - place.y) < 1.5),
  );
  return [...spots, ...others.map((place) => ({ ...place, name: 'the drawn mark', isOdd: true }))];
}

/** A lone gap, and the roomiest place near the middle if that takes in the very centre. */
function gapAndRoom({ tiles, drawnWalls, passage }: Board, spots: Spot[]): Spot[] {
  if (spots.length !== 1 || !spots[0].gap) return [];
  const isWall = (at: number): boolean => tiles.data[at] === WALL;
  // A post that stands alone is no wall.
  const walls =
    drawnWalls ??
    mask.maskWhere(
      tiles,
      (at) => isWall(at) && [1, -1, tiles.width, -tiles.width].some((step) => isWall(at + step)),
    );
  const centre = mask.centreOf(mask.boxOf(tiles));
  const span = Math.min(tiles.width, tiles.height);
  const toWall = mask.distancesTo(walls);
  let best = tileAt(walls, centre);
  mask.eachIn(mask.grow(mask.boxAt(centre), Math.floor(span / 12)), walls.width, (at) => {
    if (toWall[at] > toWall[best]) best = at;
  });
  const radius = toWall[best] / mask.STEP - 0.5;
  const middle = positionOf(walls, best);
  // Any junction of a square maze is about as roomy as the middle of a round one.
  const isRound = tiles.data[(span >> 4) * (tiles.width + 1)] === OUTSIDE;
  const isRoom = radius >= (isRound ? 0.8 : 1.1) * passage && radius < span / 4.5;
  const isCentral = Math.hypot(middle.x - centre.x, middle.y - centre.y) < 0.8 * radius;
  const room = mask.grow(mask.boxAt(middle), Math.floor(radius));
  const place =
    isRoom && isCentral && mask.nearestTo(middle, room, tiles, (at) => tiles.data[at] === FLOOR);
  return place ? [...spots, { ...place, name: CENTRE }] : [];
}
