// A maze from a picture, in three steps: sort its pixels, look for a grid, or else use the pixels.
import { checkName } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import {
  contains,
  formatPosition,
  type Grid,
  type MarkedGrid,
  type Position,
} from '../../maze/maze';
import type { Work } from '../../maze/work';
import type { ReadOptions } from '../read/reading';
import type { Failure, Request } from './attempt';
import { isGrid } from './board';
import { findEnds, withGivenEnds, type Ends } from './ends/ends';
import { interpret } from './interpret';
import { isThin, middleOf, type Layout } from './layout';
import { pixelMaze, type PixelReading } from './pixels/pixel-maze';
import type { Prepared } from './image/prepare';
import { groundOfCopy, hasLostMud, readSheet } from './sheet';

export interface PictureOptions extends ReadOptions {
  /** Look for no grid. */
  pixels?: boolean;
}

/** `note` says how it was read. A grid lacks the ends that cannot be told. */
export type PictureReading = { note: string } & ({ grid: MarkedGrid } | { pixels: PixelReading });

const GIVE_ENDS = 'give the ends in pixels with --pixels --start X,Y --goal X,Y';
const NO_WAY =
  'found no way through this picture. If it has one, crop the picture to the maze, and rub out any writing or smudge in its passages.';
const SAY_WALL = 'If wall and floor were swapped, say --wall dark or --wall light.';
const FAILURES: Record<Failure, string> = {
  'no maze': `this picture shows no maze that we can make out. If it has one, crop the picture to it, or ${GIVE_ENDS}.`,
  several: 'this picture shows several mazes. Crop it to one.',
  'no ends': `found no start and goal in this picture that a passage leads to. If it has a way through, mark them with two small coloured dots, or ${GIVE_ENDS}.`,
  'no path': `${NO_WAY} If the wrong ends were taken, ${GIVE_ENDS}.`,
  'on a wall': `the start or the goal is on a wall or a drawing in this picture. Choose a pixel of the floor. ${SAY_WALL}`,
  outside: `the only way that was found goes round the outside of the maze. Crop the picture to it, or ${GIVE_ENDS}. ${SAY_WALL}`,
  paint:
    'this picture has parts in neither of its two main colours, which could be wall or floor. Say which, with --floor paint or --wall paint.',
  hidden:
    'the paint in this picture may hide thin walls. Use smaller marks, or a sharper copy with no solution drawn in. If it hides none, say what it is, with --floor paint or --wall paint.',
  copy: 'the walls and the mud in this copy of a sheet cannot be made out. Use the original PNG.',
  shades:
    'the walls in this picture could be its dark parts or its light ones. Say which, with --wall dark or --wall light.',
};

export function* readPicture(
  { picture, small, scale }: Prepared,
  options: PictureOptions = {},
): Work<PictureReading> {
  const hints = hintsFrom(options);
  const at = (place: Position): string => formatPosition(place, options.rowFirst);
  yield 0;
  const sheet = options.pixels || hints.darkWalls === false ? undefined : readSheet(picture);
  if (sheet) {
    const ends = withGivenEnds(findEnds(sheet.board), options.start, options.goal);
    return gridReading(sheet.grid, sheet.board, ends, describe(ends, true, at));
  }
  const found = yield* interpret(small, { ...options, ...hints, scale });
  const isInTiles = typeof found !== 'string' && isGrid(found.board);
  for (const end of isInTiles ? [] : [options.start, options.goal])
    if (end && !contains(picture, end.x, end.y))
      throw new MazeError(
        `${at(end)} is outside the picture. Choose a pixel from 0,0 to ${at({ x: picture.width - 1, y: picture.height - 1 })}.`,
      );
  if (typeof found === 'string') {
    if (found !== 'no path' || !options.start || !options.goal)
      throw new MazeError(FAILURES[found]);
    // The user needs no advice on what they have given already.
    throw new MazeError(hints.darkWalls === undefined ? `${NO_WAY} ${SAY_WALL}` : NO_WAY);
  }
  const { board, scene, path } = found;
  const { darkWalls } = scene;
  if (!options.pixels && hasLostMud(found)) throw new MazeError(FAILURES.copy);
  if (!board.drawnWalls || !path)
    return gridReading(groundOfCopy(found), board, found, describe(found, darkWalls, at));

  const inPicture = (tile: Position): string => {
    const { x, y } = middleOf(board, tile);
    return at({ x: x * scale, y: y * scale });
  };
  const how = options.pixels ? 'Read the picture' : 'Found no grid, so read the picture';
  return {
    pixels: {
      ...board,
      drawnWalls: board.drawnWalls,
      maze: pixelMaze(board, path),
      picture,
      scale,
      given: options,
    },
    note: `${how} pixel by pixel: ${describe(found, darkWalls, inPicture)}.`,
  };
}

function hintsFrom(options: ReadOptions): Pick<Request, 'darkWalls' | 'paintIsWall'> {
  const [wall, floor] = [options.wall, options.floor].map((names) =>
    (names?.split(',') ?? []).map((name) => checkName('shade', name, ['dark', 'light', 'paint'])),
  );
  const either = (yes: boolean, no: boolean): boolean | undefined => {
    if (yes && no)
      throw new MazeError(
        '--wall and --floor cannot both hold for this picture. Leave out one of them.',
      );
    return yes || no ? yes : undefined;
  };
  return {
    darkWalls: either(
      wall.includes('dark') || floor.includes('light'),
      wall.includes('light') || floor.includes('dark'),
    ),
    paintIsWall: either(wall.includes('paint'), floor.includes('paint')),
  };
}

/** Such as "dark is wall, the green mark at 1,1 is the start". */
function describe(
  { start, goals }: Ends,
  darkWalls: boolean,
  at: (tile: Position) => string,
): string {
  const told = [`${darkWalls ? 'dark' : 'light'} is wall`];
  if (start?.name) told.push(`${start.name} at ${at(start)} is the start`);
  if (goals.length > 1) told.push(`the nearest of ${goals.length} red marks is the goal`);
  else if (goals[0]?.name) told.push(`${goals[0].name} at ${at(goals[0])} is the goal`);
  return told.join(', ');
}

/** The user's own ends are left to the caller, which checks them as for any maze. */
function gridReading(
  grid: Grid,
  layout: Layout,
  { start, goals }: Ends,
  told: string,
): PictureReading {
  const found = goals.filter(({ name }) => name).map(({ x, y }) => ({ x, y }));
  return {
    grid: { ...grid, start: start?.name ? { x: start.x, y: start.y } : undefined, goals: found },
    note: `Read the picture as ${grid.width}×${grid.height} tiles in ${isThin(layout) ? 'thin walls' : 'blocks'}: ${told}.`,
  };
}
