import { positionOf, type Grid } from '../../maze/maze';
import { Camera, type FollowMode } from '../draw/camera';
import { isInside, type Box } from '../draw/canvas';
import { placeOverview } from '../draw/overview';
import { placeLargest, placeTiles, tileUnder, type Placement } from '../draw/placement';
import type { Theme } from '../draw/theme';
import type { SearchView } from './search-view';
import type { FieldView } from './field-view';
import { searchPainter } from './numbers';
import { placeRuledGrid } from './ruled-grid';

export type Zoom = 'numbers' | 'tiles' | 'map';

/** A board to lay out: one of the two in a race, or the only one. */
export interface Pane {
  area: Box;
  search: SearchView;
  /** Shown in place of the search. */
  field?: FieldView;
  /** The tile that the view follows, unless it follows the cursor. */
  focus: number;
}

/** A running search leaps about, so the view keeps still for this long after each move. */
const LINGER_MS = 800;

/** Which part of the maze the lab shows, and how closely. */
export class Viewport {
  follows: 'search' | 'cursor' | 'nothing' = 'search';
  /** As of the last update. */
  zoom: Zoom = 'numbers';
  panes: (Pane & { placement: Placement })[] = [];
  /** The player's choice. Without one, the closest zoom that suits the maze is used. */
  private chosenZoom: Zoom | undefined;
  private readonly cameras = [new Camera(), new Camera()];
  private readonly movedAt = [0, 0];

  /** Switches between a zoom and plain tiles. */
  toggleZoom(zoom: Zoom): void {
    this.chosenZoom = this.zoom === zoom ? 'tiles' : zoom;
    if (this.follows === 'nothing') this.follows = 'cursor';
  }

  resetZoom(): void {
    this.chosenZoom = undefined;
  }

  /** The tile at a place on the screen. */
  tileAt(grid: Grid, x: number, y: number): number | undefined {
    const pane = this.panes.find(({ placement }) => isInside(placement.box, x, y));
    return pane && tileUnder(pane.placement, grid, x, y);
  }

  shows(grid: Grid, tile: number): boolean {
    const { x, y } = positionOf(grid, tile);
    return this.panes.every(({ placement }) => isInside(placement.view, x, y));
  }

  /** `playingAt` is the time, while a search runs by itself. */
  update(
    panes: Pane[],
    defaultZoom: Zoom,
    theme: Theme,
    cursor: number,
    playingAt: number | undefined,
  ): void {
    this.zoom = this.chosenZoom ?? defaultZoom;
    this.panes = panes.map((pane, side) => {
      const { area, search } = pane;
      const focus = this.follows === 'search' ? pane.focus : cursor;
      const following = this.following(side, playingAt);
      const follow = (columns: number, rows: number): Box =>
        this.cameras[side].follow(search.maze, columns, rows, focus, following);
      const placement =
        this.zoom === 'numbers'
          ? placeRuledGrid(area, pane.field ?? searchPainter(search), follow)
          : this.zoom === 'map'
            ? placeOverview(area, search.maze, theme)
            : (placeLargest(area, search.maze) ??
              placeTiles(area, follow(area.width >> 1, area.height)));
      const before = this.panes[side]?.placement.view;
      if (playingAt && (placement.view.x !== before?.x || placement.view.y !== before.y))
        this.movedAt[side] = playingAt;
      return { ...pane, placement };
    });
  }

  /** At rest the view is a function of the round, so going back shows exactly the earlier screen. */
  private following(side: number, playingAt: number | undefined): FollowMode {
    if (this.follows !== 'search') return this.follows === 'cursor' ? 'calm' : 'still';
    if (playingAt === undefined) return 'paged';
    return playingAt - this.movedAt[side] < LINGER_MS ? 'still' : 'calm';
  }
}
