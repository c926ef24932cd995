// A map from the Moving AI benchmarks: a header, then a character a tile.
import { FLOOR, WALL, WATER } from '../../maze/terrain';
import { plural } from '../../maze/wording';
import { errorAt, raggedRow } from './errors';
import type { Source } from './lines';
import { Table } from './table';

export function readMovingAi({ lines }: Source): Table | undefined {
  const texts = lines.slice(0, 20).map(({ text }) => text.trim().toLowerCase());
  const end = texts.indexOf('map');
  const header = texts.slice(0, end + 1).join('\n');
  if (!/^(type\s+octile|(height|width)\s+\d+)$/m.test(header)) return undefined;
  const [height, width] = ['height', 'width'].map((name) => {
    const match = new RegExp(`${name}\\s+([1-9]\\d*)$`, 'm').exec(header);
    if (match) return Number(match[1]);
    throw errorAt(lines[end].number, `the header has no line "${name} N". Add it.`);
  });
  const table = new Table(width);
  const rows = lines.slice(end + 1).filter(({ text }) => !['', '```'].includes(text.trim()));
  const problem = `the header says height ${height}, but the map has ${plural(rows.length, 'row')}.`;
  if (rows.length !== height) throw errorAt(lines[end].number, `${problem} Correct one of them.`);
  for (const { number, text } of rows) {
    if (text.trim().length !== width) throw raggedRow(number, text.trim().length, width);
    table.add(number, text.trim());
  }
  // G and S are ground and swamp here, not marks.
  table.assign([...'.GS'], FLOOR);
  table.assign([...'@OT'], WALL);
  table.assign(['W'], WATER);
  table.hasFixedWalls = true;
  return table;
}
