// Lays out and draws the lab: one search with its lists and story, two in a race, or a maze being carved.
import type { Runner } from '../../game/lab/experiment';
import type { Grid } from '../../maze/maze';
import { guaranteeText } from '../../trace/words';
import { drawBoard, outlineIfOpen, type Scene } from '../draw/board';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { drawOverview, canDrawHalfBlocks } from '../draw/overview';
import { wrapped, wrappedExceptAt } from '../draw/text';
import type { Look, Theme } from '../draw/theme';
import { fitsAsTiles } from '../draw/thumbnail';
import { DESIGNS, INVERSE } from '../draw/tiles';
import type { Legend } from '../shell/commands';
import { carvingScene } from './carving-scene';
import { STORY_ROWS, type Lab } from './lab';
import { closedList, visibleOpenTiles, listsWidth, openList, scoreboard } from './lab-text';
import { narrate } from './narrate';
import { FIELD_STORY, FieldView } from './field-view';
import { searchPainter } from './numbers';
import { drawRuledGrid, numbersFit } from './ruled-grid';
import type { DisplayOptions } from './search-view';
import type { Zoom } from './viewport';

export const LAB_LEGEND: Legend = [
  [DESIGNS.open, 'open'],
  [DESIGNS.closed, 'closed'],
  [DESIGNS.current, 'taken'],
  [DESIGNS.star, 'path'],
  [DESIGNS.best, 'the best'],
  [DESIGNS.mud, 'mud'],
];

export const TILE_KEY =
  'On a tile: F top left, G bottom left, H bottom right, an arrow to its parent.';

/** The part of the lab's area that its boards and lists take. */
export function bodyOf({ carving, experiment }: Lab, area: Box, theme: Theme): Box {
  if (carving) return area;
  const { runners } = experiment;
  const scores = runners.length > 1 ? runners : [];
  const rows = scores.map((runner) => scoreLines(runner, theme, area).length);
  return { ...area, y: area.y + 1, height: area.height - 1 - Math.max(STORY_ROWS, ...rows) };
}

function halfOf({ width }: Box): number {
  return (width - 2) >> 1;
}

function scoreLines(runner: Runner, theme: Theme, area: Box): string[] {
  return scoreboard(runner, theme).flatMap((line) => wrapped(line, halfOf(area) - 1));
}

/** Of the rows beside a board, those that the open list takes. */
function openRowsOf({ height }: Box): number {
  return 2 + Math.ceil((height - 3) * 0.66);
}

export function layOutLab(lab: Lab, body: Box, theme: Theme, display: DisplayOptions = {}): void {
  const { sourcedMaze, experiment, playback, carving, settings } = lab;
  const { maze } = sourcedMaze;
  const half = halfOf(body);
  const areas = carving
    ? [body]
    : experiment.runners.length > 1
      ? [0, half + 2].map((x) => ({ ...body, x, width: half }))
      : [{ ...body, width: body.width - listsWidth(maze, settings) - 2 }];
  const panes = areas.map((area, i) => {
    const search = lab.viewOf(i, display);
    return {
      area,
      search,
      field: lab.field && new FieldView(maze, lab.field, lab.pen.cursor, settings.rowFirst),
      focus: carving ? carvingScene(carving, maze, theme).focus : search.focus,
    };
  });
  const zoomedOut = carving || areas.length > 1 ? wholeZoom(theme, maze, areas[0]) : 'tiles';
  const needsNumbers = display.question ?? display.values;
  const defaultZoom =
    needsNumbers || (!carving && numbersFit(maze, areas[0])) ? 'numbers' : zoomedOut;
  const playingAt = playback.playing ? lab.host.now() : undefined;
  lab.viewport.update(panes, defaultZoom, theme, lab.pen.cursor, playingAt);
  lab.listed = visibleOpenTiles(panes[0].search, openRowsOf(body)).map(({ tile }) => tile);
}

/** The closest zoom short of numbers that shows all of a maze, where the map is legible. */
function wholeZoom(theme: Theme, grid: Grid, box: Box): Zoom {
  return fitsAsTiles(grid, box) || !canDrawHalfBlocks(theme) ? 'tiles' : 'map';
}

