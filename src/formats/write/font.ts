// A stroke font for PNG and GIF, about as wide as the Helvetica that an SVG asks for.
import type { Line } from './figure';

/** The font's size in the units of the table below. */
export const EM = 22;
/** Capitals reach from 0 down to this, small letters from 4, and tails to 18. */
export const BASELINE = 14;
/** The room on each side of a letter. */
const BEARING = 2;
const DIGIT_WIDTH = 8;
const CURVE_STEPS = 6;

/**
 * Each letter as points `x,y`, with `;` where the pen is lifted. `~` marks the control point of a
 * quadratic curve. Between two such points, the curve passes through their midpoint.
 */
const STROKES: Record<string, string> = {
  '0': '4,0 ~8,0 ~8,14 ~0,14 ~0,0 4,0',
  '1': '1,3 5,0 5,14',
  '2': '0,3 ~.8,0 4,0 ~8,0 8,4 ~8,6 5,9 0,14 8,14',
  '3': '.3,2 ~1.3,0 4,0 ~7.5,0 ~7.5,6.5 3,6.5 ~8,6.5 ~8,14 4,14 ~1,14 0,12',
  '4': '6,14 6,0 0,10 8,10',
  '5': '7,0 1.5,0 .7,6.3 ~2,5.3 4,5.3 ~8,5.3 ~8,14 4,14 ~1,14 0,12',
  '6': '7,1 ~6,0 4.5,0 ~0,0 0,8 ~0,14 ~8,14 ~8,5.5 4,5.5 ~1,5.5 0,9',
  '7': '0,0 8,0 3,14',
  '8': '4,6.5 ~7.5,6.5 ~7.5,0 ~.5,0 ~.5,6.5 4,6.5 ~8,6.5 ~8,14 ~0,14 ~0,6.5 4,6.5',
  '9': '1,13 ~2,14 3.5,14 ~8,14 8,6 ~8,0 ~0,0 ~0,8.5 4,8.5 ~7,8.5 8,5',
  A: '0,14 5.5,0 11,14;2,9.5 9,9.5',
  B: '5,6.5 ~8.5,6.5 ~8.5,0 5,0 0,0 0,14 5,14 ~9.5,14 ~9.5,6.5 5,6.5 0,6.5',
  C: '11,2.5 ~9.5,0 6,0 ~0,0 ~0,14 6,14 ~9.5,14 11,11.5',
  D: '0,0 4,0 ~10.5,0 ~10.5,14 4,14 0,14 0,0',
  E: '9,0 0,0 0,14 9,14;0,6.8 8,6.8',
  F: '8.5,0 0,0 0,14;0,6.8 7.5,6.8',
  G: '11,2.5 ~9.5,0 6,0 ~0,0 ~0,14 6,14 ~11.5,14 11.5,7.5 6.5,7.5',
  H: '0,0 0,14;10,0 10,14;0,6.8 10,6.8',
  I: '0,0 4,0;2,0 2,14;0,14 4,14',
  J: '7,0 7,10 ~7,14 ~0,14 0,10.5',
  K: '0,0 0,14;9,0 0,9;3.3,5.8 9.5,14',
  L: '0,0 0,14 8,14',
  M: '0,14 0,0 6.5,13 13,0 13,14',
  N: '0,14 0,0 10,14 10,0',
  O: '6,0 ~12,0 ~12,14 ~0,14 ~0,0 6,0',
  P: '0,14 0,0 5,0 ~9,0 ~9,8 5,8 0,8',
  Q: '6,0 ~12,0 ~12,14 ~0,14 ~0,0 6,0;7,10.5 12,15',
  R: '0,14 0,0 5,0 ~9,0 ~9,7.5 5,7.5 0,7.5;5,7.5 9.5,14',
  S: '9,2.3 ~8,0 4.7,0 ~.5,0 ~.5,6 ~9.5,7.6 ~9.5,14 4.7,14 ~1,14 0,11.3',
  T: '0,0 10,0;5,0 5,14',
  U: '0,0 0,9 ~0,14 ~10,14 10,9 10,0',
  V: '0,0 5.5,14 11,0',
  W: '0,0 4,14 8,0 12,14 16,0',
  X: '0,0 10,14;10,0 0,14',
  Y: '0,0 5,8 10,0;5,8 5,14',
  Z: '.5,0 9.5,0 0,14 9.5,14',
  a: '.7,5.3 ~1.7,4 4,4 ~7.5,4 7.5,7.5 7.5,14;7.5,8.3 4,8.6 ~0,9 ~0,14 3,14 ~6,14 7.5,11',
  b: '0,0 0,14;0,9 ~0,4 ~8,4 ~8,14 ~0,14 0,9',
  c: '7.3,5.7 ~6.3,4 4,4 ~0,4 ~0,14 4,14 ~6.3,14 7.3,12.3',
  d: '8,0 8,14;8,9 ~8,4 ~0,4 ~0,14 ~8,14 8,9',
  e: '0,8.8 8,8.8 ~8,4 ~0,4 ~0,14 4.2,14 ~6.5,14 7.6,12.5',
  f: '5,0 ~1.8,-.3 1.8,3 1.8,14;0,4.3 4.7,4.3',
  g: '8,4 8,14 ~8,18 4,18 ~1.7,18 .7,16.8;8,9 ~8,4 ~0,4 ~0,13.6 ~8,13.6 8,9',
  h: '0,0 0,14;0,8.5 ~.5,4 4.2,4 ~7.5,4 7.5,7.5 7.5,14',
  i: '.3,4 .3,14;.3,0 .3,.5',
  j: '2,4 2,15.5 ~2,18 0,18;2,0 2,.5',
  k: '0,0 0,14;6.5,4 0,10.3;2.6,8 7,14',
  l: '0,0 0,12 ~0,14 1.7,14',
  m: '0,4 0,14;0,8 ~.5,4 3.7,4 ~6.5,4 6.5,7 6.5,14;6.5,8 ~7,4 10.2,4 ~13,4 13,7 13,14',
  n: '0,4 0,14;0,8.5 ~.5,4 4.2,4 ~7.5,4 7.5,7.5 7.5,14',
  o: '4.2,4 ~8.4,4 ~8.4,14 ~0,14 ~0,4 4.2,4',
  p: '0,4 0,18;0,9 ~0,4 ~8,4 ~8,14 ~0,14 0,9',
  q: '8,4 8,18;8,9 ~8,4 ~0,4 ~0,14 ~8,14 8,9',
  r: '0,4 0,14;0,8.5 ~.5,4 4.3,4',
  s: '6.7,5.5 ~5.8,4 3.5,4 ~.3,4 ~.3,8.2 ~7,9.5 ~7,14 3.5,14 ~1,14 0,12.3',
  t: '1.7,1 1.7,11.5 ~1.7,14.2 4.7,14;0,4.3 4.6,4.3',
  u: '7.5,4 7.5,14;7.5,9.5 ~7,14 3.3,14 ~0,14 0,10.5 0,4',
  v: '0,4 4,14 8,4',
  w: '0,4 3,14 6.2,4 9.4,14 12.4,4',
  x: '0,4 7.5,14;7.5,4 0,14',
  y: '0,4 4,14;8,4 3.3,16 ~2.5,18 .7,18',
  z: '.3,4 7,4 0,14 7,14',
  ' ': '',
  '!': '.5,0 .5,9.5;.5,13.5 .5,14',
  '"': '0,0 0,4;3.5,0 3.5,4',
  '#': '4,0 2,14;8,0 6,14;.5,4.5 10,4.5;0,9.5 9.5,9.5',
  $: '7.5,3 ~6.7,1 4,1 ~.4,1 ~.4,6.2 ~8,7.6 ~8,13 4,13 ~1,13 0,11;4,-1 4,15',
  '%': '11,0 3,14;2.5,0 ~5,0 ~5,6 ~0,6 ~0,0 2.5,0;11.5,8 ~14,8 ~14,14 ~9,14 ~9,8 11.5,8',
  '&': '11,14 3,5 ~1,2.5 ~3,0 ~7.5,0 ~7.5,4 ~0,8 ~0,14 4,14 ~8.5,14 10,8',
  "'": '0,0 0,4',
  '(': '3,-.5 ~-3,8 3,17',
  ')': '0,-.5 ~6,8 0,17',
  '*': '3,0 3,6;.2,1.4 5.8,4.6;5.8,1.4 .2,4.6',
  '+': '0,8 9,8;4.5,3.5 4.5,12.5',
  ',': '1.2,13.2 0,16.5',
  '-': '0,8.7 4,8.7',
  '.': '.5,13.5 .5,14',
  '/': '5,0 0,15',
  ':': '.5,5 .5,5.5;.5,13.5 .5,14',
  ';': '1.2,5 1.2,5.5;1.2,13.2 0,16.5',
  '<': '9,4 0,8 9,12',
  '=': '0,5.7 9,5.7;0,10.3 9,10.3',
  '>': '0,4 9,8 0,12',
  '?': '0,3 ~.5,0 3.7,0 ~7.5,0 ~7.5,5.5 ~3.7,7 3.7,9.5;3.7,13.5 3.7,14',
  '@': '11,4.5 11,10 ~11,12 ~15,12 ~15,0 ~0,0 ~0,16 8,16 10.5,15.6;11,8 ~11,4.5 ~4.5,4.5 ~4.5,11.5 ~11,11.5 11,8',
  '[': '3,-.5 0,-.5 0,17 3,17',
  '\\': '0,0 5,15',
  ']': '0,-.5 3,-.5 3,17 0,17',
  '^': '0,6 3.5,0 7,6',
  _: '0,17 9,17',
  '`': '0,0 2,2.5',
  '{': '4.5,-.5 ~2,-.5 ~2,8.2 0,8.2 ~2,8.2 ~2,17 4.5,17',
  '|': '0,-.5 0,17',
  '}': '0,-.5 ~2.5,-.5 ~2.5,8.2 4.5,8.2 ~2.5,8.2 ~2.5,17 0,17',
  '~': '0,9 ~2,5.5 ~7,10.5 9,7',
  '·': '.5,7.7 .5,8.2',
  '×': '0,4.5 7,11.5;7,4.5 0,11.5',
  '≈': '0,6.5 ~2,3.5 ~7,8 9,5;0,11.5 ~2,8.5 ~7,13 9,10',
  '√': '0,9 2,8 5,14 9,-1',
};

