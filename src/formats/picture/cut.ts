// Cuts a picture into tiles. Narrow bands are thin walls, and so tiles, or else only rules.
import { MAX_SIDE } from '../../maze/maze';
import type { Work } from '../../maze/work';
import { DARK, placeOf, type Inks } from './inks';
import { blockMosaic, blockTone, coreOf, sample, type Mosaic, type Samples } from './mosaic';
import { DARK_TILE, LIGHT_TILE, PAINTED, UNCLEAR } from './mosaic';
import { quantile } from './pixels';
import { bandsOf, hasStrayEdge, isSlim, narrowWidth, type Band, type Rhythm } from './rhythm';

/** Below this many pixels, a band is only the blur between two others. */
const HAIRLINE = 0.6;
/** How many pixels from a line paint may be, and still tint it. */
const BLEED = 3;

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

/** How far a shade is from that of the cells, towards that of the lines between them. */
function strength(shade: number, darkLines: boolean): number {
  return darkLines ? shade : DARK - shade;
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
    if (!column.narrow && !row.narrow) return blockTone(shade);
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

/**
 * A mark bleeds into a thin wall beside it, and into a doorway. Where there is one, this is the
 * strength of the line with the paint taken out, by how far each pixel has strayed towards it.
 */
function underPaint(inks: Inks, column: Band, row: Band, darkLines: boolean): number | undefined {
  const { width, colours, values } = inks;
  const [line, piece, sideways, along] = column.narrow
    ? [column, row, 1, width]
    : [row, column, width, 1];
  const across = (place: number, reach: number): number[] => {
    const first = Math.max(0, Math.floor(line.from) - reach);
    const end = Math.min(column.narrow ? width : inks.height, Math.ceil(line.to) + reach);
    return Array.from({ length: end - first }, (_, i) => (first + i) * sideways + place * along);
  };
  const mixAt = (at: number): { line: number; aside: number } => {
    const { share, aside } = placeOf(colours[at], inks);
    return { line: strength(share * DARK, darkLines), aside };
  };
  const places = coreOf(piece);
  const painted = places.flatMap((place) => across(place, BLEED)).filter((at) => values[at] > DARK);
  if (painted.length === 0) return undefined;
  // The purest pixel of each paint, of which there may be two: a mark and a solution.
  const paints = new Map<number, ReturnType<typeof mixAt>>();
  for (const at of painted) {
    const mix = mixAt(at);
    if (mix.aside > (paints.get(values[at])?.aside ?? 0)) paints.set(values[at], mix);
  }
  const unmixed = (at: number): number => {
    const mix = mixAt(at);
    return Math.min(
      ...[...paints.values()].map((paint) => mix.line - (paint.line * mix.aside) / paint.aside),
    );
  };
  const middle = line.to - line.from < 3 ? undefined : coreOf(line);
  const strongest = (place: number): number =>
    Math.max(
      ...(middle?.map((pixel) => pixel * sideways + place * along) ?? across(place, 0)).map(
        unmixed,
      ),
    );
  return quantile(places.map(strongest), 0.4);
}
