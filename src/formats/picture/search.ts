// Tries each part of a picture, each spacing of its edges and each of its two shades as the wall.
import type { Grid } from '../../maze/maze';
import { OUTSIDE } from '../../maze/terrain';
import type { Work } from '../../maze/work';
import { cut } from './cut';
import { doubtAbout, DOUBTS, type Doubt } from './doubts';
import { findEdges } from './edges';
import { gatherFacts, type Facts, type Found } from './facts';
import { nestedRects } from './frames';
import { DARK, palettesOf, separate, type Inks } from './inks';
import { DARK_TILE, gridOf, UNCLEAR, type Mosaic } from './mosaic';
import { outlineOf, withoutFrame, type Outline } from './outline';
import { isOverpainted } from './overpaint';
import type { Pixels } from './pixels';
import { holdsMarks, looksInverted, pointsFor, TOO_CLOSE, TOO_FEW } from './points';
import { grown, sideShares, surrounds, wholeOf, type Rect } from './rects';
import { meanWidth, rhythmPairs } from './rhythm';
import { readSheet } from './sheet';

type Candidate = Facts & ReturnType<typeof pointsFor>;
type Result = Candidate | Doubt;

export function* findMaze(pixels: Pixels, wallTones: number[]): Work<Found | Doubt> {
  const { rects, main, hasMargin } = yield* nestedRects(pixels);
  const results: Result[] = [];
  for (const palette of palettesOf(pixels, main)) {
    const inks = yield* separate(pixels, palette);
    if (inks.isSheet) return (yield* readSheet(pixels, inks, main)) ?? 'sheet';
    for (const rect of likeliestFirst(inks, rects)) {
      // The margin of an open board would be a way round it.
      results.push(...(yield* readRect(inks, rect, wallTones, hasMargin !== (rect === rects[0]))));
      if (results.some(isSure)) break;
    }
    if (results.some((result) => typeof result !== 'string')) break;
  }
  return yield* verdictOn(results, wallTones.length === 1);
}

function isSure(result: Result): boolean {
  return typeof result !== 'string' && result.isSure;
}

function* verdictOn(results: Result[], isShadeGiven: boolean): Work<Result> {
  const found = results.filter((result) => typeof result !== 'string');
  if (found.length === 0)
    return (Object.keys(DOUBTS) as Doubt[]).findLast((doubt) => results.includes(doubt)) ?? 'grid';
  const best = found.reduce((a, b) => (beats(b, a) ? b : a));
  // This is asked only of the winner, or some part of the maze would win in its place.
  if (yield* isOverpainted(best)) return 'colours';
  if (!isShadeGiven && looksInverted(best)) return 'shade';
  // A maze with no ends at all has nothing to set against one with two entrances.
  const hasNoEnds = best.gaps?.length === 0 && best.marks.told.length === 0;
  const isRival = ({ darkWalls, points, gaps }: Candidate): boolean =>
    darkWalls !== best.darkWalls &&
    (points > best.points - TOO_CLOSE || (hasNoEnds && gaps?.length === 2));
  return found.some(isRival) ? 'shade' : best;
}

function beats(a: Candidate, b: Candidate): boolean {
  if (a.darkWalls !== b.darkWalls) return a.points > b.points;
  // Of two readings of an open board, the larger has lost no open row at its edge.
  if (!a.gaps && !b.gaps) return a.grid.tiles.length > b.grid.tiles.length;
  if (a.gaps && b.gaps && holdsMarks(a) !== holdsMarks(b)) return holdsMarks(a);
  // A marked maze needs no gap. One may come of a mark that bleeds, or of taking in a frame.
  const isShut = ({ gaps, wallIsMargin }: Candidate): boolean =>
    gaps?.length === 0 && !wallIsMargin;
  if (holdsMarks(a) && isShut(a) !== isShut(b) && Math.abs(a.points - b.points) <= 1)
    return isShut(a);
  return a.points > b.points;
}

