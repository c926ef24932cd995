// A maze from a PNG or JPEG file.
import { checkName } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import { positionOf, type MarkedGrid } from '../../maze/maze';
import { OUTSIDE } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import type { ReadOptions } from '../read/reading';
import { decodePicture } from './decode';
import type { Candidate, Doubt } from './judge';

export { isPicture } from './decode';

const NO_MAZE = 'this picture shows no grid maze';
const REFUSALS: Record<Doubt, string> = {
  'no grid': `${NO_MAZE}. It needs upright, evenly spaced walls in one colour, on a floor of another.`,
  'no maze': `${NO_MAZE}: it has a grid, but no corridors that wind between walls.`,
  'no ends': `${NO_MAZE}: it has a grid, but no outer wall or marks. If it is one, mark the start green and the goal red.`,
  'hidden walls':
    'in this picture, another colour lies where walls should be. Use one with walls of one colour and smaller marks.',
  'either shade':
    'the walls of this picture could be its dark parts or its light ones. Choose with --wall dark or --wall light.',
  'two starts': 'this picture has several green marks, and green is the start. Keep one.',
};

const STYLES = { blocks: 'blocks', ruled: 'a ruled grid', thin: 'thin walls' };

/** The grid that a picture shows, and a sentence on how it was read. */
export function* readPicture(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Work<{ grid: MarkedGrid; note: string }> {
  const { flatten } = require('./pixels') as typeof import('./pixels');
  const { findMaze } = require('./search') as typeof import('./search');
  const wallTones = wallTonesFrom(options);
  yield 0;
  const found = yield* findMaze(yield* flatten(decodePicture(bytes)), wallTones);
  if (typeof found === 'string') throw new MazeError(REFUSALS[found]);
  const { grid, gaps, marks } = found;
  let [[start], goals] = [marks.starts, marks.goals];
  const told = [...marks.told];
  // placeEnds finds the gaps of a rectangle, but not those of a shape.
  if (
    gaps?.length === 2 &&
    grid.tiles.includes(OUTSIDE) &&
    (start === undefined || goals.length === 0)
  ) {
    start ??= gaps[goals.includes(gaps[0]) ? 1 : 0];
    if (goals.length === 0) goals = [gaps[start === gaps[1] ? 0 : 1]];
    told.push('an end that is not marked is a gap in the outer wall');
  }
  return {
    grid: {
      ...grid,
      start: start === undefined ? undefined : positionOf(grid, start),
      goals: goals.map((goal) => positionOf(grid, goal)),
    },
    note: noteOn(found, told),
  };
}

/** The shades that may be wall: 1 for dark and 0 for light. */
function wallTonesFrom({ wall, floor }: ReadOptions): number[] {
  const shades = ['light', 'dark'];
  if (wall !== undefined) return [shades.indexOf(checkName('shade', wall, shades))];
  return floor === undefined ? [1, 0] : [1 - shades.indexOf(checkName('shade', floor, shades))];
}

function noteOn({ grid, style, darkWalls, isPainted }: Candidate, told: string[]): string {
  const meanings = [`${darkWalls ? 'dark' : 'light'} is wall`, ...told];
  if (isPainted) meanings.push('other colours are floor');
  return `Read the picture as ${grid.width}×${grid.height} tiles in ${STYLES[style]}: ${meanings.join(', ')}.`;
}
