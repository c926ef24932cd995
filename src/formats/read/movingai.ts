// A map from the Moving AI benchmarks: a header, then a character a tile.
import { plural } from '../../maze/wording';
import { FLOOR, WALL, WATER } from '../../maze/terrain';
import { errorAt, raggedRow } from './builder';
import { indentOf, type Source } from './lines';
import { Table } from './table';

// G and S are ground and swamp here, not marks.
const TERRAIN = new Map(
  Object.entries({ '.': FLOOR, G: FLOOR, S: FLOOR, '@': WALL, O: WALL, T: WALL, W: WATER }),
);

export function readMovingAi({ lines }: Source): Table | undefined {
  const end = lines.slice(0, 20).findIndex(({ text }) => /^\s*map$/i.test(text));
  const header = lines
    .slice(0, Math.max(0, end))
    .map(({ text }) => text)
    .join('\n');
  if (!/^\s*(type\s+octile|(height|width)\s+\d+)$/im.test(header)) return undefined;
  const [height, width] = ['height', 'width'].map((name) => {
    const match = new RegExp(`${name}\\s+([1-9]\\d*)$`, 'im').exec(header);
    if (match) return Number(match[1]);
    throw errorAt(lines[end].number, undefined, `the header has no line "${name} N". Add it.`);
  });
  const table = new Table(width, TERRAIN);
  const rows = lines.slice(end + 1).filter(({ text }) => text.trim() !== '```');
  if (rows.length !== height)
    throw errorAt(
      lines[end].number,
      undefined,
      `the header says height ${height}, but the map has ${plural(rows.length, 'row')}. Correct one of them.`,
    );
  for (const row of rows) {
    const symbols = row.text.trim();
    if (symbols.length !== width) throw raggedRow(row.number, symbols.length, width);
    table.add(row.number, symbols, (x) => indentOf(row) + x + 1);
  }
  return table;
}
