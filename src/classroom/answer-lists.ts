// Finds the tiles in free text, and sorts them into lists by the words that come before them.
import type { Position } from '../maze/maze';

/** A tile, or without one, a line that should have had one. Lines count from 0. */
export interface Item {
  line: number;
  tile?: Position;
  /** Where it follows the word "start" or "goal". */
  end?: string;
}

type ListName = 'taken' | 'closed' | 'path' | 'unnamed';

const N = String.raw`-?\d{1,9}(?:\.0+)?`;
const AXIS = String.raw`\b(?:x|y|row|col|column)["']?\s*[=:]?\s*`;
const TILE_FORMS = [
  // x=3, y=4
  String.raw`${AXIS}${N}[,;\s]+["']?${AXIS}${N}`,
  // (3, 4) or [3 4]
  String.raw`[([{<"']\s*${N}(?:\s*[,;]\s*|\s+)${N}\s*[)\]}>"']`,
  // 3,4 but not in 1,3,4
  String.raw`(?<![\d.]|\d,)(?:(?<!\S)-)?\d{1,9}(?:\.0+)?,${N}(?![.,]?\d)`,
  // 3, 4 but not in 1, 3, 4 or in a date
  String.raw`(?<![\d.]|\d ?, ?)\d{1,9}(?:\.0+)? ?, ?(?!20\d\d\b)${N}(?!(?:\.| ?, ?)?\d)`,
];

/** What each kind of word does to the tiles after it. */
const WORDS = {
  // These three begin a list.
  taken: 'taken?|takes|taking|order|expand\\w*|expansions?|pop\\w*|current',
  closed: 'closed|visit\\w*|explor\\w*',
  path: 'path|route',
  // The rest of the line is about something else...
  aside:
    'add(?:s|ed)?|improve[sd]?|open(?:s|ed)?|frontier|neighbou?rs?|push\\w*|size|board|grid|walls?|name|date|costs?|exercises?',
  // ...unless one of these follows.
  resume: 'tile|node|cell',
  // The next tile is not one of the list.
  parent: 'parent|via|from',
  to: 'to',
  end: 'start|goal|end|target',
};

const TOKEN = new RegExp(
  [
    `(?<tile>${TILE_FORMS.join('|')})`,
    ...Object.entries(WORDS).map(([kind, words]) => `\\b(?<${kind}>${words})\\b`),
    String.raw`(?<number>\d+(?:\.\d+)?)|(?<opening>\[)|(?<closing>\])`,
  ].join('|'),
  'g',
);

export function listsIn(
  lines: string[],
  rowFirst: boolean,
  start: Position,
): Record<ListName, Item[]> {
  const lists: Record<ListName, Item[]> = { taken: [], closed: [], path: [], unnamed: [] };
  const positionOf = (text: string): Position => {
    const [first, second] = numbersIn(text);
    const axis = /[xyrc]/.exec(text)?.[0];
    return (axis ? 'yr'.includes(axis) : rowFirst)
      ? { x: second, y: first }
      : { x: first, y: second };
  };
  const rows = withPairsBracketed(lines, rowFirst ? [start.y, start.x] : [start.x, start.y]);
  const isTable = rows.filter((row) => /\d\D{1,3}\d/.test(row)).length > 2;
  let list: ListName = 'unnamed';
  /** How many square brackets are open, and how many were when an aside began. */
  let depth = 0;
  let asideDepth: number | undefined;

  for (const [line, row] of rows.entries()) {
    let [count, isNumbered, isInBrackets] = [0, false, false];
    let [word, lastWord] = ['', ''];
    for (const { 0: text, groups = {}, index } of row.matchAll(TOKEN)) {
      const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
      if (kind === 'opening' || kind === 'closing') depth += kind === 'opening' ? 1 : -1;
      else if (kind === 'number') isNumbered ||= count > 0 || !/[a-z]/.test(row.slice(0, index));
      else if (kind === 'aside') asideDepth ??= depth;
      else if (kind === 'resume') asideDepth = count > 0 ? asideDepth : undefined;
      else if (kind === 'taken' || kind === 'closed' || kind === 'path') {
        // A word after a line's tiles, as in "3,4 closed", is only a remark.
        if (count === 0 || /^\W*[:=]/.test(row.slice(index + text.length)))
          [list, asideDepth, count] = [kind, undefined, 0];
      } else if (kind !== 'tile') word = kind === 'end' ? text : (kind ?? '');
      else {
        const isParent = word === 'parent' || (word === 'to' && lastWord === 'parent');
        // In a table, the tiles after the first of a row are its parent or its neighbours.
        const isLaterColumn = isTable && isNumbered && count > 0 && !isInBrackets;
        if (asideDepth === undefined && !isParent && !isLaterColumn) {
          const end = /^(start|goal|end|target)$/.test(word) ? word : undefined;
          lists[list].push({ line, tile: positionOf(text), end });
          if (count++ === 0) isInBrackets = depth > 0;
        }
        [word, lastWord] = ['', word];
      }
    }
    if (
      count === 0 &&
      /^[^a-z]*\d[^a-z]*$/.test(row) &&
      asideDepth === undefined &&
      !/\d[-/:.]\d+[-/:.]\d/.test(row)
    )
      lists[list].push({ line });
    if (asideDepth !== undefined && depth <= asideDepth) asideDepth = undefined;
  }
  for (const name of Object.keys(lists) as ListName[]) lists[name] = trimmed(lists[name]);
  return lists;
}

