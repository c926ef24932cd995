// Our own JSON. docs/formats.md describes it.
import { checkEnd } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import { printable, quoted } from '../../maze/escape';
import { MAX_SIDE, type MarkedGrid } from '../../maze/maze';
import { ROUGH } from '../../maze/terrain';
import { JSON_FORMAT, JSON_VERSION, SYMBOLS } from '../symbols';
import { costing, MazeBuilder } from './builder';
import { COST_REMEDY, errorAt } from './errors';
import { lineAt, type Source } from './lines';

const MAX_DEPTH = 32;
/** Strings and brackets. The largest maze, with costs and the most goals, has about 53,000. */
const MAX_PARTS = 200_000;

/** Returns undefined if the text holds no JSON object of ours. */
export function readJson({ text }: Source): MarkedGrid | undefined {
  if (!new RegExp(`"format"\\s*:\\s*"${JSON_FORMAT}"`).test(text)) return undefined;
  const { version, width, height, rows, costs, start, goal, goals, seed, grade } = parse(text);
  if (typeof version === 'number' && version > JSON_VERSION)
    throw new MazeError(`this is version ${version} of the format. Update maze-tui to read it.`);
  if (version !== 1 && version !== JSON_VERSION)
    throw new MazeError(`"version" must be the number 1 or ${JSON_VERSION}.`);
  if (!Array.isArray(rows) || !rows[0] || !rows.every((row) => typeof row === 'string'))
    throw new MazeError('"rows" must be a list of strings, such as ["###", "#.#", "###"].');
  if (rows.length !== height || rows.some((row) => row.length !== width))
    throw new MazeError(
      `"rows" has ${rows.length} of ${rows[0].length} tiles, but "height", "width" or another row differs. Correct one of them.`,
    );
  const grid = readRows(rows, Array.isArray(costs) ? costs : []);
  const single = goal === undefined ? [] : [goal];
  const marked = Array.isArray(goals) && goals.length > 0 ? goals : single;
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
    throw position ? errorAt(lineAt(text, from + +position), problem) : new MazeError(problem);
  }
}

/** JSON.parse has no limits of its own, and can take gigabytes for a file that is no maze. */
function checkComplexity(json: string): void {
  let [depth, parts, commas] = [0, 0, 0];
  for (const [token] of json.matchAll(/"[^"\\]*(?:\\.[^"\\]*){0,9999}"?|[[\]{}]/g)) {
    if ('[{'.includes(token)) depth++;
    if (']}'.includes(token)) depth--;
    if (depth > MAX_DEPTH)
      throw new MazeError(`the JSON is nested more than ${MAX_DEPTH} deep, which is the limit.`);
    if (++parts > MAX_PARTS) break;
  }
  for (let at = 0; at < json.length; at++) if (json[at] === ',') commas++;
  if (parts > MAX_PARTS || commas > MAX_SIDE ** 2 + MAX_PARTS)
    throw new MazeError('the JSON holds more than the largest maze does, which is the limit.');
}

function readRows(rows: string[], costs: unknown[]): MarkedGrid {
  const builder = new MazeBuilder(rows[0].length, rows.length);
  rows.forEach((row, y) => {
    const own: unknown[] = Array.isArray(costs[y]) ? costs[y] : [];
    if (
      own.length !== row.split('^').length - 1 ||
      !own.every((cost) => costing(cost) !== undefined)
    )
      throw new MazeError(`row ${y + 1}: "costs" must list a cost for each ^. ${COST_REMEDY}`);
    for (let x = 0, next = 0; x < row.length; x++) {
      const kind = SYMBOLS.indexOf(row[x]);
      if (kind < 0)
        throw new MazeError(`row ${y + 1}: ${quoted(row[x])} is no tile. Use # . ~ or ^.`);
      builder.set(x, y, kind === ROUGH ? (costing(own[next++]) ?? kind) : kind);
    }
  });
  return builder.grid;
}
