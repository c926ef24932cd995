// Evens out the light in a photo.
import { positionOf, type Size } from '../../../maze/maze';
import { boxAt, boxOf, encloses, grow, maskWhere, regionsWhere, type Mask } from '../../mask';
import { blue, brightness, chroma, difference, green, median, red, rgb } from './colour';
import { sampleOf, WHITE, type Pixels } from './colour';
import { pictureOf, resized } from './decode';

/** The light is measured in this many patches along the longer side. */
const PATCHES = 300;
/** Ink is at most this many patches from the paper. Anything wider is a shadow or a table. */
const REACH = 12;
/** The edge of a shadow takes at most this share of the light. A darker one may be a wall or the table. */
const DEEPEST_SHADOW = 0.45;
/** The edge of a sheet or a broad wall is drawn this many patches wide. */
const EDGE_WIDTH = 5;
/** With a smaller share of bare paper, it is no photo of a sheet. */
const LEAST_PAPER = 0.15;
/** In levels of brightness. Fainter ink is not made black, or the grain of bare paper would be. */
const FAINTEST_INK = 60;

/** A drawing is mostly a few exact colours or flat cells, and in a photo the light varies. */
export function isPhoto(pixels: Pixels): boolean {
  const { width, colours } = pixels;
  // Paper that is white already counts as one colour, however JPEG has frayed it. So do all vivid colours.
  const levelOf = (at: number): number =>
    chroma(colours[at]) > 120 ? 252 : Math.min(252, Math.floor(brightness(colours[at])));
  const isPlain = (some: number[]): boolean => {
    const counts = new Float64Array(256);
    for (const at of some) counts[levelOf(at)]++;
    return Math.max(...counts) >= 0.2 * some.length;
  };
  const steps = [1, width - 1, width, width + 1].map((step) => step * Math.ceil(width / 100));
  const isFlat = (at: number): boolean =>
    steps.every((step) => colours[at] === colours[at - step] || colours[at] === colours[at + step]);
  const sample = sampleOf(pixels);
  const dark = sample.filter((at) => levelOf(at) < 80);
  const light = sample.filter((at) => levelOf(at) >= 80);
  if (isPlain(light) || light.filter(isFlat).length > light.length / 2) return false;
  // The ink or the table in a photo may be plain black, but is seldom most of it.
  return !isPlain(dark) || dark.length < 1.5 * light.length;
}

/** Makes the paper white and the ink black, going by the colours near each pixel. What is off the sheet turns white. */
export async function evenlyLit(photo: Pixels): Promise<Pixels> {
  const side = Math.ceil(Math.max(photo.width, photo.height) / PATCHES);
  const size = { width: Math.ceil(photo.width / side), height: Math.ceil(photo.height / side) };
  const [means, darkest] = [await resized(pictureOf(photo), size), darkestIn(photo, size)];
  const { edges, ...sheet } = paperOf(means);
  const [paper, ink] = await Promise.all(
    [sheet, extremes(darkest, REACH, -1)].map(
      async (patches) => (await resized(pictureOf(patches), photo)).colours,
    ),
  );
  const isBare = (colour: number, at: number): boolean =>
    colour > 0 && brightness(photo.colours[at]) > 0.85 * brightness(colour);
  if (paper.filter(isBare).length < LEAST_PAPER * paper.length) return photo;
  const colours = photo.colours.map((seen, at) => {
    const [level, bare] = [brightness(seen), brightness(paper[at])];
    const shade = (bare - level) / Math.max(FAINTEST_INK, bare - brightness(ink[at]));
    // The hue is freed of the lamp's but not strengthened, or pale walls would turn into marks.
    const lit = (channel: typeof red): number => {
      const hue = (channel(seen) - (channel(paper[at]) * level) / bare) / Math.max(bare, 100);
      return 255 * Math.max(0, Math.min(1, 1 - shade + hue));
    };
    return bare === 0 ? WHITE : rgb(lit(red), lit(green), lit(blue));
  });
  return withoutBareEdges({ ...photo, colours }, edges);
}

