// Which cells a maze has, and where its ends are. Neither depends on the seed.
import type { Work } from '../maze/work';
import { blankBitmap, countOf, componentsOf, paddedBitmap, floodFill, type Bitmap } from './bitmap';
import { fitOutline, fitShape } from './fit';
import { readOutline } from './outline';
import type { ShapeName } from './shapes';
import { inStages, isTimeToYield } from './stages';

/** Cells are numbered as in a `MazeBuilder`: row by row, with a border one cell wide. */
export interface CellLayout {
  columns: number;
  rows: number;
  /** How many cells the maze has. */
  cells: number;
  /** All in one piece. A rectangle has none. */
  shape?: Bitmap;
  start: number;
  goal: number;
}

export function* cellLayoutOf({
  width: columns,
  height: rows,
  shape: name,
  outline,
  redrawn,
}: {
  width: number;
  height: number;
  shape?: string;
  outline?: string;
  redrawn?: boolean;
}): Work<CellLayout> {
  const stride = columns + 2;
  if (name === undefined)
    return {
      columns,
      rows,
      cells: columns * rows,
      start: stride + 1,
      goal: rows * stride + columns,
    };
  const stage = inStages(4);
  const fitted = yield* stage(
    outline === undefined
      ? fitShape(name as ShapeName, columns, rows, redrawn)
      : fitOutline(readOutline(outline), columns, rows),
  );
  const shape = centred(fitted, stride, rows + 2);
  yield* stage(bridge(shape));
  const one = yield* stage(farthestFrom(shape, shape.dots.indexOf(1)));
  const other = yield* stage(farthestFrom(shape, one));
  const fromCorner = (cell: number): number => (cell % stride) + cell / stride;
  const [start, goal] = [one, other].sort((a, b) => fromCorner(a) - fromCorner(b));
  return { columns, rows, cells: countOf(shape), shape, start, goal };
}

function centred(shape: Bitmap, width: number, height: number): Bitmap {
  const whole = blankBitmap(width, height);
  const corner = ((height - shape.height) >> 1) * width + ((width - shape.width) >> 1);
  for (let row = 0; row < shape.height; row++) {
    const dots = shape.dots.subarray(row * shape.width, (row + 1) * shape.width);
    whole.dots.set(dots, corner + row * width);
  }
  return whole;
}

/** Joins a shape's pieces across their narrowest gaps, by corridors one cell wide. */
function* bridge(shape: Bitmap): Work<void> {
  const { width, height, dots } = shape;
  const pieces = yield* componentsOf(shape);
  const land: number[] = [];
  for (let cell = 0; cell < dots.length; cell++) {
    if (dots[cell]) land.push(cell);
    if (isTimeToYield(cell)) yield 0;
  }
  if (pieces.sizeOf(land[0]) === land.length) return;
  // Every piece grows outwards at the same pace, and a bridge is laid where two first meet.
  const { order, from } = yield* floodFill(paddedBitmap(width - 2, height - 2), land);
  const nearestLand = new Int32Array(dots.length);
  const offsets = [-1, 1, -width, width];
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    nearestLand[cell] = nearestLand[from[cell]] || cell;
    for (const offset of offsets) {
      if (
        !nearestLand[cell + offset] ||
        !pieces.join(nearestLand[cell], nearestLand[cell + offset])
      )
        continue;
      for (const end of [cell, cell + offset])
        for (let at = end; !dots[at]; at = from[at]) dots[at] = 1;
    }
    if (isTimeToYield(i)) yield i / order.length;
  }
}

/** The cell that is farthest both on foot and to the eye, which makes it a tip of the shape. */
function* farthestFrom(shape: Bitmap, source: number): Work<number> {
  const { width } = shape;
  const { order, from } = yield* floodFill(shape, [source]);
  const steps = new Int32Array(from.length);
  let [farthest, most] = [source, 0];
  for (let i = 1; i < order.length; i++) {
    const cell = order[i];
    steps[cell] = steps[from[cell]] + 1;
    const dx = (cell % width) - (source % width);
    const dy = Math.floor(cell / width) - Math.floor(source / width);
    const far = steps[cell] + 4 * Math.sqrt(dx * dx + dy * dy);
    if (far > most) [farthest, most] = [cell, far];
    if (isTimeToYield(i)) yield i / order.length;
  }
  return farthest;
}