/** Those with dark sides come first, and inner ones before the frames round them. */
function likeliestFirst({ width, values }: Inks, rects: Rect[]): Rect[] {
  const darkness = (rect: Rect): number =>
    Math.min(...sideShares(width, rect, (at) => values[at] > DARK / 8)) > 0.6 ? 1 : 0;
  // One that was peeled on only some sides may have lost a part of its outer wall.
  const evenness = (rect: Rect): number => (rect === rects[0] || surrounds(rects[0], rect) ? 1 : 0);
  return rects.toReversed().sort((a, b) => darkness(b) - darkness(a) || evenness(b) - evenness(a));
}

function* readRect(
  inks: Inks,
  rect: Rect,
  wallTones: number[],
  mayBeOpen: boolean,
): Work<Result[]> {
  const results: Result[] = [];
  for (const [across, down] of rhythmPairs(yield* findEdges(inks, rect))) {
    const mosaic = yield* cut(inks, across, down);
    if (!mosaic) continue;
    for (const wallTone of wallTones) {
      const result = yield* readMosaic(inks, mosaic, wallTone, mayBeOpen);
      results.push(...result);
      if (result.some(isSure)) return results;
    }
    // Finer tiles would only show the same thing again.
    if (isSettled(mosaic) || results.some((result) => result !== 'grid')) break;
  }
  return results;
}

/** Whether the tiles are evidently the right ones, even if a few of them are in doubt. */
function isSettled({ tones, style, strays }: Mosaic): boolean {
  const unclear = tones.reduce((sum, tone) => sum + (tone === UNCLEAR ? 1 : 0), 0);
  return tones.length >= 49 && unclear < tones.length / 10 && (style === 'thin' || !strays);
}

/** As a maze with an outer wall, which may be only a frame, or else as an open board. */
function* readMosaic(
  inks: Inks,
  mosaic: Mosaic,
  wallTone: number,
  mayBeOpen: boolean,
): Work<Result[]> {
  function* judge(outline: Outline): Work<Result> {
    const facts = yield* gatherFacts(inks, mosaic, wallTone, outline);
    if (!facts) return 'grid';
    const result = doubtAbout(facts) ?? { ...facts, ...pointsFor(facts) };
    return typeof result !== 'string' && result.points < TOO_FEW ? 'grid' : result;
  }
  const grid = gridOf(mosaic, wallTone);
  if (grid.width < 3 || grid.height < 3) return ['grid'];
  const outline = yield* outlineOf(grid);
  const walled = outline ? yield* judge(outline) : 'grid';
  const unframed = outline && withoutFrame(grid, outline);
  const inner = unframed && (yield* outlineOf(unframed));
  if (inner) return [yield* judge(inner), walled];
  // A small or shaped outline may be a mere pocket among the obstacles of an open board.
  const isPocket = ({ tiles }: Grid): boolean =>
    tiles.length <= grid.tiles.length / 2 || tiles.includes(OUTSIDE);
  const isWalled =
    typeof walled !== 'string' ||
    (outline && !isPocket(outline.grid)) ||
    liesInWall(inks, mosaic, wallTone);
  return [isWalled || !mayBeOpen ? walled : yield* judge({ rect: wholeOf(grid), grid })];
}

/** Whether the tiles are only the inside of a maze whose outer wall was peeled off as a frame. */
function liesInWall(
  { width, height, values }: Inks,
  { columns, rows }: Mosaic,
  wallTone: number,
): boolean {
  const [[left, right], [top, bottom]] = [columns, rows].map((bands) =>
    [bands[0].from, bands[bands.length - 1].to].map(Math.round),
  );
  const ring = grown({ left, top, right, bottom }, Math.ceil(meanWidth(columns) / 2));
  if (ring.left < 0 || ring.top < 0 || ring.right > width || ring.bottom > height) return false;
  const isWall = (at: number): boolean => values[at] > DARK / 2 === (wallTone === DARK_TILE);
  return Math.min(...sideShares(width, ring, isWall)) > 0.8;
}
