import { painted, withEndAt } from '../../game/lab/boards';
import { contains, positionOf, tileAt } from '../../maze/maze';
import { MUD } from '../../maze/terrain';
import { DX, DY, type Direction } from '../../maze/steps';
import type { Mouse } from '../terminal/terminal';
import type { LabMode } from './lab-mode';

/** The lab's cursor, and drawing with it by key or by mouse. It rests while a maze is carved. */
export class Pen {
  cursor = 0;

  constructor(private readonly lab: LabMode) {}

  move(direction: Direction): void {
    const { view, puzzle, carving } = this.lab;
    if (carving) return;
    // A cursor that the view has left behind joins the search, rather than drag the view back.
    if (view.follows === 'search' && !view.shows(this.cursor))
      this.cursor = this.lab.searchView().focus;
    const { x, y } = positionOf(puzzle.maze, this.cursor);
    const next = { x: x + DX[direction], y: y + DY[direction] };
    if (contains(puzzle.maze, next.x, next.y)) this.cursor = tileAt(puzzle.maze, next);
    view.follows = 'cursor';
  }

  toggle(brush: number): void {
    this.edit(() => this.lab.editor.toggle(this.cursor, brush));
  }

  /** Moves the cursor, and makes the next tile like the one it leaves. */
  smear(direction: Direction): void {
    const { editor, puzzle } = this.lab;
    const kind = puzzle.maze.tiles[this.cursor];
    this.move(direction);
    this.edit(() => editor.edit(painted(puzzle, [this.cursor], kind)));
  }

  placeEnd(end: 'start' | 'goal'): void {
    const { editor, puzzle } = this.lab;
    this.edit(() => editor.edit(withEndAt(puzzle, end, this.cursor)));
  }

  mouse({ action, right, x, y }: Mouse): void {
    const { editor, view, carving } = this.lab;
    if (action !== 'drag') editor.endStroke();
    const tile = action === 'release' || carving ? undefined : view.tileAt(x, y);
    if (tile === undefined || (view.zoom === 'map' && action === 'drag')) return;
    this.cursor = tile;
    view.follows = 'nothing';
    // The map is too coarse to draw on, so a click there zooms in.
    if (view.zoom === 'map') return view.toggleZoom('map');
    this.lab.change(() =>
      action === 'press'
        ? editor.beginStroke(tile, right ? MUD : editor.brush)
        : editor.continueStroke(tile),
    );
  }

  private edit(edit: () => void): void {
    if (this.lab.carving) return;
    this.lab.view.follows = 'cursor';
    this.lab.change(edit);
  }
}
