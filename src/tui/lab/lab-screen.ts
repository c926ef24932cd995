import type { Drawing, LabSettings } from '../../game/lab/editor';
import { QUIZ_VALUES } from '../../game/lab/quiz';
import type { SourcedMaze } from '../../game/sourced-maze';
import { GENERATORS } from '../../generate/generators';
import { SOLVERS } from '../../solve/solvers';
import { markedCost, formulaText } from '../../trace/words';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { truncated } from '../draw/text';
import type { Theme } from '../draw/theme';
import { sourceStats, type MazeScreen } from '../play/maze-screen';
import { spoiledMazes } from '../play/spoiled-mazes';
import { drawChrome, type Message, type Stat } from '../shell/chrome';
import { bind, buttonsFor, type Command, type Controls } from '../shell/commands';
import type { Host, View } from '../shell/screen';
import type { Key, Mouse } from '../terminal/terminal';
import { QUESTION_COMMANDS, verdictText, type QuestionPrompt } from './question-prompt';
import { saveFromLab } from './export';
import { Lab, STORY_ROWS } from './lab';
import { EDIT_COMMANDS, LAB_COMMANDS, SETTING_COMMANDS } from './lab-commands';
import { inspection } from './lab-text';
import * as view from './lab-view';
import { Quiz } from './quiz';

export const QUIZ_KEY = { keys: ['i'], help: 'quiz: it asks you' };

const QUIZ_COMMAND: Command<LabScreen> = {
  ...QUIZ_KEY,
  button: ({ quiz, lab }) => (quiz ? 'End quiz' : lab.rival ? undefined : 'Quiz'),
  run: (screen) => screen.toggleQuiz(),
};

const QUIZ_COMMANDS: Command<LabScreen>[] = [
  ...QUESTION_COMMANDS,
  {
    keys: ['z'],
    help: 'zoom in or out',
    button: 'Zoom',
    run: ({ lab }) => lab.viewport.toggleZoom('numbers'),
  },
  QUIZ_COMMAND,
];

/** Whether Tab brought a maze, or came with none. Either way the user has not picked the board. */
export type Arrival = 'brought' | 'empty-handed';

interface Options {
  /** New mazes are sized for the terminal. */
  fills?: boolean;
  arrival?: Arrival;
}

export class LabScreen implements MazeScreen {
  readonly mode = 'lab';
  readonly minSize = { width: 56, height: 16 };
  readonly lab: Lab;
  quiz: Quiz | undefined;
  private readonly labControls: Controls;
  private readonly quizControls = bind<LabScreen>(this, QUIZ_COMMANDS, {
    legend: () => view.LAB_LEGEND,
  });
  private body!: Box;
  /** The classic board, where Tab came with no maze. */
  private standIn: SourcedMaze | undefined;
  /** The board that was here on arrival by Tab, which the user did not pick. */
  private brought: SourcedMaze | undefined;
  /** Each drawing as it was before its first edit. A search on the edited maze spoils that one too. */
  private readonly originals = new WeakMap<Drawing, SourcedMaze>();
  /** The board that was last reported as spoiled. */
  private revealed: SourcedMaze | undefined;
  /** The board as it was last written whole to a file. */
  private written: SourcedMaze | undefined;

  constructor(
    private readonly host: Host,
    drawing: Drawing,
    settings: LabSettings,
    { fills = true, arrival }: Options = {},
  ) {
    const onChange = (changed: Drawing): void => host.store.saves.changed(changed);
    this.lab = new Lab(host, drawing, settings, { fills, onChange });
    const quiz = { ...QUIZ_KEY, run: (): void => this.toggleQuiz() };
    this.labControls = bind(this.lab, LAB_COMMANDS, {
      others: [...SETTING_COMMANDS, quiz, ...EDIT_COMMANDS],
      legend: () => view.LAB_LEGEND,
    });
    if (arrival === 'brought') this.warnAboutHelp(drawing.sourcedMaze);
    if (arrival === 'empty-handed') this.standIn = this.brought = drawing.sourcedMaze;
  }

  get controls(): Controls {
    return this.quiz ? this.quizControls : this.labControls;
  }

  get asking(): QuestionPrompt | undefined {
    return this.quiz?.asking;
  }

  get sourcedMaze(): SourcedMaze {
    return this.lab.sourcedMaze;
  }

  get isPlaceholder(): boolean {
    return this.sourcedMaze === this.standIn;
  }

  get isPlayersChoice(): boolean {
    return this.sourcedMaze !== this.brought;
  }

  receive(sourcedMaze: SourcedMaze): void {
    this.quiz = undefined;
    this.lab.replaceWith(sourcedMaze);
    this.warnAboutHelp(sourcedMaze);
  }

  saveAs(): void {
    const { sourcedMaze } = this;
    saveFromLab(this.lab, () => (this.written = sourcedMaze));
  }

  toggleQuiz(): void {
    const { lab, quiz, host } = this;
    if (quiz) return this.endQuiz(quiz);
    const [{ timeline, solver }] = lab.experiment.runners;
    if (lab.rival || lab.carving)
      return host.say(`The quiz is about one search. Press ${lab.carving ? 'b' : 'c'} first.`);
    if (!timeline || !QUIZ_VALUES[solver])
      return host.say('The quiz is about A*, Dijkstra or greedy search. Press 1 for one of them.');
    lab.viewport.resetZoom();
    this.quiz = new Quiz(lab, timeline);
  }

  key(key: Key): boolean {
    // The release of a drag may have gone to a dialog.
    this.lab.editor.endStroke();
    return this.asking?.key(key) ?? false;
  }

