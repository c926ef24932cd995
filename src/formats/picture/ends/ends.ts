// Chooses the start and the goal of a maze in a picture, on a grid or not.
import { tileAt, type Position } from '../../../maze/maze';
import { isSolid } from '../../../maze/terrain';
import * as mask from '../../mask';
import type { Box } from '../../mask';
import { floorAt, isGrid, isInside, MAX_GAPS, passageInPixels } from '../board';
import type { Board, Spot } from '../board';
import { CENTRE } from './clues';
import { brightness, colourName } from '../image/colour';
import { coveredBy, middleOf, pixelsOf, sideOf, tileUnder } from '../layout';
import { greenAndReds, isGrey, likelyEnds, type Mark } from '../scene/marks';

export interface Ends {
  start?: Spot;
  goals: Spot[];
}

export const spotsOf = ({ start, goals }: Ends): Spot[] => (start ? [start, ...goals] : goals);

/** The start and then the goals. A lone candidate is returned too, since the user may give the other. */
export function findEnds(board: Board): Spot[] {
  const spots = spotsOn(board);
  const marked = spots.filter(({ mark }) => mark);
  const gaps = (board.gaps?.length ?? 0) > MAX_GAPS ? [] : spots.filter(({ gap }) => gap);
  const vivid = greenAndReds(marked.flatMap(({ mark }) => mark ?? []));
  const markedGaps = gaps.filter(({ mark }) => mark);
  const colourful = marked.filter(({ mark }) => mark && vivid.includes(mark));
  const isPair = (some: Spot[]): boolean => some.length === 2;
  const coloured = marked.filter(({ mark }) => mark && !isGrey(mark));
  // Marks that are not the ends are a player, a trail or decoration.
  const bestFirst = [markedGaps, colourful, coloured, gaps, marked, spots];
  const ends = bestFirst.find((some) => isPair(some) || (some === colourful && some.length > 0));
  // A mark that is left over may be the true end, if it lies in a gap or is the only one.
  const isRival = (spot: Spot): boolean =>
    !ends?.includes(spot) && (!!spot.gap || coloured.length === 1);
  if (ends && coloured.some(isRival)) return [];
  if (ends) return ends.sort(startFirst);
  return spots.length > 1 ? [] : spots;
}

/** The gaps, and the marks inside the maze. A mark outside stands for the gap beside it. */
export function spotsOn(board: Board): Spot[] {
  const gaps = gapsOf(board);
  const inner: Spot[] = [];
  const likely = board.marks.length === 1 ? board.marks : likelyEnds(board.marks);
  const overlapsBoard = (mark: Mark): boolean =>
    (isGrid(board) || !board.gaps || likely.includes(mark)) && mask.overlap(coveredBy(board), mark);
  // Two alike that lie side by side, with no other coloured mark, are parts of one.
  const reach = board.marks.filter((mark) => !isGrey(mark)).length === 2 ? board.passage : 0;
  for (const mark of new Set([...likely, ...board.marks])) {
    const clue = { name: `the ${mark.name} mark`, mark, colour: mark.colour };
    const centre = mask.centreOf(mark);
    const isWithin = isInside(board, mark) || (gaps.length > MAX_GAPS && !isGrid(board));
    const place = isWithin ? floorAt(board, mark) : undefined;
    const gap = gapBeside(board, gaps, mark);
    if (gap && !gap.mark) {
      // A gap in a thin wall is too narrow to hit exactly.
      const isOnGap = mask.distance(middleOf(board, gap), centre) < sideOf(board.columns) / 2;
      Object.assign(gap, clue, isOnGap || !likely.includes(mark) ? {} : place);
    } else if (place || (!gap && !isGrey(mark) && (isWithin || overlapsBoard(mark)))) {
      // A mark that is on no floor counts all the same, so that no lesser clue takes its place.
      const { x, y } = place ?? tileUnder(board, centre);
      const isSameSpot = (spot: Spot): boolean =>
        mask.distance(spot, { x, y }) <= reach && spot.name === clue.name;
      if (!inner.some(isSameSpot)) inner.push({ x, y, ...clue });
    }
  }
  // Where a side is missing, bare gaps say nothing.
  const widest = Math.max(3 * passageInPixels(board), mask.extentOf(coveredBy(board)) / 3);
  const lacksSide = gaps.some(({ gap }) => gap && mask.extentOf(gap) > widest);
  return [...gaps.filter(({ mark }) => mark || !lacksSide), ...inner];
}

export function gapsOf(board: Board): Spot[] {
  const { tiles, gaps = [] } = board;
  const isFloor = (tile: number): boolean => !isSolid(tiles.data[tile]);
  return gaps.slice(0, 100).flatMap((gap, i) => {
    // As in text, a wide gap of a grid is entered at its first tile and left at its last.
    const corner = i === 0 ? { x: gap.left, y: gap.top } : { x: gap.right - 1, y: gap.bottom - 1 };
    const place = mask.nearestTo(isGrid(board) ? corner : mask.centreOf(gap), gap, tiles, isFloor);
    return place ? { ...place, name: 'the gap', gap: pixelsOf(board, gap) } : [];
  });
}

export function gapBeside(board: Board, gaps: Spot[], box: Box): Spot | undefined {
  const passage = passageInPixels(board);
  const far = gaps.length > MAX_GAPS ? 0 : Math.max(2 * passage, mask.extentOf(box));
  const reach = isInside(board, box) ? (isGrid(board) ? passage - 1 : passage / 2) : far;
  const distance = ({ gap = box }: Spot): number => mask.spaceBetween(box, gap);
  return gaps.filter((gap) => distance(gap) <= reach).sort((a, b) => distance(a) - distance(b))[0];
}

/** Green starts and red ends, which in grey is lighter and darker. Otherwise, reading order. */
export function startFirst(a: Spot, b: Spot): number {
  const rank = ({ colour, name }: Spot): number => {
    const hue = colour === undefined ? name : colourName(colour);
    return hue === 'green' ? -1 : +(hue === 'red' || hue === CENTRE);
  };
  const [first, second] = [a, b].map(({ colour }) =>
    colour !== undefined && colourName(colour) === 'grey' ? brightness(colour) : NaN,
  );
  return rank(a) - rank(b) || Math.round(second - first) || a.y - b.y || a.x - b.x;
}

/** The user's own ends come first, and have no name. What was found fills in the rest. */
export function withGivenEnds(found: Spot[], start?: Position, goal?: Position): Ends {
  const [from, to] = [start, goal].map((end) => end && { ...end, name: '' });
  const others = found.filter(({ x, y }) =>
    [start, goal].every((end) => x !== end?.x || y !== end.y),
  );
  if (to) return { start: from ?? others[0], goals: [to] };
  if (from)
    return {
      start: from,
      goals: others.length === found.length && found.length > 1 ? found.slice(1) : others,
    };
  return found.length > 1 ? { start: found[0], goals: found.slice(1) } : { goals: [] };
}

export function pathBetween(tiles: mask.Mask, { start, goals }: Ends): number[] | undefined {
  const isFloor = (tile: number): boolean => !isSolid(tiles.data[tile]);
  const isUsable = (end: Position): boolean =>
    mask.encloses(mask.boxOf(tiles), mask.boxAt(end)) && isFloor(tileAt(tiles, end));
  const targets = new Set(goals.filter(isUsable).map((goal) => tileAt(tiles, goal)));
  if (!start || !isUsable(start) || targets.size === 0) return undefined;
  const way = mask.flood(tiles, tileAt(tiles, start), isFloor, (tile) => targets.has(tile));
  return targets.has(way[way.length - 1]) ? way : undefined;
}
