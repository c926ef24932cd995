import { FRONTIER } from '../../generate/maze-builder';
import type { CarvingTimeline } from '../../game/lab/timeline';
import { positionOf, type Maze } from '../../maze/maze';
import { groundAt, type Scene } from '../draw/board';
import { plainScene } from '../draw/plain-scene';
import type { Look, Theme } from '../draw/theme';

/** The maze being carved or, once that is done, the finished maze with its loops and mud. */
export function carvingScene(
  { carving }: CarvingTimeline,
  finished: Maze,
  theme: Theme,
): Scene & { focus: number } {
  const { builder } = carving;
  const focus = builder.head < 0 ? 0 : builder.tileOf(builder.head);
  if (carving.done) return { ...plainScene(finished, theme), focus };
  const isFrontier = (x: number, y: number): boolean =>
    builder.marks[builder.cell(x >> 1, y >> 1)] === FRONTIER;
  return {
    grid: builder,
    lookOfTile(tile: number): Look {
      const { x, y } = positionOf(builder, tile);
      const ground = groundAt(theme, builder, tile);
      if (x % 2 === 1 && y % 2 === 1) return isFrontier(x, y) ? theme.looks.open : ground;
      // A passage belongs to the frontier when the cells at both its ends do.
      const joins =
        ground === theme.looks.floor &&
        (x + y) % 2 === 1 &&
        isFrontier(x, y) &&
        isFrontier(x - 1, y - 1);
      return joins ? { ...theme.looks.open, text: '  ' } : ground;
    },
    pieces: builder.head < 0 ? [] : [[focus, theme.looks.current]],
    focus,
  };
}
