// Tells a 0/1 matrix whose 1s are the passages from the usual kind.
import { contains, tileAt, type Position } from '../../maze/maze';
import * as mask from '../mask';
import type { ReadOptions } from './reading';
import type { Table } from './table';

/** Whether a border of 0s closes in a network of 1s. Read the usual way, its path would just skirt the maze. */
export function hasZeroWalls(
  table: Table,
  [zero, one]: string[],
  { start, goal }: ReadOptions,
): boolean {
  const symbolAt = (place: Position): string | undefined =>
    contains(table, place.x, place.y) ? table.at(tileAt(table, place)).symbol : undefined;
  const marks = table.unknown.filter((symbol) => symbol !== zero && symbol !== one);
  const isBinary = table.unknown.length - marks.length === 2 && table.count(...marks) <= 2;
  if (!isBinary || table.border() !== zero) return false;
  if ([start, goal].some((end) => end && symbolAt(end) === zero)) return false;

  // A mark in a passage has walls at its corners, so it shows which value they are.
  const places = marks.map((symbol) => mask.centreOf(table.boundsOf(symbol)));
  const isInPassage = ({ x, y }: Position): boolean =>
    [-1, 1].every((dx) => [-1, 1].every((dy) => symbolAt({ x: x + dx, y: y + dy }) !== one));
  const isMarked = places.length === 2 && places.every(isInPassage);
  const share = table.count(one) / (table.width * table.height);
  // Obstacles that fill more would leave no room to walk.
  const isFull = share > 0.6;
  if (!isMarked && !isFull && (places.length > 0 || share <= 0.3)) return false;

  const { labels, regions } = mask.regionsWhere(table, (tile) => table.at(tile).symbol !== zero);
  const network = regions.reduce((a, b) => (b.size > a.size ? b : a));
  const isThin = network.perimeter > (isFull ? 1 : 1.7) * network.size;
  if (!isThin || network.size < Math.max(12, 0.97 * mask.sizeOf(regions))) return false;
  if (places.some((place) => labels[tileAt(table, place)] !== network.label)) return false;
  if (isMarked) return true;
  const doors = mask.ringOf(mask.boxOf(table), table.width).filter((tile) => labels[tile] > 0);
  // 1s that run all the way round are an outer wall, in a margin of 0s.
  const ring = mask.ringOf(network, table.width);
  const breaks = ring.filter((tile) => labels[tile] === 0);
  return [0, 2].includes(doors.length) && breaks.length > Math.max(2, ring.length / 20);
}
