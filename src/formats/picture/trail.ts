// What a solution that is drawn in a maze tells of it: its ends, and which tone is the floor.
import { positionOf, tileAt } from '../../maze/maze';
import { FLOOR } from '../../maze/terrain';
import * as mask from '../mask';
import type { Box, Mask } from '../mask';
import { floorAt, isGrid, type Board, type Spot } from './board';
import { brightness, chroma, type Pixels } from './colour';
import { boxOfTile, coveredBy, isThin, tileUnder, type Layout } from './layout';
import type { Scene } from './scene';
import { VIVID } from './tones';

/** A mark or a gap must be at an end of the line, and takes its place. */
export function endsOfLine(board: Board, spots: Spot[], scene: Scene): Spot[] {
  // An open board may go on beyond the part that was found, and the line with it.
  const covered = mask.grow(coveredBy(board), scene.passage / 2);
  if (!board.gaps && !mask.encloses(covered, mask.boxOf(scene.walls))) return [];
  const spotAt = (tile: number): Spot | [] => {
    const box = boxOfTile(board, tile);
    const place = floorAt(board, box);
    if (!place) return [];
    const colour = boldestIn(box, scene.tones.pixels);
    const isNear = ({ x, y }: Spot): boolean =>
      Math.hypot(x - place.x, y - place.y) <= 2 * board.passage;
    return spots.find(isNear) ?? { ...place, name: 'the end of the line', colour };
  };
  // It may be all the paint, or have a colour of its own among the tiles that a search has explored.
  const hues = paintOnTiles(board, scene);
  if (!hues.data.some(Boolean)) return [];
  for (const paint of [mask.maskWhere(hues, (tile) => hues.data[tile] > 0), hues]) {
    for (const line of linesIn(paint, board)) {
      const ends = [line[0], line[line.length - 1]].flatMap(spotAt);
      if (spots.every((spot) => ends.includes(spot)) && ends[0] !== ends[1]) return ends;
    }
  }
  return [];
}

/** The tiles along each long patch that has no branches, and holds nearly all the paint of its kind. */
function* linesIn(paint: Mask, board: Board): Generator<number[]> {
  const { tiles, drawnWalls, passage, gaps } = board;
  const isOpen = (tile: number): boolean =>
    drawnWalls ? !drawnWalls.data[tile] : tiles.data[tile] === FLOOR;
  // Joins a trail of dots. On an open board, nothing would keep it from joining all the paint.
  const reach = gaps && (isThin(board) || drawnWalls) ? Math.max(1, 0.9 * passage) : 0;
  const onFloor = mask.maskWhere(paint, (tile) => isOpen(tile) && paint.data[tile]);
  const joined = mask.withoutSlits(onFloor, reach, isOpen);
  const { labels, regions } = mask.findRegions(joined, false);
  const largest = regions.toSorted((a, b) => b.size - a.size).slice(0, 3);
  for (const { label, value, size, perimeter } of largest) {
    if (perimeter < 18 * passage || size < 0.8 * mask.countOf(joined, value)) continue;
    // One end is the point farthest from any other, and the second is the farthest from that.
    const wayFrom = (start: number): number[] =>
      mask.flood(joined, start, (tile) => labels[tile] === label);
    const line = wayFrom(wayFrom(labels.indexOf(label)).at(-1) ?? 0);
    if (line.length < (drawnWalls ? 0.3 : 0.42) * perimeter) continue;
    // Where there is a much shorter way, the line may go round walls that we have missed.
    const direct = mask.flood(joined, line[0], isOpen, (tile) => tile === line.at(-1));
    if (direct.length >= 0.8 * line.length) yield line;
  }
}

/** A trail runs in passages. If it runs beside them, and so makes the only rooms, they are walls. */
export function runsBesideFloor(board: Board, scene: Scene): boolean {
  if (!isGrid(board) || isThin(board) || scene.patches.length === 0) return false;
  const [{ width, data }, paint] = [board.tiles, paintOnTiles(board, scene).data];
  const square = [0, 1, width, width + 1];
  // The open squares of four tiles, by how many of those are painted.
  const rooms = [0, 0, 0, 0, 0];
  for (let at = 0; at < data.length; at++)
    if (square.every((step) => data[at + step] === FLOOR))
      rooms[square.filter((step) => paint[at + step]).length]++;
  return rooms[2] > 8 + 3 * (rooms[0] + rooms[4]);
}

/** For each tile, the hue of some paint that is in it, or 0. */
function paintOnTiles(layout: Layout, { painted, tones }: Scene): Mask {
  const hues = mask.maskWhere(
    { width: layout.columns.length, height: layout.rows.length },
    () => 0,
  );
  mask.eachIn(mask.intersection(coveredBy(layout), mask.boxOf(painted)), painted.width, (at) => {
    if (painted.data[at])
      hues.data[tileAt(hues, tileUnder(layout, positionOf(painted, at)))] =
        tones.paint.data[at] & ~VIVID;
  });
  return hues;
}

/** The most vivid colour in a box, or among greys the darkest. */
function boldestIn(box: Box, pixels: Pixels): number {
  const boldness = (colour: number): number => 2 * chroma(colour) - brightness(colour);
  let boldest = 0xffffff;
  mask.eachIn(mask.intersection(box, mask.boxOf(pixels)), pixels.width, (at) => {
    if (boldness(pixels.colours[at]) > boldness(boldest)) boldest = pixels.colours[at];
  });
  return boldest;
}
