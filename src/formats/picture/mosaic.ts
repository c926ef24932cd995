// A picture cut into tiles, each of them light or dark. Which of the two is wall is decided later.
import { MAX_SIDE } from '../../maze/maze';
import type { Work } from '../../maze/work';
import { DARK, type Inks } from './inks';
import { quantile } from './pixels';
import { bandsOf, hasStrayEdge, isSlim, narrowWidth, type Band, type Rhythm } from './rhythm';

export const LIGHT_TILE = 0;
export const DARK_TILE = 1;
export const PAINTED = 2;
export const UNCLEAR = 3;

export interface Mosaic {
  columns: Band[];
  rows: Band[];
  /** One of the four tones above for each tile. */
  tones: Uint8Array;
  /** 1 for a tile with something of the other shade on it, such as a letter. */
  blots: Uint8Array;
  style: 'blocks' | 'ruled' | 'thin';
  /** Whether some edge in the picture is not an edge of a tile. */
  strays: boolean;
}

/** Below this many pixels, a band is only the blur between two others. */
const HAIRLINE = 0.6;
const MAX_SAMPLES = 7;

/** Evenly spread pixels of a band, away from its soft edges. */
export function coreOf({ from, to }: Band): number[] {
  const inset = Math.max(1, (to - from) / 5);
  const [first, last] = [Math.round(from + inset), Math.round(to - inset) - 1];
  if (last <= first) return [Math.floor((from + to) / 2)];
  const count = Math.min(MAX_SAMPLES, last - first + 1);
  return Array.from(
    { length: count },
    (_, i) => first + Math.round((i * (last - first)) / (count - 1)),
  );
}

/** Cuts a picture by a rhythm for each axis, unless that leaves too many tiles. */
export function* cut(inks: Inks, across: Rhythm, down: Rhythm): Work<Mosaic | undefined> {
  const rhythms = [across, down];
  const all = rhythms.map(bandsOf);
  let style: Mosaic['style'] = 'blocks';
  if (rhythms.some(isSlim) && rhythms.every((rhythm) => narrowWidth(rhythm) >= HAIRLINE)) {
    if (all.some((bands) => bands.length < 3 || bands.length > MAX_SIDE)) return undefined;
    const samples = yield* sample(inks, all[0], all[1]);
    const lines = [true, false].map((upright) =>
      stripsOf(samples, upright, across.dark < across.period / 2),
    );
    if (areWalls(lines.flat())) return thinMosaic(samples, lines, across.dark < across.period / 2);
    if (lines.every((strips) => quantile(strips.flat(), 0.5) > DARK / 25)) style = 'ruled';
  }
  const [columns, rows] = all.map((bands, axis) =>
    isSlim(rhythms[axis]) ? bands.filter(({ narrow }) => !narrow) : bands,
  );
  if ([columns, rows].some(({ length }) => length === 0 || length > MAX_SIDE)) return undefined;
  const strays = hasStrayEdge(across.edges, columns) || hasStrayEdge(down.edges, rows);
  return { ...(yield* blockMosaic(inks, columns, rows)), style, strays };
}

export function* blockMosaic(inks: Inks, columns: Band[], rows: Band[]): Work<Mosaic> {
  const { shades, blots } = yield* sample(inks, columns, rows);
  for (let tile = 0; tile < shades.length; tile++) shades[tile] = blockTone(shades[tile]);
  return { columns, rows, tones: shades, blots, style: 'blocks', strays: false };
}

function blockTone(shade: number): number {
  if (shade > DARK) return PAINTED;
  return shade < 0.4 * DARK ? LIGHT_TILE : shade > 0.6 * DARK ? DARK_TILE : UNCLEAR;
}

interface Samples {
  columns: Band[];
  rows: Band[];
  /** The mean shade of each tile, or more than DARK where paint hides it. */
  shades: Uint8Array;
  blots: Uint8Array;
}

function* sample({ width, values }: Inks, columns: Band[], rows: Band[]): Work<Samples> {
  const shades = new Uint8Array(columns.length * rows.length);
  const blots = new Uint8Array(shades.length);
  const cores = columns.map(coreOf);
  for (let row = 0, tile = 0; row < rows.length; row++) {
    const ys = coreOf(rows[row]);
    for (const xs of cores) {
      let sum = 0;
      let count = 0;
      let least = DARK;
      let most = 0;
      for (let j = 0; j < ys.length; j++) {
        for (let i = 0; i < xs.length; i++) {
          const value = values[ys[j] * width + xs[i]];
          if (value > DARK) continue;
          sum += value;
          count++;
          if (value < least) least = value;
          if (value > most) most = value;
        }
      }
      const isPainted = 2 * count < xs.length * ys.length;
      blots[tile] = !isPainted && most - least > 0.6 * DARK ? 1 : 0;
      shades[tile++] = isPainted ? DARK + 1 : sum / count;
    }
    if (row % 32 === 0) yield row / rows.length;
  }
  return { columns, rows, shades, blots };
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
function thinMosaic(samples: Samples, lines: number[][][], darkLines: boolean): Mosaic {
  const { columns, rows, shades, blots } = samples;
  const strips = lines.flat(2);
  const open = quantile(strips, 0.15);
  const closed = quantile(
    strips.filter((strip) => strip > open + DARK / 4),
    0.5,
  );
  const [line, gap] = darkLines ? [DARK_TILE, LIGHT_TILE] : [LIGHT_TILE, DARK_TILE];
  const tones = shades.map((shade, tile) => {
    const [column, row] = [columns[tile % columns.length], rows[Math.floor(tile / columns.length)]];
    if (shade > DARK || !(column.narrow || row.narrow)) return blockTone(shade);
    const share = (strength(shade, darkLines) - open) / (closed - open);
    if (!column.narrow || !row.narrow) return share < 0.27 ? gap : share > 0.4 ? line : UNCLEAR;
    // A post may be round, or lack a corner.
    blots[tile] = 0;
    return share < 0.27 ? gap : line;
  });
  return { columns, rows, tones, blots, style: 'thin', strays: false };
}
