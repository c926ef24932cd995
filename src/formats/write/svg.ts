import type { Maze } from '../../maze/maze';
import type { Caption } from './caption';
import { WHITE } from './colours';
import { HALF_CAPITAL, type Figure, type Label, type Layer } from './figure';
import { sheetFor } from './sheet';

/** The XML parser of rsvg and other viewers gives up on a file of very long attributes. */
const MAX_PATH_LENGTH = 30_000;

export function* svgOf({ title, width, height, layers }: Figure): Generator<string> {
  // With no fixed size, a browser fits the picture to the window and to the printed page.
  yield `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="Helvetica, Arial, sans-serif">\n`;
  yield `<title>${escapeXml(title)}</title>\n`;
  yield `<rect width="${width}" height="${height}" fill="${WHITE}"/>\n`;
  for (const layer of layers) yield* elementsOf(layer);
  yield '</svg>\n';
}

export function svgLines(maze: Maze, path: Int32Array, caption?: Caption): Generator<string> {
  return svgOf(sheetFor(maze, path, caption));
}

function* elementsOf(layer: Layer): Generator<string> {
  const filled = `class="${layer.name}" fill="${layer.colour}"`;
  if ('labels' in layer) {
    for (const label of layer.labels) yield textOf(filled, label);
  } else if ('boxes' in layer) {
    yield* pathsOf(filled, layer.boxes, ([x, y, w, h]) => `M${x} ${y}h${w}v${h}h-${w}z`);
  } else {
    const stroked = `class="${layer.name}" stroke="${layer.colour}" stroke-width="${rounded(layer.pen)}" stroke-linecap="round"`;
    yield* pathsOf(stroked, layer.lines, (line) => `M${line.map(rounded).join(' ')}`);
  }
}

function* pathsOf<Shape>(
  attributes: string,
  shapes: Iterable<Shape>,
  outlineOf: (shape: Shape) => string,
): Generator<string> {
  let outline = '';
  const element = (): string => `<path ${attributes} d="${outline}"/>\n`;
  for (const shape of shapes) {
    if (outline.length > MAX_PATH_LENGTH) {
      yield element();
      outline = '';
    }
    outline += outlineOf(shape);
  }
  if (outline) yield element();
}

function textOf(attributes: string, { text, x, y, size, anchor, bold }: Label): string {
  const place = `x="${rounded(x)}" y="${rounded(y + HALF_CAPITAL * size)}" font-size="${rounded(size)}"`;
  const style = (anchor ? ` text-anchor="${anchor}"` : '') + (bold ? ' font-weight="bold"' : '');
  return `<text ${attributes} ${place}${style}>${escapeXml(text)}</text>\n`;
}

function rounded(value: number): number {
  return Math.round(10 * value) / 10;
}

function escapeXml(text: string): string {
  return text.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
