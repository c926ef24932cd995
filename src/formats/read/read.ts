import { MazeError } from '../../maze/errors';
import type { MarkedGrid } from '../../maze/maze';
import { readBody, sizeIn, type LineKind } from './body';
import { drawing } from './drawing';
import { characterGrid } from './grid';
import { readJson } from './json';
import { linesOf, unquoted, type Line } from './lines';
import { readLiteral } from './literal';
import { matrix } from './matrix';
import { readMovingAi } from './movingai';
import { readOwnText } from './own-text';
import type { Reading, ReadOptions } from './reading';
import { tidy } from './tidy';

/** Reads any kind of maze file, told apart by content. */
export function readMaze(raw: string, _options: ReadOptions = {}): Reading {
  const text = tidy(raw);
  const hasRows = (): boolean => likeliestKind(linesOf(text)).rows >= 3;
  return (
    readJson(text) ??
    readOwnText(text) ??
    readLiteral(text, hasRows) ??
    readLines(linesOf(text).map(unquoted))
  );
}

function readLines(lines: Line[]): MarkedGrid {
  const map = readMovingAi(lines);
  if (map) return map;
  if (/^version 1(\.0)?$/.test(lines[0].text)) {
    throw new MazeError('this is a scenario file, not a maze. Run it with maze-tui verify.');
  }
  const { kind, rows } = likeliestKind(lines);
  if (rows > 0) return readBody(lines, kind);
  // No line is a clean row. If one comes close, its reader can point at what is wrong with it.
  const near = lines.find((line) => /[#█X%]{3}|^\s*[#█X%].*[#█X%]$/.test(line.text.slice(0, 200)));
  if (near) characterGrid.read([near]);
  throw new MazeError(
    'found no maze in it. Write a grid of # and spaces, a 0/1 matrix or a +--+ drawing.',
  );
}

/** The kind that the most lines are rows of. */
function likeliestKind(lines: Line[]): { kind: LineKind; rows: number } {
  const kinds = [characterGrid, drawing, matrix];
  const counts = kinds.map((kind) =>
    // A line that may state the size is weak evidence of a matrix.
    lines.reduce((sum, { text }) => sum + (kind.isRow(text) ? (sizeIn(text) ? 0.4 : 1) : 0), 0),
  );
  const rows = Math.max(...counts);
  return { kind: kinds[counts.indexOf(rows)], rows };
}
