import {
  brushAt,
  MUD_BRUSH,
  painted,
  withEndMoved,
  type TerrainBrush,
} from '../../game/lab/boards';
import type { Editor } from '../../game/lab/editor';
import { contains, positionOf, tileAt } from '../../maze/maze';
import { DX, DY, type Direction } from '../../maze/steps';
import type { Mouse } from '../terminal/terminal';
import type { Viewport } from './viewport';

/** The lab's cursor, and drawing with it by key or by mouse. */
export class Pen {
  cursor = 0;

  /** `change` runs an edit, and searches again if need be. */
  constructor(
    private readonly editor: Editor,
    private readonly viewport: Viewport,
    private readonly change: (edit: () => void) => void,
  ) {}

  move(direction: Direction): void {
    const { viewport } = this;
    const { maze } = this.editor.sourcedMaze;
    // If the view has followed the search away from the cursor, the cursor jumps there.
    if (viewport.follows === 'search' && !viewport.shows(maze, this.cursor))
      this.cursor = viewport.panes[0].focus;
    const { x, y } = positionOf(maze, this.cursor);
    const next = { x: x + DX[direction], y: y + DY[direction] };
    if (contains(maze, next.x, next.y)) this.cursor = tileAt(maze, next);
    viewport.follows = 'cursor';
  }

  /** Puts the cursor on a tile, and brings that into view. */
  jumpTo(tile: number): void {
    this.cursor = tile;
    this.viewport.follows = 'cursor';
  }

  toggle(brush: TerrainBrush): void {
    this.edit(() => this.editor.toggle(this.cursor, brush));
  }

  paint(brush: TerrainBrush): void {
    const { editor } = this;
    editor.brush = brush;
    this.edit(() => editor.edit(painted(editor.sourcedMaze, [this.cursor], brush)));
  }

  /** Moves the cursor, and makes the next tile like the one it leaves. */
  extendTile(direction: Direction): void {
    const { editor } = this;
    const brush = brushAt(editor.sourcedMaze.maze, this.cursor);
    this.move(direction);
    this.edit(() => editor.edit(painted(editor.sourcedMaze, [this.cursor], brush)));
  }

  placeEnd(end: 'start' | 'goal'): void {
    const { editor } = this;
    const { maze } = editor.sourcedMaze;
    this.edit(() =>
      editor.edit(withEndMoved(editor.sourcedMaze, tileAt(maze, maze[end]), this.cursor)),
    );
  }

  mouse({ action, right, x, y }: Mouse): void {
    const { editor, viewport } = this;
    if (action !== 'drag') editor.endStroke();
    const tile = action === 'release' ? undefined : viewport.tileAt(editor.sourcedMaze.maze, x, y);
    if (tile === undefined || (viewport.zoom === 'map' && action === 'drag')) return;
    this.cursor = tile;
    viewport.follows = 'nothing';
    // The map is too coarse to draw on, so a click there zooms in.
    if (viewport.zoom === 'map') return viewport.toggleZoom('map');
    this.change(() =>
      action === 'press'
        ? editor.beginStroke(tile, right ? MUD_BRUSH : editor.brush)
        : editor.continueStroke(tile),
    );
  }

  private edit(edit: () => void): void {
    this.viewport.follows = 'cursor';
    this.change(edit);
  }
}
