// Tells the colours that a search has left on a ruled board from those that may be wall.
import { FLOOR, WALL } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Mask } from '../../mask';
import type { Found } from '../attempt';
import { pathBetween } from '../ends/ends';
import { difference } from '../image/colour';
import { likelyEnds } from '../scene/marks';

/** Colours that differ by more cannot be shades of one, even in a poor copy. */
export const FAR = 64;

export interface Reading extends Found {
  /** The colours of the tiles, with the wall's first and the floor's last. */
  colours: number[];
  /** The tiles, if these colours are wall. */
  tilesWith(walls: number[]): Mask;
}

/** How many tiles the shortest way has if only these colours are floor, or 0 if there is none. */
export function lengthOver(reading: Reading, floors: number[]): number {
  const { path = [], colours, tilesWith } = reading;
  const tiles = tilesWith(colours.filter((colour) => !floors.includes(colour)));
  for (const end of [path[0], path[path.length - 1]]) tiles.data[end] = FLOOR;
  return pathBetween(tiles, reading)?.length ?? 0;
}

/** Whether a colour joins the ends, and has no tile to spare. */
export function isSolution(reading: Reading, colour: number): boolean {
  return lengthOver(reading, [colour]) >= mask.countOf(reading.tilesWith([colour]), WALL);
}

/** The colours besides the wall's and the floor's that show no search, and so may be more wall. */
export function doubtfulColours(reading: Reading): number[] {
  const { path = [], colours, wall, tilesWith } = reading;
  const solution = colours.find((colour) => isSolution(reading, colour));
  // A search joins the ends by itself, or else branches off the solution, and not only in broad patches.
  const isSearch = (colour: number): boolean => {
    if (lengthOver(reading, [colour]) > 0) return true;
    if (solution === undefined) return false;
    const own = tilesWith([colour]);
    const others = tilesWith(colours.filter((it) => it !== colour && it !== solution));
    const { labels } = mask.findRegions(mask.inverse(others), false);
    return (
      own.data.every((isOwn, tile) => !isOwn || labels[tile] === labels[path[0]]) &&
      mask.findRegions(own, false).regions.some(({ size, perimeter }) => size < 0.65 * perimeter)
    );
  };
  return colours.slice(1, -1).filter((it) => difference(it, wall) <= FAR || !isSearch(it));
}

/** Whether the way would be longer if the doubtful colours, or any one of them, were wall. */
export function mayCrossWall(reading: Reading): boolean {
  const { path, colours } = reading;
  if (!path) return false;
  const doubtful = doubtfulColours(reading);
  return [doubtful, ...doubtful.map((colour) => [colour])].some((walls) => {
    const floors = colours.slice(1).filter((colour) => !walls.includes(colour));
    return lengthOver(reading, floors) > path.length;
  });
}

/** Whether an unmarked board of several colours has next to no wall inside. Its walls are then more likely another of them. */
export function lacksWalls({ board: { tiles, marks }, colours, start }: Reading): boolean {
  const inner = mask.crop(tiles, mask.grow(mask.boxOf(tiles), -1));
  const hasEnds = !!start?.name || likelyEnds(marks).length > 0;
  return !hasEnds && colours.length > 2 && mask.countOf(inner, WALL) < 0.02 * inner.data.length;
}
