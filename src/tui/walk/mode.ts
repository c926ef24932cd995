import type { Walk } from '../../game/walk';
import { FormScreen } from '../shell/form';
import type { Mode } from '../mode';
import { openWalk, resumeWalk } from './open';
import { WalkPage } from './walk-page';
import { walkScene } from './walk-scene';

export const WALK: Mode<Walk> = {
  about: () => 'Find your way through any maze, climb the ladder, or race a ghost.',
  page: (host) => new FormScreen(new WalkPage(host)),
  enter: (sourcedMaze) => openWalk({ sourcedMaze }),
  resume: resumeWalk,
  picture: walkScene,
};
