import { clamp } from '../../maze/clamp';
import { positionOf, type Grid } from '../../maze/maze';
import type { Box } from './canvas';

/**
 * `calm` stays put until the tile nears an edge, then centres on it: a scroll redraws the whole
 * screen, so it should be rare. `paged` depends on the tile alone, so the same tile always gives
 * the same view. `still` does not follow at all.
 */
export type FollowMode = 'calm' | 'paged' | 'still';

export class Camera {
  private left = 0;
  private top = 0;

  /** Moves if it must. Returns the tiles in view, when so many columns and rows of them fit. */
  follow(grid: Grid, columns: number, rows: number, tile: number, following: FollowMode): Box {
    const { x, y } = positionOf(grid, tile);
    const width = clamp(columns, 1, grid.width);
    const height = clamp(rows, 1, grid.height);
    this.left = clamp(offset(this.left, width, x, following), 0, grid.width - width);
    this.top = clamp(offset(this.top, height, y, following), 0, grid.height - height);
    return { x: this.left, y: this.top, width, height };
  }
}

function offset(current: number, span: number, focus: number, following: FollowMode): number {
  const margin = Math.min(6, Math.floor(span / 4));
  if (following === 'paged') {
    const page = span - 2 * margin;
    return Math.floor((focus - margin) / page) * page;
  }
  const isSafe = focus >= current + margin && focus < current + span - margin;
  return following === 'still' || isSafe ? current : focus - (span >> 1);
}
