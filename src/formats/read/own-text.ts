// Our own text, where it holds more than a plain grid can: a shape, or a key under the rows.
import { contains, MAX_SIDE, type MarkedGrid } from '../../maze/maze';
import { FLOOR, MUD, ROUGH, WATER } from '../../maze/terrain';
import { showsOutline, SYMBOLS } from '../symbols';
import { costing, errorAt, GOAL, MazeBuilder, START, strayAt } from './builder';
import { LINE_BREAK, type Source } from './lines';
import type { ReadOptions } from './reading';

const KEY = /^([ \t]{0,80})"?key: ([1-9]\d*)x([1-9]\d*) tiles/m;
const FACT = /^\W*(mud|water|goal|cost (\d+)) at x,y:/;
const FACTS: Record<string, number> = { mud: MUD, water: WATER, goal: GOAL };
const ROW = /^[#.~≈^*SG\d ]+$/;
const REMEDY = 'Above a key, use # for a wall, . for floor, 1 to 9 for a cost, and S and G.';

/** Returns undefined for any other text. With flags, a shape is read as any grid is. */
export function readOwnText(source: Source, options: ReadOptions): MarkedGrid | undefined {
  const hasFlags =
    (options.wall ?? options.floor ?? options.startSymbol ?? options.goalSymbol) !== undefined;
  const text = source.text.replaceAll('\u00a0', ' ');
  const key = KEY.exec(text);
  return key ? readKeyed(text, key) : hasFlags ? undefined : readShaped(text);
}

/** A shaped maze has dots for floor, and blanks that no open tile touches. */
function readShaped(text: string): MarkedGrid | undefined {
  if (/[^#.~≈*SG \r\n]/.test(text) || ![/S/, /[.*]/, / /].every((sign) => sign.test(text)))
    return undefined;
  const lines = text.split(LINE_BREAK, 2 * MAX_SIDE + 1);
  const first = lines.findIndex((line) => line !== '');
  let rows = lines.slice(first, lines.findLastIndex((line) => line !== '') + 1);
  if (lines.length > 2 * MAX_SIDE || /[.*] | [.*]/.test(text)) return undefined;
  if (rows.some((row) => row.length !== rows[0].length)) {
    // We pad our rows, so these have been edited, and their margin is only an indent.
    if (rows.some((row) => row.trim() === '')) return undefined;
    const indent = Math.min(...rows.map((row) => row.search(/\S/)));
    rows = rows.map((row) => row.slice(indent).trimEnd());
  }
  const width = Math.max(...rows.map((row) => row.length));
  const grid = builderOf(rows, width, first + 1).grid();
  return showsOutline(grid) ? grid : undefined;
}

function readKeyed(text: string, key: RegExpExecArray): MarkedGrid {
  const [indent, width, height] = [key[1].length, Number(key[2]), Number(key[3])];
  const lines = text.split(LINE_BREAK, 4 * MAX_SIDE);
  const at = lines.findIndex((line) => KEY.test(line));
  const first = at - height;
  const rows = lines.slice(Math.max(0, first), at).map((row) => row.slice(indent).trimEnd());
  const above = lines[first - 1]?.trim() ?? '';
  if (
    first < 0 ||
    (/\D/.test(above) && ROW.test(above)) ||
    rows.some((row) => row.length > width)
  ) {
    throw errorAt(
      at + 1,
      undefined,
      `the key says ${width}x${height} tiles, but the rows above it differ. Correct one of them.`,
    );
  }
  const builder = builderOf(rows, width, first + 1);
  const grid = builder.grid();
  lines.slice(at + 1).forEach((line, index) => {
    const fact = FACT.exec(line);
    if (!fact) return;
    const meaning = fact[2] ? costing(Number(fact[2])) : FACTS[fact[1]];
    for (const place of line.matchAll(/(\d+),(\d+)/g)) {
      const [x, y] = [Number(place[1]), Number(place[2])];
      const where = [at + index + 2, place.index + 1] as const;
      if (meaning === undefined || !contains(grid, x, y))
        throw errorAt(...where, `there can be no ${fact[1]} at ${x},${y}. Correct this line.`);
      builder.set(x, y, meaning, where[0]);
    }
  });
  const { tiles, costs } = builder.grid();
  const unpriced = tiles.findIndex((kind, tile) => kind === ROUGH && !costs?.[tile]);
  if (unpriced < 0) return builder.grid();
  const [x, y] = [unpriced % width, Math.floor(unpriced / width)];
  const problem = `this ^ has no cost. Under the key, add a line such as "cost 20 at x,y: ${x},${y}".`;
  throw errorAt(first + y + 1, indent + x + 1, problem);
}

function builderOf(rows: string[], width: number, firstLine: number): MazeBuilder {
  const meanings = new Map<string, number | undefined>(
    Object.entries({ '*': FLOOR, S: START, G: GOAL }),
  );
  SYMBOLS.forEach((symbol, kind) => meanings.set(symbol, kind));
  for (let cost = 1; cost <= 9; cost++) meanings.set(String(cost), costing(cost));
  const builder = new MazeBuilder(width, rows.length);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      const meaning = meanings.get(row[x] ?? ' ');
      if (meaning === undefined) throw strayAt(firstLine + y, x + 1, row[x], REMEDY);
      builder.set(x, y, meaning, firstLine + y);
    }
  });
  return builder;
}
