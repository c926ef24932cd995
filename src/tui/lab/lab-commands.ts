import { nextOf } from '../../maze/tables';
import { MUD, WALL } from '../../maze/terrain';
import { defaultHeuristic, HEURISTIC_NAMES } from '../../solve/heuristics';
import { TIE_ORDERS } from '../../solve/search';
import { SOLVER_NAMES, SOLVERS } from '../../solve/solvers';
import {
  directionOf,
  MOVE_KEYS,
  MOVE_LABEL,
  SHIFTED_ARROWS,
  type Command,
} from '../shell/commands';
import type { LabMode } from './lab-mode';

const searching =
  (text: string) =>
  (lab: LabMode): string | undefined =>
    lab.carving ? undefined : text;

export const LAB_COMMANDS: Command<LabMode>[] = [
  {
    keys: ['space'],
    help: 'run or pause',
    button: (lab) => (lab.player.playing ? 'Pause' : 'Run'),
    run: (lab) => lab.wind().toggle(),
  },
  { keys: [','], help: 'one round back', button: 'Back', run: (lab) => lab.wind().step(-1) },
  { keys: ['.'], help: 'one round forward', button: 'Step', run: (lab) => lab.wind().step(1) },
  {
    keys: ['home', '<'],
    label: '<',
    help: 'first round (Home)',
    run: (lab) => lab.wind().seek(0),
  },
  {
    keys: ['end', '>'],
    label: '>',
    help: 'last round (End)',
    button: 'End',
    run: (lab) => lab.wind().seek(Infinity),
  },
  {
    keys: ['+', '=', '-', '_'],
    label: '+ -',
    help: 'faster, slower',
    run: (lab, key) => lab.player.shift('+='.includes(key) ? 1 : -1),
  },
  {
    keys: ['z'],
    help: 'zoom in or out',
    button: searching('Zoom'),
    run: (lab) => lab.view.toggleZoom('numbers'),
  },
  { keys: ['m'], help: 'overview map', run: (lab) => lab.view.toggleZoom('map') },
  {
    keys: ['c'],
    help: 'compare side by side',
    button: searching('Compare'),
    lit: (lab) => lab.rival !== undefined,
    run: (lab) => lab.toggleRace(),
  },
  {
    keys: ['b'],
    help: 'watch it being built',
    button: 'Build',
    lit: (lab) => lab.carving !== undefined,
    run: (lab) => lab.toggleCarving(),
  },
  { keys: ['n'], help: 'new maze', button: 'New', run: (lab) => lab.newMaze() },
  {
    keys: ['g'],
    help: 'next generator',
    button: (lab) => lab.carving && 'Generator',
    run: (lab) => lab.nextGenerator(),
  },
  { keys: ['e'], help: 'random start and goal', run: (lab) => lab.randomEnds() },
];

/** These have their buttons in a row of their own, above the board. */
export const SETTING_COMMANDS: Command<LabMode>[] = [
  {
    keys: ['1'],
    help: 'next solver',
    button: ({ settings, rival }) => (rival ? settings.solver : SOLVERS[settings.solver].label),
    run: (lab) => lab.configure({ solver: nextOf(SOLVER_NAMES, lab.settings.solver) }),
  },
  {
    keys: ['2'],
    help: 'next heuristic',
    button: ({ settings }) => settings.heuristic,
    run: (lab) => lab.configure({ heuristic: nextOf(HEURISTIC_NAMES, lab.settings.heuristic) }),
  },
  {
    keys: ['3'],
    help: 'diagonal steps',
    button: ({ settings }) => (settings.diagonal ? 'diagonals' : 'no diagonals'),
    run(lab): void {
      const { diagonal, heuristic } = lab.settings;
      // As on the command line, the heuristic follows suit unless the user has picked another.
      lab.configure({
        diagonal: !diagonal,
        heuristic:
          heuristic === defaultHeuristic(diagonal) ? defaultHeuristic(!diagonal) : heuristic,
      });
    },
  },
  {
    keys: ['4'],
    help: 'tie order',
    button: ({ settings }) => `ties ${settings.ties}`,
    run: (lab) => lab.configure({ ties: nextOf(TIE_ORDERS, lab.settings.ties) }),
  },
  {
    keys: ['5'],
    help: 'next rival in a race',
    button: ({ rival }) => rival && `vs ${rival}`,
    run: (lab) => lab.nextRival(),
  },
];

export const EDIT_COMMANDS: Command<LabMode>[] = [
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'cursor (wasd, hjkl)',
    run: (lab, key) => lab.pen.move(directionOf(key)),
  },
  {
    keys: ['x', '#', 'enter'],
    help: 'wall (or drag)',
    run: (lab) => lab.pen.toggle(WALL),
  },
  { keys: ['v', '~'], help: 'mud (or right-drag)', run: (lab) => lab.pen.toggle(MUD) },
  {
    keys: SHIFTED_ARROWS,
    label: 'Shift+arrow',
    help: 'carry this tile along',
    run: (lab, key) => lab.pen.smear(directionOf(key)),
  },
  {
    keys: ['[', ']'],
    label: '[ ]',
    help: 'start, goal (or drag)',
    run: (lab, key) => lab.pen.placeEnd(key === '[' ? 'start' : 'goal'),
  },
  { keys: ['0'], help: 'blank board of any size', run: (lab) => lab.askForBlankBoard() },
  { keys: ['u', 'backspace'], help: 'undo an edit, n, g or e', run: (lab) => lab.undo() },
];
