// A puzzle's room on the screen: large tiles, a chequered floor, and walls that have a shape.
import type { Board } from '../../game/engine/board';
import type { GameState } from '../../game/engine/state';
import type { Turn } from '../../game/engine/turn';
import { contains, positionOf, type Grid } from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import { drawBoard, outlineIfOpen, type Scene } from '../draw/board';
import { Camera } from '../draw/camera';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import type { Colour } from '../draw/palettes';
import { boxOfTile, placeTiles, tileUnder, type Placement } from '../draw/placement';
import type { Look, Theme } from '../draw/theme';
import { BOLD } from '../draw/tiles';
import { withBursts, type Burst } from './bursts';
import { asSprite, withFloor, withOverlay } from './look';
import { levelScene } from './scene';
import { grainAt, scenery, type Scenery } from './scenery';
import { SPRITE_ROWS } from './sprites';

/** The campaign's largest room. Smaller ones get the same tiles, so that pieces keep their look. */
const USUAL = { width: 15, height: 9 };
const FLOOR: Colour = [236, 255, 236];
const OTHER_FLOOR: Colour = [237, 254, 237];

/** A room's floor is lit, so that a pit shows and tiles can be counted. */
export function roomScenery(accent: Colour, wall: Colour, shade: Colour, grain: string[]): Scenery {
  const { tint, ...rest } = scenery(accent, wall, shade, shade, grain);
  return { ...rest, tint: { ...tint, floor: FLOOR } };
}

export const PLAIN_ROOM = roomScenery('accent', [61, 104, 244], [17, 61, 240], ['  ']);

export interface RoomStyle {
  scenery?: Scenery;
  /** Otherwise a wall that touches no floor is left out. */
  showsAllWalls?: boolean;
}

export interface RoomOptions extends RoomStyle {
  plans?: boolean;
  before?: GameState;
  /** The tile that a hint points to. */
  advised?: number;
  bursts?: { data: Burst[]; progress: number };
}

export class RoomView {
  /** As of the last update. */
  placement!: Placement;
  private area!: Box;
  private grid!: Grid;
  private readonly camera = new Camera();

  /** Takes the largest tiles that fit. A room that is too large for any scrolls, to show `focus`. */
  update(area: Box, grid: Grid, focus: number): void {
    this.area = area;
    this.grid = grid;
    const { width, height } = grid;
    const fitting = (columns: number, rows: number): number =>
      Math.floor(Math.min(area.width / (2 * columns), area.height / rows));
    const usual = Math.max(2, fitting(USUAL.width, USUAL.height));
    const size = Math.min(4, usual, fitting(width, height));
    this.placement =
      size > 1
        ? {
            view: { x: 0, y: 0, width, height },
            box: centred(area, 2 * size * width, size * height),
            pitch: [size, size],
          }
        : placeTiles(area, this.camera.follow(grid, area.width >> 1, area.height, focus, 'calm'));
  }

  tileAt(x: number, y: number): number | undefined {
    return tileUnder(this.placement, this.grid, x, y);
  }

  boxOf(tile: number): Box {
    const { x, y } = positionOf(this.grid, tile);
    return boxOfTile(this.placement, x, y);
  }

  draw(frame: Frame, board: Board, turn: Turn, options: RoomOptions = {}): void {
    const { scenery = PLAIN_ROOM, plans = true, before, bursts } = options;
    const theme = frame.theme.tinted(scenery.tint);
    const restyle = styleOf(theme, board.groundOf(turn.state), this.placement, options);
    const { view } = this.placement;
    const scene = levelScene(board, turn, { theme, plans, before, view, restyle });
    this.paint(frame, withBursts(scene, theme, bursts), theme);
    if (options.advised !== undefined) this.bracket(frame, options.advised);
  }

  /** For a picture that is no level, such as a draft with no hero. */
  drawScene(frame: Frame, sceneOf: (theme: Theme) => Scene, style: RoomStyle = {}): void {
    const theme = frame.theme.tinted((style.scenery ?? PLAIN_ROOM).tint);
    const scene = sceneOf(theme);
    const restyle = styleOf(theme, scene.grid, this.placement, style);
    const lookAt = (tile: number): Look => restyle(tile, scene.lookAt(tile));
    const pieces: Scene['pieces'] = scene.pieces.map(([tile, look]) => [tile, restyle(tile, look)]);
    this.paint(frame, { ...scene, lookAt, pieces }, theme);
  }

  private bracket(frame: Frame, tile: number): void {
    const { x, y, width, height } = this.boxOf(tile);
    const attributes = frame.theme.attributes('onBright', [84, 84, 117], BOLD);
    for (const [side, text] of [
      [x, '['],
      [x + width - 1, ']'],
    ] as const)
      frame.canvas(this.area).fill({ x: side, y, width: 1, height }, attributes, text);
  }

  private paint(frame: Frame, scene: Scene, theme: Theme): void {
    const canvas = frame.canvas(this.area);
    drawBoard(canvas, scene, this.placement);
    outlineIfOpen(canvas, theme, scene.grid, this.placement.box);
  }
}

function styleOf(
  theme: Theme,
  grid: Grid,
  { pitch: [rows] = [1, 1] }: Placement,
  { scenery = PLAIN_ROOM, showsAllWalls }: RoomStyle,
): (tile: number, look: Look, floor?: Colour) => Look {
  const isPlain = !theme.hasColour || theme.isAscii;
  const onFloor = rows >= SPRITE_ROWS && !isPlain ? asSprite : withFloor;
  const isFloor = (x: number, y: number): boolean =>
    contains(grid, x, y) && !isSolid(grid.tiles[y * grid.width + x]);
  const isShown = (x: number, y: number): boolean =>
    contains(grid, x, y) &&
    (showsAllWalls || [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isFloor(x + dx, y + dy))));
  const shaded = theme.attributes(scenery.ink, 'wall');

  return (tile, look, tint) => {
    const { x, y } = positionOf(grid, tile);
    if (look !== theme.looks.wall)
      return onFloor(theme, look, tint ?? ((x + y) % 2 ? OTHER_FLOOR : FLOOR));
    if (!isShown(x, y)) return theme.looks.outside;
    if (isPlain) return look;
    const hasFace = isFloor(x, y + 1) || !isShown(x, y + 1);
    return withOverlay({ ...look, text: '  ', attributes: shaded }, (canvas, box) => {
      if (rows === 1) return;
      canvas.put(
        box.x + (box.width >> 1) - 1,
        box.y + (box.height >> 2),
        grainAt(scenery, tile),
        shaded,
      );
      const bottom = { ...box, y: box.y + box.height - 1, height: 1 };
      if (hasFace) canvas.fill(bottom, shaded, rows > 3 ? '█' : '▄');
    });
  };
}
