// Finds the board among the tiles of a picture. Its edges keep to them, and a window's or a caption's do not.
import * as mask from '../../mask';
import type { Box, Mask, Region } from '../../mask';
import { difference, type Pixels } from '../colour';
import { coveredBy, fills, sideOf } from '../layout';
import { rimOf, type Cut } from './cut';

/** Colours that differ by more than this have an edge between them. */
export const EDGE = 14;
/** A bit for each side of a tile, in the order of `mask.SIDES`. */
const [TOP, LEFT, RIGHT, BOTTOM] = [1, 2, 4, 8];

export interface Area extends Box {
  /** A walled board ends at its outer wall, which may have any shape. */
  kind: 'walled' | 'open' | 'ruled';
}

/** The likeliest first. There are none if thin walls run between the tiles. */
export function areasOf(cut: Cut, pixels: Pixels): Area[] {
  const { width, colours } = cut;
  const lines = [0, 1].map((axis) => linesOf(cut, pixels, axis));
  const hasEdge = (tile: number, axis: number): boolean =>
    Math.max(
      lines[axis].data[tile],
      difference(colours[tile], colours[tile - (axis ? width : 1)]),
    ) > EDGE;
  const sides = mask.maskWhere(cut, () => 0);
  for (let tile = 0; tile < colours.length; tile++) {
    if (tile % width > 0 && hasEdge(tile, 0))
      [sides.data[tile], sides.data[tile - 1]] = [LEFT, sides.data[tile - 1] | RIGHT];
    if (tile >= width && hasEdge(tile, 1))
      [sides.data[tile], sides.data[tile - width]] = [
        sides.data[tile] | TOP,
        sides.data[tile - width] | BOTTOM,
      ];
  }
  const edged = mask.maskWhere(cut, (tile) => sides.data[tile] > 0);
  // The rim of the picture is an edge too, where the tiles end with it.
  mask.sidesOf(mask.boxOf(cut)).forEach((side, i) => {
    const overhang = coveredBy(cut)[mask.SIDES[i]] - mask.boxOf(pixels)[mask.SIDES[i]];
    if (Math.abs(overhang) <= sideOf(cut.columns) / 4)
      mask.eachIn(side, width, (tile) => (sides.data[tile] |= 1 << i));
  });
  const shareIn = (box: Box, test: (tile: number) => boolean): number =>
    mask.countIn(box, width, test) / mask.areaOf(box);
  const hasCorner = (tile: number): boolean =>
    !!(sides.data[tile] & (LEFT | RIGHT) && sides.data[tile] & (TOP | BOTTOM));
  const isBoxed = (tile: number): boolean => [7, 11, 13, 14, 15].includes(sides.data[tile]);

  const [main, all = main] = boundsOfPieces(edged, hasCorner);
  if (!main) return [];
  const [boxed] = boundsOfPieces(mask.maskWhere(cut, isBoxed), isBoxed);
  const isRuled =
    boxed &&
    3 * mask.areaOf(boxed) > mask.areaOf(main) &&
    shareIn(boxed, isBoxed) > 0.5 &&
    shareIn(boxed, (tile) => lines[0].data[tile] > EDGE) > 0.25;
  if (hasThinWalls(isRuled ? boxed : main, cut, lines)) return [];
  const [first, second] = fills(cut, mask.boxOf(pixels)) ? [mask.boxOf(cut), main] : [main, all];
  const areas: Area[] = isRuled
    ? [{ ...boxed, kind: 'ruled' }]
    : [
        { ...first, kind: 'walled' },
        { ...first, kind: 'open' },
        { ...second, kind: 'open' },
      ];
  return areas.filter(
    (area) =>
      shareIn(area, (tile) => cut.mixed[tile] === 1) < 0.16 &&
      2 * mask.countOf(mask.crop(edged, area)) > mask.countOf(edged),
  );
}

/** How bold a line runs along the left of each tile, or with `axis` 1 along its top. */
function linesOf(
  { width, height, columns, rows }: Cut,
  { colours, ...picture }: Pixels,
  axis: number,
): Mask {
  const [step, alongStep] = axis ? [picture.width, 1] : [1, picture.width];
  return mask.maskWhere({ width, height }, (tile) => {
    const bands = [columns[tile % width], rows[Math.floor(tile / width)]];
    const [{ from }, along, reach] = [bands[axis], bands[1 - axis], rimOf(bands[axis])];
    let weakest = reach === 0 || from <= reach ? 0 : 255;
    for (let share = 0.25; share < 1 && weakest > 0; share += 0.25) {
      const middle =
        from * step + Math.floor(along.from + share * (along.to - along.from)) * alongStep;
      const [before, after] = [middle - (reach + 1) * step, middle + reach * step];
      let boldest = 0;
      for (let at = before; at < after; at += step)
        boldest = Math.max(
          boldest,
          Math.min(
            difference(colours[at], colours[before]),
            difference(colours[at], colours[after]),
          ),
        );
      weakest = Math.min(weakest, boldest);
    }
    return weakest;
  });
}

/** Round the tiles that pass a test: in the largest piece and those that touch its box, and then in all but specks. */
function boundsOfPieces(pieces: Mask, test: (tile: number) => boolean): Box[] {
  const { labels, regions } = mask.findRegions(pieces, false);
  const largest = regions.reduce((a, b) => (b.size > a.size ? b : a), regions[0]);
  const boundsOf = (belongs: (piece: Region) => boolean): Box | [] =>
    mask.boundsOf(pieces, (at) => labels[at] > 0 && test(at) && belongs(regions[labels[at] - 1])) ??
    [];
  return [
    boundsOf((piece) => mask.spaceBetween(piece, largest) <= 0),
    boundsOf(({ size }) => size >= 4),
  ].flat();
}

/** A rule runs the whole way. Lines that run between only some tiles are walls. */
function hasThinWalls(area: Box, { width, colours }: Cut, lines: Mask[]): boolean {
  // How bold a rule looks depends on where its pixels fall, and on the colour beside it.
  const rules = new Map<number, { least: number; most: number; count: number }>();
  mask.eachIn({ ...area, left: area.left + 1, top: area.top + 1 }, width, (tile) => {
    [-(tile % width), Math.floor(tile / width)].forEach((place, axis) => {
      if (difference(colours[tile], colours[tile - (axis ? width : 1)]) > EDGE) return;
      const [key, line] = [place * 0x1000000 + (colours[tile] & 0xe0e0e0), lines[axis].data[tile]];
      const { least, most, count } = rules.get(key) ?? { least: 255, most: 0, count: 0 };
      rules.set(key, {
        least: Math.min(least, line),
        most: Math.max(most, line),
        count: count + 1,
      });
    });
  });
  const long = [...rules.values()].filter(({ count }) => count > 1);
  return long.filter(({ least, most }) => most > 1.5 * least + 30).length > long.length / 8;
}
