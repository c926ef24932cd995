import { VIEW_COMMANDS } from '../play/view-commands';
import { openCampaign } from '../puzzle/open';
import {
  directionOf,
  MOVE_KEYS,
  MOVE_LABEL,
  SHIFTED_ARROWS,
  type Command,
} from '../shell/commands';
import type { WalkController } from './walk-controller';

const isSolved = (walkController: WalkController): boolean => walkController.controller.isOver;
const isUnsolved = (walkController: WalkController): boolean => !isSolved(walkController);

export const WALK_COMMANDS: Command<WalkController>[] = [
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'move (wasd, hjkl, a click)',
    when: isUnsolved,
    button: 'move',
    run: (walkController, key) => walkController.move(directionOf(key), walkController.alwaysRuns),
  },
  {
    keys: ['z'],
    help: 'the puzzles',
    button: (walkController) => (isSolved(walkController) ? undefined : 'Puzzles'),
    lit: () => true,
    run: ({ host }) => host.launch(openCampaign()),
  },
  {
    keys: SHIFTED_ARROWS,
    label: 'Shift+arrow',
    help: 'run to the next junction',
    when: isUnsolved,
    run: (walkController, key) => walkController.move(directionOf(key), true),
  },
  {
    keys: ['r'],
    help: 'make every move a run',
    when: isUnsolved,
    run: (walkController) => walkController.toggleRunning(),
  },
  {
    keys: ['space'],
    help: "A*'s best path (no record)",
    when: isUnsolved,
    button: 'A* search',
    lit: (walkController) => walkController.guide.stars,
    run: (walkController) => walkController.toggleStars(),
  },
  {
    keys: ['i'],
    help: 'a hint (no record)',
    when: isUnsolved,
    run: (walkController) => walkController.hint(),
  },
  {
    keys: ['p'],
    help: 'autopilot (no record)',
    when: isUnsolved,
    run: (walkController) => walkController.engageAutopilot(),
  },
  {
    keys: ['enter'],
    help: 'after a win: the next maze',
    when: isSolved,
    button: ({ nextRung, walk }) =>
      !nextRung ? 'New maze' : walk.helped ? 'Try again' : 'Next rung',
    run: (walkController) => walkController.newMaze(),
  },
  {
    keys: ['r'],
    help: 'after a win: race your ghost',
    when: isSolved,
    button: ({ walk }) => (walk.helped ? 'Again' : walk.rival ? 'Rematch' : 'Race'),
    run: (walkController) => walkController.again(),
  },
  {
    keys: ['c'],
    help: 'after a win: share it',
    when: isSolved,
    button: 'Share',
    run: (walkController) => walkController.share(),
  },
  {
    keys: ['n'],
    help: 'new maze',
    button: (walkController) => (isSolved(walkController) ? undefined : 'New maze'),
    run: (walkController) => walkController.newMaze(),
  },
  {
    keys: ['g'],
    help: 'next generator',
    button: 'Generator',
    run: (walkController) => walkController.nextGenerator(),
  },
  {
    keys: ['e'],
    help: 'random start and goal',
    button: ({ host }) => (host.area.width < 100 ? 'Ends' : 'Random ends'),
    run: (walkController) => walkController.randomEnds(),
  },
  {
    keys: ['u', 'backspace'],
    help: 'undo a move, n, g or e',
    button: (walkController) => (isSolved(walkController) ? undefined : 'Undo'),
    run: (walkController) => walkController.undo(),
  },
  { keys: ['y'], help: 'redo', when: isUnsolved, run: (walkController) => walkController.redo() },
  {
    keys: ['C-r', 'home'],
    label: 'Ctrl-R',
    help: 'restart this maze (or Home)',
    run: (walkController) => walkController.restart(),
  },
  ...VIEW_COMMANDS,
];
