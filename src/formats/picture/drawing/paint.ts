// Paint that is no end may be a wall of another colour, or a solution that is drawn on the floor.
// The picture is read both ways, and is refused if they give answers that are equally likely.
import { positionOf, tileAt } from '../../../maze/maze';
import { FLOOR } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Box, Mask } from '../../mask';
import type { Result, Solved } from './attempt';
import { isGrid, type Board } from '../board';
import { boxOfTile, coveredBy, middleOf, sideOf } from '../layout';
import { locateMaze } from './locate';
import { likelyEnds } from '../marks';
import type { Scene } from './scene';
import { isFound, isSolved } from '../solve';

/** The ends stay floor. Undefined if there is no other paint. */
export function withPaintAsWall(scene: Scene, asFloor: Result): Scene | undefined {
  const { painted, walls, marks } = scene;
  const ends = isSolved(asFloor)
    ? [asFloor.start, ...asFloor.goals].flatMap((end) => end?.mark ?? [])
    : [];
  const left = mask.maskWhere(walls, () => 0);
  for (const mark of [...ends, ...likelyEnds(marks)])
    mask.eachIn(
      mask.intersection(mask.grow(mark, 2), mask.boxOf(walls)),
      walls.width,
      (at) => (left.data[at] = painted.data[at]),
    );
  if (mask.countOf(left) === mask.countOf(painted)) return undefined;
  const more = mask.maskWhere(walls, (at) => walls.data[at] || painted.data[at] > left.data[at]);
  const passage = mask.thicknessOf(more, 0);
  return { ...scene, walls: more, painted: left, passage, location: locateMaze(more, passage) };
}

/** `asFloor` was read from `scene`, and `asWall` from `walled`. */
export function chooseReading(
  asFloor: Result,
  asWall: Result,
  scene: Scene,
  walled: Scene,
): Result {
  if (!isSolved(asFloor)) {
    // A grid that explains the paint as floor outweighs pixels that need it to be wall.
    const isOutweighed = isFound(asFloor) && isFound(asWall) && !isGrid(asWall.board);
    if (isSolved(asWall) && !isOutweighed && !runsAlongLine(asWall, scene)) return asWall;
    // Paint leaves smudges, so it is no proof that there is no way.
    return isFound(asFloor) && asFloor.start?.name ? 'no path' : asFloor;
  }
  if (crossesLine(asFloor)) return isSolved(asWall) && isGrid(asWall.board) ? asWall : 'paint';
  if (isDrawnSolution(asFloor)) return asFloor;
  if (isSolved(asWall) && explainsMore(asWall, asFloor)) return asWall;
  return isHarmless(asFloor, walled) ? asFloor : 'paint';
}

/** Whether the path crosses a line of paint that runs where a wall would, and so may hide one. */
function crossesLine({ board, scene: { painted }, path }: Solved): boolean {
  const shareOf = (box: Box): number => mask.countOf(mask.crop(painted, box)) / mask.areaOf(box);
  return (
    isGrid(board) &&
    path.some(
      (tile, i) =>
        i > 1 &&
        i < path.length - 2 &&
        tile % 2 === 1 &&
        shareOf(boxOfTile(board, tile)) > 0.85 &&
        [path[i - 1], path[i + 1]].every((cell) => shareOf(boxOfTile(board, cell)) < 0.4),
    )
  );
}

/** Paint that fits the lines of a grid is wall. So is paint that cuts rooms into passages. */
function explainsMore(asWall: Solved, asFloor: Solved): boolean {
  const outlineOf = ({ board: { tiles, columns }, path }: Solved): number => {
    const { labels, regions } = mask.regionsWhere(tiles, (at) => tiles.data[at] === FLOOR);
    return regions[labels[path[0]] - 1].perimeter * sideOf(columns);
  };
  return (
    isGrid(asWall.board) ||
    (asWall.start?.name === asFloor.start?.name &&
      asWall.path.length * sideOf(asWall.board.columns) >=
        asFloor.path.length * sideOf(asFloor.board.columns) &&
      outlineOf(asWall) > 1.05 * outlineOf(asFloor))
  );
}

/** A little paint that lies beside the whole way is a drawn solution, and no wall. */
function runsAlongLine(asWall: Solved, scene: Scene): boolean {
  const inMaze = (some: Mask): number => mask.countOf(mask.crop(some, coveredBy(asWall.board)));
  return 3 * inMaze(scene.painted) < inMaze(scene.walls) && isDrawnSolution({ ...asWall, scene });
}

/** Whether a way that keeps to the paint joins the ends, and is about as short as the path. */
function isDrawnSolution({ board, scene, path }: Solved): boolean {
  const { tiles, passage } = board;
  const toPaint = mask.distancesTo(scene.painted);
  // A trail of dots misses the lines between cells, and a line may stop short of an end.
  const reach = 0.6 * scene.passage * mask.STEP;
  const nearEnds = new Set([...path.slice(0, 3 * passage), ...path.slice(-3 * passage)]);
  const canEnter = (tile: number): boolean =>
    tiles.data[tile] === FLOOR &&
    (nearEnds.has(tile) || toPaint[pixelOf(board, scene, tile)] <= reach);
  const goal = path[path.length - 1];
  const way = mask.flood(tiles, path[0], canEnter, (tile) => tile === goal);
  return way.at(-1) === goal && path.length > 8 * passage && way.length < 1.2 * path.length;
}

const pixelOf = (board: Board, scene: Scene, tile: number): number =>
  tileAt(scene.walls, middleOf(board, positionOf(board.tiles, tile)));

/** The path keeps off the paint, or this is a grid whose paint lies in its passages. */
function isHarmless({ board, scene, path, start, goals }: Solved, walled: Scene): boolean {
  const toPaint = mask.distancesTo(
    mask.maskWhere(scene.walls, (at) => walled.walls.data[at] > scene.walls.data[at]),
  );
  // Paint at an end is a word or an arrow.
  const middle = path.slice(2 * board.passage, -2 * board.passage);
  if (
    middle.every((tile) => toPaint[pixelOf(board, scene, tile)] > (mask.STEP * scene.passage) / 8)
  )
    return true;
  return isGrid(board) && mask.thicknessOf(scene.walls, 0) < 1.5 * walled.passage;
}
