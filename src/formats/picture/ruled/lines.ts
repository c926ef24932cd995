// Tells the rules of a board from lines that are walls.
import { tileAt } from '../../../maze/maze';
import * as mask from '../../mask';
import { brightness, difference, type Pixels } from '../image/colour';
import { hasPaint, type Tile } from './tile';

/** Compression shifts a colour by about this much. */
const NOISE = 8;

/** A rule runs the whole way, and is like the others. A line that is bolder than that is a wall or a frame. */
export function boldLinesOf(
  tiles: Tile[],
  across: number,
  pixels: Pixels,
): 'walls' | 'frame' | undefined {
  const { width, colours } = pixels;
  const inksByRule = new Map<string, number[]>();
  const onLight: number[] = [];
  tiles.forEach((tile, i) => {
    for (const [rule, back, step, aside] of [
      [i % across, 1, 1, width],
      [Math.floor(i / across), across, width, 1],
    ]) {
      const pair = [tiles[i - back], tile];
      if (rule === 0 || pair.some(hasPaint)) continue;
      const [from, to] = pair.map(({ box }) => tileAt(pixels, mask.centreOf(box)));
      const quarter = Math.floor((to - from) / step / 4);
      // A drawn path may cross the rule in one place, so it is measured in three.
      const leastOf = (inkOf: (colour: number) => number): number =>
        Math.min(
          ...[-quarter, 0, quarter].map((offset) => {
            let ink = 0;
            for (let at = from + quarter * step; at < to - quarter * step; at += step)
              ink += inkOf(colours[at + offset * aside]);
            return ink;
          }),
        );
      const ink = leastOf((colour) =>
        Math.max(0, Math.min(...pair.map(({ ground }) => difference(colour, ground))) - NOISE),
      );
      if (pair.every(({ ground }) => brightness(ground) > 170))
        onLight.push(leastOf((colour) => Math.max(0, 170 - brightness(colour))));
      const key = `${step} ${rule} ${pair.map(({ ground }) => ground & 0xe0e0e0).join()}`;
      if (!inksByRule.get(key)?.push(ink)) inksByRule.set(key, [ink]);
    }
  });
  const rules = [...inksByRule.values()].filter(({ length }) => length > 1);
  const uneven = rules.filter((inks) => Math.max(...inks) > 1.5 * Math.min(...inks) + 60);
  const usual = onLight.sort((a, b) => b - a)[onLight.length >> 2];
  const hasFrame =
    onLight.filter((ink) => ink > 2 * usual + 100).length >=
    Math.min(across, tiles.length / across) / 2;
  return uneven.length > rules.length / 4 ? 'walls' : hasFrame ? 'frame' : undefined;
}
