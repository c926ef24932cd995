// A search on the ruled grid: F, G, H and an arrow to its parent on each reached tile.
import { VALUES } from '../../game/lab/quiz';
import { goalTiles, positionOf, tileAt, type Grid } from '../../maze/maze';
import { costAt } from '../../maze/terrain';
import type { Reached } from '../../solve/search';
import { arrowFor } from '../draw/board';
import type { Box, Canvas } from '../draw/canvas';
import type { Colour, Role } from '../draw/palettes';
import type { Theme } from '../draw/theme';
import { BOLD, DESIGNS, INVERSE, type Design } from '../draw/tiles';
import { drawGround, type TilePainter } from './ruled-grid';
import type { SearchView, TileState } from './search-view';

const STATES: Record<TileState, { mark: string; ink: Role; fill: Role }> = {
  star: { mark: '★', ink: 'onBright', fill: 'path' },
  best: { mark: '☆', ink: 'onTile', fill: 'best' },
  current: { mark: '◆', ink: 'onBright', fill: 'current' },
  open: { mark: '○', ink: 'onTile', fill: 'open' },
  openBack: { mark: '◇', ink: 'onTile', fill: 'openBack' },
  closed: { mark: '·', ink: 'onTile', fill: 'closed' },
  closedBack: { mark: '·', ink: 'onTile', fill: 'closedBack' },
};

const UNREACHED: (typeof STATES)[TileState] = { mark: ' ', ink: 'text', fill: 'floor' };

/** How the start or a goal is marked: by `word` until the search reaches it, and then by `mark`. */
interface End {
  word: string;
  mark: string;
  colours: [ink: Colour, fill: Colour];
}

function endsOf({ display: { cast } }: SearchView, theme: Theme): Record<'start' | 'goal', End> {
  const played = (design: Design): End => {
    const mark = theme.look(design).text.trim();
    return { word: mark, mark, colours: [design.ink, design.fill ?? 'floor'] };
  };
  if (cast) return { start: played(cast.start), goal: played(cast.goal) };
  return {
    start: { word: 'start', mark: 'S', colours: ['onBright', 'start'] },
    // Among the numbers, a G for the goal would be mistaken for the cost G.
    goal: { word: 'goal', mark: theme.looks.goal.text[0], colours: ['onDeep', 'goal'] },
  };
}

function arrowToParent(grid: Grid, { tile, parent }: Reached): string {
  if (parent < 0) return ' ';
  const [from, to] = [positionOf(grid, tile), positionOf(grid, parent)];
  return arrowFor(to.x - from.x, to.y - from.y);
}

export function searchPainter(search: SearchView): TilePainter {
  const { maze } = search;
  const goals = goalTiles(maze);
  return {
    maze,
    widthNeeded: (tile) => widthNeeded(search, tile),
    showsRounded(tile): boolean {
      const reached = search.reached(tile);
      return !!reached && VALUES.some((value) => search.isRounded(reached, value));
    },
    drawTile(canvas, theme, box, tile): void {
      const end =
        tile === tileAt(maze, maze.start) ? 'start' : goals.includes(tile) ? 'goal' : undefined;
      drawTile(canvas, theme, box, search, tile, end && endsOf(search, theme)[end]);
    },
  };
}

function widthNeeded(search: SearchView, tile: number): number {
  const reached = search.reached(tile);
  if (!reached) return 0;
  const [g, h, f] = VALUES.map((value) => search.text(reached, value).length);
  return Math.max(f + 5, g + h + 2);
}

function drawTile(
  canvas: Canvas,
  theme: Theme,
  box: Box,
  search: SearchView,
  tile: number,
  end: End | undefined,
): void {
  const { maze } = search;
  const reached = search.reached(tile);
  const state = search.stateOf(tile, reached);
  const cost = costAt(maze, tile);
  const costly = search.display.cast?.costly ?? DESIGNS.mud;
  const [right, bottom] = [box.x + box.width, box.y + box.height - 1];
  const middleY = box.y + ((box.height - 1) >> 1);
  const centre = (text: string): number => box.x + ((box.width - text.length) >> 1);
  if (!state && !end) return drawGround(canvas, theme, box, maze, tile, costly);

  const { mark, ink, fill } = state ? STATES[state] : UNREACHED;
  const colours = end?.colours ?? [ink, fill];
  const style = state === 'current' && !theme.hasColour ? INVERSE : 0;
  const plain = theme.attributes(...colours, style);
  const strong = theme.attributes(...colours, style | BOLD);
  const [g, h, f] = VALUES.map((value) => (reached ? search.text(reached, value) : ''));
  canvas.fill(box, plain);
  if (cost > 1) {
    // The ground shows between G and H, and its cost beside F where that fits.
    const [ripple] = theme.look(costly).text;
    const label = `${ripple}${cost}`;
    canvas.put(box.x, bottom, ripple.repeat(box.width), plain);
    if (!end && f.length + label.length + 3 <= box.width)
      canvas.put(Math.max(box.x + f.length + 1, centre(label)), box.y, label, plain);
  }
  const markInk = state === 'star' && !end ? theme.attributes('pathMark', fill, BOLD) : plain;
  canvas.put(right - 2, box.y, mark, markInk);
  if (end) {
    const text = reached ? end.mark : end.word;
    const x =
      box.height > 2 || !reached
        ? centre(text)
        : Math.max(box.x + f.length + 1, right - 3 - text.length);
    canvas.put(x, middleY, text, strong);
  }
  if (!reached) return;
  const [arrowX, arrowY] = box.height > 2 && !end ? [centre('→'), middleY] : [right - 1, box.y];
  canvas.put(arrowX, arrowY, arrowToParent(maze, reached), strong);
  const asked = theme.attributes('background', 'accent', theme.hasColour ? BOLD : INVERSE);
  canvas.put(box.x, box.y, f, f === '?' ? asked : strong);
  canvas.put(box.x, bottom, g, g === '?' ? asked : plain);
  canvas.put(right - h.length, bottom, h, h === '?' ? asked : plain);
}