/** The edge of the sheet is an outer wall only if walls run into it. A sliver of table along the photo's side counts as edge too. */
function withoutBareEdges(lit: Pixels, edges: Mask): Pixels {
  const isInk = (at: number): boolean => difference(lit.colours[at], WHITE) > FAINTEST_INK;
  const { labels, regions } = regionsWhere(lit, isInk, true);
  const middle = grow(boxOf(edges), -REACH - EDGE_WIDTH);
  const [onEdge, inside] = [0, 1].map(() => new Int32Array(regions.length + 1));
  labels.forEach((label, at) => {
    if (label === 0) return;
    const patch = patchAt(at, lit, edges);
    if (edges.data[patch]) onEdge[label]++;
    else if (encloses(middle, boxAt(positionOf(edges, patch)))) inside[label]++;
  });
  const isBare = (label: number): boolean => onEdge[label] > 10 * inside[label];
  return { ...lit, colours: lit.colours.map((it, at) => (isBare(labels[at]) ? WHITE : it)) };
}

function patchAt(at: number, photo: Size, { width, height }: Size): number {
  const { x, y } = positionOf(photo, at);
  return Math.floor((y * height) / photo.height) * width + Math.floor((x * width) / photo.width);
}

/** A smaller picture, in which each patch has the darkest colour that it covers. */
function darkestIn(photo: Pixels, size: Size): Pixels {
  const colours = new Int32Array(size.width * size.height).fill(WHITE);
  photo.colours.forEach((colour, at) => {
    const patch = patchAt(at, photo, size);
    if (brightness(colour) < brightness(colours[patch])) colours[patch] = colour;
  });
  return { ...size, colours };
}

/** The colour of the paper under the ink, or 0 off the sheet. `edges` is 1 where it drops steeply. */
function paperOf(patches: Pixels): Pixels & { edges: Mask } {
  // Spreading the light and drawing it back fills in the ink, and leaves the edge of a shadow where
  // it was. It goes back a little farther, so that no dark line is left along that edge.
  const filled = extremes(extremes(patches, REACH, 1), REACH + 2, -1);
  const [bare, near] = [filled.colours, extremes(filled, EDGE_WIDTH, 1).colours];
  // Steep edges cut the photo up, and the sheet is the lightest part, unless that is a mere glint.
  const isLevel = (at: number): boolean =>
    difference(bare[at], near[at]) <= DEEPEST_SHADOW * brightness(near[at]);
  const { labels, regions } = regionsWhere(patches, isLevel);
  const light = new Float64Array(regions.length + 1);
  labels.forEach((label, at) => (light[label] += brightness(bare[at]) ** 8));
  const sheet = regions.reduce((a, b) => (light[b.label] > light[a.label] ? b : a));
  // Its edge stays dark, as it may be an outer wall, and so does a broad wall or mark within it.
  const usual = median([...bare.filter((_, at) => labels[at] === sheet.label)], brightness);
  const colours = labels.map((label, at) => {
    if (label === 0) return near[at];
    return label === sheet.label ? bare[at] : encloses(sheet, regions[label - 1]) ? usual : 0;
  });
  return { ...patches, colours, edges: maskWhere(patches, (at) => labels[at] === 0) };
}

/** The lightest colour within `reach` of each pixel, or with a `sign` of -1 the darkest. */
function extremes({ width, height, colours }: Pixels, reach: number, sign: 1 | -1): Pixels {
  for (const step of [1, width]) {
    const length = step === 1 ? width : height;
    colours = colours.map((best, at, all) => {
      const place = Math.floor(at / step) % length;
      for (let i = Math.max(-reach, -place); i <= reach && place + i < length; i++)
        if (sign * (brightness(all[at + i * step]) - brightness(best)) > 0)
          best = all[at + i * step];
      return best;
    });
  }
  return { width, height, colours };
}
