// Chooses the start and the goal of a maze in a picture, on a grid or not.
import type { Position } from '../../maze/maze';
import { areaOf, boxAt, extentOf, spaceBetween, type Box } from '../mask';
import type { Mark } from './paint';

/** A place that could be an end. `name` is how the note calls it, such as "the green mark". */
export interface Spot extends Position {
  name: string;
  mark?: Mark;
}

/** A gap in the outer wall. `box` is in pixels. */
export interface Gap {
  box: Box;
  place: Position;
}

export interface Clues {
  marks: Spot[];
  /** Those that have no mark in or beside them. */
  gaps: Spot[];
  /** Those ends of a drawn solution that have no mark. */
  lineEnds: Spot[];
  /** Marks outside the maze that stand beside no gap, such as a logo. */
  strays: Mark[];
  /** The gaps that have a mark in or beside them. */
  markedGaps: Spot[];
  centre?: Spot;
}

export interface Ends {
  start?: Spot;
  goals: Spot[];
}

/** `locate` gives the place of something inside the maze. A mark outside it stands for its gap. */
export function gatherClues(
  scene: { marks: Mark[]; lineEnds: Position[] },
  gaps: Gap[],
  passage: number,
  locate: (box: Box) => Position | undefined,
): Clues {
  const clues: Clues = { marks: [], gaps: [], lineEnds: [], strays: [], markedGaps: [] };
  const taken = new Set<Gap>();
  for (const mark of scene.marks) {
    const inside = locate(mark);
    const reach = inside ? passage : Math.max(4 * passage, 2 * extentOf(mark));
    const distance = ({ box }: Gap): number => spaceBetween(mark, box);
    const [gap] = gaps
      .filter((each) => distance(each) <= reach)
      .sort((a, b) => distance(a) - distance(b));
    const place = inside ?? (taken.has(gap) ? undefined : gap?.place);
    if (place) clues.marks.push({ ...place, name: `the ${mark.name} mark`, mark });
    if (gap) taken.add(gap);
    else if (!inside) clues.strays.push(mark);
  }
  for (const gap of gaps)
    clues[taken.has(gap) ? 'markedGaps' : 'gaps'].push({ ...gap.place, name: 'the gap' });
  for (const end of scene.lineEnds.map(boxAt)) {
    const place = scene.marks.every((mark) => spaceBetween(mark, end) > passage) && locate(end);
    if (place) clues.lineEnds.push({ ...place, name: 'the end of the line' });
  }
  return clues;
}

const isGreen = ({ mark }: Spot): boolean => mark?.name === 'green';
const isRed = ({ mark }: Spot): boolean => mark?.name === 'red';
export const isGrey = ({ mark }: Spot): boolean => mark?.name === 'grey' || mark?.name === 'drawn';

/** An end that the user gives is left out, and so is one that cannot be told. */
export function chooseEnds(clues: Clues, given: { start?: Position; goal?: Position }): Ends {
  const spots = candidates(clues).sort(startFirst);
  if (given.start && given.goal) return { goals: [] };
  const known = given.start ?? given.goal;
  if (!known) return spots.length < 2 ? { goals: [] } : { start: spots[0], goals: spots.slice(1) };
  const others = spots.filter(({ x, y }) => x !== known.x || y !== known.y);
  if (given.goal) return { start: others[0], goals: [] };
  return { goals: others.length === spots.length && spots.length > 1 ? spots.slice(1) : others };
}

function candidates({ marks, gaps, markedGaps, lineEnds, strays, centre }: Clues): Spot[] {
  const [greens, reds] = [marks.filter(isGreen), marks.filter(isRed)];
  // Tiles that a search has coloured in may be reddish too, so several goals must be alike.
  const shades = reds.map(({ mark }) => mark?.brightness ?? 0);
  const areAlike =
    reds.length === marks.length - 1 && Math.max(...shades) - Math.min(...shades) < 16;
  if (greens.length === 1 && (reds.length === 1 || (reds.length > 1 && areAlike)))
    return [...greens, ...reds];
  if (marks.length === 2) return [...marks];
  // A plain dot or square is no logo. If it lies outside, the outer wall was misjudged.
  if (
    marks.length + strays.length <= 2 &&
    strays.some((mark) => (mark.size ?? 0) > 0.7 * areaOf(mark))
  )
    return [];
  // More marks are a trail or decoration. If they point out both gaps, those are the ends.
  if (marks.length > 2) return markedGaps.length === 2 && gaps.length === 0 ? [...markedGaps] : [];
  for (const others of [gaps, lineEnds])
    if (marks.length + others.length === 2) return [...marks, ...others];
  return marks.length + gaps.length === 1 ? [...marks, ...gaps, ...(centre ? [centre] : [])] : [];
}

/** The marks that could be no end. Unless floor shows round one, it may be a wall or hide one. */
export function otherMarks(clues: Clues): Spot[] {
  const ends = candidates(clues);
  return clues.marks.filter((spot) => !ends.includes(spot));
}

/** Green starts and red ends, which in grey is lighter and darker. Otherwise, reading order. */
function startFirst(a: Spot, b: Spot): number {
  const rank = (spot: Spot): number =>
    +(isRed(spot) || spot.name.includes('centre')) - +isGreen(spot);
  const lighter =
    isGrey(a) && isGrey(b) ? (b.mark?.brightness ?? 0) - (a.mark?.brightness ?? 0) : 0;
  return rank(a) - rank(b) || Math.round(lighter) || a.y - b.y || a.x - b.x;
}

/** Such as "the green mark at 1,1 is the start". */
export function describeEnds({ start, goals }: Ends, where: (spot: Spot) => string): string[] {
  const told = start ? [`${start.name} at ${where(start)} is the start`] : [];
  if (goals.length === 1) told.push(`${goals[0].name} at ${where(goals[0])} is the goal`);
  if (goals.length > 1) told.push(`the nearest of ${goals.length} red marks is the goal`);
  return told;
}
