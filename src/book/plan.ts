// Which mazes a book has: they rise in size and grade, and vary in shape and generator.
import { cellLayoutOf } from '../generate/cell-layout';
import { recipeFrom, type Recipe } from '../generate/generate';
import type { GeneratorName } from '../generate/generators';
import { GRADE_NAMES } from '../generate/grades';
import type { ShapeName } from '../generate/shapes';
import { clamp } from '../maze/clamp';
import type { Size } from '../maze/maze';
import { finish } from '../maze/work';

/** What is given here holds for every maze. The seed is the book's. */
export type BookOptions = Partial<Recipe> & { seed: string };

type Footprint = Size & Pick<Recipe, 'shape' | 'outline'>;

/** The cells of the last maze, in points: 5.5 mm on a whole page, and down to 3.5 mm on a shared one. */
const FINEST_CELL = { onPage: 15.5, least: 10 };
/** A shape fills only part of its square, so its cells may be this much finer. */
const SHAPED_CELL_SHARE = 0.73;
const FIRST_CELLS = 48;
const MIN_PICTURE_SIDE = 21;

/** In the order in which they come, each with the fewest cells across at which it looks its best. */
const SHAPES: [ShapeName, number][] = [
  ['heart', 9],
  ['diamond', 11],
  ['star', 15],
  ['circle', 11],
];
/** Those with no bias that gives the route away. */
const GENERATORS: GeneratorName[] = ['wilson', 'backtracker', 'kruskal', 'hunt-and-kill', 'prim'];

/** `room` is what one maze has on the page, in points. */
export function planBook(count: number, room: Size, options: BookOptions): Recipe[] {
  const last = mostCellsIn(room);
  const first = Math.min(FIRST_CELLS, last / 3);
  const shareAt = (i: number): number => (count === 1 ? 1 : i / (count - 1));
  const footprints = Array.from({ length: count }, (_, i) => {
    const cells = first * (last / first) ** shareAt(i);
    // Every second maze has a shape. The last is a rectangle, which has room for most cells.
    const shapeIndex = i % 2 === 1 && i < count - 1 ? i >> 1 : undefined;
    return footprintFor(cells, shapeIndex, room, options);
  });
  // A shape cannot have just any number of cells, so the order is put right.
  const sorted = footprints
    .map((footprint) => ({ footprint, cells: cellsIn(footprint) }))
    .sort((a, b) => a.cells - b.cells)
    .map(({ footprint }) => footprint);
  return sorted.map((footprint, i) =>
    recipeFrom({
      ...options,
      ...footprint,
      seed: `${options.seed}-${i + 1}`,
      generator: options.generator ?? GENERATORS[i % GENERATORS.length],
      difficulty: options.difficulty ?? GRADE_NAMES[gradeAt(i, count)],
    }),
  );
}

/** Each grade has an equal part of the book. A short book skips some, and keeps the first and last. */
function gradeAt(index: number, count: number): number {
  const { length } = GRADE_NAMES;
  if (count >= length) return Math.floor((index * length) / count);
  return count === 1 ? length - 1 : Math.round((index * (length - 1)) / (count - 1));
}

/** `shapeIndex` counts the shaped mazes, and is undefined for a rectangle. */
function footprintFor(
  cells: number,
  shapeIndex: number | undefined,
  room: Size,
  options: BookOptions,
): Footprint {
  const { width, height, shape, outline } = options;
  const shapes =
    shapeIndex === undefined ? [] : SHAPES.map((_, i) => SHAPES[(shapeIndex + i) % SHAPES.length]);
  if (width || height) {
    const ratio = shape ? 1 : room.height / room.width;
    const size = {
      width: width ?? Math.max(1, Math.round((height ?? 0) / ratio)),
      height: height ?? Math.max(1, Math.round((width ?? 0) * ratio)),
    };
    const fitting = shapes.find(([, minSide]) => minSide <= Math.min(size.width, size.height));
    return { ...size, shape: shape ?? fitting?.[0], outline };
  }
  const maxSide = Math.floor(
    Math.min(room.width, room.height) /
      Math.max(FINEST_CELL.least, SHAPED_CELL_SHARE * finestCellIn(room)),
  );
  if (shape) {
    // A picture needs more cells than a named shape to be recognised.
    const minSide = SHAPES.find(([name]) => name === shape.toLowerCase())?.[1] ?? MIN_PICTURE_SIDE;
    const share = cells / mostCellsIn(room);
    const side = Math.round(minSide + Math.max(0, maxSide - minSide) * share) | 1;
    return { width: side, height: side, shape, outline };
  }
  for (const [name, minSide] of shapes) {
    // An odd side has a middle column for a tip.
    for (let side = minSide; side <= maxSide; side += 2) {
      const square = { width: side, height: side, shape: name };
      const ratio = cellsIn(square) / cells;
      if (ratio > 0.88 && ratio < 1.35) return square;
      if (ratio > 1) break;
    }
  }
  const columns = Math.max(2, Math.round(Math.sqrt((cells * room.width) / room.height)));
  return { width: columns, height: Math.max(2, Math.round(cells / columns)) };
}

function finestCellIn({ width, height }: Size): number {
  return clamp(Math.sqrt(width * height) / 22, FINEST_CELL.least, FINEST_CELL.onPage);
}

function mostCellsIn(room: Size): number {
  return (room.width * room.height) / finestCellIn(room) ** 2;
}

function cellsIn(footprint: Footprint): number {
  return finish(cellLayoutOf(recipeFrom(footprint))).cells;
}
