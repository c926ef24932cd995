// Ways to make and change the look of one tile.
import type { Scene } from '../draw/board';
import type { Colour } from '../draw/palettes';
import type { Look, Theme } from '../draw/theme';
import { BOLD, type Design } from '../draw/tiles';

export type Piece = Scene['pieces'][number];
export type Overlay = NonNullable<Look['overlay']>;

/** The bits of blessed's attributes that hold the background. */
const FILL_BITS = 0x1ff;

export function lookOf(theme: Theme, design: Design): Look {
  return theme.look(design);
}

/** Some text in a colour, on the ground or on a fill. */
export function mark(theme: Theme, text: string, ink: Colour, fill: Colour = 'floor'): Look {
  const { rank } = theme.looks.star;
  return { text, attributes: theme.attributes(ink, fill, BOLD), dot: theme.colour(ink), rank };
}

export function fillOf({ attributes }: Look): number {
  return attributes & FILL_BITS;
}

export function withFill(theme: Theme, look: Look, fill: Colour): Look {
  return { ...look, attributes: (look.attributes & ~FILL_BITS) | theme.colour(fill) };
}

/** Changes the floor under a look. One with a fill of its own keeps that. */
export function withFloor(theme: Theme, look: Look, floor: Colour): Look {
  return fillOf(look) === theme.colour('floor') ? withFill(theme, look, floor) : look;
}

export function withOverlay(look: Look, overlay: Overlay): Look {
  return {
    ...look,
    overlay(canvas, box): void {
      look.overlay?.(canvas, box);
      overlay(canvas, box);
    },
  };
}

/** Writes on a tile's top right corner. */
export function withBadge(look: Look, text: string, attributes: number): Look {
  return withOverlay(look, (canvas, { x, y, width }) =>
    canvas.put(x + width - text.length, y, text, attributes),
  );
}
