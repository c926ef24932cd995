// A Moving AI scenario file: rows of queries with their best lengths.
import { quoted } from '../../maze/escape';
import type { Position } from '../../maze/maze';
import { errorAt } from './errors';
import { LINE_BREAK, tidy } from './lines';

const MAX_ROWS = 1_000_000;

export interface Query {
  map: string;
  width: number;
  height: number;
  start: Position;
  goal: Position;
  length: number;
}

/** A query, or what is wrong with its row. */
export type ScenarioRow = { line: number; query: Query } | { line: number; problem: string };

export function readScenario(raw: string): ScenarioRow[] {
  const lines = tidy(raw).split(LINE_BREAK, MAX_ROWS + 3);
  if (lines.length > MAX_ROWS + 2)
    throw errorAt(MAX_ROWS + 2, `more than ${MAX_ROWS} rows, which is the limit. Split the file.`);
  const header = lines.findIndex((line) => line.trim() !== '');
  if (!/^\s*version\s+1(\.0)?\s*$/i.test(lines[header]))
    throw errorAt(
      header + 1,
      'a scenario file begins with "version 1". To solve a maze, use maze-tui solve.',
    );
  const rows = lines.flatMap((line, i) =>
    i > header && line.trim() ? readRow(i + 1, line.trim()) : [],
  );
  if (rows.length === 0) throw errorAt(header + 1, 'no rows follow, so there is nothing to run.');
  return rows;
}

function readRow(line: number, content: string): ScenarioRow {
  const fields = content.split(/\s+/, 100);
  if (fields.length < 9) return { line, problem: `expected 9 fields, found ${fields.length}.` };
  // Counted from the end, because the map's name may hold spaces.
  const numbers = fields.slice(-7);
  const bad = numbers.find(
    (field, i) => !(i < 6 ? /^\d+$/ : /^\d+(\.\d+)?(e\+?\d+)?$/i).test(field),
  );
  if (bad !== undefined) return { line, problem: `${quoted(bad)} is not a valid number.` };
  const [width, height, x, y, goalX, goalY, length] = numbers.map(Number);
  const map = fields.slice(1, -7).join(' ');
  return {
    line,
    query: { map, width, height, start: { x, y }, goal: { x: goalX, y: goalY }, length },
  };
}
