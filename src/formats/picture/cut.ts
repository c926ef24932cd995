// Cuts a picture into tiles. Narrow bands are thin walls, and so tiles, or else only rules.
import { MAX_SIDE } from '../../maze/maze';
import type { Work } from '../../maze/work';
import { DARK, type Inks } from './inks';
import { blockMosaic, blockTone, coreOf, sample, type Mosaic, type Samples } from './mosaic';
import { DARK_TILE, LIGHT_TILE, PAINTED, UNCLEAR } from './mosaic';
import { quantile } from './pixels';
import { bandsOf, hasStrayEdge, isSlim, narrowWidth, type Band, type Rhythm } from './rhythm';

/** Below this many pixels, a band is only the blur between two others. */
const HAIRLINE = 0.6;

/** Cuts a picture by a rhythm for each axis, unless that leaves too many tiles. */
export function* cut(inks: Inks, across: Rhythm, down: Rhythm): Work<Mosaic | undefined> {
  const rhythms = [across, down];
  const all = rhythms.map(bandsOf);
  let style: Mosaic['style'] = 'blocks';
  if (rhythms.some(isSlim) && rhythms.every((rhythm) => narrowWidth(rhythm) >= HAIRLINE)) {
    if (all.some((bands) => bands.length < 3 || bands.length > MAX_SIDE)) return undefined;
    const samples = yield* sample(inks, all[0], all[1]);
    const darkLines = across.dark < across.period / 2;
    const lines = [true, false].map((upright) => stripsOf(samples, upright, darkLines));
    if (areWalls(lines.flat())) return yield* thinMosaic(inks, samples, lines.flat(2), darkLines);
    if (lines.every((strips) => quantile(strips.flat(), 0.5) > DARK / 25)) style = 'ruled';
  }
  const [columns, rows] = all.map((bands, axis) =>
    isSlim(rhythms[axis]) ? bands.filter(({ narrow }) => !narrow) : bands,
  );
  if ([columns, rows].some(({ length }) => length === 0 || length > MAX_SIDE)) return undefined;
  const strays = hasStrayEdge(across.edges, columns) || hasStrayEdge(down.edges, rows);
  return { ...(yield* blockMosaic(inks, columns, rows)), style, strays };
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
  const toneOf = (shade: number, column: Band, row: Band): number => {
    if (!column.narrow && !row.narrow) return blockTone(shade);
    const isPainted = shade > DARK;
    const seen = isPainted ? besidePaint(inks, column, row, darkLines) : strength(shade, darkLines);
    const share = (seen - open) / (closed - open);
    if (share < 0.27) return isPainted ? PAINTED : gap;
    return share > 0.4 || (column.narrow && row.narrow) ? line : UNCLEAR;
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

/** A mark may bleed over the middle of a thin wall. This is the strength of what is left of it. */
function besidePaint({ width, values }: Inks, column: Band, row: Band, darkLines: boolean): number {
  const [line, piece, aside, along] = column.narrow
    ? [column, row, 1, width]
    : [row, column, width, 1];
  const strongest = coreOf(piece).map((place) => {
    let most = 0;
    for (let pixel = Math.floor(line.from); pixel < line.to; pixel++) {
      const value = values[pixel * aside + place * along];
      if (value <= DARK) most = Math.max(most, strength(value, darkLines));
    }
    return most;
  });
  return quantile(strongest, 0.3);
}
