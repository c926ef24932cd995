// Lays out the lab: one search with its lists and story, two in a race, or a maze being carved.
import { narrate } from '../../game/lab/narrate';
import type { CarvingReplay } from '../../game/lab/replay';
import { positionOf, tileAt, type Grid } from '../../maze/maze';
import { drawBoard, outlineIfOpen, type Placement, type Scene } from '../draw/board';
import { Camera, type Following } from '../draw/camera';
import { isInside, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { drawOverview, hasDots } from '../draw/overview';
import { wrapped } from '../draw/text';
import { INVERSE } from '../draw/tiles';
import { buttonsFor } from '../shell/commands';
import { SETTING_COMMANDS } from './lab-commands';
import type { LabMode } from './lab-mode';
import { carvingScene, SearchView } from './lab-scene';
import { lists, listsWidth, scoreboard } from './lab-text';
import { drawNumbers, numbersFit } from './numbers';

export type Zoom = 'numbers' | 'tiles' | 'map';

const STORY_ROWS = 4;
const TILE_KEY = 'On a tile: F top left, G bottom left, H bottom right, an arrow to its parent.';
/** The room that the lists and the story take from a board. */
export const LAB_INSET = { width: 22, height: STORY_ROWS + 1 };
/** A running search leaps about, so the view keeps still for this long after each move. */
const LINGER_MS = 800;

export class LabView {
  /** The player's choice. Without one, the closest zoom that suits the maze is used. */
  private chosenZoom: Zoom | undefined;
  /** What a zoom key does depends on the zoom that suits, which is known only when drawing. */
  private zoomKeys: Zoom[] = [];
  follows: 'search' | 'cursor' | 'nothing' = 'search';
  private frame: { zoom: Zoom; placements: Placement[] } = { zoom: 'numbers', placements: [] };
  private readonly cameras = [new Camera(), new Camera()];
  private movedAt = [0, 0];

  constructor(private readonly lab: LabMode) {}

  /** The zoom of the last frame. */
  get zoom(): Zoom {
    return this.frame.zoom;
  }

  /** Switches between a zoom and plain tiles. */
  toggleZoom(zoom: Zoom): void {
    this.zoomKeys.push(zoom);
    if (this.follows === 'nothing') this.follows = 'cursor';
  }

  resetZoom(): void {
    this.chosenZoom = undefined;
    this.zoomKeys = [];
  }

  /** The tile at a place on the screen. */
  tileAt(x: number, y: number): number | undefined {
    const { maze } = this.lab.puzzle;
    const placement = this.frame.placements.find(({ box }) => isInside(box, x, y));
    if (!placement) return undefined;
    const { view, box } = placement;
    const column = view.x + Math.floor(((x - box.x) * view.width) / box.width);
    const row = view.y + Math.floor(((y - box.y) * view.height) / box.height);
    return column < maze.width && row < maze.height
      ? tileAt(maze, { x: column, y: row })
      : undefined;
  }

  shows(tile: number): boolean {
    const { x, y } = positionOf(this.lab.puzzle.maze, tile);
    return this.frame.placements.every(({ view }) => isInside(view, x, y));
  }

  draw(frame: Frame, area: Box): void {
    const { lab } = this;
    if (lab.carving) return this.drawCarving(frame, area, lab.carving);
    frame.buttons(
      { ...area, x: 1, width: area.width - 1, height: 1 },
      buttonsFor(SETTING_COMMANDS, lab),
      'background',
    );
    const body = { ...area, y: area.y + 1, height: area.height - 1 - STORY_ROWS };
    if (lab.experiment.runners.length > 1) this.drawRace(frame, body);
    else this.drawLesson(frame, body);
  }

  private zoomFor(suited: Zoom): Zoom {
    for (const key of this.zoomKeys.splice(0))
      this.chosenZoom = (this.chosenZoom ?? suited) === key ? 'tiles' : key;
    return this.chosenZoom ?? suited;
  }

  private drawLesson(frame: Frame, body: Box): void {
    const { theme } = frame;
    const { puzzle, settings, experiment } = this.lab;
    const [{ replay, warning }] = experiment.runners;
    const side = listsWidth(
      puzzle.maze,
      settings.diagonal || settings.heuristic === 'octile' || settings.heuristic === 'euclidean',
    );
    const board = { ...body, width: body.width - side - 2 };
    this.drawSearches(frame, [board], numbersFit(puzzle.maze, board) ? 'numbers' : 'tiles');
    frame.text(
      { ...body, x: board.width + 1, width: side },
      lists(replay, theme, side, body.height),
    );

    const width = body.width - 2;
    const caution = warning ? wrapped(theme.ink('warning', warning), width) : [];
    const key = replay?.round === 0 && this.zoom === 'numbers' ? [theme.ink('dim', TILE_KEY)] : [];
    const story = replay
      ? [narrate(replay), ...key]
          .flatMap((text) => wrapped(text, width))
          .slice(0, STORY_ROWS - caution.length)
      : [];
    frame.text({ x: 1, y: body.y + body.height, width, height: STORY_ROWS }, [
      ...story,
      ...caution,
    ]);
  }

  private drawRace(frame: Frame, body: Box): void {
    const { puzzle, experiment } = this.lab;
    const width = (body.width - 2) >> 1;
    const halves = [0, width + 2].map((x) => ({ ...body, x, width }));
    this.drawSearches(
      frame,
      halves,
      numbersFit(puzzle.maze, halves[0]) ? 'numbers' : wholeZoom(frame, puzzle.maze, halves[0]),
    );
    experiment.runners.forEach((runner, i) => {
      const lines = scoreboard(runner, frame.theme).flatMap((line) => wrapped(line, width - 1));
      frame.text(
        { x: halves[i].x + 1, y: body.y + body.height, width: width - 1, height: STORY_ROWS },
        lines,
      );
    });
  }

  private drawSearches(frame: Frame, boxes: Box[], suited: Zoom): void {
    const { puzzle, experiment, player } = this.lab;
    const { cursor } = this.lab.pen;
    const zoom = this.zoomFor(suited);
    const placements = boxes.map((box, i) => {
      const { replay } = experiment.runners[i];
      // The winner of a race has shown its path since it finished.
      const search = new SearchView(
        puzzle.maze,
        replay,
        replay?.round === experiment.round ? player.traced : 1,
      );
      const focus = this.follows === 'search' ? search.focus : cursor;
      const scene = search.scene(frame.theme);
      // The cursor is whatever it stands on, turned inside out.
      const under = scene.pieces.findLast(([tile]) => tile === cursor)?.[1] ?? scene.lookAt(cursor);
      const text = under.text.trim() === '' || under === frame.theme.looks.wall ? '[]' : under.text;
      const attributes =
        text === '[]'
          ? (frame.theme.colour('cursor') << 9) | (under.attributes & 0x1ff)
          : under.attributes ^ (INVERSE << 18);
      if (this.follows !== 'search') scene.pieces.push([cursor, { ...under, text, attributes }]);
      return this.followed(i, (following) =>
        zoom === 'numbers'
          ? drawNumbers(
              frame.canvas(box),
              search,
              frame.theme,
              this.cameras[i],
              focus,
              following,
              cursor,
            )
          : this.drawScene(frame, box, scene, zoom, i, focus, following),
      );
    });
    this.frame = { zoom, placements };
  }

  private drawCarving(frame: Frame, area: Box, carving: CarvingReplay): void {
    const { maze } = this.lab.puzzle;
    const scene = carvingScene(carving, maze, frame.theme);
    const zoom = this.zoomFor(wholeZoom(frame, maze, area)) === 'map' ? 'map' : 'tiles';
    const placement = this.followed(0, (following) =>
      this.drawScene(frame, area, scene, zoom, 0, scene.focus, following),
    );
    this.frame = { zoom, placements: [placement] };
  }

  private drawScene(
    frame: Frame,
    box: Box,
    scene: Scene,
    zoom: Zoom,
    side: number,
    focus: number,
    following: Following,
  ): Placement {
    const canvas = frame.canvas(box);
    const placement =
      zoom === 'map'
        ? drawOverview(canvas, scene, frame.theme)
        : drawBoard(canvas, scene, this.cameras[side], focus, following);
    outlineIfOpen(canvas, frame.theme, scene.grid, placement.box);
    return placement;
  }

  /** At rest the view is a function of the round, so going back shows exactly the earlier screen. */
  private followed(side: number, draw: (following: Following) => Placement): Placement {
    if (this.follows !== 'search') return draw(this.follows === 'cursor' ? 'calm' : 'still');
    if (!this.lab.player.playing) return draw('paged');
    const now = performance.now();
    const before = this.frame.placements[side]?.view;
    const placement = draw(now - this.movedAt[side] < LINGER_MS ? 'still' : 'calm');
    if (placement.view.x !== before?.x || placement.view.y !== before.y) this.movedAt[side] = now;
    return placement;
  }
}

/** The closest zoom short of numbers that shows all of a maze, where the map is legible. */
function wholeZoom({ theme }: Frame, grid: Grid, box: Box): Zoom {
  const fits = 2 * grid.width <= box.width && grid.height <= box.height;
  return fits || !hasDots(theme) ? 'tiles' : 'map';
}
