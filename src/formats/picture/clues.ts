// Lesser clues to the ends of a maze, for a picture that has too few marks and gaps.
import { positionOf, tileAt } from '../../maze/maze';
import { FLOOR, OUTSIDE } from '../../maze/terrain';
import * as mask from '../mask';
import type { Box, Region } from '../mask';
import { floorAt, isGrid, isInside, passageInPixels, type Board, type Spot } from './board';
import { boldestIn } from './colour';
import { boxOfTile, coveredBy, isThin, tileUnder } from './layout';
import { paintOnTiles, type Scene } from './scene';

export const CENTRE = 'the room at the centre';

/** The ends of a solution that is drawn in. A mark or a gap must be at one, and takes its place. */
export function endsOfLine(board: Board, spots: Spot[], scene: Scene): Spot[] {
  const { tiles, drawnWalls, passage } = board;
  // An open board may go on beyond the part that was found, and the line with it.
  if (
    !board.gaps &&
    !mask.encloses(mask.grow(coveredBy(board), scene.passage / 2), mask.boxOf(scene.walls))
  )
    return [];
  const paint = paintOnTiles(board, scene);
  const isOpen = (at: number): boolean =>
    drawnWalls ? !drawnWalls.data[at] : tiles.data[at] === FLOOR;
  // Joins a trail of dots. On an open board, nothing would keep it from joining all the paint.
  const reach = board.gaps && (isThin(board) || drawnWalls) ? Math.max(1, 0.9 * passage) : 0;
  // It may be all the paint, or have a colour of its own among the tiles that a search has explored.
  for (const most of [1, 255]) {
    const colours = mask.maskWhere(paint, (at) => isOpen(at) && Math.min(most, paint.data[at]));
    const joined = mask.withoutSlits(colours, reach, isOpen);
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
      if (way.length < (drawnWalls ? 0.3 : 0.42) * perimeter) continue;
      // Where there is a much shorter way, the line may show that we have missed some walls.
      const direct = mask.flood(joined, way[0], isOpen, (at) => at === way.at(-1));
      if (direct.length < 0.8 * way.length) continue;
      const ends = [way[0], way[way.length - 1]].flatMap((at): Spot | [] => {
        const [box, tile] = [boxOfTile(board, at), floorAt(board, boxOfTile(board, at))];
        if (!tile) return [];
        const spot = spots.find(({ x, y }) => Math.hypot(x - tile.x, y - tile.y) <= 2 * passage);
        return (
          spot ?? {
            ...tile,
            name: 'the end of the line',
            colour: boldestIn(scene.tones.pixels, box),
          }
        );
      });
      if (spots.every((spot) => ends.includes(spot)) && ends[0] !== ends[1]) return ends;
    }
  }
  return [];
}

/** Gaps into a margin of the walls' tone: a passage that sticks out of a straight side of the floor. */
export function notches(board: Board, spots: Spot[], { walls, passage }: Scene): Spot[] {
  if (!board.gaps) return [];
  const { labels, regions } = mask.findRegions(mask.inverse(walls), false);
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
  const found = [0, 1, 2, 3].map(notchIn).flatMap((gap): Spot | [] => {
    const width = gap ? mask.extentOf(gap) / passage : 0;
    if (!gap || width < 0.6 || width > 1.6) return [];
    const place = isGrid(board) ? tileUnder(board, mask.centreOf(gap)) : floorAt(board, gap);
    const isKnown = spots.some((it) => mask.spaceBetween(it.gap ?? it.mark ?? gap, gap) < passage);
    return place && !isKnown ? { ...place, name: 'the gap', gap } : [];
  });
  return [...spots, ...found];
}

/** A lone gap, and the roomiest place near the middle if that takes in the very centre. */
export function gapAndRoom(board: Board, spots: Spot[], { walls, passage }: Scene): Spot[] {
  if (spots.length !== 1 || !spots[0].gap) return [];
  const { tiles } = board;
  const area = coveredBy(board);
  const centre = mask.centreOf(area);
  const span = Math.min(mask.widthOf(area), mask.heightOf(area));
  const toWall = mask.distancesTo(walls);
  let best = tileAt(walls, centre);
  mask.eachIn(mask.grow(mask.boxAt(centre), Math.floor(span / 12)), walls.width, (at) => {
    if (toWall[at] > toWall[best]) best = at;
  });
  const radius = toWall[best] / mask.STEP;
  const middle = positionOf(walls, best);
  // Any junction of a square maze is about as roomy as the middle of a round one.
  const isRound =
    tiles.data[(Math.min(tiles.width, tiles.height) >> 4) * (tiles.width + 1)] === OUTSIDE;
  const isRoom = radius >= (isRound ? 0.85 : 1.15) * passage && radius < span / 4.5;
  const isCentral = Math.hypot(middle.x - centre.x, middle.y - centre.y) < 0.8 * radius;
  // Between thin walls the very middle may be a post.
  const beside = mask.boxAt({ x: middle.x - (passage >> 1), y: middle.y - (passage >> 1) });
  const place = floorAt(board, mask.boxAt(middle)) ?? floorAt(board, beside);
  return isRoom && isCentral && place ? [...spots, { ...place, name: CENTRE }] : [];
}

/**
 * Dots and words in the ink of the walls stand free, and are plumper than any wall. They become
 * marks if they are just the ends that `spots` lacks. Otherwise they may be obstacles.
 */
export function withBlotsAsMarks(scene: Scene, board: Board, spots: Spot[]): Scene | undefined {
  if (!board.gaps || board.gaps.length >= 2) return undefined;
  const passage = passageInPixels(board);
  // A wall that stands free is as long as a passage is wide, and does not fill its box.
  const isSmall = (piece: Region): boolean =>
    mask.extentOf(piece) < (piece.size > 0.6 * mask.areaOf(piece) ? 1.3 : 0.8) * passage &&
    isInside(board, piece);
  const pieces = mask.findRegions(scene.walls, true).regions.filter(isSmall);
  const least = Math.max(passage / 8, 1.5 * mask.thicknessOf(scene.walls, 1));
  const blots = (pieces.length > 20 ? [] : mask.mergeNearby<Box>(pieces, passage / 8))
    .filter((blot) => Math.min(mask.widthOf(blot), mask.heightOf(blot)) > least)
    .map((blot) => ({ ...blot, name: 'drawn', colour: 0 }));
  // What touches paint may be the end of a wall that the paint covers.
  const isDoubtful = (blot: Box): boolean =>
    mask.extentOf(blot) > 1.5 * passage ||
    mask.ringOf(mask.grow(blot, 3), scene.walls.width).some((at) => scene.painted.data[at]);
  if (blots.length === 0 || blots.length + spots.length !== 2 || blots.some(isDoubtful))
    return undefined;
  const walls = { ...scene.walls, data: scene.walls.data.slice() };
  for (const blot of blots) mask.eachIn(blot, walls.width, (at) => (walls.data[at] = 0));
  return { ...scene, walls, marks: [...scene.marks, ...blots] };
}
