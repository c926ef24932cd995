// Cuts a picture into tiles. Narrow bands are thin walls, and so tiles, or else only rules.
import { MAX_SIDE } from '../../maze/maze';
import type { Work } from '../../maze/work';
import { underPaint } from './bleed';
import { DARK, strength, type Inks } from './inks';
import { blockMosaic, blockTone, sample, type Mosaic, type Samples } from './mosaic';
import { DARK_TILE, LIGHT_TILE, PAINTED, UNCLEAR } from './mosaic';
import { quantile } from './pixels';
import { bandsOf, hasStrayEdge, isSlim, narrowWidth, type Band, type Rhythm } from './rhythm';

/** Below this many pixels, a band is only the blur between two others. */
const HAIRLINE = 0.6;

/** Cuts a picture by a rhythm for each axis, unless that leaves too many tiles. */
export function* cut(inks: Inks, across: Rhythm, down: Rhythm): Work<Mosaic | undefined> {
  const rhythms = [across, down];
  const all = rhythms.map(bandsOf);
  const hasStrays = (bands: Band[][]): boolean =>
    rhythms.some(({ edges }, axis) => hasStrayEdge(edges, bands[axis]));
  let style: Mosaic['style'] = 'blocks';
  if (rhythms.some(isSlim) && rhythms.every((rhythm) => narrowWidth(rhythm) >= HAIRLINE)) {
    if (all.some((bands) => bands.length < 3 || bands.length > MAX_SIDE)) return undefined;
    const samples = yield* sample(inks, all[0], all[1]);
    const darkLines = across.dark < across.period / 2;
    const lines = [true, false].map((upright) => stripsOf(samples, upright, darkLines));
    if (areWalls(lines.flat()))
      return {
        ...(yield* thinMosaic(inks, samples, lines.flat(2), darkLines)),
        strays: hasStrays(all),
      };
    if (lines.every((strips) => quantile(strips.flat(), 0.5) > DARK / 25)) style = 'ruled';
  }
  const [columns, rows] = all.map((bands, axis) =>
    isSlim(rhythms[axis]) ? bands.filter(({ narrow }) => !narrow) : bands,
  );
  if ([columns, rows].some(({ length }) => length === 0 || length > MAX_SIDE)) return undefined;
  return {
    ...(yield* blockMosaic(inks, columns, rows)),
    style,
    strays: hasStrays([columns, rows]),
  };
}

/** For each narrow band, the strength of its pieces that lie between two bare cells. */
function stripsOf(
  { columns, rows, shades }: Samples,
  upright: boolean,
  darkLines: boolean,
): number[][] {
  const [lines, pieces] = upright ? [columns, rows] : [rows, columns];
  const [aside, along] = upright ? [1, columns.length] : [columns.length, 1];
  const isBare = (tile: number): boolean =>
    shades[tile] <= DARK && strength(shades[tile], darkLines) < 0.3 * DARK;
  return lines.flatMap(({ narrow }, line) => {
    if (!narrow || line === 0 || line === lines.length - 1) return [];
    const strips: number[] = [];
    pieces.forEach((piece, i) => {
      const tile = line * aside + i * along;
      if (!piece.narrow && shades[tile] <= DARK && isBare(tile - aside) && isBare(tile + aside))
        strips.push(strength(shades[tile], darkLines));
    });
    return [strips];
  });
}

/** A rule is the same all along its line, and a wall is there for only a part of it. */
function areWalls(lines: number[][]): boolean {
  const spreads = lines.map((strips) => Math.max(0, ...strips) - Math.min(DARK, ...strips));
  return quantile(spreads, 1) > 0.6 * DARK || quantile(spreads, 0.6) > 0.3 * DARK;
}

/** Rescaling fades thin walls, so they are measured against each other. */
function* thinMosaic(
  inks: Inks,
  samples: Samples,
  strips: number[],
  darkLines: boolean,
): Work<Mosaic> {
  const { columns, rows, shades, blots } = samples;
  const open = quantile(strips, 0.15);
  const closed = quantile(
    strips.filter((strip) => strip > open + DARK / 4),
    0.5,
  );
  const [line, gap] = darkLines ? [DARK_TILE, LIGHT_TILE] : [LIGHT_TILE, DARK_TILE];
  const hasPaint = inks.amounts.some((amount, value) => value > DARK && amount > 0);
  const toneOf = (shade: number, column: Band, row: Band): number => {
    if (!column.narrow && !row.narrow) return blockTone(shade, false);
    const seen = hasPaint ? underPaint(inks, column, row, darkLines) : undefined;
    const share = ((seen ?? strength(shade, darkLines)) - open) / (closed - open);
    if (share < 0.27) return shade > DARK ? PAINTED : gap;
    return share > (seen === undefined ? 0.4 : 0.55) || (column.narrow && row.narrow)
      ? line
      : UNCLEAR;
  };
  const tones = new Uint8Array(shades.length);
  for (let y = 0, tile = 0; y < rows.length; y++) {
    for (const column of columns) {
      // A post may be round, or lack a corner.
      if (column.narrow && rows[y].narrow) blots[tile] = 0;
      tones[tile] = toneOf(shades[tile], column, rows[y]);
      tile++;
    }
    if (y % 32 === 0) yield y / rows.length;
  }
  return { columns, rows, tones, blots, style: 'thin', strays: false };
}
