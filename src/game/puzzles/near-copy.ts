import type { Level } from '../engine/level';
import { formatLevel } from '../engine/level-text';

/** A copy has at least this share of the two rooms' open tiles in common. */
const LEAST_SHARE = 0.85;

/** Whether a level is another, or the other with a few tiles changed, wherever its outer walls are. */
export function isNearCopy(level: Level, other: Level): boolean {
  return (['start', 'goal'] as const).some((end) => {
    const [tiles, others] = [openTiles(level, end), openTiles(other, end)];
    const shared = [...tiles].filter((tile) => others.has(tile)).length;
    return shared >= LEAST_SHARE * Math.max(tiles.size, others.size);
  });
}

/** What is on each tile that is no wall, and where that is from the start or the exit. */
function openTiles(level: Level, end: 'start' | 'goal'): Set<string> {
  const origin = level.maze[end];
  const tiles = formatLevel(level).flatMap((row, y) =>
    [...row.replaceAll('.', ' ')].flatMap((symbol, x) =>
      symbol === '#' ? [] : `${x - origin.x},${y - origin.y},${symbol}`,
    ),
  );
  return new Set(tiles);
}
