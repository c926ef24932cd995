import type { Chase } from '../../game/chase/chase';
import type { Scene } from '../draw/board';
import { Fog } from '../draw/fog';
import { FormScreen } from '../shell/form';
import type { Mode } from '../mode';
import { ChasePage } from './chase-page';
import { levelScene } from '../level/scene';
import { sceneryOf } from './scenery';
import { enterChase, resumeChase } from './open';

export const CHASE: Mode<Chase> = {
  about: () => 'Five worlds of monsters that hunt you by A*. Make them replan.',
  page: (host) => new FormScreen(new ChasePage(host)),
  enter: enterChase,
  hasOwnLevels: true,
  resume: resumeChase,
  picture(chase, theme): Scene {
    const { board, level, state } = chase;
    const scenery = sceneryOf(level.number);
    const fog = new Fog(chase, board.paths.gridOf(state), state.hero, false);
    return levelScene(
      board,
      { state, events: [] },
      { theme: theme.tinted(scenery.tint), scenery, plans: false, fog },
    );
  },
};
