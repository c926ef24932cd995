// A user's puzzle file, as the editor sees it: one room changes, and every other line stays.
import { draftFrom, isSameDraft, roomOf, type Draft } from '../game/puzzles/draft';
import { EXIT_SYMBOL, formatLevel, HERO_SYMBOL } from '../game/engine/level-text';
import { formatPack, formatRoom, splitPack, type RoomText } from '../game/puzzles/pack';
import { firstRowPastLimit, MAX_ROOM_SIDE } from '../game/puzzles/room';
import { MazeError } from '../maze/errors';
import { fileError, tryStat } from './files';
import { readTextFile } from './text-file';

/** A file that does not exist yet is empty. Any but a puzzle file is refused. */
export async function readPackFile(path: string): Promise<string> {
  try {
    const stats = tryStat(path);
    if (stats && !stats.isFile()) throw new MazeError('that is a folder or a device. Name a file.');
    const text = stats ? await readTextFile(path) : '';
    if (text.includes('\ufffd'))
      throw new MazeError('it is not UTF-8, and saving would spoil it. Convert it first.');
    const blocks = splitPack(text);
    const isEmpty = /^\s*(version:.*\s*)?$/.test(text);
    if (!isEmpty && !blocks.some(looksLikeBoard))
      throw new MazeError('it is not a puzzle file. Choose another name.');
    const large = blocks.find(({ rows }) => firstRowPastLimit(rows) >= 0);
    if (large)
      throw new MazeError(
        `line ${large.line}: A puzzle has at most ${MAX_ROOM_SIDE} tiles a side.`,
      );
    return text;
  } catch (error) {
    throw fileError(path, error);
  }
}

/** It has a hero or an exit, and no words. */
function looksLikeBoard({ rows }: RoomText): boolean {
  const cells = rows.join('\n');
  return (
    [HERO_SYMBOL, EXIT_SYMBOL].some((end) => cells.includes(end)) && !/[aeiou][a-z]/.test(cells)
  );
}

/** Its rooms, legal or not. */
export function draftsIn(text: string): Draft[] {
  return splitPack(text).map(({ fields, rows }) =>
    draftFrom(fields.get('title') ?? '', fields.get('hint') ?? '', rows),
  );
}

/** The text with a draft in place of `old`. If the text no longer has that, the draft is added. */
export function withDraft(text: string, draft: Draft, old: Draft | undefined): string {
  const drafts = draftsIn(text);
  const index = drafts.findIndex((any) => old && isSameDraft(any, old));
  if (index < 0 && drafts.some((any) => isSameDraft(any, draft))) return text;
  if (text.trim() === '') return formatPack([roomOf(draft)]);
  const lines = text.trimEnd().split(/\r\n?|\n/);
  if (index < 0) lines.push('', ...formatRoom(roomOf(draft)));
  else replaceRoom(lines, splitPack(text)[index], draft);
  const saved = [...lines, ''].join(text.includes('\r\n') ? '\r\n' : '\n');

  const expected = index < 0 ? [...drafts, draft] : drafts.with(index, draft);
  const found = draftsIn(saved);
  if (found.length !== expected.length || !found.every((any, i) => isSameDraft(any, expected[i])))
    throw new MazeError('It cannot go into that file without changing a room. Name another.');
  return saved;
}

function replaceRoom(lines: string[], { fields, rows, line }: RoomText, draft: Draft): void {
  const board = formatLevel(roomOf(draft).level);
  const margin = ' '.repeat(lines[line - 1].trimEnd().length - rows[0].length);
  lines.splice(line - 1, rows.length, ...board.map((row) => margin + row));
  let top = line - 1;
  for (const name of ['title', 'hint'] as const) {
    const value = fields.get(name) ?? '';
    if (value === draft[name]) continue;
    const field = new RegExp(`^\\s*${name}\\s*:(.*)`, 'i');
    const distance = (at: number): number => (at < top ? top - at : at - top - board.length + 1);
    const [own] = [...lines.keys()]
      .filter((at) => value && field.exec(lines[at])?.[1].trim() === value)
      .sort((a, b) => distance(a) - distance(b));
    const text = `${margin}${name}: ${draft[name]}`.trimEnd();
    if (own === undefined) lines.splice(top++, 0, text);
    else lines[own] = text;
  }
}
