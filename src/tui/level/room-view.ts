// A puzzle's room on the screen: large tiles, a chequered floor, and walls that have a shape.
import type { Board } from '../../game/engine/board';
import { NOWHERE } from '../../game/engine/level';
import type { GameState } from '../../game/engine/state';
import type { Turn } from '../../game/engine/turn';
import { piecesOf } from '../../game/puzzles/proofs';
import { contains, isInnerTile, positionOf, type Grid, type Size } from '../../maze/maze';
import { STRAIGHT } from '../../maze/steps';
import { isSolid, WALL } from '../../maze/terrain';
import { drawBoard, type Scene } from '../draw/board';
import { Camera } from '../draw/camera';
import { centred, isInside, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import type { Colour } from '../draw/palettes';
import { boxOfTile, placeTiles, tileUnder, type Placement } from '../draw/placement';
import type { Look, Theme } from '../draw/theme';
import { BOLD } from '../draw/tiles';
import { withBursts, type Burst } from './bursts';
import { floorPainter, lookOf, withOverlay, type PieceDesign } from './look';
import { SUCCESS } from './looks';
import { levelScene } from './scene';
import { wallTextureAt, scenery, type Scenery } from './scenery';

/** In rows. A tile has twice as many columns. */
const TILE_SIZES = [6, 4, 3, 2, 1];
const FLOOR: Colour = [236, 255, 236];
const OTHER_FLOOR: Colour = [237, 254, 237];

/** A room's floor is lit, so that a pit shows and tiles can be counted. */
export function roomScenery(
  accent: Colour,
  wall: Colour,
  shade: Colour,
  wallTexture: string[],
): Scenery {
  const { tint, ...rest } = scenery(accent, wall, shade, shade, wallTexture);
  return { ...rest, tint: { ...tint, floor: FLOOR } };
}

export const PLAIN_ROOM = roomScenery('accent', [104, 146, 246], [60, 103, 242], ['  ']);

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
  /** The part of the screen that it covers. */
  box!: Box;
  private grid!: Grid;
  private readonly camera = new Camera();

  /** With `hasThinBorder`, only the inner edge of an outer wall is drawn, which leaves room for larger tiles. */
  constructor(private readonly hasThinBorder: boolean = false) {}

  /** The rows of a tile. */
  get tileSize(): number {
    return this.placement.pitch?.[0] ?? 1;
  }

  /** The largest tiles that fit an area, or 0 if the room has to scroll. */
  fittingSize(area: Size, grid: Grid): number {
    const fits = ({ width, height }: Size): boolean => width <= area.width && height <= area.height;
    return TILE_SIZES.find((size) => fits(this.sizeOnScreen(grid, size))) ?? 0;
  }

  sizeOnScreen(grid: Grid, size: number): Size {
    const cut = this.hasThinBorder && isWalledIn(grid) ? 2 * (size - 1) : 0;
    return { width: 2 * (size * grid.width - cut), height: size * grid.height - cut };
  }

  /** A room that is too large scrolls, to show the tile `focus`. */
  update(area: Box, grid: Grid, focus: number): void {
    const { width, height } = (this.grid = grid);
    const size = this.fittingSize(area, grid);
    if (size > 1) {
      const shown = this.sizeOnScreen(grid, size);
      this.box = centred(area, shown.width, shown.height);
      const box = centred(this.box, 2 * size * width, size * height);
      this.placement = { view: { x: 0, y: 0, width, height }, box, pitch: [size, size] };
    } else {
      const view = this.camera.follow(grid, area.width >> 1, area.height, focus, 'calm');
      this.placement = placeTiles(area, view);
      this.box = this.placement.box;
    }
  }

  tileAt(x: number, y: number): number | undefined {
    return isInside(this.box, x, y) ? tileUnder(this.placement, this.grid, x, y) : undefined;
  }

  boxOf(tile: number): Box {
    const { x, y } = positionOf(this.grid, tile);
    return boxOfTile(this.placement, x, y);
  }

  draw(frame: Frame, board: Board, turn: Turn, options: RoomOptions = {}): void {
    const { scenery = PLAIN_ROOM, plans = true, before, bursts } = options;
    const theme = frame.theme.tinted(scenery.tint);
    const restyle = styleOf(
      theme,
      options.showsAllWalls ? board.groundOf(turn.state) : withoutOutside(board, turn.state),
      this.tileSize,
      options,
    );
    const { view } = this.placement;
    const scene = levelScene(board, turn, { theme, plans, before, view, restyle });
    this.paint(frame, withBursts(scene, theme, bursts));
    if (options.advised !== undefined) this.bracket(frame, options.advised);
  }

  /** For a picture that is no level, such as a draft with no hero. */
  drawScene(frame: Frame, sceneOf: (theme: Theme) => Scene, style: RoomStyle = {}): void {
    const theme = frame.theme.tinted((style.scenery ?? PLAIN_ROOM).tint);
    const scene = sceneOf(theme);
    const restyle = styleOf(theme, scene.grid, this.tileSize, style);
    const lookOfTile = (tile: number): Look => restyle(tile, scene.lookOfTile(tile));
    const pieces: Scene['pieces'] = scene.pieces.map(([tile, look]) => [tile, restyle(tile, look)]);
    this.paint(frame, { ...scene, lookOfTile, pieces });
  }

  private bracket(frame: Frame, tile: number): void {
    const { x, y, width, height } = this.boxOf(tile);
    const attributes = frame.theme.attributes('onBright', SUCCESS, BOLD);
    for (const [side, text] of [
      [x, '['],
      [x + width - 1, ']'],
    ] as const)
      frame.canvas(this.box).fill({ x: side, y, width: 1, height }, attributes, text);
  }

  private paint(frame: Frame, scene: Scene): void {
    drawBoard(frame.canvas(this.box), scene, this.placement);
  }
}

