// Reads a student's answer: a list of tiles, typed by hand or printed by a program.
import { quoted } from '../maze/escape';
import type { Position } from '../maze/maze';
import { listsIn, type Item, type Lists } from './answer-lists';

export interface Answer {
  tiles: Position[];
  /** Why the list ends here, if the next line could not be read. */
  unreadable?: string;
}

export interface AnswerOptions {
  /** Pairs are row,column, unless the file names its own order. */
  rowFirst?: boolean;
  /** Where a file has both the tiles taken and the path, the path is wanted. */
  isPath?: boolean;
  /** It tells a column of round numbers from x values that happen to count up. */
  start: Position;
}

/** Such as `row,col` in a heading. It captures nothing where the row is first. */
const ORDER = /\b(?:(?:y|row)\W+(?:x|col|column)|(x|col|column)\W+(?:y|row))\b/;
const DELIMITERS = [/\t/, /;/, /\|/, /,/, /\s+/];

export function readAnswer(
  text: string,
  { rowFirst = false, isPath, start }: AnswerOptions,
): Answer {
  const lines = tidyLines(text);
  const stated = lines.map((line) => ORDER.exec(line)).find(Boolean);
  const isRowFirst = stated ? stated[1] === undefined : rowFirst;
  const uncommented = lines.map((line) => line.replace(/(#|\/\/)(?!\d).*/, '').trim());
  const items = tableItems(lines) ?? wantedList(listsIn(uncommented, isRowFirst, start), isPath);
  const tiles: Position[] = [];
  for (const { tile, line } of items) {
    if (!tile)
      return {
        tiles,
        unreadable: `Line ${line + 1}, ${quoted(lines[line])}, is not a tile such as 3,4.`,
      };
    tiles.push(tile);
  }
  return { tiles };
}

/** Undoes what keyboards, spreadsheets and number libraries do to a plain pair of numbers. */
function tidyLines(text: string): string[] {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\r\n?/g, '\n')
    .replace(/[“”‘’]/g, '"')
    .replaceAll('−', '-')
    .replace(/\b\d(?:\.\d+)?e[+-]?\d+\b/g, (number) => String(Number(number)))
    .replace(/\b(?:np|numpy)\.\w+\((-?[\d.]+)\)/g, '$1')
    .replace(/["']([( ]?-?\d+\)?)["']/g, '$1')
    .replace(/[[({][^[\](){}]{0,200}[\])}]/g, (group) =>
      isOneTile(group) ? group.replace(/\s+/g, ' ') : group,
    )
    .split('\n')
    .map((line) => line.replace(/^ +|(?<! ) +$/g, ''));
}

/** Indented JSON spreads one tile over several lines. */
function isOneTile(group: string): boolean {
  return group.startsWith('{') ? /"x"\s*:/.test(group) : group.match(/\d+/g)?.length === 2;
}

/** A file may have several lists, such as the tiles taken, the closed set and the path. */
function wantedList({ taken, closed, unnamed, path }: Lists, isPath?: boolean): Item[] {
  const lists = isPath ? [path, unnamed, taken, closed] : [taken, closed, unnamed, path];
  return lists.find((list) => list.some(({ tile }) => tile)) ?? lists.flat();
}

/** A table whose header names an x and a y column among others, such as the CSV of a trace. */
function tableItems(lines: string[]): Item[] | undefined {
  const head = lines.findIndex((line) => /\b(x|col|column)\b/.test(line) && !/\d/.test(line));
  const delimiter = DELIMITERS.find((each) => each.test(lines[head] ?? ''));
  if (!delimiter) return undefined;
  const cellsOf = (line: string): string[] =>
    line.split(delimiter).map((cell) => cell.replace(/["'*#]/g, '').trim());
  const names = cellsOf(lines[head]);
  const [x, y, action] = [/^(x|col|column)$/, /^(y|row)$/, /^action$/].map((name) =>
    names.findIndex((cell) => name.test(cell)),
  );
  const rows = lines
    .map((text, line) => ({ cells: cellsOf(text), line }))
    .filter(({ line }) => line > head && /\d/.test(lines[line]) && !lines[line].startsWith('#'));
  if (x < 0 || y < 0 || names.length < 3 || !(rows[0]?.cells.length > Math.max(2, x, y)))
    return undefined;
  const isWhole = (cell: string = ''): boolean => /^-?\d+([.,]0+)?$/.test(cell);
  const items = rows
    .filter(({ cells }) => action < 0 || !/^(add|improve)/.test(cells[action] ?? ''))
    .map(({ cells, line }): Item => {
      const isTile = isWhole(cells[x]) && isWhole(cells[y]);
      return { line, tile: isTile ? { x: parseInt(cells[x]), y: parseInt(cells[y]) } : undefined };
    });
  // What follows the last tile in words, such as a total, is a footer.
  const last = items.findLastIndex(({ tile }) => tile);
  return items.filter(({ line }, i) => i <= last || !/[a-z]/.test(lines[line]));
}