function numbersIn(text: string): number[] {
  return text.match(/-?\d+(\.\d+)?/g)?.map(Number) ?? [];
}

/** Rewrites rows of plain numbers, such as `3 4`, `3;4;6` or `1,3,4` with its round, as `(3,4)`. */
function withPairsBracketed(lines: string[], start: number[]): string[] {
  const cells = lines.map((line) => {
    const row = line.replace(
      /^(?:[-*•]\s|(?:round|step)?\s*\d+\s*(?:[:)]|\.\s))|\b[fgh]\s*[=:]\s*[\d.]+/g,
      '',
    );
    // Commas together with other separators are those of tiles, as in `3,4 4,4`.
    const isPlain =
      /^[\d.\s;|]+$/.test(row) ||
      /^[\d.]+(,[\d.]*)+$/.test(row.trim()) ||
      /^[\d.]+(, +[\d.]+)+,?$/.test(row.trim());
    return isPlain ? numbersIn(row) : [];
  });
  const wide = cells.filter((row) => row.length > 2);
  const startsAt = (column: number): boolean =>
    start.every((value, i) => wide[0][column + i] === value);
  const countsUp =
    wide.length > 1 && wide[0][0] <= 1 && wide.every(([first], i) => first === wide[0][0] + i);
  const hasRounds = countsUp && (startsAt(1) || !startsAt(0));
  return lines.map((line, i) => {
    const pair = cells[i].slice(hasRounds && cells[i].length > 2 ? 1 : 0).slice(0, 2);
    // One long row could be a whole answer, or one tile and its costs.
    const isClear =
      pair.length === 2 &&
      pair.every(Number.isInteger) &&
      (cells[i].length === 2 || wide.length > 1);
    return isClear ? `(${pair})` : line;
  });
}

/** Drops what stands round a list: a statement of its ends, a count, and "goal reached at 4,3". */
function trimmed(items: Item[]): Item[] {
  const first = items.findIndex(({ tile }) => tile);
  if (first < 0) return items;
  const list = items.slice(first, items.findLastIndex(({ tile }) => tile) + 1);
  const stated = list.findIndex(({ end }) => !end);
  const isSame = (a?: Item, b?: Item): boolean =>
    JSON.stringify(a?.tile) === JSON.stringify(b?.tile);
  if (list.at(-1)?.end && isSame(list.at(-1), list.at(-2))) list.pop();
  if (list.every(({ end }) => end)) return list.length > 2 ? list : [];
  return stated > 1 || (stated === 1 && isSame(list[0], list[1])) ? list.slice(stated) : list;
}
