// The lab's key f: every tile's cost to the goal, and the step that leads there.
import { formatPosition, goalTiles, positionOf, type Maze } from '../../maze/maze';
import { formatCost } from '../../maze/steps';
import { costAt, isSolid } from '../../maze/terrain';
import type { DistanceField } from '../../solve/field/distance-field';
import { markedCost } from '../../trace/words';
import { arrowFor, groundAt, markAt, type Scene } from '../draw/board';
import type { Box, Canvas } from '../draw/canvas';
import { plainScene } from '../draw/plain-scene';
import type { Look, Theme } from '../draw/theme';
import { BOLD, INVERSE, type Design } from '../draw/tiles';
import { groundText, nameWidthOf } from './lab-text';
import { drawGround, type TilePainter } from './ruled-grid';

/** From near the goal to far from it. */
const SHADES: Design[] = (
  [
    [37, 44, 38],
    [31, 80, 32],
    [25, 116, 26],
    [19, 152, 20],
    [18, 189, 18],
    [17, 255, 17],
  ] as const
).map((fill) => ({ glyphs: ['  ', '  ', '  '], ink: 'onTile', fill }));

/** Purple walls would look like the far end of the shades. */
const GREY_WALLS = { wall: [242, 243, 242] } as const;

const ROUTE: Design = {
  glyphs: ['  ', '  ', '  '],
  ink: 'onBright',
  fill: 'path',
  style: BOLD | INVERSE,
};

/** The way from the cursor is found anew for every frame, so it is followed only this far. */
const MAX_ROUTE_LENGTH = 20000;

export const FIELD_STORY =
  'One search from the goal gives every tile its cost and an arrow. Any number of monsters can follow the arrows, with no search of their own.';

export class FieldView implements TilePainter {
  /** The tiles that the arrows lead through from the cursor. */
  private readonly route = new Set<number>();
  private readonly goals: number[];

  constructor(
    readonly maze: Maze,
    private readonly field: DistanceField,
    private readonly cursor: number,
    private readonly rowFirst: boolean | undefined,
  ) {
    this.goals = goalTiles(maze);
    if (this.costOf(cursor) === Infinity) return;
    for (
      let tile = cursor;
      tile >= 0 && this.route.size < MAX_ROUTE_LENGTH;
      tile = field.next(tile)
    )
      this.route.add(tile);
  }

  scene(theme: Theme): Scene {
    const { maze } = this;
    return {
      grid: maze,
      lookOfTile: (tile: number): Look => {
        const cost = this.costOf(tile);
        if (cost === Infinity) return groundAt(theme.tinted(GREY_WALLS), maze, tile);
        const look = markAt(
          { ...theme.look(this.designOf(tile)), text: `${this.arrowAt(tile)} ` },
          maze,
          tile,
        );
        const label = formatCost(cost, 1);
        const large: Look['large'] =
          label.length <= 4 ? [` ${look.text} `, label.padStart(3).padEnd(4)] : undefined;
        // On the overview, shades must not hide the walls.
        const rank = this.route.has(tile) ? look.rank : theme.looks.closed.rank;
        return { ...look, rank, large };
      },
      pieces: plainScene(maze, theme).pieces.filter(([tile]) => this.goals.includes(tile)),
      paths: [[[...this.route], theme.look(ROUTE)]],
    };
  }

  widthNeeded(tile: number): number {
    return this.costOf(tile) < Infinity ? formatCost(this.costOf(tile), 1).length + 1 : 0;
  }

  showsRounded(tile: number): boolean {
    return this.costOf(tile) < Infinity && markedCost(this.costOf(tile), 1).startsWith('≈');
  }

  drawTile(canvas: Canvas, theme: Theme, box: Box, tile: number): void {
    const cost = this.costOf(tile);
    if (cost === Infinity)
      return drawGround(canvas, theme.tinted(GREY_WALLS), box, this.maze, tile);
    const isGoal = this.goals.includes(tile);
    const { attributes } = isGoal ? theme.looks.goal : theme.look(this.designOf(tile));
    const top = box.y + ((box.height - 2) >> 1);
    const put = (y: number, text: string, style: number): void =>
      canvas.put(box.x + ((box.width - text.length) >> 1), y, text, attributes | (style << 18));
    canvas.fill(box, attributes);
    put(top, isGoal ? 'goal' : this.arrowAt(tile), BOLD);
    put(top + 1, formatCost(cost, 1), 0);
    const ground = costAt(this.maze, tile);
    if (ground > 1 && !isGoal)
      canvas.put(box.x, box.y, ground < 100 ? `~${ground}` : '~', attributes);
  }

  /** The lines beside the board: the shades, and the way from the cursor. */
  sidePanel(theme: Theme, { width, height }: Box): string[] {
    const nameWidth = Math.max(4, nameWidthOf(this.maze));
    const row = (name: string, cost: string): string =>
      name.padEnd(nameWidth) + cost.padStart(Math.min(width - nameWidth - 2, 12));
    const shades = theme.hasColour
      ? [SHADES.map((shade) => theme.sample(shade)).join(''), theme.ink('dim', 'near     far'), '']
      : [];
    const head = [...shades, theme.strong('text', 'From the cursor')];
    if (this.route.size === 0) return [...head, theme.ink('dim', 'no way')];
    const room = height - head.length - 1;
    const shown = [...this.route].slice(0, this.route.size > room ? room - 1 : room);
    return [
      ...head,
      theme.ink('dim', row(this.rowFirst ? 'r,c' : 'x,y', 'to go')),
      ...shown.map(
        (tile) => `${row(this.name(tile), markedCost(this.costOf(tile), 1))} ${this.arrowAt(tile)}`,
      ),
      ...(shown.length < this.route.size ? [theme.ink('dim', '…')] : []),
    ];
  }

  cursorLine(): string {
    const { maze, cursor, field } = this;
    const head = `Cursor ${this.name(cursor)}: ${groundText(maze, cursor)}`;
    if (isSolid(maze.tiles[cursor])) return head;
    if (this.goals.includes(cursor)) return `${head}, the goal`;
    const next = field.next(cursor);
    if (next < 0) return `${head}, no way to the goal`;
    return `${head}, ${markedCost(field.cost(cursor))} to go, next ${this.name(next)}`;
  }

  private costOf(tile: number): number {
    return isSolid(this.maze.tiles[tile]) ? Infinity : this.field.cost(tile);
  }

  private designOf(tile: number): Design {
    if (this.route.has(tile)) return ROUTE;
    return SHADES[Math.floor(SHADES.length * this.field.share(tile))];
  }

  private arrowAt(tile: number): string {
    const next = this.field.next(tile);
    if (next < 0) return ' ';
    const [from, to] = [positionOf(this.maze, tile), positionOf(this.maze, next)];
    return arrowFor(to.x - from.x, to.y - from.y);
  }

  private name(tile: number): string {
    return formatPosition(positionOf(this.maze, tile), this.rowFirst);
  }
}
