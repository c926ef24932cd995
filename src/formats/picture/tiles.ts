// Draws a grid back over a picture, and sees what each of its tiles holds.
import { FLOOR, WALL } from '../../maze/terrain';
import type { Band, Layout } from './layout';
import type { Mask } from '../mask';
import type { Scene } from './scene';

/** A tile that is neither plain floor nor plain wall. */
export const UNCLEAR = 2;

/** FLOOR, WALL or UNCLEAR for each tile. Returns undefined once too many are unclear. */
export function readTiles({ walls, marked }: Scene, layout: Layout): Mask | undefined {
  const [width, height] = [layout.columns.length, layout.rows.length];
  const columns = layout.columns.map((band, i) =>
    probeOf(band, layout.columns[i ^ 1], walls.width),
  );
  const rows = layout.rows.map((band, i) => probeOf(band, layout.rows[i ^ 1], walls.height));
  const data = new Uint8Array(width * height);
  let unclear = 0;
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++, tile++) {
      const [column, row] = [columns[x], rows[y]];
      const share = coverage(walls, column, row);
      const isInner = x > 0 && y > 0 && x < width - 1 && y < height - 1;
      // Paint that lies right across a line may hide a wall.
      const isHidden =
        isInner &&
        column.isLine !== row.isLine &&
        share < 0.85 &&
        coverage(marked, layout.columns[x], layout.rows[y], true) > 0.6;
      if (column.isLine && row.isLine) data[tile] = share > 0 ? WALL : FLOOR;
      else data[tile] = share >= 0.85 ? WALL : share <= 0.1 && !isHidden ? FLOOR : UNCLEAR;
      if (data[tile] === UNCLEAR && ++unclear > 8) return undefined;
    }
  }
  const tiles = { width, height, data };
  return layout.columns[0].isLine || hasEvenSeams(walls, columns, rows, tiles) ? tiles : undefined;
}

/** Where to look: a line may be a little off its place, and the rim of a cell may be blurred. */
function probeOf({ from, to, isLine }: Band, neighbour: Band | undefined, limit: number): Band {
  const room = neighbour ? neighbour.to - neighbour.from : 8;
  const inset =
    isLine && to - from < room
      ? -Math.min(room >> 2, 1 + (room >> 3))
      : Math.floor((to - from + 1) / 4.5);
  return { from: Math.max(0, from + inset), to: Math.min(limit, to - inset), isLine };
}

/** The share of a tile that is set. For a line it is the share of its length, however thin. */
function coverage({ width, data }: Mask, column: Band, row: Band, isArea: boolean = false): number {
  const [along, across, alongStep, acrossStep] = column.isLine
    ? [row, column, width, 1]
    : [column, row, 1, width];
  // An outer wall that lies beyond the edge of the picture was cropped away.
  if (across.to <= across.from || along.to <= along.from) return 1;
  let covered = 0;
  for (let i = along.from; i < along.to; i++) {
    let count = 0;
    for (let j = across.from; j < across.to; j++)
      count += data[i * alongStep + j * acrossStep] ?? 0;
    covered += across.isLine && !isArea ? Math.sign(count) : count / (across.to - across.from);
  }
  return covered / (along.to - along.from);
}

/** A ruled line lies between all the blocks of floor along it. Ink between only some is a thin wall. */
function hasEvenSeams(walls: Mask, columns: Band[], rows: Band[], { width, data }: Mask): boolean {
  const seams = [...columns, ...rows].map(() => ({ inked: 0, clear: 0 }));
  const between = (a: Band, b: Band): Band => ({ from: a.to, to: b.from, isLine: true });
  const count = (line: number, share: number): number =>
    share > 0.5 ? seams[line].inked++ : seams[line].clear++;
  data.forEach((kind, tile) => {
    if (kind !== FLOOR) return;
    const x = tile % width;
    const y = (tile - x) / width;
    if (x > 0 && data[tile - 1] === FLOOR && columns[x - 1].to < columns[x].from)
      count(x, coverage(walls, between(columns[x - 1], columns[x]), rows[y]));
    if (y > 0 && data[tile - width] === FLOOR && rows[y - 1].to < rows[y].from)
      count(width + y, coverage(walls, columns[x], between(rows[y - 1], rows[y])));
  });
  // Marks and a drawn line may cover some of a rule.
  const sum = (of: (seam: (typeof seams)[number]) => number): number =>
    seams.reduce((total, seam) => total + of(seam), 0);
  return sum(({ inked, clear }) => Math.min(inked, clear)) <= sum(({ inked }) => inked) / 5;
}
