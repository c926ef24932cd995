// Chooses the start and the goal of a maze in a picture.
import type { Position } from '../../maze/maze';
import type { Mark } from './scene';

/** A place that could be an end. `name` is how the note calls it, such as "the green mark". */
export interface Spot extends Position {
  name: string;
  brightness?: number;
}

/** What a picture offers. A gap that has a mark in or beside it is among the marks only. */
export interface Clues {
  marks: Spot[];
  gaps: Spot[];
  /** Those ends of a drawn solution that have no mark. */
  lineEnds: Spot[];
  centre?: Spot;
}

export interface Ends {
  start?: Spot;
  goals: Spot[];
}

export function spotOf({ name, brightness }: Mark, place: Position): Spot {
  return { ...place, name: `the ${name} mark`, brightness };
}

/** A picture with more marks than this is too busy for its gaps to be trusted. */
const MAX_DECORATIONS = 12;

const isGreen = ({ name }: Spot): boolean => name === 'the green mark';
const isRed = ({ name }: Spot): boolean => name === 'the red mark';
const isGrey = ({ name }: Spot): boolean => /grey|drawn/.test(name);

/** An end that the user gives is left out, and so is one that cannot be told. */
export function chooseEnds(clues: Clues, given: { start?: Position; goal?: Position }): Ends {
  const spots = candidates(clues).sort(startFirst);
  if (given.start && given.goal) return { goals: [] };
  const known = given.start ?? given.goal;
  if (!known) return spots.length < 2 ? { goals: [] } : { start: spots[0], goals: spots.slice(1) };
  const isKnown = ({ x, y }: Spot): boolean => x === known.x && y === known.y;
  const others = spots.filter((spot) => !isKnown(spot));
  if (given.goal) return { start: others[0], goals: [] };
  return { goals: others.length === spots.length && spots.length > 1 ? spots.slice(1) : others };
}

function candidates({ marks, gaps, lineEnds, centre }: Clues): Spot[] {
  const [greens, reds] = [marks.filter(isGreen), marks.filter(isRed)];
  if (greens.length === 1 && reds.length > 0) return [...greens, ...reds];
  if (marks.length === 2) return [...marks];
  if (marks.length > MAX_DECORATIONS) return [];
  // Of more than two marks, none stands out as an end.
  const lone = marks.length === 1 ? marks : [];
  const pair = [
    [...lone, ...gaps],
    [...lone, ...lineEnds],
  ].find((spots) => spots.length === 2);
  if (pair) return pair;
  if (lone.length + gaps.length !== 1 || marks.length > 1) return [];
  return [...lone, ...gaps, ...(centre ? [centre] : [])];
}

/** Green starts and red ends, which in grey is lighter and darker. Otherwise, reading order. */
function startFirst(a: Spot, b: Spot): number {
  const rank = (spot: Spot): number =>
    isGreen(spot) ? 0 : isRed(spot) || spot.name.includes('centre') ? 2 : 1;
  const lighter =
    isGrey(a) && isGrey(b) ? Math.round((b.brightness ?? 0) - (a.brightness ?? 0)) : 0;
  return rank(a) - rank(b) || lighter || a.y - b.y || a.x - b.x;
}

/** Such as "the green mark is the start". */
export function describeEnds({ start, goals }: Ends, where: (spot: Spot) => string): string[] {
  const told = start ? [`${start.name} at ${where(start)} is the start`] : [];
  if (goals.length === 1) told.push(`${goals[0].name} at ${where(goals[0])} is the goal`);
  if (goals.length > 1) told.push(`the nearest of ${goals.length} red marks is the goal`);
  return told;
}
