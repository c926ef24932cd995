// A map from the Moving AI benchmarks: a header, then a character a tile.
import { plural } from '../../maze/plural';
import { type MarkedGrid } from '../../maze/maze';
import { FLOOR, WALL, WATER } from '../../maze/terrain';
import { characterAt, Draft, errorAt, legend, strayAt } from './draft';
import { indentOf, type Line } from './lines';

// G and S are ground and swamp here, not marks.
const TERRAIN = legend([
  ['.GS', FLOOR],
  ['@OT', WALL],
  ['W', WATER],
]);
const HEADER = /^(type\s+octile|(height|width)\s+\d+)$/i;
const REMEDY = 'A map has . G S for floor, @ O T for walls and W for water.';

/** Returns undefined if the lines have no map header. */
export function readMovingAi(lines: Line[]): MarkedGrid | undefined {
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
  const draft = new Draft(width, height);
  const fence = lines.findIndex((line, index) => index > first && line.text.trim() === '```');
  const rows = lines.slice(first + last + 1, fence < 0 ? undefined : fence);
  if (rows.length !== height) {
    throw errorAt(
      heightLine.number,
      undefined,
      `the header says height ${height}, but the map has ${plural(rows.length, 'row')}. Correct one of them.`,
    );
  }
  rows.forEach((row, y) => {
    const indent = indentOf(row);
    for (let index = indent; index < row.text.length; index++) {
      const kind = TERRAIN.get(row.text.charCodeAt(index));
      if (kind === undefined)
        throw strayAt(row.number, index + 1, characterAt(row.text, index), REMEDY);
      draft.set(index - indent, y, kind, row.number, index + 1);
    }
    if (row.text.length - indent !== width) {
      throw errorAt(
        row.number,
        undefined,
        `this row has ${plural(row.text.length - indent, 'tile')}, but the header says width ${width}. Correct one of them.`,
      );
    }
  });
  return draft.grid();
}
