// Lesser clues to the ends of a maze, for a picture that has too few marks and gaps.
import { positionOf, tileAt, type Position } from '../../../maze/maze';
import { FLOOR, OUTSIDE } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import { floorAt, floorsOf, isGrid, isTree, MAX_GAPS, type Board, type Spot } from '../board';
import { brightness, median } from '../image/colour';
import { boxOfTile, coveredBy, isCell, isThin, middleOf, tileUnder } from '../layout';
import type { Scene } from '../scene/scene';

export const CENTRE = 'the room at the centre';

/** Each is given the marks and gaps that there are, and returns the two ends if it finds them. */
export const CLUES = [notches, endsOfLine, gapAndRoom];

/** Gaps into a margin of the walls' tone: a passage that sticks out of a straight side of the floor. */
function notches(board: Board, spots: Spot[], { walls, passage, stroke }: Scene): Spot[] {
  // Where a side is missing, whatever frames the picture may look notched.
  if (board.gaps?.length !== spots.filter(({ gap }) => gap).length || spots.length > 1) return [];
  const { labels, regions } = mask.findRegions(mask.inverse(walls), false);
  const floor = regions.reduce((a, b) => (b.perimeter > a.perimeter ? b : a));
  const isFloor = (at: number): boolean => labels[at] === floor.label;
  const notchIn = (side: number): Box | undefined => {
    const rowAt = (depth: number): Box => mask.sidesOf(mask.grow(floor, -depth))[side];
    const floorIn = (depth: number): number => mask.countIn(rowAt(depth), walls.width, isFloor);
    let depth = 0;
    while (depth <= 1.2 * passage && floorIn(depth) <= 1.6 * passage) depth++;
    // The corner of a tilted maze sticks out too, but not through a wall, and it widens by degrees.
    const behind = depth + Math.min(2, passage >> 2, depth >> 1);
    const isAbrupt = 2 * floorIn(behind) > mask.extentOf(rowAt(behind));
    if (3 * depth <= Math.min(passage, stroke) || depth > 1.2 * passage || !isAbrupt) return;
    return mask.boundsOf(walls, isFloor, rowAt(Math.max(0, depth - 1) >> 1));
  };
  const found = [0, 1, 2, 3].map(notchIn).flatMap((gap): Spot | [] => {
    const width = gap ? mask.extentOf(gap) / passage : 0;
    if (!gap || width < 0.6 || width > 1.6) return [];
    const place = isGrid(board) ? tileUnder(board, mask.centreOf(gap)) : floorAt(board, gap);
    const isKnown = spots.some((it) => mask.spaceBetween(it.gap ?? it.mark ?? gap, gap) < passage);
    return place && !isKnown ? { ...place, name: 'the gap', gap } : [];
  });
  return [...spots, ...found];
}

/** A solution may be all the paint, or have a colour of its own among the tiles that a search has explored. */
function endsOfLine(board: Board, spots: Spot[], scene: Scene): Spot[] {
  const { painted, patches, tones } = scene;
  // An open or ragged board may go on beyond the part that was found, and the line with it.
  const isWhole = board.gaps ? board.gaps.length <= MAX_GAPS : isTree(floorsOf(board));
  if (!isWhole || patches.length === 0) return [];
  for (const hue of new Set([0, ...patches.slice(0, 3).map(({ value }) => value)])) {
    const own = hue ? mask.maskWhere(painted, (at) => tones.paint.data[at] === hue) : painted;
    const tips = tipsOf(own, board, spots, scene);
    if (tips.length > 0) return tips;
  }
  return [];
}

