// A picture cut into tiles, each of them light or dark. Which of the two is wall is decided later.
import type { Grid } from '../../maze/maze';
import { FLOOR, WALL } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import { DARK, type Inks } from './inks';
import { meanWidth, middleOf, type Band } from './rhythm';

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

/** A grid, and where its tiles lie in the picture. */
export interface Board {
  grid: Grid;
  columns: Band[];
  rows: Band[];
}

const MAX_SAMPLES = 7;

/** Walls, and floor for all else. */
export function gridOf({ columns, rows, tones }: Mosaic, wallTone: number): Grid {
  const tiles = new Uint8Array(tones.length);
  for (let tile = 0; tile < tones.length; tile++)
    tiles[tile] = tones[tile] === wallTone ? WALL : FLOOR;
  return { width: columns.length, height: rows.length, tiles };
}

/** Evenly spread pixels of a band, away from its soft edges. */
export function coreOf(band: Band): number[] {
  const { from, to } = band;
  const inset = Math.max(1, (to - from) / 5);
  const [first, last] = [Math.round(from + inset), Math.round(to - inset) - 1];
  if (last <= first) return [middleOf(band)];
  const count = Math.min(MAX_SAMPLES, last - first + 1);
  return Array.from(
    { length: count },
    (_, i) => first + Math.round((i * (last - first)) / (count - 1)),
  );
}

export function* blockMosaic(inks: Inks, columns: Band[], rows: Band[]): Work<Mosaic> {
  const { shades, blots } = yield* sample(inks, columns, rows);
  const isLarge = Math.min(meanWidth(columns), meanWidth(rows)) >= 6;
  for (let tile = 0; tile < shades.length; tile++)
    shades[tile] = blockTone(shades[tile], isLarge && !blots[tile]);
  return { columns, rows, tones: shades, blots, style: 'blocks', strays: false };
}

/** Blur or writing may dull a tile. One that is large and plain, and yet grey, is a third kind. */
export function blockTone(shade: number, isPlain: boolean): number {
  if (shade > DARK) return PAINTED;
  const leeway = (isPlain ? 0.27 : 0.4) * DARK;
  return shade < leeway ? LIGHT_TILE : shade > DARK - leeway ? DARK_TILE : UNCLEAR;
}

export interface Samples {
  columns: Band[];
  rows: Band[];
  /** The mean shade of each tile, or more than DARK where paint hides it. */
  shades: Uint8Array;
  blots: Uint8Array;
}

export function* sample({ width, values }: Inks, columns: Band[], rows: Band[]): Work<Samples> {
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
      blots[tile] = count === xs.length * ys.length && most - least > 0.6 * DARK ? 1 : 0;
      shades[tile++] = isPainted ? DARK + 1 : sum / count;
    }
    if (row % 32 === 0) yield row / rows.length;
  }
  return { columns, rows, shades, blots };
}
