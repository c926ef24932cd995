// Chooses which colour of a ruled board is its wall. The darkest is, unless the board speaks against it.
import { tileAt } from '../../../maze/maze';
import { WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import { brightness, difference, isColourful, isNeutral } from '../image/colour';
import { isNegative, isPlainMaze } from '../meaning/negative';
import { standOnPosts } from '../meaning/posts';
import { FAR, isSolution, lengthOver, type Reading } from './search';
import { hasPaint, type Tile } from './tile';

/** `readings` take each colour for the wall, the darkest first. Undefined if it is in doubt. */
export function chooseWall(
  readings: Reading[],
  tiles: Tile[],
  darkWalls?: boolean,
): Reading | undefined {
  const isDrawn = (colour: number): boolean =>
    !isNeutral(colour) &&
    readings.some((it) => it.path && it.wall !== colour && isSolution(it, colour));
  const solution = readings.map(({ wall }) => wall).find(isDrawn);
  const possible = readings.filter(
    (it) =>
      it.wall !== solution &&
      endsOnWall(it) < 2 &&
      !areWalledIn(it) &&
      !standOnPosts(it) &&
      !bearsLine(it.wall, tiles),
  );
  if (darkWalls !== undefined)
    return (possible.length > 0 ? possible : readings).at(darkWalls ? 0 : -1);
  const plain = possible.find(isPlainMaze);
  if (plain) return plain;
  // Beside a dark line there may be no walls at all, or the line may be one.
  if (possible.length === 1)
    return solution === readings[0].wall && readings.length === 2 ? undefined : possible[0];

  const likely = possible.filter((it) => !isInverted(it));
  // A white border is more often floor.
  const mayFrame = (it: Reading): boolean => !isPaper(it.wall) || !likely.includes(possible[0]);
  const best = likely.find((it) => isOuterWall(it) && mayFrame(it)) ?? likely.at(0);
  return best && !isInDoubt(best, possible, solution) ? best : undefined;
}

/** Whether another colour as the wall is about as likely, and gives another answer. */
function isInDoubt(best: Reading, possible: Reading[], solution?: number): boolean {
  const fitsSolution = (it: Reading): boolean =>
    solution !== undefined && lengthOver(it, [solution]) === it.path?.length;
  if (endsOnWall(best) > 0) return true;
  if (!best.start || fitsSolution(best)) return false;
  const rivals = possible.filter(({ path }) => path && path.length !== best.path?.length);
  if (!best.path && best !== possible[0]) return rivals.length > 0 || !isOuterWall(best);
  // With no light floor, the darkest colour may be a bare background, unless there is little of it.
  const isSparse = possible.length === 2 && wallShare(best) <= 0.35;
  const mayBeBare = !best.colours.some(isPaper) && !isSparse && !isOuterWall(best);
  const isStuck = !best.path && !isOuterWall(best);
  // A little colour that joins the ends may be a trail, among thin walls that look like rules.
  const mayBeTrail = possible.length === 2 && !isNeutral(best.wall) && wallShare(best) < 0.15;
  return rivals.some(
    (it) => mayBeBare || mayBeTrail || fitsSolution(it) || (isStuck && !isInverted(it)),
  );
}

const isPaper = (colour: number): boolean => brightness(colour) > 160 && !isColourful(colour);
const isOuterWall = (it: Reading): boolean => borderShare(it) > 0.88 && wallShare(it) < 0.65;

function endsOnWall({ board: { tiles }, start, goals }: Reading): number {
  return [start, ...goals].filter((end) => end?.mark && tiles.data[tileAt(tiles, end)] === WALL)
    .length;
}

/** One end may be walled in on purpose, but hardly both. */
function areWalledIn({ board: { tiles }, start, goals }: Reading): boolean {
  const isFloor = (tile: number): boolean => tiles.data[tile] !== WALL;
  return [start, goals[0]].every(
    (end) => end && mask.flood(tiles, tileAt(tiles, end), isFloor).length === 1,
  );
}

/** A line that runs from tile to tile is drawn on the floor. */
function bearsLine(colour: number, tiles: Tile[]): boolean {
  const crossed = tiles.filter((tile) => tile.isCrossed && hasPaint(tile));
  return (
    crossed.filter(({ ground }) => ground === colour).length > Math.max(4, 0.8 * crossed.length)
  );
}

function wallShare({ colours, wall, tilesWith }: Reading): number {
  const walls = tilesWith(colours.slice(0, -1).filter((colour) => difference(colour, wall) <= FAR));
  return mask.countOf(walls, WALL) / walls.data.length;
}

function borderShare({ board: { tiles } }: Reading): number {
  const ring = mask.ringOf(mask.boxOf(tiles), tiles.width);
  return ring.filter((tile) => tiles.data[tile] === WALL).length / ring.length;
}

/** A few obstacles may have any shape, but much wall must look like a maze's. */
function isInverted(reading: Reading): boolean {
  const { width, height } = reading.board.tiles;
  // A border that is all floor is a light outer wall, if what it encloses is mostly wall.
  if (borderShare(reading) === 0)
    return wallShare(reading) * width * height > ((width - 2) * (height - 2)) / 2;
  return wallShare(reading) > 0.3 + 1 / Math.sqrt(width * height) && isNegative(reading);
}
