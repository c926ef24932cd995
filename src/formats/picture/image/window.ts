// Finds the inside of the window in a screenshot, so that its title and buttons are no part of the maze.
import * as mask from '../../mask';
import type { Box, Region } from '../../mask';
import { isFlatAt, type Pixels } from './colour';

/** In pixels. The greater is for a dense screen. */
const BAR_HEIGHT = { least: 16, most: 80 };
/** How far down the picture a title bar may end, below a shadow or a strip of desktop. */
const REACH = 200;

/** What lies below the title bar, or undefined if there is none. */
export function insideOfWindow(pixels: Pixels): Box | undefined {
  const { width, height } = pixels;
  const top = { width, height: Math.min(REACH, height >> 2) };
  const { labels, regions } = mask.regionsWhere(top, (at) => isFlatAt(pixels, at));
  const isStrip = (patch: Region): boolean =>
    mask.widthOf(patch) >= 0.7 * width &&
    mask.heightOf(patch) >= BAR_HEIGHT.least &&
    mask.heightOf(patch) <= BAR_HEIGHT.most &&
    patch.bottom < top.height;
  // A bar has a button at one end and a title, and neither reaches its lower edge, as walls would.
  const isBar = (strip: Region): boolean => {
    const inkIn = (box: Box): number =>
      mask.countIn(box, width, (at) => labels[at] !== strip.label) / mask.areaOf(box);
    const side = mask.heightOf(strip);
    const inner = mask.grow(strip, -(side >> 2));
    const [left, right] = [inner.left + side, inner.right - side];
    const hasButton =
      inkIn({ ...inner, right: left }) > 0.05 || inkIn({ ...inner, left: right }) > 0.05;
    const hasTitle = inkIn({ ...inner, left, right }) > 0.005;
    const lowerEdge = { ...strip, top: strip.bottom - 2, bottom: strip.bottom - 1 };
    return hasButton && hasTitle && inkIn(lowerEdge) < 0.05 && inkIn(strip) < 0.3;
  };
  const bar = regions.filter(isStrip).find(isBar);
  if (!bar) return undefined;
  // A flat patch stops a pixel short of its right and lower edges.
  return {
    left: bar.left,
    top: bar.bottom + 1,
    right: Math.min(width, bar.right + 1),
    bottom: height,
  };
}