/** Drawn about the middle of a small letter: grave, acute, circumflex, tilde, two dots, cedilla. */
const ACCENTS: Record<string, string> = {
  '\u0300': '-1.5,-1 1,1.2',
  '\u0301': '1.5,-1 -1,1.2',
  '\u0302': '-2.5,1.2 0,-1 2.5,1.2',
  '\u0303': '-3,1 ~-1.5,-1.5 ~1.5,2 3,-.5',
  '\u0308': '-2,.3 -2,.8;2,.3 2,.8',
  '\u0327': '0,14 ~3,17.5 -1,18',
};

export interface Glyph {
  /** How far the next letter lies from this one. */
  advance: number;
  lines: Line[];
}

const glyphs = new Map<string, Glyph>();

function linesOf(stroke: string): Line[] {
  const points = stroke.split(' ').map((point) => {
    const [x, y] = point.replace('~', '').split(',').map(Number);
    return { x: x + BEARING, y, isControl: point.startsWith('~') };
  });
  const way = [points[0]];
  points.forEach((point, i) => {
    if (!point.isControl) return way.push(point);
    const [from, next] = [way[way.length - 1], points[i + 1]];
    const to = next.isControl ? { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 } : next;
    for (let step = 1; step <= CURVE_STEPS; step++) {
      const t = step / CURVE_STEPS;
      const along = (axis: 'x' | 'y'): number =>
        (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * point[axis] + t ** 2 * to[axis];
      way.push({ x: along('x'), y: along('y'), isControl: false });
    }
  });
  return way.slice(1).map(({ x, y }, i) => [way[i].x, way[i].y, x, y]);
}

function parseStrokes(strokes: string): Line[] {
  return strokes.split(';').filter(Boolean).flatMap(linesOf);
}

function glyphOf(letter: string): Glyph | undefined {
  const [base, ...marks] = letter.normalize('NFD');
  if (!(base in STROKES) || marks.some((mark) => !(mark in ACCENTS))) return undefined;
  const lines = parseStrokes(
    base === 'i' && marks.length > 0 ? STROKES.i.split(';')[0] : STROKES[base],
  );
  // Digits are all as wide, so that columns of them line up.
  const least = /\d/.test(base) ? DIGIT_WIDTH : base === ' ' ? BEARING : 0;
  const right = Math.max(BEARING + least, ...lines.flatMap(([from, , to]) => [from, to]));
  const [dx, dy] = [(right - BEARING) / 2, /[A-Z]/.test(base) ? -4 : 0];
  for (const [fromX, fromY, toX, toY] of marks.flatMap((mark) => parseStrokes(ACCENTS[mark]))) {
    const rise = fromY < BASELINE ? dy : 0;
    lines.push([fromX + dx, fromY + rise, toX + dx, toY + rise]);
  }
  return { advance: right + BEARING, lines };
}

/** A character that the font lacks is spelled by its number, so that no two texts look alike. */
export function glyphsOf(text: string): Glyph[] {
  return [...text].flatMap((letter) => {
    const glyph = glyphs.get(letter) ?? glyphOf(letter);
    if (glyph) glyphs.set(letter, glyph);
    return glyph ?? glyphsOf(`\\u{${letter.codePointAt(0)?.toString(16)}}`);
  });
}

/** A text as lines, from its left edge and the middle of its capitals. */
export function* strokesFor(text: string, x: number, y: number, size: number): Generator<Line> {
  const scale = size / EM;
  const top = y - (scale * BASELINE) / 2;
  for (const { lines, advance } of glyphsOf(text)) {
    for (const line of lines) yield line.map((at, i) => (i % 2 ? top : x) + scale * at) as Line;
    x += scale * advance;
  }
}

export function textWidth(text: string, size: number): number {
  return (glyphsOf(text).reduce((sum, { advance }) => sum + advance, 0) * size) / EM;
}

/** The size, up to `size`, at which a text fits into a width. */
export function sizeToFit(text: string, size: number, width: number): number {
  return Math.min(size, Math.floor(width / textWidth(text, 1)));
}
