import { positionOf, tileAt } from '../../maze/maze';
import type { SearchSettings } from '../../solve/solve';
import { History } from '../history';
import type { SourcedMaze, Source } from '../sourced-maze';
import { endTiles, painted, toggled, WALL_BRUSH, withEndMoved, type TerrainBrush } from './boards';

/** A drag of the mouse. */
interface Stroke {
  /** The brush that it paints with, or the tile of the start or goal that it moves. */
  tool: TerrainBrush | number;
  last: number;
  /** The whole stroke is one step to undo. */
  recorded: boolean;
}

export interface LabSettings extends SearchSettings {
  rowFirst?: boolean;
}

/** A board and the work that has gone into it. One with edits is saved, like a game. */
export interface Drawing {
  kind: 'lab';
  sourcedMaze: SourcedMaze;
  /** Where the board came from, before it was drawn on. */
  origin: Source;
  edits: number;
  /** The rules that it was last searched by. */
  settings?: LabSettings;
}

export function drawingOn(sourcedMaze: SourcedMaze): Drawing {
  return { kind: 'lab', sourcedMaze, origin: sourcedMaze.source, edits: 0 };
}

/** The lab's drawing, with its undo history. */
export class Editor {
  /** What was drawn with last. A drag draws the same. */
  brush: TerrainBrush = WALL_BRUSH;
  private stroke: Stroke | undefined;
  private readonly history = new History<{ drawing: Drawing; sourcedMaze: SourcedMaze }>();

  /** `onChange` is called for each change to a drawing that has edits. */
  constructor(
    public drawing: Drawing,
    private readonly onChange: (drawing: Drawing) => void,
  ) {}

  get sourcedMaze(): SourcedMaze {
    return this.drawing.sourcedMaze;
  }

  /** Begins another drawing. Undo brings this one back. */
  replace(sourcedMaze: SourcedMaze): void {
    this.record();
    this.drawing = drawingOn(sourcedMaze);
  }

  /** Replaces the maze with an edited one, as one step to undo. */
  edit(sourcedMaze: SourcedMaze): void {
    if (sourcedMaze === this.sourcedMaze) return;
    if (!this.stroke?.recorded) {
      this.record();
      this.drawing.edits++;
    }
    if (this.stroke) this.stroke.recorded = true;
    this.set(sourcedMaze);
  }

  /** Draws with a brush, or erases where the tile is of that kind already. */
  toggle(tile: number, brush: TerrainBrush): void {
    this.brush = brush;
    this.edit(painted(this.sourcedMaze, [tile], toggled(this.sourcedMaze, tile, brush)));
  }

  beginStroke(tile: number, brush: TerrainBrush): void {
    const tool = endTiles(this.sourcedMaze.maze).includes(tile)
      ? tile
      : toggled(this.sourcedMaze, tile, brush);
    this.stroke = { tool, last: tile, recorded: false };
    this.continueStroke(tile);
  }

  continueStroke(tile: number): void {
    const { stroke, sourcedMaze } = this;
    if (!stroke) return;
    const { tool, last } = stroke;
    stroke.last = tile;
    if (typeof tool !== 'number')
      return this.edit(painted(sourcedMaze, this.line(last, tile), tool));
    this.edit(withEndMoved(sourcedMaze, tool, tile));
    if (this.sourcedMaze !== sourcedMaze) stroke.tool = tile;
  }

  endStroke(): void {
    this.stroke = undefined;
  }

  undo(): boolean {
    const earlier = this.history.pop();
    if (!earlier) return false;
    this.drawing = earlier.drawing;
    if (earlier.sourcedMaze !== this.sourcedMaze) this.set(earlier.sourcedMaze);
    return true;
  }

  private set(sourcedMaze: SourcedMaze): void {
    this.drawing.sourcedMaze = sourcedMaze;
    this.onChange(this.drawing);
  }

  private record(): void {
    this.history.push(
      { drawing: this.drawing, sourcedMaze: this.sourcedMaze },
      this.sourcedMaze.maze,
    );
  }

  /** A fast mouse skips tiles, so a stroke fills in the straight line between its reports. */
  private line(from: number, to: number): number[] {
    const { maze } = this.sourcedMaze;
    const [a, b] = [positionOf(maze, from), positionOf(maze, to)];
    const length = Math.max(1, Math.abs(b.x - a.x), Math.abs(b.y - a.y));
    const at = (i: number): number =>
      tileAt(maze, {
        x: Math.round(a.x + ((b.x - a.x) * i) / length),
        y: Math.round(a.y + ((b.y - a.y) * i) / length),
      });
    return Array.from({ length: length + 1 }, (_, i) => at(i));
  }
}
