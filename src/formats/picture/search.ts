// Tries each part of a picture, each spacing of its edges and each colour as the wall.
import type { Work } from '../../maze/work';
import { nestedRects } from './frames';
import { DARK, palettesOf, separate, type Inks } from './inks';
import { DOUBTS, judge, type Candidate, type Doubt } from './judge';
import { cut } from './mosaic';
import { sideShares } from './outline';
import type { Pixels, Rect } from './pixels';
import { findEdges, rhythmPairs } from './rhythm';
import { readSheet } from './sheet';

export function* findMaze(pixels: Pixels, wallTones: number[]): Work<Candidate | Doubt> {
  const { rects, main, hasMargin } = yield* nestedRects(pixels);
  let doubt: Doubt = 'no grid';
  for (const palette of palettesOf(pixels, main)) {
    const inks = yield* separate(pixels, palette);
    if (inks.isSheet) return (yield* readSheet(pixels, inks, main)) ?? 'no grid';
    const found: Candidate[] = [];
    for (const rect of likeliestFirst(inks, rects)) {
      // The margin of an open board would be a way round it.
      for (const result of yield* readingsOf(
        inks,
        rect,
        wallTones,
        rect !== rects[0] || !hasMargin,
      )) {
        if (typeof result === 'string')
          doubt = DOUBTS.indexOf(result) > DOUBTS.indexOf(doubt) ? result : doubt;
        else found.push(result);
      }
      if (found.some(({ isSure }) => isSure)) break;
    }
    if (found.length === 0) continue;
    const best = found.reduce((a, b) => (beats(b, a) ? b : a));
    const isRival = (other: Candidate): boolean =>
      other.darkWalls !== best.darkWalls && other.points > best.points - 0.6;
    return found.some(isRival) ? 'either shade' : best;
  }
  return doubt;
}

/** Of two readings of an open board, the larger has lost no open row at its edge. */
function beats(a: Candidate, b: Candidate): boolean {
  if (!a.gaps && !b.gaps && a.darkWalls === b.darkWalls)
    return a.grid.tiles.length > b.grid.tiles.length;
  return a.points > b.points;
}

/** Those with dark sides come first, and inner ones before the frames round them. */
function likeliestFirst({ width, values }: Inks, rects: Rect[]): Rect[] {
  const isDark = (rect: Rect): number =>
    Math.min(...sideShares(width, values, rect, (value) => value > DARK / 8)) > 0.6 ? 1 : 0;
  return rects.toReversed().sort((a, b) => isDark(b) - isDark(a));
}

function* readingsOf(
  inks: Inks,
  rect: Rect,
  wallTones: number[],
  mayBeOpen: boolean,
): Work<(Candidate | Doubt)[]> {
  const results: (Candidate | Doubt)[] = [];
  for (const [across, down] of rhythmPairs(yield* findEdges(inks, rect))) {
    const mosaic = yield* cut(inks, across, down);
    if (!mosaic) continue;
    for (const wallTone of wallTones) {
      const result = yield* judge(inks, mosaic, wallTone, mayBeOpen);
      results.push(result);
      if (typeof result !== 'string' && result.isSure) return results;
    }
    // Finer tiles would only show the same thing again.
    if (results.some((result) => result !== 'no grid')) break;
  }
  return results;
}
