import { namesOf } from '../maze/tables';

export interface Shape {
  /**
   * Whether it covers a point. x runs from 0 in the middle to 1 at either side, and y from -1 at
   * the top to 1. `half` is half the height of a cell.
   */
  covers(x: number, y: number, half: number): boolean;
  /** The most that its width may be of its height. A wide screen is then less empty. */
  stretch: number;
  /** A tip in the middle needs an odd number of columns. */
  hasTip: boolean;
  /** The fewest cells across and down in which it can be recognised. */
  minSide: number;
}

// No sines or powers here: engines may round those differently, and a seed must keep its maze.
export const SHAPES = {
  heart: {
    covers(x, y): boolean {
      const below = (y + 0.35) / 1.35;
      if (below > 0) return x < 1.02 * (1 - below * (0.2 + 0.8 * below));
      return isInCircle((x - 0.5) / 0.52, (y + 0.35) / 0.68);
    },
    stretch: 1.3,
    hasTip: true,
    minSide: 5,
  },
  circle: {
    covers: (x, y): boolean => isInCircle(1.01 * x, 1.01 * y),
    stretch: 1,
    hasTip: false,
    minSide: 5,
  },
  diamond: {
    covers: (x, y, half): boolean => x + Math.abs(y) < 1 + half / 2,
    stretch: 1,
    hasTip: false,
    minSide: 5,
  },
  star: {
    covers(x, y, half): boolean {
      // A small star is drawn bolder, or its points would be lines.
      const headAndLegs = x < 0.35 * (y + 1) + 0.65 * half && y < 0.55 + 0.65 * x + half / 2;
      const arms = y > -0.3 - 1.5 * half && y < 0.55 - 0.85 * x + half / 2;
      return headAndLegs || arms;
    },
    stretch: 1.3,
    hasTip: true,
    minSide: 7,
  },
} satisfies Record<string, Shape>;

function isInCircle(x: number, y: number): boolean {
  return x * x + y * y < 1;
}

export type ShapeName = keyof typeof SHAPES;
export const SHAPE_NAMES: ShapeName[] = namesOf(SHAPES);

/** In so few cells the formula gives a stick man, so these stars are drawn cell by cell. */
// prettier-ignore
const SMALL_STARS = [
  ['...#...',
   '..###..',
   '#######',
   '.#####.',
   '..###..',
   '.##.##.',
   '.#...#.'],
  ['....#....',
   '...###...',
   '#########',
   '.#######.',
   '..#####..',
   '.###.###.',
   '.##...##.'],
  ['....#....',
   '...###...',
   '#########',
   '.#######.',
   '..#####..',
   '..#####..',
   '.###.###.',
   '.##...##.'],
  ['....#....',
   '...###...',
   '...###...',
   '#########',
   '.#######.',
   '..#####..',
   '..#####..',
   '.###.###.',
   '.##...##.'],
];

/** The cells across and down that a shape takes up in a maze of some size. */
export function fittedSize(name: ShapeName, columns: number, rows: number): [number, number] {
  const { stretch, hasTip }: Shape = SHAPES[name];
  const across = Math.min(columns, Math.floor(stretch * rows));
  const width = hasTip && across % 2 === 0 ? across - 1 : across;
  return [width, Math.min(rows, width)];
}

/** The drawing that stands in for a shape's formula in a maze of some size, if there is one. */
export function drawingOf(name: ShapeName, columns: number, rows: number): string[] | undefined {
  const [width, height] = fittedSize(name, columns, rows);
  if (name !== 'star') return undefined;
  return SMALL_STARS.find((star) => star[0].length === width && star.length === height);
}
