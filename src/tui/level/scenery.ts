import type { Colour, Role } from '../draw/palettes';

/** The colours and walls of a world of the chase, or of a chapter of puzzles. */
export interface Scenery {
  /** For its name. */
  accent: Colour;
  tint: Partial<Record<Role, Colour>>;
  /** Marks that are scattered over its walls. None may look like a piece or like mud. */
  wallTexture: string[];
  /** The colour of those marks. */
  ink: Colour;
}

export function scenery(
  accent: Colour,
  wall: Colour,
  faintWall: Colour,
  ink: Colour,
  wallTexture: string[],
): Scenery {
  return { accent, tint: { wall, faintWall }, wallTexture, ink };
}

export function wallTextureAt({ wallTexture }: Scenery, tile: number): string {
  return wallTexture[(Math.imul(tile, 0x9e3779b1) >>> 12) % wallTexture.length];
}
