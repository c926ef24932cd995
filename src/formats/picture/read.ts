// A maze from a picture, in three steps: sort its pixels, look for a grid, or else use the pixels.
import { checkName } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import { formatPosition, tileAt, type MarkedGrid, type Position } from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import type { ReadOptions } from '../read/reading';
import { readBoard } from './board';
import { flatten, scaleDown, type Pixels } from './colour';
import type { Picture } from './decode';
import { chooseEnds, describeEnds } from './ends';
import { readGrid, type GridReading } from './grid';
import { maskWhere, boxOf, regionsWhere, ringOf, sizeOf } from '../mask';
import { evenlyLit, isPhoto, scaleFor } from './photo';
import { readPixelMaze, type Failure, type GivenEnds, type PixelMaze } from './pixel-maze';
import { sceneOf, type Scene } from './scene';
import { readSheet, withSheetGround } from './sheet';
import { findTones, type Tones } from './tones';
import { hasDarkWalls, isNegative } from './walls';

export interface PictureOptions extends ReadOptions {
  /** Look for no grid. */
  pixels?: boolean;
}

/** A maze without a grid, and the picture that it lies in. */
export interface PixelReading extends PixelMaze {
  picture: Pixels;
  given: GivenEnds;
  /** How many pixels of the picture one of the scene spans. */
  scale: number;
}

/** `note` says how it was read. A grid lacks the ends that the options give or that cannot be told. */
export type PictureReading = { note: string } & ({ grid: MarkedGrid } | { pixels: PixelReading });

const HOW =
  'Give them in pixels with --start X,Y and --goal X,Y, or mark them with two coloured dots.';
const FAILURES: Record<Failure, string> = {
  'no maze': `this picture shows no maze that we can make out. If it has one, crop the picture to it. If its ends are not marked: ${HOW}`,
  several: 'this picture shows several mazes. Crop it to one.',
  'no ends': `the start and the goal cannot be told in this picture, which has neither two marks nor two gaps in an outer wall. ${HOW}`,
  'no path': `found no way between what look like the ends in this picture. If they are not: ${HOW} --wall dark or --wall light says which is wall.`,
};

export function* readPicture(decoded: Picture, options: PictureOptions = {}): Work<PictureReading> {
  const shades = wallShades(options);
  yield 0;
  const picture = flatten(decoded);
  const mayBeTiles = !options.pixels && shades.includes(true);
  const sheet = mayBeTiles && readSheet(picture);
  if (sheet) return gridResult(sheet, true, [], options);
  const scale = scaleFor(picture);
  const small = scale > 1 ? scaleDown(picture, scale) : picture;
  const board = mayBeTiles && readBoard(small);
  if (board) return gridResult(board, true, ['the coloured tiles are floor'], options);
  yield 0.1;
  const pixels = isPhoto(picture) ? evenlyLit(small) : small;
  yield 0.2;
  const tones = findTones(pixels);
  if (!tones) throw new MazeError(FAILURES['no maze']);
  yield 0.3;
  const view = { picture, tones, scale };
  const darkWalls = shades.length === 1 ? shades[0] : hasDarkWalls(tones);
  yield 0.4;
  const first = yield* readWithWalls(view, darkWalls, options);
  let best = first;
  if (
    shades.length > 1 &&
    !['grid with a path', 'blocked board'].includes(qualityOf(first, options))
  ) {
    yield 0.7;
    // Along the walls of what looks like a maze there may well be a path, so its pixels prove nothing.
    const second = yield* readWithWalls(view, !darkWalls, options, first === 'no maze');
    const quality = qualityOf(second, options);
    const wins =
      quality === 'grid without ends'
        ? qualityOf(first, options) === 'negative'
        : quality === 'grid with a path' || quality === 'pixels';
    if (wins) best = second;
  }
  if (typeof best === 'string') throw new MazeError(FAILURES[best]);
  if (shades.length === 1 || qualityOf(best, options) !== 'negative') return best;
  throw new MazeError(
    'the walls in this picture could be its dark parts or its light ones. Say which, with --wall dark or --wall light.',
  );
}

type Quality =
  | 'grid with a path'
  | 'grid without a path'
  /** No path, but a closed wall or so much floor that the shades are surely right. */
  | 'blocked board'
  | 'grid without ends'
  | 'negative'
  | 'pixels'
  | 'failure';

