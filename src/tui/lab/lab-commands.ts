import { MUD_BRUSH, WALL_BRUSH } from '../../game/lab/boards';
import { nextOf } from '../../maze/tables';
import { HEURISTIC_NAMES } from '../../solve/heuristics';
import { DEFAULT_NEIGHBOURS } from '../../solve/neighbours';
import { TIE_ORDERS } from '../../solve/rules';
import { SOLVER_NAMES, SOLVERS, type SolverName } from '../../solve/solvers';
import {
  directionOf,
  MOVE_KEYS,
  MOVE_LABEL,
  SHIFTED_ARROWS,
  type Command,
} from '../shell/commands';
import type { Lab } from './lab';
import { RulesPanel } from './rules-panel';

const searching =
  (text: string) =>
  (lab: Lab): string | undefined =>
    lab.carving ? undefined : text;

/** False while the lab shows a maze being carved, when nothing can be edited. */
const isSearching = (lab: Lab): boolean => !lab.carving;

export const LAB_COMMANDS: Command<Lab>[] = [
  {
    keys: ['space'],
    help: 'run or pause',
    button: (lab) => (lab.playback.playing ? 'Pause' : 'Run'),
    run: (lab) => lab.followSearch().toggle(),
  },
  {
    keys: [','],
    help: 'one round back',
    button: 'Back',
    run: (lab) => lab.followSearch().step(-1),
  },
  {
    keys: ['.'],
    help: 'one round forward',
    button: 'Step',
    run: (lab) => lab.followSearch().step(1),
  },
  {
    keys: ['home', '<'],
    label: '<',
    help: 'first round (Home)',
    run: (lab) => lab.followSearch().seek(0),
  },
  {
    keys: ['end', '>'],
    label: '>',
    help: 'last round (End)',
    run: (lab) => lab.followSearch().seek(Infinity),
  },
  {
    keys: ['+', '=', '-', '_'],
    label: '+ -',
    help: 'faster, slower',
    run: (lab, key) => lab.playback.shift('+='.includes(key) ? 1 : -1),
  },
  {
    keys: ['z'],
    help: 'zoom in or out',
    when: isSearching,
    button: 'Zoom',
    run: (lab) => lab.viewport.toggleZoom('numbers'),
  },
  { keys: ['m'], help: 'overview map', run: (lab) => lab.viewport.toggleZoom('map') },
  {
    keys: ['c'],
    help: 'compare side by side',
    button: searching('Compare'),
    lit: (lab) => lab.rival !== undefined,
    run: (lab) => lab.toggleRace(),
  },
  {
    keys: ['f'],
    help: 'field: all ways to the goal',
    button: (lab) => (lab.carving || lab.rival ? undefined : 'Field'),
    lit: (lab) => lab.showsField,
    run: (lab) => lab.toggleField(),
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

function shortName(solver: SolverName): string {
  const { label } = SOLVERS[solver];
  return label.length > 8 ? solver : label;
}

/** These have their buttons in a row of their own, above the board. */
export const SETTING_COMMANDS: Command<Lab>[] = [
  {
    keys: ['1'],
    help: 'next solver',
    button: ({ settings, rival }) =>
      rival ? shortName(settings.solver) : SOLVERS[settings.solver].label,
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
    button: ({ settings }) =>
      !settings.diagonal ? 'no diagonals' : settings.cutCorners ? 'cuts corners' : 'diagonals',
    run: (lab) => lab.allowDiagonals(!lab.settings.diagonal),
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
    button: ({ rival }) => rival && `vs ${shortName(rival)}`,
    run: (lab) => lab.nextRival(),
  },
  {
    keys: ['r'],
    help: "your textbook's rules",
    when: isSearching,
    button: 'Rules',
    // It lights up for the rules that have no button of their own.
    lit: ({ settings: { cutCorners, stepCosts, weight, neighbours, stop, rowFirst } }) =>
      cutCorners ||
      stepCosts.join() !== '1' ||
      weight !== 1 ||
      neighbours.join() !== DEFAULT_NEIGHBOURS.join() ||
      stop !== 'taken' ||
      !!rowFirst,
    run: (lab) => lab.host.open(new RulesPanel(lab)),
  },
];

export const EDIT_COMMANDS: Command<Lab>[] = [
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'cursor (wasd, hjkl)',
    when: isSearching,
    run: (lab, key) => lab.pen.move(directionOf(key)),
  },
  {
    keys: ['x', '#', 'enter'],
    help: 'wall (or drag)',
    when: isSearching,
    run: (lab) => lab.pen.toggle(WALL_BRUSH),
  },
  {
    keys: ['v', '~'],
    help: 'mud: 5 (or right-drag)',
    when: isSearching,
    run: (lab) => lab.pen.toggle(MUD_BRUSH),
  },
  { keys: ['p'], help: 'paint any cost', when: isSearching, run: (lab) => lab.askForCost() },
  {
    keys: SHIFTED_ARROWS,
    label: 'Shift+arrow',
    help: 'carry this tile along',
    when: isSearching,
    run: (lab, key) => lab.pen.extendTile(directionOf(key)),
  },
  {
    keys: ['[', ']'],
    label: '[ ]',
    help: 'start, goal (or drag)',
    when: isSearching,
    run: (lab, key) => lab.pen.placeEnd(key === '[' ? 'start' : 'goal'),
  },
  { keys: ['0'], help: 'blank board of any size', run: (lab) => lab.askForBlankBoard() },
  { keys: ['u', 'backspace'], help: 'undo an edit, n, g or e', run: (lab) => lab.undo() },
];
