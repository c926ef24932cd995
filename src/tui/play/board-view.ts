// What a walk and a chase share on screen: the board or its map, and the panel at the end.
import { positionOf, type Grid, type Size } from '../../maze/maze';
import { drawBoard, outlineIfOpen, type Scene } from '../draw/board';
import { Camera } from '../draw/camera';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { drawOverview, placeOverview } from '../draw/overview';
import { drawPanel, measurePanel, type Panel } from '../draw/panel';
import {
  boxOfTile,
  placeLargeTiles,
  placeTiles,
  tileUnder,
  type Placement,
} from '../draw/placement';
import type { Theme } from '../draw/theme';
import { fitsAsTiles } from '../draw/thumbnail';
import type { Message } from '../shell/chrome';
import type { View } from '../shell/screen';

/** A panel, and the tiles that it must not cover. */
export interface ResultPanel {
  panel: Panel;
  keepClear: readonly number[];
}

/** Beside a panel, a map narrower than this would be useless. */
const NARROWEST_MAP = 20;

export class BoardView {
  overview = false;
  /** As of the last update. */
  placement!: Placement;
  private area!: Box;
  private isMap = false;
  private result: { panel: Panel; box: Box } | undefined;
  private readonly camera = new Camera();

  update(
    { area, theme }: Pick<View, 'area' | 'theme'>,
    grid: Grid,
    hero: number,
    result?: ResultPanel,
  ): void {
    this.place(area, theme, grid, hero, this.overview);
    this.result = undefined;
    if (!result) return;
    const { panel, keepClear } = result;
    const size = measurePanel(area, panel);
    const isWhole = !this.isMap && fitsAsTiles(grid, area);
    let box = isWhole ? placePanel(area, size, this.placement, grid, keepClear) : undefined;
    if (!box) {
      // Make room for the panel: move the board up or aside, and shrink it to a map if need be.
      const above = { ...area, height: area.height - size.height };
      const aside = { ...area, width: area.width - size.width - 1 };
      const mapWidth = (room: Box): number =>
        room.height < 3 || room.width < NARROWEST_MAP
          ? 0
          : placeOverview(room, grid, theme).box.width;
      const room =
        [above, aside].find((any) => fitsAsTiles(grid, any)) ??
        (mapWidth(aside) > 0 && mapWidth(aside) >= mapWidth(above) ? aside : above);
      if (room.height > 0)
        this.place(room, theme, grid, hero, this.overview || !fitsAsTiles(grid, room));
      const { x, y, width, height } = this.placement.box;
      box =
        room === aside
          ? {
              ...centred(area, size.width, size.height),
              x: Math.min(x + width + 2, area.x + aside.width + 1),
            }
          : {
              ...centred(area, size.width, size.height),
              y: Math.min(y + height + 1, area.y + above.height),
            };
    }
    this.result = { panel, box };
  }

  /** What to say while the player has the map open. */
  get mapMessage(): Message | undefined {
    if (!this.overview) return undefined;
    const { view, box } = this.placement;
    const walls = view.width > 2 * box.width ? ', with only a hint of its walls' : '';
    return { text: `The whole maze${walls}. m goes back.`, tone: 'accent' };
  }

  /** The tile at a place on the screen. A map is too coarse to point at. */
  tileAt(grid: Grid, x: number, y: number): number | undefined {
    return this.isMap ? undefined : tileUnder(this.placement, grid, x, y);
  }

  /** `theme` may be a tint of the frame's own. */
  draw(frame: Frame, scene: Scene, theme: Theme = frame.theme): void {
    const canvas = frame.canvas(this.area);
    if (this.isMap) drawOverview(canvas, scene, theme);
    else drawBoard(canvas, scene, this.placement);
    outlineIfOpen(canvas, theme, scene.grid, this.placement.box);
    if (this.result) drawPanel(frame, this.result.box, this.result.panel);
  }

  private place(area: Box, theme: Theme, grid: Grid, hero: number, isMap: boolean): void {
    this.area = area;
    this.isMap = isMap;
    this.placement = isMap
      ? placeOverview(area, grid, theme)
      : (placeLargeTiles(area, grid) ??
        placeTiles(area, this.camera.follow(grid, area.width >> 1, area.height, hero, 'calm')));
  }
}

/** A place for a panel that hides none of some tiles: off the board if it can be, and near the middle. */
function placePanel(
  area: Box,
  size: Size,
  placement: Placement,
  grid: Grid,
  tiles: readonly number[],
): Box | undefined {
  const columns = area.width - size.width + 1;
  const rows = area.height - size.height + 1;
  // Each tile rules out the corners from which the panel would hide it.
  const isRuledOut = new Uint8Array(columns * rows);
  for (const tile of tiles) {
    const { x: column, y: row } = positionOf(grid, tile);
    const { x, y, width, height } = boxOfTile(placement, column, row);
    const [left, right] = [
      Math.max(0, x - area.x - size.width + 1),
      Math.min(columns, x - area.x + width),
    ];
    const [top, bottom] = [
      Math.max(0, y - area.y - size.height + 1),
      Math.min(rows, y - area.y + height),
    ];
    for (let at = top; at < bottom; at++)
      isRuledOut.fill(1, at * columns + left, at * columns + right);
  }
  const middle = centred(area, size.width, size.height);
  const overlap = (from: number, length: number, otherFrom: number, otherLength: number): number =>
    Math.max(0, Math.min(from + length, otherFrom + otherLength) - Math.max(from, otherFrom));
  const { box: board } = placement;
  let best: { box: Box; cost: number } | undefined;
  for (let corner = 0; corner < isRuledOut.length; corner++) {
    if (isRuledOut[corner]) continue;
    const [x, y] = [area.x + (corner % columns), area.y + Math.floor(corner / columns)];
    const hidden =
      overlap(x, size.width, board.x, board.width) * overlap(y, size.height, board.y, board.height);
    const cost = (hidden > 0 ? 1000 : 0) + Math.abs(x - middle.x) + 2 * Math.abs(y - middle.y);
    if (!best || cost < best.cost)
      best = { box: { x, y, width: size.width, height: size.height }, cost };
  }
  return best?.box;
}
