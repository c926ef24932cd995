// Chooses between the two ways to read a picture: by the colours of a board's tiles, or in the three steps.
import type { Work } from '../../../maze/work';
import type { Failure, Found, Request } from '../attempt';
import { movedBy } from '../board';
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
  const found = yield* eitherWay(inside ? cropPixels(pixels, inside) : pixels, {
    ...request,
    origin,
  });
  if (typeof found === 'string') return found;
  if (request.darkWalls === undefined && found.start?.mark && followsRim(found)) return 'shades';
  return { ...found, board: movedBy(found.board, origin) };
}

function* eitherWay(pixels: Pixels, request: Request): Work<Found | Failure> {
  if (request.pixels) return yield* withAnyColours(pixels, request);
  const board = findExactBoard(pixels) ?? findRuledBoard(pixels);
  if (board === 'framed') return 'cluttered';
  return (board && readRuled(board, request)) ?? (yield* withAnyColours(pixels, request));
}
