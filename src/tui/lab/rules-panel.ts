// The lab's key r: every rule that a textbook may differ in. The board behind follows each change.
import type { LabSettings } from '../../game/lab/editor';
import { checkNumber } from '../../maze/checks';
import { nextOf } from '../../maze/tables';
import { HEURISTIC_NAMES } from '../../solve/heuristics';
import { parseNeighbours, DIRECTION_NAMES, directionsOf } from '../../solve/neighbours';
import { DX, DY } from '../../maze/steps';
import { arrowFor } from '../draw/board';
import { checkStepCosts, STOP_RULES, TIE_ORDERS } from '../../solve/rules';
import { SOLVER_NAMES, SOLVERS } from '../../solve/solvers';
import type { StepCosts } from '../../solve/units';
import type { Frame } from '../draw/frame';
import { truncated } from '../draw/text';
import { drawNotice } from '../shell/chrome';
import { bind, type Command, type Controls } from '../shell/commands';
import { prompt } from '../shell/dialogs';
import { Form, FORM_COMMANDS, type FormRow } from '../shell/form';
import type { Screen } from '../shell/screen';
import type { Mouse } from '../terminal/terminal';
import type { Lab } from './lab';
import { saveRules } from './saved-rules';

const WIDTH = 38;
const STEP_COSTS = ['1', '1,1.4', '10,14', '1,1'];
const WEIGHTS = [1, 1.5, 2, 5, 0];
const NEIGHBOUR_ORDERS = [
  'left,right,up,down',
  'up,down,left,right',
  'up,right,down,left',
  'right,down,left,up',
  'right,left,down,up',
];
const MOVES = ['straight', 'diagonal too', 'corners too'];

function costsText([straight, diagonal]: StepCosts): string {
  return `${straight} and ${diagonal ?? (straight === 1 ? '√2' : `${straight}√2`)}`;
}

function rowsFor(lab: Lab): FormRow[] {
  const { settings, host } = lab;
  const { solver, diagonal, cutCorners, stepCosts, weight, neighbours, rowFirst } = settings;
  const cycle = <Name extends 'solver' | 'heuristic' | 'ties' | 'stop'>(
    name: Name,
    options: readonly LabSettings[Name][],
  ): Pick<FormRow, 'value' | 'change'> => ({
    value: settings[name],
    change: (by) => lab.configure({ [name]: nextOf(options, settings[name], by) }),
  });
  const promptFor =
    (
      title: string,
      suggestion: string,
      read: (text: string) => object,
      hint = 'Use a point for decimals.',
    ) =>
    (): void =>
      prompt(host, { title, hint, suggestion }, (text) => lab.configure(read(text)));
  const directions = directionsOf(settings);
  const moves = MOVES[diagonal ? 1 + Number(cutCorners) : 0];
  return [
    {
      label: 'Solver',
      about: 'What decides which open tile is next.',
      ...cycle('solver', SOLVER_NAMES),
      value: SOLVERS[solver].label,
    },
    {
      label: 'Steps',
      value: moves,
      about: 'Four directions, eight, or eight that may also cut the corner of a wall.',
      change(by): void {
        const index = MOVES.indexOf(nextOf(MOVES, moves, by));
        lab.allowDiagonals(index > 0, index === 2);
      },
    },
    {
      label: 'Step costs',
      value: costsText(stepCosts),
      about: 'Of a straight and of a diagonal step. Enter types any two.',
      change: (by) =>
        lab.configure({ stepCosts: checkStepCosts(nextOf(STEP_COSTS, stepCosts.join(), by)) }),
      choose: promptFor('Straight,diagonal', stepCosts.join(), (text) => ({
        stepCosts: checkStepCosts(text),
      })),
    },
    {
      label: 'Guess, H',
      about: 'How the cost still to go is guessed.',
      ...cycle('heuristic', HEURISTIC_NAMES),
    },
    {
      label: 'Weight',
      value: String(weight),
      about: 'F = G + weight × H. Enter types any number.',
      change: (by) => lab.configure({ weight: nextOf(WEIGHTS, weight, by) }),
      choose: promptFor('Weight', String(weight), (text) => ({
        weight: checkNumber('weight', text, 0, 1000),
      })),
    },
    {
      label: 'Ties',
      about: 'Which of the tiles with equal F goes first.',
      ...cycle('ties', TIE_ORDERS),
    },
    {
      label: 'Neighbours',
      value: directions.map((way) => arrowFor(DX[way], DY[way])).join(' '),
      about: 'The order in which they are met, which decides ties. Enter types any.',
      change: (by) =>
        lab.configure({
          neighbours: parseNeighbours(nextOf(NEIGHBOUR_ORDERS, neighbours.join(), by)),
        }),
      choose: promptFor(
        'Neighbours',
        directions.map((way) => DIRECTION_NAMES[way]).join(),
        (text) => ({ neighbours: parseNeighbours(text) }),
        'Four or all eight, in order. Compass points will do, as in n,e,s,w.',
      ),
    },
    {
      label: 'Stop when',
      about: 'When the goal is taken from the open list, or as soon as it is added.',
      ...cycle('stop', STOP_RULES),
      value: `goal is ${settings.stop}`,
    },
    {
      label: 'Positions',
      value: rowFirst ? 'row,column' : 'x,y',
      about: 'Which number of a position is written first.',
      change: () => lab.configure({ rowFirst: !rowFirst }),
    },
  ];
}

const CLOSE: Command<RulesPanel> = {
  keys: ['escape', 'r', 'q'],
  label: 'Esc',
  help: 'close',
  button: 'Close',
  run: (panel) => panel.lab.host.close(panel),
};

export class RulesPanel implements Screen {
  readonly isOverlay = true;
  readonly form = new Form();
  readonly controls: Controls = bind<RulesPanel>(this, [...FORM_COMMANDS, CLOSE]);

  private saved: LabSettings;

  constructor(readonly lab: Lab) {
    this.saved = lab.settings;
  }

  update(): void {
    const { settings, host } = this.lab;
    if (settings !== this.saved) saveRules(host.store.settings, (this.saved = settings));
    this.form.update(rowsFor(this.lab));
  }

  mouse(mouse: Mouse): void {
    this.form.scroll(mouse);
  }

  draw(frame: Frame): void {
    const { theme } = frame;
    const { width, height } = frame.box;
    const box = { x: width - WIDTH, y: 2, width: WIDTH, height: this.form.rows.length + 2 };
    frame.fill(box, 'background');
    frame.canvas(box).outline(box, theme.attributes('accent', 'background'));
    frame.text({ x: box.x + 2, y: box.y, width: 7, height: 1 }, [theme.badge('accent', ' Rules ')]);
    this.form.draw(frame, { x: box.x + 1, y: box.y + 1, width: WIDTH - 2, height: box.height - 2 });
    drawNotice(frame, [truncated(this.form.selected?.about ?? '', width - 1)], 'text');
    const row = { x: 0, y: height - 1, width, height: 1 };
    frame.fill(row, 'bar');
    frame.buttons(row, this.controls.buttons());
  }
}
