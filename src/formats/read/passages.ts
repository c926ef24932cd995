// Tells a maze whose passages are made of a usual wall symbol, such as 1, from the usual kind.
import { contains, tileAt, type Position } from '../../maze/maze';
import * as mask from '../mask';
import type { Box } from '../mask';
import { GOAL, START } from './builder';
import type { ReadOptions } from './reading';
import type { Table } from './table';

/** The share of a maze that its passages fill, at least. */
export const DENSE = 0.3;
/** Obstacles that fill a greater share would leave no room to walk. */
const FULL = 0.6;

export const symbolAt = (table: Table, place: Position): string | undefined =>
  contains(table, place.x, place.y) ? table.at(tileAt(table, place)).symbol : undefined;

/** Whether a border of `outer` closes in a network of `inner`. Read the other way, its path would just skirt the maze. */
export function holdsPassages(
  table: Table,
  [outer, inner]: string[],
  { start, goal }: ReadOptions,
): boolean {
  const others = table.unknown.filter((symbol) => symbol !== outer && symbol !== inner);
  const isBinary = table.unknown.length - others.length === 2 && table.count(...others) <= 2;
  if (!isBinary || table.border() !== outer) return false;
  if ([start, goal].some((end) => end && symbolAt(table, end) === outer)) return false;

  const named = [START, GOAL].flatMap((end) => table.symbolsFor(end));
  const marks = [...others, ...named].map((symbol) => table.firstAndLastOf(symbol)[0]);
  const share = table.count(inner) / (table.width * table.height);
  // A mark in a passage has walls at its corners, so it shows which symbol they are.
  const isInPassage = ({ x, y }: Position): boolean =>
    [-1, 1].every((dx) =>
      [-1, 1].every((dy) => symbolAt(table, { x: x + dx, y: y + dy }) !== inner),
    );
  const isInSide = ({ x, y }: Position): boolean =>
    (x % (table.width - 1) === 0) !== (y % (table.height - 1) === 0);
  const areInPassages = marks.length === 2 && marks.every(isInPassage);
  const areLikeEnds = marks.every((it) => isInPassage(it) || isInSide(it));
  if (!areInPassages && share <= (areLikeEnds ? DENSE : FULL)) return false;

  const { labels, regions } = mask.regionsWhere(table, (tile) => table.at(tile).symbol !== outer);
  const gaps = mask.ringOf(mask.boxOf(table), table.width).filter((tile) => labels[tile] > 0);
  const ends = [...new Set([...gaps, ...marks.map((it) => tileAt(table, it))])];
  const largest = regions.reduce((a, b) => (b.size > a.size ? b : a));
  const pieces = [...new Set([largest, ...ends.map((tile) => regions[labels[tile] - 1])])];
  const [size, outline] = [mask.sizeOf(pieces), pieces.reduce((sum, it) => sum + it.perimeter, 0)];
  const isThin = outline > (share > FULL ? 1 : 1.7) * size;
  // Passages are one piece. Between the two ends of a dense maze they may be blocked, or have pockets.
  const mayBeParted = share > DENSE && ends.length >= 2;
  const isWhole = mayBeParted
    ? size > 0.5 * mask.sizeOf(regions)
    : largest.size >= 0.97 * mask.sizeOf(regions);
  if (!isThin || !isWhole || size < 12) return false;
  return (
    areInPassages ||
    hasOuterWall(table, pieces.reduce<Box>(mask.union, largest), labels, marks.length)
  );
}

/** Whether the border has just the gaps for two ends, and is no margin round a wall that runs all the way round. */
function hasOuterWall(table: Table, passages: Box, labels: Int32Array, marks: number): boolean {
  const isOpen = mask.ringOf(mask.boxOf(table), table.width).map((tile) => labels[tile] > 0);
  const gaps = isOpen.filter((is, i) => is && !isOpen.at(i - 1));
  const within = mask.intersection(passages, mask.grow(mask.boxOf(table), marks > 0 ? -1 : 0));
  const ring = mask.ringOf(within, table.width);
  const breaks = ring.filter((tile) => labels[tile] === 0);
  const fitsEnds = gaps.length <= 2 && (gaps.length !== 1 || marks > 0);
  return fitsEnds && breaks.length > Math.max(2, ring.length / 20);
}
