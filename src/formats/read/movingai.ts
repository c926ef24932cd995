// A map from the Moving AI benchmarks: a header, then a character a tile.
import { plural } from '../../maze/plural';
import { MAX_SIDE } from '../../maze/maze';
import { FLOOR, WALL, WATER } from '../../maze/terrain';
import { errorAt, tooLarge } from './draft';
import { indentOf, type Line } from './lines';
import { meaningsOf, Table } from './table';

// G and S are ground and swamp here, not marks.
const TERRAIN = meaningsOf([
  ['.GS', FLOOR],
  ['@OT', WALL],
  ['W', WATER],
]);
const HEADER = /^(type\s+octile|(height|width)\s+\d+)$/i;

/** Returns undefined if the lines have no map header. */
export function readMovingAi(lines: Line[]): Table | undefined {
  const first = lines.slice(0, 20).findIndex((line) => HEADER.test(line.text.trim()));
  const header = lines.slice(first, first + 4);
  const last = header.findIndex((line) => line.text.trim().toLowerCase() === 'map');
  // Without the word "map" or "octile", a line such as "width 9" is only a caption.
  if (first < 0 || (last < 0 && !/octile/i.test(header[0].text))) return undefined;
  const side = (name: string): [number, Line] => {
    for (const line of header) {
      const match = new RegExp(`^${name}\\s+([1-9]\\d*)$`, 'i').exec(line.text.trim());
      if (match) return [Number(match[1]), line];
    }
    throw errorAt(header[0].number, undefined, `the header has no line "${name} N". Add it.`);
  };
  const [height, heightLine] = side('height');
  const [width] = side('width');
  if (last < 0)
    throw errorAt(header[0].number, undefined, 'the header must end with the line "map". Add it.');
  const table = new Table(width, TERRAIN);
  if (height > MAX_SIDE) throw tooLarge('tall');
  const fence = lines.findIndex((line, index) => index > first && line.text.trim() === '```');
  const rows = lines.slice(first + last + 1, fence < 0 ? undefined : fence);
  if (rows.length !== height) {
    throw errorAt(
      heightLine.number,
      undefined,
      `the header says height ${height}, but the map has ${plural(rows.length, 'row')}. Correct one of them.`,
    );
  }
  rows.forEach((row) => {
    const indent = indentOf(row);
    if (row.text.length - indent !== width) {
      throw errorAt(
        row.number,
        undefined,
        `this row has ${plural(row.text.length - indent, 'tile')}, but the header says width ${width}. Correct one of them.`,
      );
    }
    table.add({
      line: row.number,
      symbols: row.text.slice(indent),
      columnOf: (x) => indent + x + 1,
    });
  });
  return table;
}
