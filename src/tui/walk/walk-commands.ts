import { VIEW_COMMANDS } from '../play/view-commands';
import { openCampaign } from '../puzzle/open';
import {
  directionOf,
  MOVE_KEYS,
  MOVE_LABEL,
  SHIFTED_ARROWS,
  type Command,
} from '../shell/commands';
import type { Walking } from './walking';

const isSolved = (walking: Walking): boolean => walking.controller.isOver;
const isUnsolved = (walking: Walking): boolean => !isSolved(walking);

export const WALK_COMMANDS: Command<Walking>[] = [
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'move (wasd, hjkl, a click)',
    when: isUnsolved,
    button: 'move',
    run: (walking, key) => walking.move(directionOf(key), walking.alwaysRuns),
  },
  {
    keys: ['z'],
    help: 'the puzzles',
    button: (walking) => (isSolved(walking) ? undefined : 'Puzzles'),
    lit: () => true,
    run: ({ host }) => host.launch(openCampaign()),
  },
  {
    keys: SHIFTED_ARROWS,
    label: 'Shift+arrow',
    help: 'run to the next junction',
    when: isUnsolved,
    run: (walking, key) => walking.move(directionOf(key), true),
  },
  {
    keys: ['r'],
    help: 'make every move a run',
    when: isUnsolved,
    run: (walking) => walking.toggleRunning(),
  },
  {
    keys: ['space'],
    help: "A*'s best path (no record)",
    when: isUnsolved,
    button: 'A* search',
    lit: (walking) => walking.guide.stars,
    run: (walking) => walking.toggleStars(),
  },
  { keys: ['i'], help: 'a hint (no record)', when: isUnsolved, run: (walking) => walking.hint() },
  {
    keys: ['p'],
    help: 'autopilot (no record)',
    when: isUnsolved,
    run: (walking) => walking.engageAutopilot(),
  },
  {
    keys: ['enter'],
    help: 'after a win: the next maze',
    when: isSolved,
    button: ({ nextRung, walk }) =>
      !nextRung ? 'New maze' : walk.helped ? 'Try again' : 'Next rung',
    run: (walking) => walking.newMaze(),
  },
  {
    keys: ['r'],
    help: 'after a win: race your ghost',
    when: isSolved,
    button: ({ walk }) => (walk.helped ? 'Again' : walk.rival ? 'Rematch' : 'Race'),
    run: (walking) => walking.again(),
  },
  {
    keys: ['c'],
    help: 'after a win: share it',
    when: isSolved,
    button: 'Share',
    run: (walking) => walking.share(),
  },
  {
    keys: ['n'],
    help: 'new maze',
    button: (walking) => (isSolved(walking) ? undefined : 'New maze'),
    run: (walking) => walking.newMaze(),
  },
  {
    keys: ['g'],
    help: 'next generator',
    button: 'Generator',
    run: (walking) => walking.nextGenerator(),
  },
  {
    keys: ['e'],
    help: 'random start and goal',
    button: ({ host }) => (host.area.width < 100 ? 'Ends' : 'Random ends'),
    run: (walking) => walking.randomEnds(),
  },
  {
    keys: ['u', 'backspace'],
    help: 'undo a move, n, g or e',
    button: (walking) => (isSolved(walking) ? undefined : 'Undo'),
    run: (walking) => walking.undo(),
  },
  { keys: ['y'], help: 'redo', when: isUnsolved, run: (walking) => walking.redo() },
  {
    keys: ['C-r', 'home'],
    label: 'Ctrl-R',
    help: 'restart this maze (or Home)',
    run: (walking) => walking.restart(),
  },
  ...VIEW_COMMANDS,
];
