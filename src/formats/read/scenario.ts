// A Moving AI scenario file: rows of queries with their best lengths.
import { quoted } from '../../maze/errors';
import type { Position } from '../../maze/maze';
import { errorAt } from './draft';
import { tidy } from './tidy';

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
  const rows: ScenarioRow[] = [];
  const text = tidy(raw);
  let hasHeader = false;
  let line = 1;
  for (const [match] of text.matchAll(/\n|[^\n]+/g)) {
    if (match === '\n') line++;
    const content = match.trim();
    if (content === '') continue;
    if (hasHeader) rows.push(readRow(line, content));
    else if (/^version\s+1(\.0)?$/i.test(content)) hasHeader = true;
    else
      throw errorAt(
        line,
        undefined,
        'a scenario file begins with "version 1". To solve a maze, use maze-tui solve.',
      );
  }
  if (rows.length === 0) throw errorAt(line, undefined, 'the scenario has no rows to run.');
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
