// The game's name, in square dots of half a character.
import type { Size } from '../../maze/maze';
import type { Box, Canvas } from '../draw/canvas';
import { canDrawHalfBlocks } from '../draw/overview';
import type { Colour } from '../draw/palettes';
import type { Theme } from '../draw/theme';

/** `*` is the dash, which is a piece of A*'s path. */
const DOTS = [
  '##.....##...#####...########..#######.........########..##...##..##',
  '###...###..#######..########..#######.........########..##...##..##',
  '####.####..##...##......###...##.................##.....##...##..##',
  '##.###.##..##...##.....###....######...*****.....##.....##...##..##',
  '##..#..##..#######...###......######...*****.....##.....##...##..##',
  '##.....##..#######..###.......##.................##.....##...##..##',
  '##.....##..##...##..########..#######............##.....#######..##',
  '##.....##..##...##..########..#######............##......#####...##',
];
/** From the top row of dots to the bottom one. */
const SHADES: Colour[] = [
  [231, 205, 231],
  [225, 169, 195],
  [219, 170, 159],
  [213, 134, 123],
  [177, 98, 117],
  [141, 92, 75],
  [135, 56, 69],
  [99, 55, 33],
];

/** The largest logo that fits in so much room, if any does. */
export function logoSize(theme: Theme, room: Size): (Size & { scale: number }) | undefined {
  const dotsPerRow = canDrawHalfBlocks(theme) ? 2 : 1;
  return (dotsPerRow === 2 ? [2, 1] : [1])
    .map((scale) => ({
      scale,
      width: scale * DOTS[0].length,
      height: (scale * DOTS.length) / 2 + (dotsPerRow === 1 ? 1 : 0),
    }))
    .find(({ width, height }) => width <= room.width && height <= room.height);
}

export function drawLogo(canvas: Canvas, theme: Theme, box: Box, scale: number): void {
  const colourAt = (x: number, row: number): Colour => {
    const dot = DOTS[row][Math.floor(x / scale)];
    return dot === '#' ? SHADES[row] : dot === '*' ? 'star' : 'background';
  };
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) {
      if (canDrawHalfBlocks(theme)) {
        const [upper, lower] = [2 * y, 2 * y + 1].map((dot) =>
          colourAt(x, Math.floor(dot / scale)),
        );
        canvas.put(
          box.x + x,
          box.y + y,
          upper === lower ? ' ' : '▀',
          theme.attributes(upper, lower),
        );
      } else {
        // With whole characters for dots, five of the rows make the same letters.
        const row = [1, 2, 4, 5, 7][y];
        const dot = DOTS[row][x];
        if (dot !== '.')
          canvas.put(
            box.x + x,
            box.y + y,
            dot === '#' ? '█' : '★',
            theme.attributes(colourAt(x, row), 'background'),
          );
      }
    }
  }
}
