import { build, recipeFrom } from '../../generate/generate';
import { findRoute } from '../../game/route';
import { moveAlong } from '../../game/long-moves';
import { heroOf, startWalk, walkMove, type Walk } from '../../game/walk';
import { finish } from '../../maze/work';
import { nextOf } from '../../maze/tables';
import { markAt, type Scene } from '../draw/board';
import { THEME_NAMES, type ThemeName } from '../draw/palettes';
import type { Theme } from '../draw/theme';
import { drawThumbnail } from '../draw/thumbnail';
import { FormScreen, switchRow, type FormPage } from '../shell/form';
import type { Mode } from '../mode';
import type { Host } from '../shell/screen';
import { walkScene } from '../walk/walk-scene';

const THEMES: Record<ThemeName, string> = {
  classic: 'Purple walls on black.',
  light: 'Purple walls on white.',
  colorblind: 'Grey walls, and blue against orange and yellow.',
  ascii: 'Plain ASCII, for any terminal and any font.',
};

/** A walk half done, with stars on the rest of the way, to judge a theme by. */
function sampleWalk(): (theme: Theme) => Scene {
  const maze = finish(
    build(recipeFrom({ width: 9, height: 8, seed: 'fern', generator: 'kruskal', mud: 8 })),
  );
  const walk: Walk = startWalk({ maze, source: {} });
  const route = finish(findRoute(maze, heroOf(walk)))?.tiles.toReversed() ?? [];
  walkMove(walk, moveAlong(maze, route.slice(0, route.length >> 1)));
  const ahead = new Set(route.slice(route.length >> 1));
  return (theme) => {
    const scene = walkScene(walk, theme);
    return {
      ...scene,
      lookOfTile: (tile) =>
        ahead.has(tile) ? markAt(theme.looks.star, maze, tile) : scene.lookOfTile(tile),
    };
  };
}

function settingsPage(host: Host): FormPage {
  const sample = sampleWalk();
  return {
    title: 'Settings',
    rows: () => [
      {
        label: 'Theme',
        value: host.theme.name,
        about: THEMES[host.theme.name],
        change: (by) => host.setTheme(nextOf(THEME_NAMES, host.theme.name, by)),
      },
      switchRow(
        host.store.settings,
        'effects',
        'Effects',
        'Sparks, the spreading search and the moving title. The rules stay the same.',
        true,
      ),
    ],
    drawPicture: (frame, box) => drawThumbnail(frame, box, sample(frame.theme)),
  };
}

export const SETTINGS: Mode = {
  about: () => 'The theme, and effects on or off.',
  page: (host) => new FormScreen(settingsPage(host)),
};
