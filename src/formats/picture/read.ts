import { MazeError } from '../../maze/errors';
import type { MarkedGrid } from '../../maze/maze';
import type { Work } from '../../maze/work';
import { decodePicture } from './decode';

export { isPicture } from './decode';

export function* readPicture(bytes: Uint8Array): Work<{ grid: MarkedGrid; note: string }> {
  yield 0;
  decodePicture(bytes);
  throw new MazeError('this picture shows no grid maze.');
}