  mouse(mouse: Mouse): void {
    const { lab, asking } = this;
    if (asking) asking.mouse(mouse);
    else if (mouse.action.startsWith('wheel'))
      lab.followSearch().step(mouse.action === 'wheel-up' ? -1 : 1);
    else if (!lab.carving) lab.pen.mouse(mouse);
  }

  update({ active, area, theme }: View): void {
    const { lab, host, sourcedMaze, quiz } = this;
    const { drawing } = lab.editor;
    lab.playback.update(active);
    if (active) host.store.saves.shown(drawing);
    const original = this.originals.get(drawing) ?? sourcedMaze;
    this.originals.set(drawing, original);
    if ((lab.experiment.round > 0 || lab.showsField) && this.revealed !== sourcedMaze) {
      spoiledMazes(host).add(original);
      spoiledMazes(host).add((this.revealed = sourcedMaze));
    }
    // While a search winds to another round, the view stays as it was.
    if (host.isBusy) return;
    if (quiz && !quiz.asking) this.endQuiz(quiz);
    this.body = view.bodyOf(lab, area, theme);
    view.layOutLab(lab, this.body, theme, { question: this.asking?.question });
  }

  draw(frame: Frame): void {
    const { lab, body, asking } = this;
    const area = drawChrome(frame, {
      title: 'Lab',
      status: this.status(),
      message: this.message(),
      buttons: this.controls.buttons(),
    });
    view.drawBoards(frame, lab);
    if (lab.carving) return;
    const top = { ...area, x: 1, width: area.width - 1, height: 1 };
    if (asking) frame.text(top, [frame.theme.ink('dim', truncated(this.rulesLine(), top.width))]);
    else {
      const buttons = [...buttonsFor(SETTING_COMMANDS, lab), ...buttonsFor([QUIZ_COMMAND], this)];
      frame.buttons(top, buttons, 'background');
    }
    if (lab.rival) return view.drawScores(frame, area, lab);
    const [{ field }] = lab.viewport.panes;
    if (field) {
      const side = view.sideOf(body, lab);
      frame.text(side, field.sidePanel(frame.theme, side));
    } else {
      const pick = asking && ((tile: number): void => asking.pick(tile));
      view.drawClosedList(frame, view.drawOpenList(frame, body, lab, pick), lab);
    }
    const story = { x: 1, y: body.y + body.height, width: area.width - 2, height: STORY_ROWS };
    view.drawStory(frame, story, this.story(frame.theme));
  }

  private endQuiz({ asked, right }: Quiz): void {
    this.quiz = undefined;
    this.lab.followSearch();
    const score = `${right} of ${asked} right at the first try`;
    if (asked > 0) this.host.say(`Quiz over: ${score}. Press i for another.`, 'good');
    else if (this.lab.experiment.done) this.host.say('This search is too short for a quiz.');
  }

  /** What a student must know to work out the numbers. */
  private rulesLine(): string {
    const { settings, sourcedMaze, viewport } = this.lab;
    const { name, timeline } = viewport.panes[0].search;
    const { solver, diagonal, stepCosts, heuristic } = settings;
    const [straight, diagonalCost = markedCost(straight * Math.SQRT2)] = stepCosts;
    return [
      SOLVERS[solver].label,
      formulaText({ maze: sourcedMaze.maze, settings }),
      ...(solver === 'dijkstra' || !timeline
        ? []
        : [`H is ${heuristic} to ${name(timeline.problem.goal)}`]),
      diagonal ? `steps cost ${straight} and ${diagonalCost}` : `a step costs ${straight}`,
      ...(diagonal && settings.cutCorners ? ['cuts corners'] : []),
    ].join(' · ');
  }

  private story(theme: Theme): [string[], string[]] {
    const { asking, quiz, lab } = this;
    if (!asking) return view.storyOf(lab, theme);
    const verdict = asking.verdict ?? quiz?.verdict;
    const text = verdict ? verdictText(verdict, theme) : theme.ink('dim', view.TILE_KEY);
    return [[text], [asking.line(theme)]];
  }

  private warnAboutHelp(brought: SourcedMaze): void {
    this.brought = brought;
    const { host } = this;
    if (spoiledMazes(host).wouldCostStreak(brought))
      host.say('A search here is help, and then today will not count for your streak.', 'warning');
    else host.say('A search here counts as help in any game on this maze.', 'dim');
  }

  private status(): Stat[] {
    const { carving, experiment, playback, sourcedMaze, editor } = this.lab;
    const { quiz } = this;
    const { maze, source } = sourcedMaze;
    const origin = sourceStats(source);
    return [
      ['Round', (carving ?? experiment).round],
      quiz ? ['Score', `${quiz.right} of ${quiz.asked}`, 'good'] : ['Speed', `${playback.speed}/s`],
      ...(origin.length > 0 ? origin : [['Board', `${maze.width}×${maze.height}`] as Stat]),
      ...(editor.drawing.edits > 0 && sourcedMaze !== this.written
        ? [['', 'edited', 'accent'] as Stat]
        : []),
    ];
  }

  private message(): Message {
    const { carving, viewport, pen } = this.lab;
    if (carving) return { text: GENERATORS[carving.recipe.generator].about, tone: 'text' };
    const [{ search, field }] = viewport.panes;
    const text = field?.cursorLine() ?? inspection(search, pen.cursor);
    if (this.asking) return { text: this.quiz?.asked ? text : this.asking.hint, tone: 'dim' };
    return {
      text: text.length > 52 ? text : `${text.padEnd(55)}x wall · v mud · o save`,
      tone: 'dim',
    };
  }
}
