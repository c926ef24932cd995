// A maze from a PNG or JPEG file.
import { checkName } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import { positionOf, type MarkedGrid } from '../../maze/maze';
import { OUTSIDE } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import type { ReadOptions } from '../read/reading';
import { decodePicture } from './decode';
import type { Found } from './facts';

export { isPicture } from './decode';

const STYLES = { blocks: 'blocks', ruled: 'a ruled grid', thin: 'thin walls' };

/** The grid that a picture shows, and a sentence on how it was read. */
export function* readPicture(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Work<{ grid: MarkedGrid; note: string }> {
  const found = yield* steadily(findIn(bytes, options));
  const { grid, style, darkWalls } = found;
  const { starts, goals, told } = endsOf(found);
  const meanings = [`${darkWalls ? 'dark' : 'light'} is wall`, ...told];
  if (found.marks.mayHideWall) meanings.push('other colours are floor');
  if (found.hasWriting) meanings.push('writing is floor');
  const at = (tile: number): { x: number; y: number } => positionOf(grid, tile);
  return {
    grid: { ...grid, start: starts.map(at)[0], goals: goals.map(at) },
    note: `Read the picture as ${grid.width}×${grid.height} tiles in ${STYLES[style]}: ${meanings.join(', ')}.`,
  };
}

function* findIn(bytes: Uint8Array, { wall, floor }: ReadOptions): Work<Found> {
  // Every text file passes isPicture, and should not wait for these.
  const { DOUBTS } = require('./doubts') as typeof import('./doubts');
  const { DARK_TILE, LIGHT_TILE } = require('./mosaic') as typeof import('./mosaic');
  const { flatten } = require('./pixels') as typeof import('./pixels');
  const { findMaze } = require('./search') as typeof import('./search');
  const isDark = (shade: string): boolean =>
    checkName('shade', shade, ['dark', 'light']) === 'dark';
  const wallTones = [DARK_TILE, LIGHT_TILE].filter(
    (tone) =>
      (wall === undefined || isDark(wall) === (tone === DARK_TILE)) &&
      (floor === undefined || isDark(floor) !== (tone === DARK_TILE)),
  );
  if (wallTones.length === 0)
    throw new MazeError('--wall and --floor name the same shade. Leave out one of them.');
  yield 0;
  const found = yield* findMaze(yield* flatten(decodePicture(bytes)), wallTones);
  if (typeof found === 'string') throw new MazeError(DOUBTS[found]);
  return found;
}

/** How many passes a picture needs is not known, so each fills a part of what is left of the bar. */
function* steadily<T>(work: Work<T>): Work<T> {
  for (let passes = 0, last = 0; ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (step.value < last) passes += last;
    last = step.value;
    yield 1 - 0.75 ** (passes + last);
  }
}

/** The marks. Gaps are left to placeEnds, but it cannot find those of a shaped maze. */
function endsOf({ grid, gaps, marks }: Found): Pick<Found['marks'], 'starts' | 'goals' | 'told'> {
  let { starts, goals } = marks;
  const isMarked = starts.length > 0 && goals.length > 0;
  if (isMarked || gaps?.length !== 2 || !grid.tiles.includes(OUTSIDE)) return marks;
  const [first, last] = gaps;
  if (starts.length === 0) starts = [goals.includes(first) ? last : first];
  if (goals.length === 0) goals = [starts[0] === last ? first : last];
  return { starts, goals, told: [...marks.told, 'a gap in the outer wall is an end'] };
}
