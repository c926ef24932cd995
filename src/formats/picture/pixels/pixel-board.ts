// Cuts a maze of any shape into small tiles, some to a passage.
import { MAX_SIDE } from '../../../maze/maze';
import { FLOOR, OUTSIDE, WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import { STEP, type Box, type Mask } from '../../mask';
import type { Board } from '../board';
import { enclose, type Enclosure } from './enclosure';
import { coveredBy, evenLayout } from '../layout';
import { twistOf, type Location } from '../scene/locate';
import { greenAndReds } from '../scene/marks';
import { isLong } from '../scene/patches';
import type { Scene } from '../scene/scene';
import { isCrisp } from '../scene/tones';

/** An opening narrower than this share of a passage is a crack. The second is for uneven mazes. */
export const CRACKS = [0.35, 0.15];
/** Enough to keep a path smooth and in the middle. */
const TILES_A_PASSAGE = 12;
/** The least area of floor, in squares as wide as a passage. Less is a logo or a letter. */
const LEAST_FLOOR = 10;
/** The outline of a convex room has a twist of 1, and any wall in it adds to that. */
const EMPTY_ROOM_TWIST = 1.05;
/** More small pieces than this are a dotted or broken wall. */
const MAX_LETTERS = 40;

type Cut = Enclosure & { board: Board; toWall: Uint16Array };

/** The maze without its outside and its pockets. An opening narrower than `crack`, as a share of a passage, is shut. */
export function pixelBoard(
  scene: Scene,
  { box, ownWalls, longWalls, isMain }: Location,
  crack: number,
  isTrusted: boolean,
): Board | undefined {
  const { marks, passage: width } = scene;
  const picture = mask.boxOf(scene.walls);
  const side = Math.max(
    Math.floor(width / TILES_A_PASSAGE),
    Math.ceil(mask.extentOf(picture) / MAX_SIDE),
  );
  const passage = width / side;
  // A frame close round the maze would make cracks of its gaps. `ownWalls` has no frame, but still has ink that was rubbed out since.
  const unframed = mask.maskWhere(ownWalls, (at) => ownWalls.data[at] & scene.walls.data[at]);

  const cut = (area: Box, outerWalls?: Mask): Cut => {
    const drawnWalls = mask.shrink(outerWalls ? unframed : scene.walls, area, side);
    const toWall = mask.distancesTo(withoutWriting(drawnWalls, passage));
    const open = mask.maskWhere(
      drawnWalls,
      (tile) => !drawnWalls.data[tile] && toWall[tile] > (STEP * crack * passage) / 2,
    );
    const outline = outerWalls
      ? mask.shrink(outerWalls, area, side)
      : mask.maskWhere(open, () => 1);
    const radius = Math.min(2 * passage, mask.extentOf(area) / side);
    const found = enclose(outline, open, radius, 0.02);
    const tiles = mask.maskWhere(open, (tile) =>
      found.passages.data[tile] ? FLOOR : found.outside.data[tile] ? OUTSIDE : WALL,
    );
    const gaps = outerWalls && found.closure > 0.8 ? found.gaps : undefined;
    const board = { ...evenLayout(area, side), tiles, drawnWalls, passage, marks, gaps };
    return { ...found, board, toWall };
  };
  // A drawing beside the maze may hide a gap or fake one, so the long walls make the outline.
  let best = cut(box, longWalls);
  if (best.closure <= 0.85 || best.gaps.length > 2) best = cut(box, ownWalls);
  // With no outer wall to speak of, the whole picture is ground. A few obstacles may look somewhat like one.
  const fillsPicture = mask.extentOf(picture) - mask.extentOf(box) < 2 * width;
  const isOpen =
    (isTrusted || isField(scene)) && mask.extentOf(box) < (fillsPicture ? 20 : 5) * width;
  if (best.closure < (isOpen ? 0.85 : 0.5) || !isMain) best = cut(picture);
  if (looksLikeMaze(best, scene)) return best.board;
  return isTrusted ? cut(picture).board : undefined;
}

/** Between a green mark and a red one, a few obstacles will do. */
const isField = ({ marks }: Scene): boolean =>
  marks.length === 2 && greenAndReds(marks).length === 2;

/** The floor is of one colour and hangs together, in passages that run between walls and not just round the rim. */
function looksLikeMaze({ board, passages, unity, toWall }: Cut, scene: Scene): boolean {
  const { tiles, passage, columns, rows } = board;
  const side = columns[0].to - columns[0].from;
  let [floor, narrow, tinted, painted] = [0, 0, 0, 0];
  passages.data.forEach((isFloor, tile) => {
    if (!isFloor) return;
    const pixel =
      rows[Math.floor(tile / tiles.width)].from * scene.walls.width +
      columns[tile % tiles.width].from;
    floor++;
    narrow += +(toWall[tile] <= STEP * passage);
    if (scene.painted.data[pixel]) painted++;
    else if (scene.tint.data[pixel] > 50 && toWall[tile] * side > STEP + 1) tinted++;
  });
  const inner = mask.grow(mask.boxOf(tiles), -Math.floor(Math.min(tiles.width, tiles.height) / 5));
  // In a narrow passage, blur runs a trail into the walls.
  const hasTrail = scene.patches.some((patch) => isLong(patch, scene.passage));
  return (
    (scene.passage >= (hasTrail ? 6 : 4) || isCrisp(scene.tones, coveredBy(board))) &&
    unity > 0.6 &&
    mask.findRegions(passages, false).regions.some((it) => twistOf(it) > EMPTY_ROOM_TWIST) &&
    mask.crop(passages, inner).data.includes(1) &&
    (isField(scene) || (floor >= LEAST_FLOOR * passage ** 2 && narrow > 0.75 * floor)) &&
    tinted < 0.2 * floor &&
    painted < 0.6 * floor
  );
}

/** The way past a letter in a passage is narrow, but is no crack. A row of dashes across it is a wall. */
function withoutWriting(walls: Mask, passage: number): Mask {
  const { labels, regions } = mask.findRegions(walls, true);
  const pieces = regions.filter((piece) => mask.extentOf(piece) < 0.8 * passage);
  if (pieces.length > MAX_LETTERS) return walls;
  const standsAlone = (piece: Box): boolean =>
    pieces.every((other) => other === piece || mask.spaceBetween(piece, other) > passage / 3);
  const letters = new Set(pieces.filter(standsAlone).map(({ label }) => label));
  return mask.maskWhere(walls, (tile) => walls.data[tile] && !letters.has(labels[tile]));
}
