// A start and a goal that are written as numbers above or below the maze.
import { contains, formatPosition, tileAt, type Grid, type Position } from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import { placeOf, type Line } from './lines';
import type { Reading } from './reading';

const START_WORDS = 'start|begin|entr[ya]|source|src|origin|from';
const GOAL_WORDS = 'goal|end|exit|finish|target|dest';
const PAIR = String.raw`(\d{1,4})(?:[\s,;]{1,40}|[\s,;]{1,40}"?(?:[xy]|col\w*)"?\s?[=:]?\s?)(\d{1,4})(?!\d|\.\d)`;
/** Such as `Start: (0, 1)`, `"end": [4, 6]` or `goal x=3 y=4`. */
const NAMED = new RegExp(
  String.raw`(?<![a-z])(?:(${START_WORDS})|${GOAL_WORDS})[^\d\n]{0,24}?\s{0,40}${PAIR}`,
  'gi',
);
/** A line with nothing on it but a short label, in any language, and a position. */
const LABELLED = new RegExp(
  String.raw`^\s*[^\d\s,;#"'[({*|][^\d,;#]{0,24}[:=\ufffd\p{Lo}][\s([]*${PAIR}[\])]?$`,
  'u',
);
const BARE =
  /^\s*[([]?(\d{1,4})[\s,;]+(\d{1,4})[\])]?(?:[\s,;]+[([]?(\d{1,4})[\s,;]+(\d{1,4})[\])]?)?[,;]*$/;

/** The ways to count, the most usual first. */
const COUNTINGS = [
  { name: 'row and column from 0', isRowFirst: true, base: 0 },
  { name: 'row and column from 1', isRowFirst: true, base: 1 },
  { name: 'x and y from 0', isRowFirst: false, base: 0 },
  { name: 'x and y from 1', isRowFirst: false, base: 1 },
];

interface Stated {
  line: number;
  numbers: number[];
  end?: 'start' | 'goal';
  /** Where the line names its numbers. */
  isRowFirst?: boolean;
}

function statedIn(captions: Line[]): Stated[] {
  const named = captions.flatMap(({ number, text }) =>
    [...text.matchAll(NAMED)].slice(0, 3).map((match): Stated => ({
      line: number + placeOf(text, match.index)[0] - 1,
      numbers: /\by\b.*\bx\b/is.test(match[0]) ? [+match[3], +match[2]] : [+match[2], +match[3]],
      end: match[1] ? 'start' : 'goal',
      isRowFirst: /\bx\b/i.test(match[0]) ? false : /\brow/i.test(match[0]) || undefined,
    })),
  );
  if (named.length > 0) return named;
  return captions.flatMap(({ number, text }) => {
    const numbers =
      (BARE.exec(text) ?? LABELLED.exec(text))?.slice(1).filter(Boolean).map(Number) ?? [];
    return [numbers.slice(0, 2), numbers.slice(2)]
      .filter((pair) => pair.length > 0)
      .map((pair) => ({ line: number, numbers: pair }));
  });
}

/** Takes the ends that the maze does not mark from the lines round it, and says so. */
export function withStatedEnds(reading: Reading, captions: Line[], rowFirst?: boolean): Reading {
  const { width, height } = reading;
  const isMarked = { start: reading.start !== undefined, goal: reading.goals.length > 0 };
  // Where both ends are marked, only a line of bare numbers is worth a word: it may be a row.
  const hasMarks = isMarked.start && isMarked.goal;
  const all = statedIn(hasMarks ? captions.filter(({ text }) => BARE.test(text)) : captions);
  const isSize = ({ numbers: [a, b], end }: Stated): boolean =>
    !end && all.length !== 2 && a * b === width * height && a + b === width + height;
  const stated = all.filter((one) => !isSize(one) && !(one.end && isMarked[one.end]));
  if (stated.length === 0) return reading;
  if (stated.length === 2 && !stated[0].end) [stated[0].end, stated[1].end] = ['start', 'goal'];
  const lines = [...new Set(stated.slice(0, 2).map(({ line }) => `line ${line}`))].join(' and ');
  const ways = hasMarks ? [] : waysToCount(stated, reading, rowFirst);
  if (ways.length === 0) {
    const endsNote = `The numbers on ${lines} may give the ends, but were not used. --start and --goal set them.`;
    return { ...reading, endsNote };
  }
  const [{ name, places, flags }] = ways;
  const other = ways.find((way) => way.flags !== flags);
  const place = (end: 'start' | 'goal'): Position | undefined =>
    isMarked[end] ? undefined : places[stated.findIndex((one) => one.end === end)];
  const goal = place('goal');
  return {
    ...reading,
    start: place('start') ?? reading.start,
    goals: goal ? [goal] : reading.goals,
    endsNote: `Read ${lines} as ${name}, which is ${flags}.${other ? ` For ${other.name}, say ${other.flags}.` : ''}`,
  };
}

/** The ways of counting that put each end, stated once, on an open tile. */
function waysToCount(
  stated: Stated[],
  grid: Grid,
  rowFirst?: boolean,
): { name: string; places: Position[]; flags: string }[] {
  if (!stated.every(({ end }, i) => end && stated.findIndex((one) => one.end === end) === i))
    return [];
  const isOpen = (place: Position): boolean =>
    contains(grid, place.x, place.y) && !isSolid(grid.tiles[tileAt(grid, place)]);
  return COUNTINGS.flatMap(({ name, isRowFirst, base }) => {
    if (stated.some((one) => one.isRowFirst === !isRowFirst)) return [];
    const places = stated.map(({ numbers }) => {
      const [x, y] = isRowFirst ? numbers.toReversed() : numbers;
      return { x: x - base, y: y - base };
    });
    const flags = places.map((place, i) => `--${stated[i].end} ${formatPosition(place, rowFirst)}`);
    return places.every(isOpen) ? { name, places, flags: flags.join(' ') } : [];
  });
}
