// Finds the tiles in free text, and sorts them into lists by the words that come before them.
import type { Position } from '../maze/maze';

/** A tile, or without one, a line that should have had one. Lines count from 0. */
export interface Item {
  line: number;
  tile?: Position;
  /** The tile follows a word such as "start" or "goal". */
  isEnd?: boolean;
  /** The line is one number, which before or after a list may be its length or its cost. */
  isNumber?: boolean;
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

export type Lists = Record<ListName, Item[]>;

export function listsIn(lines: string[], rowFirst: boolean, start: Position): Lists {
  const rows = withPairsBracketed(lines, rowFirst ? [start.y, start.x] : [start.x, start.y]);
  const isTable = rows.filter((row) => /\d\D{1,3}\d/.test(row)).length > 2;
  const reader = new ListReader(rowFirst, isTable);
  rows.forEach((row, line) => reader.read(row, line));
  const { taken, closed, path, unnamed } = reader.lists;
  return {
    taken: trimmed(taken),
    closed: trimmed(closed),
    path: trimmed(path),
    unnamed: trimmed(unnamed),
  };
}

/** What has been seen so far on one line. */
interface LineState {
  line: number;
  tiles: number;
  /** It has a round's number before its first tile, or a cost after it. */
  hasNumbers: boolean;
  /** Its first tile is inside square brackets. */
  isList: boolean;
  /** The kind of word that came before the coming tile, and before the last one. */
  word?: string;
  lastWord?: string;
}

class ListReader {
  readonly lists: Lists = { taken: [], closed: [], path: [], unnamed: [] };
  private list: ListName = 'unnamed';
  /** How many square brackets are open. */
  private depth = 0;
  /** The depth at which an aside began. It ends with its line, or with a list that it opens. */
  private asideDepth: number | undefined;

  constructor(
    private readonly rowFirst: boolean,
    /** The file has a line for each round. */
    private readonly isTable: boolean,
  ) {}

  read(row: string, line: number): void {
    const state: LineState = { line, tiles: 0, hasNumbers: false, isList: false };
    const firstLetter = row.search(/[a-z]|$/);
    for (const { 0: text, groups = {}, index } of row.matchAll(TOKEN)) {
      const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
      if (kind === 'tile') this.readTile(text, state);
      else if (kind === 'opening') this.depth++;
      else if (kind === 'closing') this.depth--;
      else if (kind === 'number') state.hasNumbers ||= state.tiles > 0 || index < firstLetter;
      else this.readWord(kind as keyof typeof WORDS, row.slice(index + text.length), state);
    }
    if (state.tiles === 0 && this.asideDepth === undefined && looksMistyped(row))
      this.lists[this.list].push({ line, isNumber: !/[,;\s]/.test(row) });
    if (this.depth <= (this.asideDepth ?? -Infinity)) this.asideDepth = undefined;
  }

  private readWord(kind: keyof typeof WORDS, rest: string, state: LineState): void {
    if (kind === 'aside') this.asideDepth ??= this.depth;
    else if (kind === 'resume') {
      if (state.tiles === 0) this.asideDepth = undefined;
    } else if (kind === 'taken' || kind === 'closed' || kind === 'path') {
      // After a line's tiles, as in "3,4 closed", the word is only a remark.
      if (state.tiles > 0 && !/^\W{0,3}[:=]/.test(rest)) return;
      [this.list, this.asideDepth, state.tiles] = [kind, undefined, 0];
    } else state.word = kind;
  }

  private readTile(text: string, state: LineState): void {
    const { line, word, lastWord } = state;
    [state.word, state.lastWord] = [undefined, word];
    const isParent = word === 'parent' || (word === 'to' && lastWord === 'parent');
    // In a table, the tiles after the first of a row are its parent or its neighbours.
    const isLaterColumn = this.isTable && state.hasNumbers && state.tiles > 0 && !state.isList;
    if (this.asideDepth !== undefined || isParent || isLaterColumn) return;
    const [first, second] = numbersIn(text);
    const axis = /[xyrc]/.exec(text)?.[0];
    const isRowFirst = axis ? 'yr'.includes(axis) : this.rowFirst;
    const tile = isRowFirst ? { x: second, y: first } : { x: first, y: second };
    this.lists[this.list].push({ line, tile, isEnd: word === 'end' });
    if (state.tiles++ === 0) state.isList = this.depth > 0;
  }
}

/** Digits with no words, such as `3.4`, or half of a pair, such as `nan,4`. A date is neither. */
function looksMistyped(row: string): boolean {
  if (!/\d/.test(row) || /\d[-/:.]\d+[-/:.]\d/.test(row)) return false;
  return !/[a-z]/.test(row) || /^(\d+[,;] ?\S+|\S{1,3}[,;] ?\d+)$/.test(row);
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

/** Drops what stands round a list: a count or a cost, a statement of its ends, "goal reached at 4,3". */
function trimmed(items: Item[]): Item[] {
  const isListed = ({ isNumber }: Item): boolean => !isNumber;
  if (!items.some(isListed)) return items;
  const list = items.slice(items.findIndex(isListed), items.findLastIndex(isListed) + 1);
  const isSame = (a?: Item, b?: Item): boolean =>
    JSON.stringify(a?.tile) === JSON.stringify(b?.tile);
  if (list.at(-1)?.isEnd && isSame(list.at(-1), list.at(-2))) list.pop();
  const stated = list.findIndex(({ isEnd }) => !isEnd);
  if (stated < 0) return [];
  return stated > 1 || (stated === 1 && isSame(list[0], list[1])) ? list.slice(stated) : list;
}
