// Ways to make and change the look of one tile.
import type { Scene } from '../draw/board';
import type { Colour } from '../draw/palettes';
import type { Look, Theme } from '../draw/theme';
import { BOLD, type Design } from '../draw/tiles';
import { drawSprite, SPRITE_ROWS, type Sprite } from './sprites';

export type Piece = Scene['pieces'][number];
export type Overlay = NonNullable<Look['overlay']>;

/** The bits of blessed's attributes that hold the background. */
const FILL_BITS = 0x1ff;

/** A design, with a picture for the largest tiles. */
export interface PieceDesign extends Design {
  sprite?: Sprite;
}

export interface SpriteLook extends Look {
  sprite?: Sprite;
}

export function lookOf(theme: Theme, design: PieceDesign): SpriteLook {
  return { ...theme.look(design), sprite: design.sprite };
}

/** A look's sprite on a floor, under whatever else the look draws. */
function asSprite(theme: Theme, look: SpriteLook, floor: Colour): Look {
  const { sprite, dot, rank, overlay } = look;
  if (!sprite) return withFloor(theme, look, floor);
  return {
    text: '  ',
    attributes: theme.attributes('text', floor),
    dot,
    rank,
    overlay(canvas, box): void {
      drawSprite(canvas, box, theme, sprite, [dot, theme.colour(floor)]);
      overlay?.(canvas, box);
    },
  };
}

/** How to put a look on a floor: as a sprite, where tiles of so many rows can show one. */
export function floorPainter(theme: Theme, tileSize: number): typeof withFloor {
  return tileSize >= SPRITE_ROWS && theme.hasColour && !theme.isAscii ? asSprite : withFloor;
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
