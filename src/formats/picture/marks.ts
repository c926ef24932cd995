// The start and the goals, from green and red paint.
import { tilesApart } from '../../maze/maze';
import type { Work } from '../../maze/work';
import { countIn, GREEN, OTHER, RED, type Inks } from './inks';
import type { Board } from './mosaic';
import { endsOfLine, findPaint, type Paint } from './paint';
import { meanWidth, type Band } from './rhythm';

interface Ends {
  starts: number[];
  goals: number[];
  /** Whether both are marked on the maze itself, and not beside it. */
  inside: boolean;
  /** Says what was taken for them. */
  told: string[];
}

export interface Marks extends Ends {
  /** Whether the marks are whole tiles, which confirms the size of a tile. */
  fillTiles: boolean;
  /** Whether the start takes up several tiles, which suggests that they are too small. */
  spill: boolean;
  /** Whether a mark lies on a wall, which belies the reading. */
  isBuried: boolean;
  /** How many separate parts of the floor are filled with some other colour. */
  patches: number;
  /** Whether such a colour covers so much of a tile that it could hide a wall. */
  mayHideWall: boolean;
  /** The tiles of each red mark. */
  redSpots: number[][];
  /** 1 for floor with any paint on it. Missing where the picture has none, and on our sheets. */
  painted?: Uint8Array;
}

/** With more entrances than this, a mark outside the maze is near several. */
const MAX_MARKED_GAPS = 8;

export function* findMarks(inks: Inks, board: Board, gaps: number[]): Work<Marks> {
  const other = inks.isSheet ? undefined : yield* findPaint(inks, board, OTHER);
  const green = yield* findPaint(inks, board, GREEN, other);
  const red = yield* findPaint(inks, board, RED, other);
  const marks = {
    starts: green.spots.map(middleTile),
    goals: red.spots.flat(),
    inside: [green, red].every(({ spots, lines }) => spots.length + lines.length > 0),
    told: describeMarks(green.spots, red.spots),
    fillTiles: green.sizes[0] === 1 && Math.min(green.cover, red.cover) > 0.7,
    spill: green.spots.length > 0 && green.sizes[0] > 1,
    isBuried: green.isBuried || red.isBuried,
    patches: 0,
    mayHideWall: other !== undefined && other.cover > 0.5,
    redSpots: red.spots,
  };
  if (!other) return marks;
  return {
    ...marks,
    ...inferEnds(marks, inks, board, gaps, [green, red, other]),
    painted: paintedBy([green, red, other]),
    patches: other.cover > 0.85 ? other.sizes.length : 0,
  };
}

export function hasBothEnds({ starts, goals }: Ends): boolean {
  return starts.length > 0 && goals.length > 0;
}

function paintedBy(paints: Paint[]): Uint8Array | undefined {
  const covers = paints.flatMap((paint) => (paint.covers ? [paint.covers] : []));
  return covers[0]?.map((_, tile) => (covers.some((cover) => cover[tile] > 0) ? 1 : 0));
}

function describeMarks(starts: unknown[], goals: unknown[]): string[] {
  return [
    ...(starts.length > 0 ? ['green is the start'] : []),
    ...(goals.length === 1 ? ['red is the goal'] : []),
    ...(goals.length > 1 ? [`the nearest of ${goals.length} red marks is the goal`] : []),
  ];
}

function middleTile(spot: number[]): number {
  return spot[(spot.length - 1) >> 1];
}

/** Other people's pictures do not all have one green spot and a red one. */
function inferEnds(
  given: Ends,
  inks: Inks,
  board: Board,
  gaps: number[],
  [green, red, other]: Paint[],
): Ends {
  let { starts, goals } = given;
  const spots = [...green.spots, ...red.spots].map(middleTile).sort((a, b) => a - b);
  if (spots.length === 2 && (starts.length === 0 || goals.length === 0)) {
    const told = [`the two ${starts.length > 0 ? 'green' : 'red'} marks are the ends`];
    return { starts: [spots[0]], goals: [spots[1]], inside: true, told };
  }
  if (starts.length + green.lines.length === 0) starts = markedGap(inks, board, gaps, GREEN);
  if (goals.length + red.lines.length === 0) goals = markedGap(inks, board, gaps, RED);
  const told = describeMarks(starts, red.spots.length > 0 ? red.spots : goals);
  const known = starts[0] ?? goals[0];
  const pairedWith = (tile: number, source: string, inside: boolean): Ends =>
    starts.length > 0
      ? { starts, goals: [tile], inside, told: [...told, `${source} is the goal`] }
      : { starts: [tile], goals, inside, told: [...told, `${source} is the start`] };

  // A solution drawn in green or red swallows the mark of that colour.
  const lines = [...green.lines, ...red.lines];
  if (lines.length === 1 && told.length < 2) {
    const ends = endsOfLine(board.grid, lines[0]);
    if (told.length === 0 && gaps.length !== 2)
      return {
        starts: [ends[0]],
        goals: [ends[1]],
        inside: true,
        told: ['the drawn line joins the ends'],
      };
    const near = ends.findIndex((end) => tilesApart(board.grid, end, known) <= 2);
    if (near >= 0) return pairedWith(ends[1 - near], 'the end of the drawn line', given.inside);
  }
  if (
    told.length === 1 &&
    other.spots.length === 1 &&
    other.lines.length === 0 &&
    other.cover > 0.15
  ) {
    const tile = middleTile(other.spots[0]);
    if (tilesApart(board.grid, tile, known) > 2) return pairedWith(tile, 'the other mark', true);
  }
  return { starts, goals, inside: given.inside, told };
}

/** The entrance with the most of a paint near it, as where an arrow points at it. */
function markedGap(
  inks: Inks,
  { grid, columns, rows }: Board,
  gaps: number[],
  colour: number,
): number[] {
  if (inks.amounts[colour] === 0 || gaps.length > MAX_MARKED_GAPS) return [];
  const reach = 4 * meanWidth(columns);
  const around = ({ from, to }: Band): number[] => [from - reach, to + reach].map(Math.round);
  const counts = gaps.map((gap) => {
    const [left, right] = around(columns[gap % grid.width]);
    const [top, bottom] = around(rows[Math.floor(gap / grid.width)]);
    return countIn(inks, { left, top, right, bottom }, (value) => value === colour);
  });
  const [most, next = 0] = counts.toSorted((a, b) => b - a);
  return most > 2 * next ? [gaps[counts.indexOf(most)]] : [];
}