/** The tips of a solution that is drawn in, if it takes nearly all the paint. */
function tipsOf(painted: Mask, board: Board, spots: Spot[], { tones }: Scene): Spot[] {
  const { tiles, passage } = board;
  const paint = mask.maskWhere(tiles, (tile) => {
    const box = boxOfTile(board, tile);
    // Paint may bleed from the last cell onto the line after it.
    if (tiles.data[tile] !== FLOOR || (isThin(board) && !isCell(positionOf(tiles, tile)))) return 0;
    return 12 * mask.countOf(mask.crop(painted, box)) > mask.areaOf(box);
  });
  const [toPaint, reach] = [
    mask.distancesTo(paint),
    mask.STEP * (isGrid(board) ? +isThin(board) : passage),
  ];
  const isFloor = (tile: number): boolean => tiles.data[tile] === FLOOR;
  const isNear = (tile: number): boolean => isFloor(tile) && toPaint[tile] <= reach;
  const farthestFrom = (last: number): number => {
    mask.flood(tiles, last, isNear, (tile) => (paint.data[tile] && (last = tile), false));
    return last;
  };
  const start = farthestFrom(Math.max(0, paint.data.indexOf(1)));
  const goal = farthestFrom(start);
  const [way, direct] = [isNear, isFloor].map((canEnter) =>
    mask.flood(tiles, start, canEnter, (tile) => tile === goal),
  );
  // Where there is a much shorter way, the line may go round walls that we have missed.
  if (way.length < 10 * passage || direct.length < 0.8 * way.length) return [];
  const line = mask.maskWhere(tiles, () => 0);
  for (const tile of way) line.data[tile] = 1;
  const toLine = mask.distancesTo(line);
  const strays = paint.data.filter((isPaint, tile) => isPaint && toLine[tile] > reach);
  if (strays.length > 0.1 * mask.countOf(paint)) return [];
  const box = mask.boundsOf(line, (tile) => line.data[tile] > 0) ?? mask.boxOf(line);
  // A straight line may be a rule or the edge of a window.
  if (Math.min(mask.widthOf(box), mask.heightOf(box)) <= 2 * passage) return [];
  const ends = [start, goal].map((tile) => {
    const place = positionOf(tiles, tile);
    const own = mask
      .indicesIn(boxOfTile(board, tile), painted.width)
      .filter((at) => painted.data[at]);
    const colour = median(
      own.map((at) => tones.pixels.colours[at]),
      brightness,
    );
    const near = spots.find((spot) => mask.distance(spot, place) <= Math.max(2, passage));
    return near ?? { ...place, name: 'the end of the line', colour };
  });
  // If there are marks or gaps, one must be at an end of the line.
  return spots.length === 0 || ends.some((end) => spots.includes(end)) ? ends : [];
}

/** A lone gap, and the roomiest place near the middle if that takes in the very centre. */
function gapAndRoom(board: Board, spots: Spot[], scene: Scene): Spot[] {
  const { walls, passage, location } = scene;
  if (spots.length !== 1 || !spots[0].gap || !location) return [];
  const { tiles } = board;
  const hub = mask.centroidOf(tiles, (tile) => tiles.data[tile] !== OUTSIDE);
  const centre = middleOf(board, hub);
  const span = Math.min(mask.widthOf(coveredBy(board)), mask.heightOf(coveredBy(board)));
  const round = isRound(tiles, hub);
  // The room of a round maze may hold a drawing. In a square one, that may be a wall amid a loop.
  const toWall = mask.distancesTo(round ? location.longWalls : walls);
  const best = mask
    .indicesIn(mask.grow(mask.boxAt(centre), Math.floor(span / 12)), walls.width)
    .reduce((a, b) => (toWall[b] > toWall[a] ? b : a), tileAt(walls, centre));
  // The distance is to the middle of a wall's pixel.
  const [middle, radius] = [positionOf(walls, best), toWall[best] / mask.STEP - 0.5];
  const distanceOf = (place: Position): number => mask.distance(place, middle);
  const isRival = (kind: number, tile: number): boolean => {
    if (kind !== FLOOR) return false;
    const pixel = middleOf(board, positionOf(tiles, tile));
    return distanceOf(pixel) > 1.5 * radius && 1.3 * toWall[tileAt(walls, pixel)] > toWall[best];
  };
  // Any junction of a square maze is about as roomy as the middle of a round one, so its room must be the only one.
  const isRoom = round
    ? radius >= 0.7 * passage
    : radius >= 1.15 * passage && !tiles.data.some(isRival);
  if (!isRoom || radius >= span / 4.5) return [];
  // Between thin walls the very middle may be a post.
  const beside = mask.boxAt({ x: middle.x - (passage >> 1), y: middle.y - (passage >> 1) });
  const room = mask.grow(mask.boxAt(middle), Math.floor(radius - passage / 2));
  const place = floorAt(board, room) ?? floorAt(board, beside);
  return place && distanceOf(centre) < 0.8 * radius ? [...spots, { ...place, name: CENTRE }] : [];
}

/** However it is turned, 9% of a square lies beyond a disc of its area, and 4% of a hexagon. */
function isRound(tiles: Mask, hub: Position): boolean {
  const inside = tiles.data.length - mask.countOf(tiles, OUTSIDE);
  const isBeyond = (tile: number): boolean => {
    const { x, y } = positionOf(tiles, tile);
    return tiles.data[tile] !== OUTSIDE && Math.PI * ((x - hub.x) ** 2 + (y - hub.y) ** 2) > inside;
  };
  return mask.countIn(mask.boxOf(tiles), tiles.width, isBeyond) < 0.06 * inside;
}
