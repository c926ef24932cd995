import {
  directionOf,
  MOVE_KEYS,
  MOVE_LABEL,
  SHIFTED_ARROWS,
  type Command,
} from '../shell/commands';
import { VIEW_COMMANDS } from '../shell/play-view';
import type { WalkMode } from './walk-mode';

export const WALK_COMMANDS: Command<WalkMode>[] = [
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'move (also wasd, hjkl)',
    button: 'move',
    run: (walk, key) => walk.move(directionOf(key), walk.alwaysRuns),
  },
  {
    keys: SHIFTED_ARROWS,
    label: 'Shift+arrow',
    help: 'run to the next junction',
    run: (walk, key) => walk.move(directionOf(key), true),
  },
  { keys: ['r'], help: 'make every move a run', run: (walk) => walk.toggleRunning() },
  {
    keys: ['space'],
    help: "stars on A*'s best path",
    button: 'A* search',
    lit: (walk) => walk.guide.stars,
    run: (walk) => walk.toggleStars(),
  },
  { keys: ['i'], help: 'hint: the next few steps', run: (walk) => walk.hint() },
  { keys: ['p'], help: 'autopilot', run: (walk) => walk.engageAutopilot() },
  { keys: ['n'], help: 'new maze', button: 'New maze', run: (walk) => walk.newMaze() },
  { keys: ['g'], help: 'next generator', button: 'Generator', run: (walk) => walk.nextGenerator() },
  {
    keys: ['e'],
    help: 'random start and goal',
    button: 'Random ends',
    run: (walk) => walk.randomEnds(),
  },
  {
    keys: ['u', 'backspace'],
    help: 'undo a move, n, g or e',
    button: 'Undo',
    run: (walk) => walk.undo(),
  },
  ...VIEW_COMMANDS,
];
