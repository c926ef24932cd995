// Tells a maze whose passages are made of a usual wall symbol, such as 1, from the usual kind.
import { tileAt } from '../../maze/maze';
import { boundsOf, boxOf, regionsWhere, ringOf, sizeOf } from '../mask';
import type { Entry, Table } from './table';

/** The share of a maze that its passages fill, at least. */
export const DENSE = 0.3;
/** Obstacles that fill a greater share would leave no room to walk. */
const FULL = 0.6;

/** Whether a border of `outer` closes in a network of `inner`, which a path would only skirt. */
export function holdsNetwork(table: Table, outer: string, inner: string): boolean {
  const { width, height, entries } = table;
  const marks = entries.filter(({ symbol }) => symbol !== outer && symbol !== inner);
  const share = table.count(inner) / (width * height);
  // A mark in a passage has walls at its corners, so it shows which symbol they are.
  const isInPassage = ({ x, y }: Entry): boolean =>
    [-1, 1].every((dx) => [-1, 1].every((dy) => table.symbolAt(x + dx, y + dy) !== inner));
  const isInSide = ({ x, y }: Entry): boolean => !(x % (width - 1)) !== !(y % (height - 1));
  const areInPassages = marks.length === 2 && marks.every(isInPassage);
  const least = marks.every((it) => isInPassage(it) || isInSide(it)) ? DENSE : FULL;
  const isBinary = table.count(outer, inner) >= width * height - 2;
  if (!isBinary || (!areInPassages && share <= least)) return false;

  const { labels, regions } = regionsWhere(table, (tile) => table.at(tile).symbol !== outer);
  const rim = ringOf(boxOf(table), width).map((tile) => labels[tile]);
  const gaps = rim.filter((label, i) => label && !rim.at(i - 1)).length;
  const largest = regions.reduce((a, b) => (b.size > a.size ? b : a));
  // Passages are one piece, but between the two ends of a dense maze they may be blocked.
  const mayBeParted = share > DENSE && gaps + marks.length >= 2;
  const atEnds = new Set([...rim, ...marks.map((mark) => labels[tileAt(table, mark)])]);
  const pieces = regions.filter((it, i) => it === largest || (mayBeParted && atEnds.has(i + 1)));
  const isWhole = sizeOf(pieces) >= Math.max(12, (mayBeParted ? 0.5 : 0.97) * sizeOf(regions));
  const isThin = largest.perimeter > (share > FULL ? 1 : 1.7) * largest.size;
  if (!isWhole || !isThin || areInPassages) return isWhole && isThin;
  // Where `inner` runs all the way round, it is the outer wall of a maze in a margin.
  const box = boundsOf(table, (tile) => table.at(tile).symbol === inner);
  const ring = box ? ringOf(box, width) : [];
  const isBroken = ring.filter((tile) => !labels[tile]).length > Math.max(2, ring.length / 20);
  return isBroken && gaps <= 2 && (gaps !== 1 || marks.length > 0);
}

/** Whether a symbol is at every post and in no cell, as the wall of a maze is. */
export function makesPosts(table: Table, symbol: string): boolean {
  for (let y = 1; y < table.height - 1; y++)
    for (let x = 2 - (y % 2); x < table.width - 1; x += 2)
      if ((table.symbolAt(x, y) === symbol) !== (y % 2 === 0)) return false;
  return true;
}
