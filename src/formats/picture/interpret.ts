// Reads a picture as blocks, or else as a drawing, and chooses between them where it could be either.
import type { Work } from '../../maze/work';
import { readBlocks } from './blocks/read';
import { isGrid } from './board';
import type { Pixels } from './colour';
import { readDrawing } from './drawing/read';
import { isSolved, type Failure, type Found, type Hints } from './solve';

export function* interpret(pixels: Pixels, hints: Hints): Work<Found | Failure> {
  const blocks = hints.pixels ? undefined : readBlocks(pixels, hints);
  if (blocks === 'paint' || (blocks?.isSure && blocks.path)) return blocks;
  const drawing = yield* readDrawing(pixels, hints);
  if (!blocks) return drawing;
  if (!isSolved(drawing)) return blocks;
  if (!blocks.isSure) return isGrid(drawing.board) || !blocks.path ? drawing : blocks;
  // The tiles may have missed an end that lies off them, such as an arrow or a narrow gap.
  const ends = [drawing.start, drawing.goals[0]];
  const arePlain =
    ends.every((end) => end?.mark) || (isGrid(drawing.board) && ends.every((end) => end?.gap));
  return arePlain ? drawing : blocks;
}
