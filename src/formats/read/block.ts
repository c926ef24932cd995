// Finds the rows of a maze among the titles, fences, sizes and positions round them.
import type { MazeError } from '../../maze/errors';
import { plural } from '../../maze/plural';
import { errorAt, noMaze } from './builder';
import type { Line } from './lines';
import { commonest, tally, type Table } from './table';
import { PLAIN_MARKS } from './vocabulary';

/** Enough lines, and enough of a line, to tell what a file is made of. */
export const SAMPLE = 100;

const FENCE = /^\s*(```|''')|^[^"]*"""|^\s*[[\]{}()]+[;,]?$/;
const RULE = /^\s*(-{3,}|={3,}|~~~[a-z]*|\|[-:| ]+)$/;
const SIZE = /^\s*"?([1-9]\d{0,8})"?(?:[\s,;x×]{1,9}"?([1-9]\d{0,8})"?)?[\s,;]*$/i;
const POSITIONS =
  /^\s*[([]?\d{1,4}[\s,;]+\d{1,4}[\])]?([\s,;]+[([]?\d{1,4}[\s,;]+\d{1,4}[\])]?)?[,;]*$/;
/** Three letters that are not all alike, or a script whose words are shorter. */
const WORD = /(\p{L})(?!\1\1)\p{L}\p{L}|[\p{Lo}\ufffd]{2}/u;

/** Whether a line is plainly a sentence or a fence, before anything is known of the maze. */
export function isProse({ text }: Line): boolean {
  return FENCE.test(text) || new Set(text.slice(0, SAMPLE).match(/\p{Ll}/gu)).size >= 5;
}

export interface Block {
  rows: Line[];
  /** Adds the other lines to the table of those rows, and checks any size that they state. */
  finish(table: Table): Table;
}

/**
 * `split` gives the symbols of a line. A line in doubt counts as a row, so that a damaged row gets
 * an error and is never dropped. `isKnown` names the symbols that a format has however rarely.
 */
export function findBlock(
  lines: Line[],
  split: (line: Line) => ArrayLike<string>,
  isKnown: (symbol: string) => boolean,
): Block {
  const parsed = lines.map((line) => {
    const cells = split(line);
    const symbols = Array.prototype.slice.call(cells, 0, SAMPLE).filter((cell) => cell.trim());
    return { ...line, width: cells.length, symbols: symbols as string[] };
  });
  type Parsed = (typeof parsed)[number];

  // The maze is made of the few symbols that come back in line after line of one width.
  const worded = (line: Parsed): number => +(isProse(line) && new Set(line.symbols).size > 5);
  const likely = parsed.filter(
    (line) => line.symbols.length > 0 && !worded(line) && !FENCE.test(line.text),
  );
  const widths = tally(likely.map(({ width }) => width));
  const [width] = widths.sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [];
  const usual = likely.filter((line) => line.width === width).slice(0, SAMPLE);
  const recurring = tally(usual.flatMap(({ symbols }) => [...new Set(symbols)])).filter(
    ([, count]) => count > 1,
  );
  const bulk = new Set(recurring.slice(0, 6).map(([symbol]) => symbol));
  const isTile = (symbol: string): boolean => bulk.has(symbol) || isKnown(symbol);
  const shareOfTiles = ({ symbols }: { symbols: string[] }): number =>
    symbols.filter((symbol) => isTile(symbol) || /^[SG*]$/.test(symbol)).length / symbols.length;

  const isCaption = (line: Parsed): boolean => {
    const { text, symbols } = line;
    const fits = line.width === width;
    if (symbols.length === 0 || FENCE.test(text)) return true;
    if (RULE.test(text)) return !fits || !isTile(symbols[0]) || text.includes('|');
    const isLetter = (symbol: string): boolean => /[\p{L}\ufffd]/u.test(symbol);
    const words = symbols.map((symbol) => (isTile(symbol) ? ' ' : symbol)).join('');
    const areHeadings =
      symbols.length > 1 && symbols.every(isLetter) && new Set(symbols).size === symbols.length;
    if (fits)
      return (
        shareOfTiles(line) < 0.25 &&
        (WORD.test(words) || areHeadings) &&
        !symbols.every((symbol) => symbol === symbols[0])
      );
    const strange = symbols.filter((symbol) => !isTile(symbol) && !PLAIN_MARKS.includes(symbol));
    return (
      (WORD.test(words) && !/^\s*[01][,;\t]/.test(text)) ||
      (strange.some(isLetter) && shareOfTiles(line) < 0.5)
    );
  };
  const body = parsed.filter((line) => !isCaption(line));

  // Numbers above or below the rows are a size, or the ends.
  const pairsIn = (line?: Parsed): number => {
    const match = line && line.width !== width && POSITIONS.exec(line.text);
    // Four bits are more likely a row that was cut short.
    return !match ? 0 : !match[1] ? 1 : /[2-9]|\d\d/.test(line.text) ? 2 : 0;
  };
  const dropEnds = (from: number, step: number): void => {
    const [one, two] = [from, from + step].map((index) => pairsIn(body[index]));
    const count = one === 2 ? 1 : one === 1 && two === 1 ? 2 : 0;
    if (count < body.length) body.splice(step > 0 ? from : from - count + 1, count);
  };
  dropEnds(body.length - 1, -1);
  const isSize = (line: Parsed): boolean => {
    const [, a, b] = SIZE.exec(line.text) ?? [];
    if (!a || body.length < 2) return false;
    if (line.width !== width)
      return b !== undefined || !/^[01]{2,}$/.test(a) || +a === body.length - 1;
    return (
      /[2-9]/.test(line.text) &&
      (b
        ? +a * +b === 2 * (body.length - 1) && [a, b].includes('2')
        : +a >= body.length - 2 &&
          +a < body.length &&
          body.slice(2).every(({ text }) => /^[01]+$/.test(text)))
    );
  };
  const sizes: Parsed[] = [];
  const hasTwoPairsAbove = body.slice(0, 3).map(pairsIn).join('') === '110';
  while (
    sizes.length < 2 &&
    body.length > 0 &&
    !hasTwoPairsAbove &&
    isSize(body[0]) &&
    !(sizes[0] && pairsIn(body[0]))
  )
    sizes.push(...body.splice(0, 1));
  dropEnds(0, 1);

  const tiles = body.slice(0, SAMPLE).flatMap(({ symbols }) => symbols);
  const strays = new Set(
    tiles.filter((symbol) => !isTile(symbol) && !PLAIN_MARKS.includes(symbol)),
  );
  if (
    body.length === 0 ||
    (strays.size > 0 && shareOfTiles({ symbols: tiles }) < (strays.size > 2 ? 0.6 : 0.3))
  )
    throw noMaze();
  const [first, last] = [body[0], body[body.length - 1]].map((line) => parsed.indexOf(line));
  const inside = parsed.slice(first, last + 1).filter(({ symbols }) => symbols.length > 0);
  const divider = inside.find(
    (line, i) =>
      i > 1 &&
      i < inside.length - 2 &&
      line.width !== inside[i + 1].width &&
      (isCaption(line) || SIZE.test(line.text)),
  );
  if (divider) throw width > 3 ? severalMazes(divider.number) : noMaze();
  if (commonest(inside.map(isCaption))) throw noMaze();

  const finish = (table: Table): Table => {
    for (const line of sizes) checkSize(line, table);
    const others = parsed.filter(
      (line, index) => (index < first || index > last) && line.symbols.length > 0,
    );
    for (const line of others) {
      const isBeside =
        line.number === body[0].number - 1 || line.number === body[body.length - 1].number + 1;
      if (isBeside && line.width === width && !FENCE.test(line.text) && !RULE.test(line.text))
        table.notes.push(
          `Read line ${line.number} as ${sizes.includes(line) ? 'its size' : 'a caption'}, though it is as wide as a row of the maze.`,
        );
    }
    table.captions = others.filter((line) => !sizes.includes(line));
    return table;
  };
  return { rows: inside, finish };
}

export function severalMazes(line: number): MazeError {
  return errorAt(
    line,
    undefined,
    'this line splits the rows, as if the file held several mazes. Keep one maze to a file.',
  );
}

/** The size may be in tiles, or in the cells of a drawing, and either way round. */
function checkSize(line: Line, { width, height }: Table): void {
  const stated = (SIZE.exec(line.text) ?? []).slice(1).filter(Boolean).map(Number);
  const agrees = (size: number[]): boolean => stated.every((number, i) => number === size[i]);
  const sizes = [[height, width], [(height - 1) / 2, (width - 1) / 2]]; // prettier-ignore
  if (sizes.some((size) => agrees(size) || agrees(size.toReversed()))) return;
  // Such as a list of edges or of walls, under their number.
  if (width <= 4 && height > width && !stated.includes(width)) throw noMaze();
  const problem = `this line gives the size as ${stated.join(' by ')}, but the maze below has ${plural(height, 'row')} of ${plural(width, 'tile')}.`;
  throw errorAt(line.number, undefined, `${problem} Correct one of them.`);
}
