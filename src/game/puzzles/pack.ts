// A puzzle file: rooms with an empty line between them, each with `name: value` lines above its board.
import { MazeError } from '../../maze/errors';
import { formatLevel, LevelError, parseLevel } from '../engine/level-text';
import { MAX_ROOM_SIDE, type Room } from './room';

const FIELD = /^\s*([\p{L}][\p{L} -]*):\s*(.*)$/u;

interface Block {
  fields: Map<string, string>;
  rows: string[];
  /** The line of its first row, from 1. */
  line: number;
}

export function parsePack(text: string): Room[] {
  const blocks: Block[] = [];
  let fields = new Map<string, string>();
  let block: Block | undefined;
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const line = raw.trimEnd();
    const field = FIELD.exec(line);
    if (field) fields.set(field[1].trim().toLowerCase(), field[2]);
    if (field || line === '') {
      block = undefined;
    } else if (block) {
      block.rows.push(line);
    } else {
      blocks.push((block = { fields, rows: [line], line: index + 1 }));
      fields = new Map();
    }
  });
  if (blocks.length === 0) throw new MazeError('There is no puzzle in it.');
  return blocks.map(roomOf);
}

function roomOf({ fields, rows, line }: Block, index: number): Room {
  try {
    const tooLarge = rows.findIndex((row, y) => Math.max(row.length, y + 1) > MAX_ROOM_SIDE);
    if (tooLarge >= 0)
      throw new LevelError(`A puzzle has at most ${MAX_ROOM_SIDE} tiles a side.`, tooLarge);
    const title = fields.get('title') || `Puzzle ${index + 1}`;
    return { title, hint: fields.get('hint') || undefined, level: parseLevel(rows) };
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    throw new MazeError(`line ${line + error.row}: ${error.message}`);
  }
}

export function formatPack(rooms: readonly Room[]): string {
  const blockOf = ({ title, hint, level }: Room): string[] => [
    `title: ${title}`,
    ...(hint ? [`hint: ${hint}`] : []),
    ...formatLevel(level),
  ];
  return rooms.map((room) => `${blockOf(room).join('\n')}\n`).join('\n');
}
