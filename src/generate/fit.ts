// Fits a named shape or a picture's outline to a size in cells.
import { MazeError } from '../maze/errors';
import type { Work } from '../maze/work';
import { blankBitmap, componentsOf, type Bitmap } from './bitmap';
import { drawingOf, fittedSize, SHAPES, type Shape, type ShapeName } from './shapes';

/** A picture needs this many cells along its longer side, and along its shorter one. */
const MIN_LONG_SIDE = 5;
const MIN_SHORT_SIDE = 3;

function tooSmall(what: string, columns: number, rows: number): MazeError {
  return new MazeError(
    `The maze is too small to show ${what}. It needs a width of ${columns} and a height of ${rows}.`,
  );
}

export function* fitShape(
  name: ShapeName,
  columns: number,
  rows: number,
  redrawn?: boolean,
): Work<Bitmap> {
  const { covers, minSide }: Shape = SHAPES[name];
  if (Math.min(columns, rows) < minSide) throw tooSmall(`a ${name}`, minSide, minSide);
  const [width, height] = fittedSize(name, columns, rows);
  const drawing = redrawn && drawingOf(name, columns, rows);
  if (drawing)
    return { width, height, dots: Uint8Array.from(drawing.join(''), (dot) => Number(dot === '#')) };
  const cells = blankBitmap(width, height);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const [x, y] = [(2 * column + 1 - width) / width, (2 * row + 1 - height) / height];
      cells.dots[row * width + column] = Number(covers(Math.abs(x), y, 1 / height));
    }
    if (row % 16 === 15) yield row / height;
  }
  return cells;
}

/** The picture keeps its proportions. */
export function* fitOutline(outline: Bitmap, columns: number, rows: number): Work<Bitmap> {
  const sides = [outline.width, outline.height];
  const scale = Math.min(columns / outline.width, rows / outline.height);
  const least = Math.max(
    MIN_LONG_SIDE / Math.max(...sides),
    (MIN_SHORT_SIDE - 0.5) / Math.min(...sides),
  );
  if (scale < least) {
    const [across, down] = sides.map((side) => Math.ceil(side * least));
    throw tooSmall('this picture', across, down);
  }
  const cells = blankBitmap(Math.round(outline.width * scale), Math.round(outline.height * scale));
  const { width, height, dots } = cells;
  const shares = yield* coverageOf(outline, cells);
  let [ink, thinInk] = [0, 0];
  for (let row = 0; row < height; row++) {
    for (let column = 0, cell = row * width; column < width; column++, cell++) {
      ink += shares[cell];
      if (shares[cell] >= 0.5) dots[cell] = 1;
      else if (shares[cell] > 0 && !isBesideFull(shares, width, cell)) {
        thinInk += shares[cell];
        dots[cell] = 1;
      }
    }
    if (row % 16 === 15) yield row / height;
  }
  if (thinInk < ink / 2) return cells;
  // A line drawing would be one corridor, so what its lines enclose is filled.
  return yield* filled({ width, height, dots: dots.map((_, cell) => Number(shares[cell] > 0)) });
}

/** The share of each cell that the outline covers. */
function* coverageOf(outline: Bitmap, { width, height }: Bitmap): Work<Float32Array> {
  const shares = new Float32Array(width * height);
  const across = overlaps(width, outline.width);
  for (const [row, y, down] of overlaps(height, outline.height)) {
    for (const [column, x, share] of across)
      shares[row * width + column] += outline.dots[y * outline.width + x] * share * down;
    if (row % 16 === 15) yield row / height;
  }
  return shares;
}

/** For resampling one axis: each cell and dot that overlap, and the share of the cell that they do. */
function overlaps(cells: number, dots: number): [cell: number, dot: number, share: number][] {
  const pairs: [number, number, number][] = [];
  for (let at = 0; at < cells * dots;) {
    const [cell, dot] = [Math.floor(at / dots), Math.floor(at / cells)];
    const end = Math.min((cell + 1) * dots, (dot + 1) * cells);
    pairs.push([cell, dot, (end - at) / dots]);
    at = end;
  }
  return pairs;
}

/** A partly covered cell beside a full one is only the edge of a broad part. */
function isBesideFull(shares: Float32Array, width: number, cell: number): boolean {
  const column = cell % width;
  return [-width, 0, width].some((down) =>
    [column > 0 ? -1 : 0, 0, column < width - 1 ? 1 : 0].some(
      (across) => shares[cell + down + across] >= 0.5,
    ),
  );
}

/** The shape and all that it encloses. */
function* filled(cells: Bitmap): Work<Bitmap> {
  const { width, height, dots } = cells;
  const pieces = yield* componentsOf(cells);
  const open = new Set<number>();
  for (let x = 0; x < width; x++) open.add(pieces.find(x)).add(pieces.find(dots.length - 1 - x));
  for (let y = 0; y < height; y++)
    open.add(pieces.find(y * width)).add(pieces.find((y + 1) * width - 1));
  return { width, height, dots: dots.map((dot, at) => dot || Number(!open.has(pieces.find(at)))) };
}