export function drawBoards(frame: Frame, lab: Lab, hasCursor: boolean = true): void {
  const { theme } = frame;
  const { viewport, carving, pen } = lab;
  for (const { area, search, field, placement } of viewport.panes) {
    const canvas = frame.canvas(area);
    if (viewport.zoom === 'numbers') {
      drawRuledGrid(
        canvas,
        field ?? searchPainter(search),
        theme,
        placement,
        hasCursor ? pen.cursor : undefined,
      );
      continue;
    }
    const scene = carving
      ? carvingScene(carving, search.maze, theme)
      : (field ?? search).scene(theme);
    if (hasCursor && !carving && viewport.follows !== 'search')
      scene.pieces.push([pen.cursor, cursorOn(scene, pen.cursor, theme)]);
    if (viewport.zoom === 'map') drawOverview(canvas, scene, theme);
    else drawBoard(canvas, scene, placement);
    outlineIfOpen(canvas, theme, scene.grid, placement.box);
  }
}

/** The cursor inverts the colours of what it stands on, or is drawn as brackets. */
function cursorOn(scene: Scene, cursor: number, theme: Theme): Look {
  const under = scene.pieces.findLast(([tile]) => tile === cursor)?.[1] ?? scene.lookOfTile(cursor);
  if (under.text.trim() !== '' && under !== theme.looks.wall)
    return { ...under, attributes: under.attributes ^ (INVERSE << 18) };
  return {
    ...under,
    text: '[]',
    repeats: false,
    attributes: (theme.colour('cursor') << 9) | (under.attributes & 0x1ff),
  };
}

export function drawScores(frame: Frame, area: Box, { viewport, experiment }: Lab): void {
  viewport.panes.forEach(({ area: box }, i) => {
    const lines = scoreLines(experiment.runners[i], frame.theme, area);
    const y = box.y + box.height;
    frame.text({ x: box.x + 1, y, width: box.width - 1, height: lines.length }, lines);
  });
}

/** The room to the right of the board. */
export function sideOf(body: Box, { viewport }: Lab): Box {
  const { area } = viewport.panes[0];
  const x = area.x + area.width + 1;
  return { ...body, x, width: body.x + body.width - x - 1 };
}

/** Draws the open list beside the board. Returns the room that is left below it. */
export function drawOpenList(
  frame: Frame,
  body: Box,
  lab: Lab,
  pick?: (tile: number) => void,
): Box {
  const [{ search }] = lab.viewport.panes;
  const side = { ...sideOf(body, lab), height: openRowsOf(body) };
  frame.text(side, openList(search, frame.theme, side.width, side.height, lab.pen.cursor));
  if (pick) {
    for (const [row, tile] of lab.listed.entries())
      frame.onClick({ ...side, y: side.y + 2 + row, height: 1 }, () => pick(tile));
  }
  return { ...side, y: side.y + side.height, height: body.height - side.height };
}

export function drawClosedList(frame: Frame, box: Box, { viewport }: Lab): void {
  frame.text(box, closedList(viewport.panes[0].search, frame.theme, box.width, box.height));
}

/** What the last round did, and then any warning about the path. */
export function storyOf({ experiment, viewport }: Lab, theme: Theme): [string[], string[]] {
  if (viewport.panes[0].field) {
    const tip =
      viewport.zoom === 'numbers' ? 'Move the cursor, or draw.' : 'z zooms in, to the costs.';
    const hint = `${tip} f goes back to the search.`;
    return [[FIELD_STORY], [theme.ink('dim', hint)]];
  }
  const [{ timeline, warning }] = experiment.runners;
  const warningText = (timeline?.result && guaranteeText(timeline.result)) ?? warning;
  const best = timeline?.result?.better ? ` ${theme.sample('best')}` : '';
  const caution = warningText ? [theme.ink('warning', warningText) + best] : [];
  if (!timeline) return [[], caution];
  const hint = viewport.zoom === 'numbers' ? TILE_KEY : 'z zooms in, to F, G and H on each tile.';
  const key = timeline.round === 0 ? [hint] : [];
  const story = narrate(timeline, viewport.panes[0].search.name);
  return [[story, ...key.map((line) => theme.ink('dim', line))], caution];
}

/** Wraps a text, but never between F, G or H and its number. */
export function storyLines(text: string, width: number): string[] {
  return wrappedExceptAt(/(?<=\b[FGH]) (?=[≈\d])/g, text, width);
}

/** If room is short, the first paragraphs are dropped to keep the last. */
export function drawStory(frame: Frame, box: Box, [first, last]: [string[], string[]]): void {
  const [story, ending] = [first, last].map((texts) =>
    texts.flatMap((text) => storyLines(text, box.width)),
  );
  frame.text(box, [...story.slice(0, Math.max(0, box.height - ending.length)), ...ending]);
}
