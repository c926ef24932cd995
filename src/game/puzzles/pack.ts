// A puzzle file: rooms with an empty line between them, each with `name: value` lines above its board.
import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { formatLevel, LevelError, parseLevel, PIECES } from '../engine/level-text';
import { firstRowPastLimit, MAX_ROOM_SIDE, type Room } from './room';

const VERSION = 1;
/** Enough for some five thousand rooms. */
const MAX_LENGTH = 1_000_000;

const FIELD = /^\s*(\p{L}[\p{L}\d -]{0,40}):\s*(.*)$/u;
const COMMENT = /^\s*(;|\/\/)/;
/** An empty line, or Markdown's fence or rule. */
const SEPARATOR = /^\s*(```.*|-{3,})?$/;
const PIECE_LETTERS = new Set(['G', ...Object.values(PIECES).map(({ symbol }) => symbol)]);

/** A room as its file has it, whether or not its board makes sense. */
export interface RoomText {
  fields: Map<string, string>;
  rows: string[];
  /** The line of its first row, from 1. */
  line: number;
}

type PackLine = { number: number; text: string } & (
  { kind: 'row' | 'words' | 'comment' } | { kind: 'field'; name: string; value: string }
);

export function parsePack(text: string): Room[] {
  const blocks = splitPack(text);
  if (blocks.length === 0) throw new MazeError('There is no puzzle in it.');
  return blocks.map(parseRoom);
}

export function splitPack(text: string): RoomText[] {
  if (text.length > MAX_LENGTH)
    throw new MazeError('It is larger than 1 MB, the limit for a puzzle file. Split it.');
  const blocks: RoomText[] = [];
  let fields = new Map<string, string>();
  let heading: string | undefined;
  let titleLine = 0;
  for (const lines of paragraphsOf(text)) {
    const lastRow = lines.findLastIndex(({ kind }) => kind === 'row');
    let block: RoomText | undefined;
    lines.forEach((line, index) => {
      const isBelowBoard = lastRow >= 0 && index > lastRow;
      if (line.kind === 'field') {
        if (line.name === 'version') checkVersion(line.value, line.number);
        const above = isBelowBoard ? blocks.at(-1)?.fields : undefined;
        if (line.name === 'title') titleLine = line.number;
        (above && !above.has(line.name) ? above : fields).set(line.name, line.value);
        block = undefined;
      } else if (line.kind === 'comment') {
        block = undefined;
      } else if (block && !isBelowBoard) {
        // Words inside a board are a mistake, which the board's reader reports.
        block.rows.push(line.text);
      } else if (line.kind === 'row') {
        if (heading && !fields.has('title')) fields.set('title', heading);
        blocks.push((block = { fields, rows: [line.text], line: line.number }));
        [fields, heading] = [new Map(), undefined];
      } else if (index < lastRow || line.text.startsWith('#')) {
        heading = line.text.replace(/^[\s#]+/, '');
      }
    });
  }
  if (fields.has('title'))
    throw new MazeError(`line ${titleLine}: This title has no board under it.`);
  return blocks.map((block) => ({ ...block, rows: withoutIndent(block.rows) }));
}

function paragraphsOf(text: string): PackLine[][] {
  const paragraphs: PackLine[][] = [[]];
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const text = raw.replaceAll('\u00a0', ' ').trimEnd();
    const lines = paragraphs[paragraphs.length - 1];
    const isUnderline = /^=+$/.test(text) && lines.at(-1)?.kind === 'words';
    if (SEPARATOR.test(text) || isUnderline) paragraphs.push([]);
    else lines.push(lineOf(text, index + 1));
  });
  return paragraphs;
}

function lineOf(text: string, number: number): PackLine {
  const [, name, value] = FIELD.exec(text) ?? [];
  if (name) return { number, text, kind: 'field', name: name.trim().toLowerCase(), value };
  return { number, text, kind: COMMENT.test(text) ? 'comment' : isWords(text) ? 'words' : 'row' };
}

/** A heading or a note. A board's row with one typo in it must not pass for one. */
function isWords(text: string): boolean {
  const letters = text.match(/\p{L}/gu) ?? [];
  const strange = new Set(letters.filter((letter) => !PIECE_LETTERS.has(letter)));
  return strange.size >= 2 && !/^\s*#.*#$|(^|\W)@/.test(text);
}

function withoutIndent(rows: string[]): string[] {
  const indent = rows.reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
  const margin = rows[0].slice(0, indent);
  // Tabs on some lines and spaces on others have no one width.
  return rows.every((row) => row.startsWith(margin)) ? rows.map((row) => row.slice(indent)) : rows;
}

function checkVersion(value: string, line: number): void {
  if (Number(value) === VERSION) return;
  throw new MazeError(
    Number(value) > VERSION
      ? `line ${line}: Version ${Number(value)} is from a newer maze-tui. Update to open it.`
      : `line ${line}: The version is ${quoted(value)}. Make it ${VERSION}, or leave the line out.`,
  );
}

function parseRoom({ fields, rows, line }: RoomText, index: number): Room {
  try {
    const tooLarge = firstRowPastLimit(rows);
    if (tooLarge >= 0)
      throw new LevelError(
        `The board is too large. A puzzle has at most ${MAX_ROOM_SIDE} tiles a side.`,
        tooLarge,
      );
    const title = fields.get('title') || `Puzzle ${index + 1}`;
    return { title, hint: fields.get('hint') || undefined, level: parseLevel(rows) };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    throw new MazeError(`line ${line + error.row}: ${error.message}`);
  }
}

/** The lines of one room. */
export function formatRoom({ title, hint, level }: Room): string[] {
  return [`title: ${title}`, ...(hint ? [`hint: ${hint}`] : []), ...formatLevel(level)];
}

export function formatPack(rooms: readonly Room[]): string {
  const blocks = [[`version: ${VERSION}`], ...rooms.map(formatRoom)];
  return blocks.map((lines) => `${lines.join('\n')}\n`).join('\n');
}
