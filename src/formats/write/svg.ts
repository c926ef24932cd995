import { printable } from '../../maze/escape';
import type { Maze } from '../../maze/maze';
import { sheetFor } from './sheet';

export function* svgLines(maze: Maze, path: Int32Array): Generator<string> {
  const { width, height, margin, layers } = sheetFor(maze, path);
  const title = escapeXml(maze.seed === undefined ? 'Maze' : `Maze, seed ${printable(maze.seed)}`);
  // With no fixed size, a browser fits the picture to the window and to the printed page.
  yield `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">\n`;
  yield `<title>${title}</title>\n<rect width="${width}" height="${height}" fill="#ffffff"/>\n`;
  for (const { name, colour, boxes } of layers) {
    let outline = '';
    const element = (): string => `<path class="${name}" fill="${colour}" d="${outline}"/>\n`;
    for (const [x, y, across, down] of boxes) {
      // XML parsers refuse very long attributes.
      if (outline.length > 1_000_000) {
        yield element();
        outline = '';
      }
      outline += `M${x} ${y}h${across}v${down}h-${across}z`;
    }
    if (outline) yield element();
  }
  if (maze.seed !== undefined) {
    yield `<text x="${margin}" y="${height - 16}" font-family="sans-serif" font-size="20" fill="#666666">${title}</text>\n`;
  }
  yield '</svg>\n';
}

function escapeXml(text: string): string {
  return text.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
