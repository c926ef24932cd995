// Our own text, where it holds more than a plain grid can: a shape, or a key under the rows.
import { quoted } from '../../maze/escape';
import { contains, MAX_SIDE, type MarkedGrid } from '../../maze/maze';
import { FLOOR, MUD, ROUGH, WATER } from '../../maze/terrain';
import { showsOutline, SYMBOLS } from '../symbols';
import { costing, GOAL, MazeBuilder, START } from './builder';
import { errorAt } from './errors';
import { LINE_BREAK, type Source } from './lines';
import type { ReadOptions } from './reading';

const KEY = /^([ \t]{0,80})"?key: ([1-9]\d*)x([1-9]\d*) tiles/m;
const FACT = /^\W*(mud|water|goal|cost (\d+)) at x,y:/;
const FACTS: Record<string, number> = { mud: MUD, water: WATER, goal: GOAL };
const MEANINGS = new Map<string, number | undefined>([
  ...SYMBOLS.map((symbol, kind) => [symbol, kind] as const),
  ...[...'123456789'].map((digit) => [digit, costing(Number(digit))] as const),
  ...Object.entries({ '*': FLOOR, S: START, G: GOAL }),
]);

/** Returns undefined for any other text. With flags, a shape is read as any grid is. */
export function readOwnText(source: Source, options: ReadOptions): MarkedGrid | undefined {
  const flag = options.wall ?? options.floor ?? options.startSymbol ?? options.goalSymbol;
  const text = source.text.replaceAll('\u00a0', ' ');
  const key = KEY.exec(text);
  if (key) return readKeyed(text, key);
  return flag === undefined ? readShaped(text) : undefined;
}

/** A shaped maze has dots for floor, and blanks that no open tile touches. */
function readShaped(text: string): MarkedGrid | undefined {
  const isOther = /[^#.~≈*SG \r\n]|[.*] | [.*]/.test(text);
  if (isOther || ![/S/, /[.*]/, / /].every((sign) => sign.test(text))) return undefined;
  const lines = text.split(LINE_BREAK, 2 * MAX_SIDE + 1);
  const first = lines.findIndex((line) => line !== '');
  const rows = lines.slice(first, lines.findLastIndex((line) => line !== '') + 1);
  if (lines.length > 2 * MAX_SIDE || rows.length > MAX_SIDE) return undefined;
  const { grid } = builderOf(rows, Math.max(...rows.map((row) => row.length)), first + 1);
  return showsOutline(grid) ? grid : undefined;
}

function readKeyed(text: string, key: RegExpExecArray): MarkedGrid {
  const [indent, width, height] = [key[1].length, Number(key[2]), Number(key[3])];
  const lines = text.split(LINE_BREAK, 4 * MAX_SIDE);
  const at = lines.findIndex((line) => KEY.test(line));
  const first = at - height;
  const rows = lines.slice(Math.max(0, first), at).map((row) => row.slice(indent).trimEnd());
  const hasRowAbove = /^(?=.*\D)[#.~≈^*SG\d ]+$/.test(lines[first - 1]?.trim() ?? '');
  const problem = `the key says ${width}x${height} tiles, but the rows above it differ.`;
  if (first < 0 || hasRowAbove || rows.some((row) => row.length > width))
    throw errorAt(at + 1, `${problem} Correct one of them.`);
  const builder = builderOf(rows, width, first + 1);
  const { grid } = builder;
  for (let line = at + 2; line <= lines.length; line++) {
    const fact = FACT.exec(lines[line - 1]);
    if (!fact) continue;
    const meaning = fact[2] ? costing(Number(fact[2])) : FACTS[fact[1]];
    for (const { 1: x, 2: y, index } of lines[line - 1].matchAll(/\b(\d+),(\d+)/g)) {
      if (meaning === undefined || !contains(grid, +x, +y))
        throw errorAt(line, `there can be no ${fact[1]} at ${+x},${+y}. Correct it.`, index + 1);
      builder.set(+x, +y, meaning, line);
    }
  }
  const unpriced = grid.tiles.findIndex((kind, tile) => kind === ROUGH && !grid.costs?.[tile]);
  if (unpriced < 0) return grid;
  const [x, y] = [unpriced % width, Math.floor(unpriced / width)];
  const remedy = `Under the key, add a line such as "cost 20 at x,y: ${x},${y}".`;
  throw errorAt(first + y + 1, `this ^ has no cost. ${remedy}`, indent + x + 1);
}

function builderOf(rows: string[], width: number, firstLine: number): MazeBuilder {
  const builder = new MazeBuilder(width, rows.length);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      const meaning = MEANINGS.get(row[x] ?? ' ');
      if (meaning === undefined)
        throw errorAt(firstLine + y, `${quoted(row[x])} is no tile. Use # . S G or 1 to 9.`, x + 1);
      builder.set(x, y, meaning, firstLine + y);
    }
  });
  return builder;
}
