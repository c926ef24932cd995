// Our own JSON. docs/formats.md describes it.
import { checkEnd } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import { printable, quoted } from '../../maze/escape';
import { plural } from '../../maze/wording';
import { MAX_SIDE, type MarkedGrid } from '../../maze/maze';
import { ROUGH } from '../../maze/terrain';
import { JSON_FORMAT, JSON_VERSION, SYMBOLS } from '../symbols';
import { COST_REMEDY, costing, errorAt, MazeBuilder } from './builder';
import { countOf, placeOf, type Source } from './lines';

const MAX_DEPTH = 32;
/** Strings and brackets. The largest maze, with costs and the most goals, has about 53,000. */
const MAX_PARTS = 200_000;
const COMMA = 0x2c;

/** Returns undefined if the text holds no JSON object of ours. */
export function readJson({ text }: Source): MarkedGrid | undefined {
  if (!new RegExp(`"format"\\s*:\\s*"${JSON_FORMAT}"`).test(text)) return undefined;
  const { version, width, height, rows, costs, start, goal, goals, seed, grade } = parse(text);
  if (typeof version === 'number' && version > JSON_VERSION) {
    throw new MazeError(
      `this maze is in version ${version} of the format. Update maze-tui to read it.`,
    );
  }
  if (version !== 1 && version !== JSON_VERSION)
    throw new MazeError(`"version" must be the number 1 or ${JSON_VERSION}.`);
  if (!Array.isArray(rows) || !rows[0] || !rows.every((row) => typeof row === 'string')) {
    throw new MazeError('"rows" must be a list of strings, such as ["###", "#.#", "###"].');
  }
  const grid = readRows(rows, width, height, Array.isArray(costs) ? costs : []);
  const marked =
    Array.isArray(goals) && goals.length > 0 ? goals : goal === undefined ? [] : [goal];
  return {
    ...grid,
    start: start === undefined ? undefined : checkEnd('start', start, grid),
    goals: marked.map((end) => checkEnd('goal', end, grid)),
    seed: typeof seed === 'string' ? seed : undefined,
    grade: typeof grade === 'string' ? grade : undefined,
  };
}

function parse(text: string): Record<string, unknown> {
  // A title or a code fence may surround the object.
  const from = Math.max(0, text.indexOf('{'));
  // A drawn path is ignored, and may be millions of objects. Spaces keep errors in their place.
  const json = text
    .slice(from, text.lastIndexOf('}') + 1 || undefined)
    .replace(/(?<="path"\s{0,9}:\s{0,9}\[)[^[\]]+(?=\])/, (path) => ' '.repeat(path.length));
  checkComplexity(json);
  try {
    return JSON.parse(json);
  } catch (error) {
    const [, cause, position] =
      /^(.*?)(?: in JSON)?(?: at position (\d+)|$)/m.exec((error as Error).message) ?? [];
    const problem = `the JSON is broken: ${printable(cause)}.`;
    throw position
      ? errorAt(...placeOf(text, from + Number(position)), problem)
      : new MazeError(problem);
  }
}

/** JSON.parse has no limits of its own, and can take gigabytes for a file that is no maze. */
function checkComplexity(json: string): void {
  const token = /"[^"\\]*(?:\\.[^"\\]*){0,9999}"?|[[\]{}]/g;
  let [depth, parts, numbers] = [0, 0, 0];
  for (let match = token.exec(json); match; match = token.exec(json)) {
    if ('[{'.includes(match[0])) depth++;
    if (']}'.includes(match[0])) depth--;
    if (depth > MAX_DEPTH)
      throw new MazeError(`the JSON is nested more than ${MAX_DEPTH} deep, which is the limit.`);
    if (++parts > MAX_PARTS) break;
  }
  for (let at = 0; at < json.length; at++) if (json.charCodeAt(at) === COMMA) numbers++;
  if (parts > MAX_PARTS || numbers > MAX_SIDE ** 2 + MAX_PARTS)
    throw new MazeError('the JSON holds more than the largest maze does, which is the limit.');
}

function readRows(rows: string[], width: unknown, height: unknown, costs: unknown[]): MarkedGrid {
  const stated = (value: unknown): string =>
    typeof value === 'number' ? String(value) : 'not a number';
  if (rows.length !== height) {
    throw new MazeError(
      `"height" is ${stated(height)}, but "rows" has ${plural(rows.length, 'row')}. Correct one of them.`,
    );
  }
  const builder = new MazeBuilder(rows[0].length, rows.length);
  rows.forEach((row, y) => {
    if (row.length !== width) {
      throw new MazeError(
        `"width" is ${stated(width)}, but row ${y + 1} has ${plural(row.length, 'tile')}. Correct one of them.`,
      );
    }
    const own: unknown[] = Array.isArray(costs[y]) ? costs[y] : [];
    const rough = countOf(row, /\^/g);
    if (own.length !== rough) {
      throw new MazeError(
        `row ${y + 1} has ${plural(rough, 'tile')} of ^, but its list in "costs" has ${plural(own.length, 'number')}. Give one for each.`,
      );
    }
    for (let x = 0, next = 0; x < row.length; x++) {
      const kind = SYMBOLS.indexOf(row[x]);
      if (kind < 0) {
        throw new MazeError(
          `row ${y + 1}, column ${x + 1}: ${quoted(row[x])} is not a tile. Use # . ~ or ^.`,
        );
      }
      const meaning = kind === ROUGH ? costing(own[next++]) : kind;
      if (meaning === undefined)
        throw new MazeError(`row ${y + 1}, column ${x + 1}: its cost is wrong. ${COST_REMEDY}`);
      builder.set(x, y, meaning);
    }
  });
  return builder.grid();
}