/** One piece by itself, as a room with tiles of that size draws it. */
export function drawSample(frame: Frame, box: Box, design: PieceDesign): void {
  const theme = frame.theme.tinted(PLAIN_ROOM.tint);
  const look = floorPainter(theme, box.height)(theme, lookOf(theme, design), FLOOR);
  const grid = { width: 1, height: 1, tiles: Uint8Array.of(0) };
  const placement: Placement = {
    view: { x: 0, y: 0, ...grid },
    box,
    pitch: [box.height, box.height],
  };
  drawBoard(frame.canvas(box), { grid, lookOfTile: () => look, pieces: [] }, placement);
}

/** Turns the blanks outside a ragged outer wall into wall, unless a pick might dig out to them. */
function withoutOutside(board: Board, state: GameState): Grid {
  const ground = board.groundOf(state);
  const { level, exit } = board;
  if (board.itemBitsOf.pick) return ground;
  const inside = new Set([state.hero, exit, ...piecesOf(level).flat()]);
  for (const tile of inside) {
    for (const direction of STRAIGHT) {
      const next = board.step(tile, direction, NOWHERE);
      if (next !== NOWHERE) inside.add(next);
    }
  }
  return {
    ...ground,
    tiles: ground.tiles.map((terrain, tile) => (inside.has(tile) ? terrain : WALL)),
  };
}

function isWalledIn(grid: Grid): boolean {
  return grid.tiles.every((terrain, tile) => isSolid(terrain) || isInnerTile(grid, tile));
}

function styleOf(
  theme: Theme,
  grid: Grid,
  rows: number,
  { scenery = PLAIN_ROOM, showsAllWalls }: RoomStyle,
): (tile: number, look: Look, floor?: Colour) => Look {
  const isPlain = !theme.hasColour || theme.isAscii;
  const onFloor = floorPainter(theme, rows);
  const isFloor = (x: number, y: number): boolean =>
    contains(grid, x, y) && !isSolid(grid.tiles[y * grid.width + x]);
  const isShown = (x: number, y: number): boolean =>
    contains(grid, x, y) &&
    (showsAllWalls || [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isFloor(x + dx, y + dy))));
  const shaded = theme.attributes(scenery.ink, 'wall');

  return (tile, look, tint) => {
    const { x, y } = positionOf(grid, tile);
    const isWall = look === theme.looks.wall || (look === theme.looks.floor && !isFloor(x, y));
    if (!isWall) return onFloor(theme, look, tint ?? ((x + y) % 2 ? OTHER_FLOOR : FLOOR));
    if (!isShown(x, y)) return theme.looks.outside;
    if (isPlain) return theme.looks.wall;
    const hasFace = isFloor(x, y + 1) || !isShown(x, y + 1);
    return withOverlay({ ...theme.looks.wall, text: '  ', attributes: shaded }, (canvas, box) => {
      if (rows === 1) return;
      canvas.put(
        box.x + (box.width >> 1) - 1,
        box.y + (box.height >> 2),
        wallTextureAt(scenery, tile),
        shaded,
      );
      const bottom = { ...box, y: box.y + box.height - 1, height: 1 };
      if (hasFace) canvas.fill(bottom, shaded, '▄');
    });
  };
}
