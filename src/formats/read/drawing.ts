// A wall drawing in +--+, o---o, box lines, or _ and |. Each cell, wall and post becomes one tile.
import { WALL } from '../../maze/terrain';
import { gcd } from '../gcd';
import { findBlock, isProse, SAMPLE } from './block';
import { checkSize, errorAt } from './errors';
import type { Line, Source } from './lines';
import type { ReadOptions } from './reading';
import { marginOf, withoutSpacing } from './rows';
import { BLANK, Table, type Context } from './table';

const PIECE = /[-+|─-╿]/;
const ONLY_PIECES = /^[-+|─-╿]+$/;
const POSTS = /^(?!.*[+o]{3})\s*([+o])[-+o .*SsGgEe]*(-\1|\1-)/;
const BLANK_POSTS = /^\s*( -+){3,}\s*$/;
const O_POSTS = /^\s*o[-o .*SG]+$/;
const UNDERSCORES = /^[\s.,]*_[\s.,_]*$/;
/** Any piece but a plain wall across is in a column of posts, and any but an upright in a row. */
const IN_POST_COLUMN = /(?![─━═┄┅┈┉╌╍╼╾])[+|─-╿]/g;
const IN_POST_ROW = /(?![│┃║┆┇┊┋╎╏╽╿])[-+─-╿]/;
// The box lines that have an arm in a direction, in the ranges in which Unicode keeps them.
const DOWN = /[│┃┆┇┊┋┌-┓├-┳┼-╋╎╏║-╗╞-╦╪-╮╷╻╽╿]/;
const RIGHT = /[─━┄┅┈┉┌-┏└-┗├-┣┬-╋╌╍═╒-╔╘-╚╞-╠╤-╭╰╶╺╼╾]/;
const SAME_SIZE = 'Give every cell the same size';

interface Drawing extends Context {
  rows: Line[];
}

