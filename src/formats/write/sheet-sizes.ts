// The sizes of a sheet's tiles and margin, in pixels. The picture reader relies on them.

export const MARGIN = 48;
/** Tiles of at least this size have grid lines between them. */
export const RULED = 10;
/** What the longer side aims for: A4 at about 200 dots an inch. */
const TARGET = 2000;

/** The widths of the even and the odd columns, and rows, for a maze of this many tiles. */
export function tileSides(
  width: number,
  height: number,
  thin: boolean,
): { even: number; odd: number } {
  const pair = Math.max(
    2,
    Math.min(thin ? 96 : 192, Math.floor((2 * TARGET) / Math.max(width, height))),
  );
  const even = thin ? Math.max(1, Math.round(pair / 8)) : Math.floor(pair / 2);
  return { even, odd: thin ? pair - even : even };
}
