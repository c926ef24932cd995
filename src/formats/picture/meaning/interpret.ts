// Chooses between the two ways to read a picture: by the colours of a board's tiles, or in the three steps.
import type { Work } from '../../../maze/work';
import type { Failure, Found, Request } from '../attempt';
import { isGrid, movedBy } from '../board';
import { pathBetween, spotsOf, withGivenEnds } from '../ends/ends';
import { cropPixels, type Pixels } from '../image/colour';
import { insideOfWindow } from '../image/window';
import { findExactBoard } from '../ruled/exact';
import { findRuledBoard } from '../ruled/find';
import { readRuled } from '../ruled/read';
import { withAnyColours } from './colours';
import { followsRim } from './negative';

export function* interpret(pixels: Pixels, request: Request): Work<Found | Failure> {
  const inside = insideOfWindow(pixels);
  const origin = { x: inside?.left ?? 0, y: inside?.top ?? 0 };
  const found = yield* withEndsAsGiven(inside ? cropPixels(pixels, inside) : pixels, {
    ...request,
    origin,
  });
  if (typeof found === 'string') return found;
  if (request.darkWalls === undefined && followsRim(found)) return 'shades';
  return { ...found, board: movedBy(found.board, origin) };
}

/** Given ends are tiles of the grid that the picture shows without them. They may only tell whether its paint is wall, or raise a doubt. */
function* withEndsAsGiven(pixels: Pixels, request: Request): Work<Found | Failure> {
  const { start, goal, ...unaided } = request;
  const found = yield* eitherWay(pixels, request);
  if (request.pixels || !(start ?? goal) || found === 'paint') return found;
  const plain = yield* eitherWay(pixels, unaided);
  if (!isOnGrid(plain) || (isOnGrid(found) && areAlike(found, plain))) return found;
  const ends = withGivenEnds(spotsOf(plain), start, goal);
  const path = pathBetween(plain.board.tiles, ends);
  return path && found === 'shades' ? found : { ...plain, ...ends, path };
}

const areAlike = (a: Found, b: Found): boolean =>
  a.darkWalls === b.darkWalls && a.board.tiles.data.length === b.board.tiles.data.length;

const isOnGrid = (found: Found | Failure): found is Found =>
  typeof found !== 'string' && isGrid(found.board);

function* eitherWay(pixels: Pixels, request: Request): Work<Found | Failure> {
  if (request.pixels) return yield* withAnyColours(pixels, request);
  const board = findExactBoard(pixels) ?? findRuledBoard(pixels);
  if (board === 'framed') return 'cluttered';
  return (board && readRuled(board, request)) ?? (yield* withAnyColours(pixels, request));
}
