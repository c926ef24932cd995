// Lays out and draws the lab: one search with its lists and story, two in a race, or a maze being carved.
import type { Grid } from '../../maze/maze';
import { drawBoard, outlineIfOpen, type Scene } from '../draw/board';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { drawOverview, hasDots } from '../draw/overview';
import { wrapped } from '../draw/text';
import type { Look, Theme } from '../draw/theme';
import { fitsAsTiles } from '../draw/thumbnail';
import { INVERSE } from '../draw/tiles';
import { buttonsFor } from '../shell/commands';
import type { View } from '../shell/screen';
import { STORY_ROWS, type Lab } from './lab';
import { SETTING_COMMANDS } from './lab-commands';
import { carvingScene, SearchView } from './lab-scene';
import { lists, listsWidth, scoreboard } from './lab-text';
import { narrate } from './narrate';
import { drawNumbers, numbersFit } from './numbers';
import type { Zoom } from './viewport';

const TILE_KEY = 'On a tile: F top left, G bottom left, H bottom right, an arrow to its parent.';

export function layOutLab(lab: Lab, { area, theme }: View): void {
  const { puzzle, experiment, transport, carving, settings } = lab;
  const { maze } = puzzle;
  const body = { ...area, y: area.y + 1, height: area.height - 1 - STORY_ROWS };
  const half = (body.width - 2) >> 1;
  const hasFractions =
    settings.diagonal || settings.heuristic === 'octile' || settings.heuristic === 'euclidean';
  const areas = carving
    ? [area]
    : experiment.runners.length > 1
      ? [0, half + 2].map((x) => ({ ...body, x, width: half }))
      : [{ ...body, width: body.width - listsWidth(maze, hasFractions) - 2 }];
  const panes = areas.map((box, i) => {
    const { replay } = experiment.runners[i];
    // The winner of a race has shown its path since it finished.
    const search = new SearchView(
      maze,
      replay,
      replay?.round === experiment.round ? transport.traced : 1,
    );
    return {
      area: box,
      search,
      focus: carving ? carvingScene(carving, maze, theme).focus : search.focus,
    };
  });
  const far = carving || areas.length > 1 ? wholeZoom(theme, maze, areas[0]) : 'tiles';
  const suited = !carving && numbersFit(maze, areas[0]) ? 'numbers' : far;
  lab.viewport.update(
    panes,
    suited,
    theme,
    lab.pen.cursor,
    transport.playing ? lab.host.now() : undefined,
  );
}

/** The closest zoom short of numbers that shows all of a maze, where the map is legible. */
function wholeZoom(theme: Theme, grid: Grid, box: Box): Zoom {
  return fitsAsTiles(grid, box) || !hasDots(theme) ? 'tiles' : 'map';
}

export function drawLab(frame: Frame, area: Box, lab: Lab): void {
  const { theme } = frame;
  const { viewport, carving, experiment, pen } = lab;
  for (const { area: box, search, placement } of viewport.panes) {
    const canvas = frame.canvas(box);
    if (viewport.zoom === 'numbers') {
      drawNumbers(canvas, search, theme, placement, pen.cursor);
      continue;
    }
    const scene = carving ? carvingScene(carving, search.maze, theme) : search.scene(theme);
    if (!carving && viewport.follows !== 'search')
      scene.pieces.push([pen.cursor, cursorOn(scene, pen.cursor, theme)]);
    if (viewport.zoom === 'map') drawOverview(canvas, scene, theme);
    else drawBoard(canvas, scene, placement);
    outlineIfOpen(canvas, theme, scene.grid, placement.box);
  }
  if (carving) return;
  frame.buttons(
    { ...area, x: 1, width: area.width - 1, height: 1 },
    buttonsFor(SETTING_COMMANDS, lab),
    'background',
  );
  if (experiment.runners.length === 1) return drawLesson(frame, area, lab);
  viewport.panes.forEach(({ area: box }, i) => {
    const lines = scoreboard(experiment.runners[i], theme).flatMap((line) =>
      wrapped(line, box.width - 1),
    );
    frame.text(
      { x: box.x + 1, y: box.y + box.height, width: box.width - 1, height: STORY_ROWS },
      lines,
    );
  });
}

/** The cursor is whatever it stands on, turned inside out. */
function cursorOn(scene: Scene, cursor: number, theme: Theme): Look {
  const under = scene.pieces.findLast(([tile]) => tile === cursor)?.[1] ?? scene.lookAt(cursor);
  if (under.text.trim() !== '' && under !== theme.looks.wall)
    return { ...under, attributes: under.attributes ^ (INVERSE << 18) };
  return {
    ...under,
    text: '[]',
    repeats: false,
    attributes: (theme.colour('cursor') << 9) | (under.attributes & 0x1ff),
  };
}

function drawLesson(frame: Frame, area: Box, { experiment, viewport }: Lab): void {
  const { theme } = frame;
  const [{ replay, warning }] = experiment.runners;
  const [{ area: board }] = viewport.panes;
  const side = area.width - board.width - 2;
  frame.text(
    { ...board, x: board.width + 1, width: side },
    lists(replay, theme, side, board.height),
  );

  const width = area.width - 2;
  const caution = warning ? wrapped(theme.ink('warning', warning), width) : [];
  const key =
    replay?.round === 0 && viewport.zoom === 'numbers' ? [theme.ink('dim', TILE_KEY)] : [];
  const story = replay
    ? [narrate(replay), ...key]
        .flatMap((text) => wrapped(text, width))
        .slice(0, STORY_ROWS - caution.length)
    : [];
  frame.text({ x: 1, y: board.y + board.height, width, height: STORY_ROWS }, [
    ...story,
    ...caution,
  ]);
}