/** Returns undefined too for lines that keep to no grid of cells, and are a tile a character. */
export function readDrawing({ lines }: Source, options: ReadOptions): Table | undefined {
  const sample = lines
    .slice(0, SAMPLE)
    .filter((line) => !isProse(line) && !/[#█%\d].*[#█%\d]/.test(line.text));
  const count = (sign: RegExp): number => sample.filter(({ text }) => sign.test(text)).length;
  const isBoxed = count(/(?![─━═])[─-╿]/) > 1;
  if (!isBoxed && (count(POSTS) + count(BLANK_POSTS) === 0 || count(/\|/) === 0)) return undefined;
  // In a contest maze the posts are the letter o.
  const plain = lines.map((line) =>
    O_POSTS.test(line.text) ? redrawn(line, /o/g, () => '+') : line,
  );
  // With blank posts, a line between two rows of cells may have nothing drawn in it.
  const drawing = findDrawing(plain, PIECE, !isBoxed && count(POSTS) === 0);
  const rows = isBoxed ? spreadOut(drawing.rows) : drawing.rows;
  const remedy = `${SAME_SIZE}, or for a tile a character, name them with --wall`;
  return rows && tableOf({ ...drawing, rows }, options, remedy);
}

/** Box lines that touch show their walls by their arms alone. This gives those walls room. */
function spreadOut(rows: Line[]): Line[] | undefined {
  const { across, down } = postSpacing(rows);
  const all = rows.map(({ text }) => text).join('');
  // With so many blanks, the lines are walls of a character each.
  if (across === 1 && all.replaceAll(BLANK, '').length < 0.8 * all.length) return undefined;
  const withRightArm = (piece: string): string => piece + (RIGHT.test(piece) ? '─' : BLANK);
  const downArm = (piece: string): string => (DOWN.test(piece) ? '│' : BLANK);
  const wide = across === 1 ? rows.map((row) => redrawn(row, /./g, withRightArm)) : rows;
  return down === 1 ? wide.flatMap((row) => [row, redrawn(row, /./g, downArm)]).slice(0, -1) : wide;
}

/** A line of _ and | holds a row of cells and the walls under them, so it unfolds into two. */
export function readUnderscores({ lines }: Source, options: ReadOptions): Table | undefined {
  const isTop = ({ text }: Line, i: number): boolean =>
    UNDERSCORES.test(text) && /^(?!.*\|\|).*\|/.test(lines[i + 1]?.text ?? '');
  if (!lines.some(isTop)) return undefined;
  const drawing = findDrawing(lines, /[_|.,]/);
  const [top, ...rest] = drawing.rows;
  if (!UNDERSCORES.test(top.text) || rest.length === 0) return undefined;
  // The top wall begins with a space, which is lost when the text is trimmed.
  if (top.text[0] === '_' && top.text.length === rest[0].text.length - 2) top.text = ` ${top.text}`;
  const walls = (row: Line): Line => {
    // A mark covers a wall if it is in the bottom row, or shares its cell with an underscore.
    const drawn = row === rest.at(-1) ? /[^ |.,]/g : /_|(?<=_)\w|\w(?=_)/g;
    return redrawn(
      redrawn(row, drawn, () => '─'),
      /[^─]/g,
      (other) => (other === '|' ? '┼' : BLANK),
    );
  };
  const rows = [
    walls(top),
    ...rest.flatMap((row) => [redrawn(row, /[_,]/g, () => BLANK), walls(row)]),
  ];
  const hidden = rest.slice(0, -1).find(({ text }) => /(?<!_)[^\s_|.,](?!_)/.test(text));
  if (hidden)
    drawing.notes.push(
      `A mark on line ${hidden.number} hides whether there is a wall under it, and none was assumed. If there is, draw it and use --start or --goal.`,
    );
  return tableOf({ ...drawing, rows }, options, SAME_SIZE);
}

/** The lines of the drawing without their indent, which the first may have lost already. */
function findDrawing(lines: Line[], pieces: RegExp, keepsBlankLines: boolean = false): Drawing {
  const block = findBlock(lines, (text) => text, pieces);
  const indented = keepsBlankLines ? block.rows : withoutSpacing(block.rows);
  const margin = marginOf(indented.slice(1));
  const rows = indented.map(({ number, text, left, right }) => ({
    number,
    text: text.slice(Math.min(left, margin), right),
  }));
  // The first rows show the least size that the maze can have, so a huge one is refused at once.
  const { across, down } = postSpacing(rows.slice(0, SAMPLE));
  const leastTiles = (length: number, step: number): number => (2 * length) / Math.max(2, step) - 1;
  checkSize(leastTiles(rows[0].text.length, across), leastTiles(rows.length, down));
  return { ...block, rows };
}

function redrawn({ number, text }: Line, pattern: RegExp, change: (found: string) => string): Line {
  return { number, text: text.replace(pattern, change).trimEnd() };
}

/** The steps between the posts, and the first line that puts them side by side, if one does. */
function postSpacing(rows: Line[]): { across: number; down: number; misfit?: Line } {
  let [across, down] = [0, 0];
  let misfit: Line | undefined;
  rows.forEach((row, y) => {
    for (const { index } of row.text.matchAll(IN_POST_COLUMN)) across = gcd(across, index);
    if (IN_POST_ROW.test(row.text)) down = gcd(down, y);
    if (across === 1 || down === 1) misfit ??= row;
  });
  return { across, down, misfit };
}

/** Without a + on every post, a small maze may have corners only on some. Its walls show the rest. */
function cellWidth(rows: Line[], across: number): number {
  const hasWholeWalls = (width: number): boolean =>
    rows.every(({ text }) => {
      for (let x = 1; x < text.length; x += width)
        if (isPartlyDrawn(text.slice(x, x + width - 1).padEnd(width - 1))) return false;
      return true;
    });
  const widths = rows[0].text.includes('+') ? [] : [across, 6, 5, 4, 3, 2];
  return widths.find((width) => across % width === 0 && hasWholeWalls(width)) ?? across;
}

const isPartlyDrawn = (text: string): boolean => PIECE.test(text) && !ONLY_PIECES.test(text);

/** Even tiles cover one character, a post. Odd ones cover all that lies between two posts. */
function rangeOf(tile: number, step: number): [from: number, to: number] {
  const post = Math.floor(tile / 2) * step;
  return tile % 2 === 0 ? [post, post + 1] : [post + 1, post + step];
}

/** A tile is wall if all the characters that it covers are drawn, and else the mark among them. */
function tableOf(
  { rows, ...context }: Drawing,
  { wall }: ReadOptions,
  remedy: string,
): Table | undefined {
  const { across, down, misfit } = postSpacing(rows);
  if (misfit && wall !== undefined) return undefined;
  if (misfit) throw errorAt(misfit.number, `the walls here are out of line. ${remedy}.`);
  const [right, bottom] = [Math.max(...rows.map(({ text }) => text.length)) - 1, rows.length - 1];
  if (right % across !== 0 || bottom % down !== 0)
    throw errorAt(rows[bottom].number, 'the drawing has no bottom or no right side. Close it.');
  const step = cellWidth(rows, across);
  const table = new Table((2 * right) / step + 1, context);
  for (let y = 0; y <= (2 * bottom) / down; y++) {
    const lines = rows.slice(...rangeOf(y, down));
    const texts = lines.map(({ text }) => text.padEnd(right + 1));
    const symbols = Array.from({ length: table.width }, (_, x) => {
      const [from, to] = rangeOf(x, step);
      const text = texts.reduce((all, each) => all + each.slice(from, to), '');
      const isPost = x % 2 === 0 && y % 2 === 0;
      if (ONLY_PIECES.test(text) || (isPost && text === BLANK)) return '|';
      if (isPost || PIECE.test(text))
        throw errorAt(lines[0].number, 'this wall is only partly drawn. Fill it or clear it.');
      return [...new Set(text.replace(/[ .*]/g, ''))].join('') || BLANK;
    });
    table.add(lines[0].number, symbols);
  }
  table.assign(['|'], WALL);
  table.hasFixedWalls = table.hasCells = true;
  return table;
}