function qualityOf(reading: PictureReading | Failure, options: PictureOptions): Quality {
  if (typeof reading === 'string') return 'failure';
  if ('pixels' in reading) return 'pixels';
  const { grid } = reading;
  if (isNegative(maskWhere(grid, (tile) => isSolid(grid.tiles[tile])))) return 'negative';
  const [start, goals] = [options.start ?? grid.start, options.goal ? [options.goal] : grid.goals];
  if (!start || goals.length === 0) return 'grid without ends';
  const { labels, regions } = regionsWhere(grid, (tile) => !isSolid(grid.tiles[tile]));
  const own = labels[tileAt(grid, start)];
  if (own > 0 && goals.some((goal) => labels[tileAt(grid, goal)] === own))
    return 'grid with a path';
  const gaps = ringOf(boxOf(grid), grid.width).filter((tile) => labels[tile] > 0);
  return gaps.length <= 2 || sizeOf(regions) > 0.58 * labels.length
    ? 'blocked board'
    : 'grid without a path';
}

function* readWithWalls(
  { picture, tones, scale }: { picture: Pixels; tones: Tones; scale: number },
  dark: boolean,
  options: PictureOptions,
  mayUsePixels: boolean = true,
): Work<PictureReading | Failure> {
  const scene = sceneOf(tones, dark);
  if (!scene) return 'no maze';
  if (scene.hasSecondMaze) return 'several';
  yield 0.7;
  const found = options.pixels ? undefined : readGrid(scene);
  if (found) return gridResult(withSheetGround(found, tones), dark, remarksOn(scene), options);
  if (!mayUsePixels) return 'no maze';
  yield 0.7;
  checkInPicture(picture, options);
  const inScene = (end?: Position): Position | undefined =>
    end && { x: Math.floor(end.x / scale), y: Math.floor(end.y / scale) };
  const maze = readPixelMaze(scene, { start: inScene(options.start), goal: inScene(options.goal) });
  if (typeof maze === 'string') return maze;
  const where = ({ x, y }: Position): string =>
    formatPosition({ x: x * scale, y: y * scale }, options.rowFirst);
  const told = [wallsAre(dark), ...describeEnds(maze.ends, where), ...remarksOn(scene)];
  const how = options.pixels ? 'Read the picture' : 'Found no grid, so read the picture';
  const pixels = { ...maze, picture, scale, given: options };
  return { pixels, note: `${how} pixel by pixel: ${told.join(', ')}.` };
}

/** Whether the walls may be dark (true) and whether light (false), as far as the options say. */
function wallShades({ wall, floor }: ReadOptions): boolean[] {
  const isDark = (shade: string): boolean =>
    checkName('shade', shade, ['dark', 'light']) === 'dark';
  const shades = [true, false].filter(
    (dark) =>
      (wall === undefined || isDark(wall) === dark) &&
      (floor === undefined || isDark(floor) !== dark),
  );
  if (shades.length === 0)
    throw new MazeError('--wall and --floor name the same shade. Leave out one of them.');
  return shades;
}

function checkInPicture({ width, height }: Pixels, options: PictureOptions): void {
  for (const name of ['start', 'goal'] as const) {
    const end = options[name];
    if (!end || (end.x >= 0 && end.y >= 0 && end.x < width && end.y < height)) continue;
    const [place, last] = [end, { x: width - 1, y: height - 1 }].map((at) =>
      formatPosition(at, options.rowFirst),
    );
    throw new MazeError(
      `The ${name} ${place} is outside the picture. Choose a pixel from 0,0 to ${last}.`,
    );
  }
}

const wallsAre = (dark: boolean): string => `${dark ? 'dark' : 'light'} is wall`;

function remarksOn({ marks, lineEnds }: Scene): string[] {
  return [
    ...(lineEnds.length > 0 ? ['the drawn line is floor'] : []),
    ...(marks.length > 2 ? [`the others of its ${marks.length} marks are no ends`] : []),
  ];
}

function gridResult(
  { grid, clues, columns }: GridReading,
  dark: boolean,
  remarks: string[],
  options: PictureOptions,
): { grid: MarkedGrid; note: string } {
  const ends = chooseEnds(clues, options);
  const told = [
    wallsAre(dark),
    ...describeEnds(ends, (spot) => formatPosition(spot, options.rowFirst)),
    ...remarks,
  ];
  const [start, ...goals] = [ends.start, ...ends.goals].map((end) => end && { x: end.x, y: end.y });
  return {
    grid: { ...grid, start, goals: goals.filter((goal) => goal !== undefined) },
    note: `Read the picture as ${grid.width}×${grid.height} tiles in ${columns[0].isLine ? 'thin walls' : 'blocks'}: ${told.join(', ')}.`,
  };
}
