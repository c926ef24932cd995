// Where in a picture the maze may be. A margin, a frame and a closed outer wall look alike, so
// each is peeled off in turn, and every rectangle on the way is a candidate.
import type { Work } from '../../maze/work';
import { difference, medianColour, type Pixels } from './pixels';
import { grown, sidesOf, surrounds, wholeOf, type Rect } from './rects';

const MAX_PEELS = 7;
/** Differences from a margin's colour up to these are noise. The first keeps faint rules. */
const NOISE = { first: 36, later: 80 };

interface Nest {
  /** The whole picture, then ever smaller rectangles in it. */
  rects: Rect[];
  /** What is left without the first margin and any caption. */
  main: Rect;
  /** Whether that margin goes all the way round. */
  hasMargin: boolean;
}

export function* nestedRects(pixels: Pixels): Work<Nest> {
  const whole = wholeOf(pixels);
  const first = peel(pixels, whole, NOISE.first);
  const main = first.at(-1) ?? whole;
  const hasMargin = surrounds(whole, main);
  // To take off only some sides is to take off a part of the maze, unless a caption goes too.
  const rects = [whole, ...(hasMargin ? first : first.slice(1))];
  for (let peels = 1, rect = main; peels < MAX_PEELS; peels++) {
    yield peels / MAX_PEELS;
    // The outermost pixels may be the soft edge of what was peeled last.
    const outer = grown(rect, -1);
    const inner = peel(pixels, outer, NOISE.later);
    rects.push(...inner.filter((each) => surrounds(outer, each)));
    rect = inner.at(-1) ?? outer;
  }
  return { rects, main, hasMargin };
}

function sameRect(a: Rect, b: Rect): boolean {
  return a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}

/** All that lies inside a plain margin, and then the main part of that, without any caption. */
function peel(pixels: Pixels, rect: Rect, noise: number): Rect[] {
  if (rect.right - rect.left < 3 || rect.bottom - rect.top < 3) return [];
  const margin = marginColour(pixels, rect, noise);
  if (margin === undefined) return [];
  const ink = inkCounts(pixels, rect, margin, noise);
  const [rows, columns] = [stretches(ink.rows, rect.top), stretches(ink.columns, rect.left)];
  if (rows.length === 0 || columns.length === 0) return [];
  const all = rectOf(spanning(columns), spanning(rows));
  let main = all;
  if (rows.length > 1 || columns.length > 1) {
    // A title may be wider than the maze, so the columns are counted anew without it.
    const band = rectOf(spanning(columns), mainPart(rows));
    const across = mainPart(stretches(inkCounts(pixels, band, margin, noise).columns, band.left));
    const strip = rectOf(across, spanning(rows));
    main = rectOf(
      across,
      mainPart(stretches(inkCounts(pixels, strip, margin, noise).rows, all.top)),
    );
  }
  return [all, main].filter((each, i) => !sameRect(each, i === 0 ? rect : all));
}

/** The colour of the first side that is plain from end to end. */
function marginColour({ width, colours }: Pixels, rect: Rect, noise: number): number | undefined {
  for (const side of sidesOf(width, rect).map((indexes) => indexes.map((at) => colours[at]))) {
    const colour = medianColour(side);
    if (side.every((each) => difference(each, colour) <= noise)) return colour;
  }
  return undefined;
}

function inkCounts(
  { width, colours }: Pixels,
  { left, top, right, bottom }: Rect,
  margin: number,
  noise: number,
): { rows: Int32Array; columns: Int32Array } {
  const [rows, columns] = [new Int32Array(bottom - top), new Int32Array(right - left)];
  let [last, isInk] = [margin, 0];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const colour = colours[y * width + x];
      if (colour !== last) isInk = difference(colour, margin) > noise ? 1 : 0;
      last = colour;
      rows[y - top] += isInk;
      columns[x - left] += isInk;
    }
  }
  return { rows, columns };
}

/** Rows, or columns, with no blank one among them. */
interface Stretch {
  from: number;
  to: number;
  /** The most ink in any one of them. */
  most: number;
  total: number;
}

function stretches(counts: Int32Array, offset: number): Stretch[] {
  const found: Stretch[] = [];
  counts.forEach((count, i) => {
    if (count === 0) return;
    if (!counts[i - 1]) found.push({ from: offset + i, to: 0, most: 0, total: 0 });
    const last = found[found.length - 1];
    last.to = offset + i + 1;
    last.most = Math.max(last.most, count);
    last.total += count;
  });
  return found;
}

function spanning(parts: Stretch[]): [from: number, to: number] {
  return [parts[0].from, parts[parts.length - 1].to];
}

/** A corridor straight through a maze cuts it in two, but both halves then have a long wall. */
function mainPart(parts: Stretch[]): [from: number, to: number] {
  const largest = parts.reduce((best, part) => (part.total > best.total ? part : best));
  const at = parts.indexOf(largest);
  const kept = parts.filter(
    (part, i) => Math.abs(i - at) <= 1 && Math.abs(part.most / largest.most - 1) < 0.05,
  );
  const ink = (some: Stretch[]): number => some.reduce((sum, { total }) => sum + total, 0);
  return spanning(ink(kept) > 0.55 * ink(parts) ? kept : parts);
}

function rectOf([left, right]: number[], [top, bottom]: number[]): Rect {
  return { left, top, right, bottom };
}
