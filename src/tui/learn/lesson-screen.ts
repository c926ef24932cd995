import { QUIZ_VALUES, type CostName } from '../../game/lab/quiz';
import { LOOKS, MONSTER_LOOKS } from '../level/looks';
import { enterChase } from '../chase/open';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import type { Theme } from '../draw/theme';
import { DESIGNS } from '../draw/tiles';
import { QUESTION_COMMANDS, verdictText } from '../lab/question-prompt';
import { drawBoards, drawOpenList, LAB_LEGEND, layOutLab, storyLines } from '../lab/lab-view';
import { drawChrome, type Stat } from '../shell/chrome';
import {
  bind,
  directionOf,
  MOVE_KEYS,
  MOVE_LABEL,
  type Command,
  type Controls,
} from '../shell/commands';
import { pageBox } from '../shell/form';
import {
  immediateScreen,
  type Host,
  type ScreenFactory,
  type Screen,
  type View,
} from '../shell/screen';
import type { Key, Mouse } from '../terminal/terminal';
import { Course } from './course';
import { LESSONS } from './lessons';
import { placeLeft, type Place } from './progress';

const TEXT_ROWS = 5;
/** The height of the screen's area at 80×24. */
const FULL_HEIGHT = 21;
const TEXT_WIDTH = 100;
const CHASE_LOOKS = {
  start: MONSTER_LOOKS.hunter.design,
  goal: DESIGNS.hero,
  costly: LOOKS.shutDoor,
};

const isDrawing = ({ task }: Course): boolean => task !== undefined;

function forwardLabel({ lab, isLastStep, place }: Course): string {
  if (lab.playback.playing) return 'Skip ahead';
  if (!isLastStep) return 'Go on';
  return place.lesson + 1 < LESSONS.length ? 'Next lesson' : 'Play the chase';
}

const DRAWING_COMMANDS: Command<Course>[] = [
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'cursor (wasd, hjkl)',
    when: isDrawing,
    button: 'cursor',
    run: ({ lab }, key) => lab.pen.move(directionOf(key)),
  },
  {
    keys: ['enter', 'x'],
    help: 'draw or erase (or click)',
    when: isDrawing,
    button: 'Draw',
    run: (course) => course.draw(course.lab.pen.cursor),
  },
  {
    keys: ['space'],
    help: 'show an answer',
    when: isDrawing,
    button: 'Show me',
    run: (course) => course.showExample(),
  },
];

export const LESSON_COMMANDS: Command<Course>[] = [
  {
    keys: ['enter', 'space', 'right', '.'],
    help: 'in the course: go on',
    when: ({ isWaiting }) => isWaiting,
    button: forwardLabel,
    lit: ({ lab }) => !lab.playback.playing,
    run: (course) => course.forward(),
  },
  {
    keys: [',', 'pageup'],
    help: 'in the course: go back',
    button: ({ place }) => (place.lesson + place.step > 0 ? 'Back' : undefined),
    run: (course) => course.back(),
  },
];

/** Without a place, the course goes on from where it was left. */
export function openCourse(place?: Place): ScreenFactory {
  return immediateScreen((host) => new LessonScreen(host, place ?? placeLeft(host.store.settings)));
}

class LessonScreen implements Screen {
  readonly minSize = { width: 60, height: 20 };
  readonly course: Course;
  readonly controls: Controls;
  private layout!: { body: Box; text: Box; lines: string[] };

  constructor(host: Host, place: Place) {
    this.course = new Course(host, place, () => host.launch(enterChase(undefined)));
    const commands = [...QUESTION_COMMANDS, ...DRAWING_COMMANDS, ...LESSON_COMMANDS];
    this.controls = bind<Course>(this.course, commands, { legend: () => LAB_LEGEND });
  }

  key(key: Key): boolean {
    return this.course.asking?.key(key) ?? false;
  }

  mouse(mouse: Mouse): void {
    const { course } = this;
    const tile = course.lab.tilePressed(mouse);
    if (tile === undefined) return;
    if (course.asking) course.asking.pick(tile);
    else course.draw(tile);
  }

  update({ area, theme, active }: View): void {
    const { course } = this;
    course.update(active);
    const page = pageBox(area);
    const width = Math.min(TEXT_WIDTH, page.width - 2);
    const lines = this.lines(theme, width);
    // A terminal that is a row or two short gives up the blank lines under the text first.
    const height = Math.max(TEXT_ROWS - Math.max(0, FULL_HEIGHT - area.height), lines.length);
    const body = { ...page, height: page.height - height };
    const text = { ...centred(page, width, height), y: body.y + body.height };
    this.layout = { body, text, lines };
    layOutLab(course.lab, body, theme, {
      values: this.values,
      question: course.asking?.question,
      cast: course.lesson.isChase ? CHASE_LOOKS : undefined,
    });
  }

  draw(frame: Frame): void {
    const { course } = this;
    const { lab, asking, task, place } = course;
    const { body, text, lines } = this.layout;
    const hint =
      asking?.hint ?? (task && 'Click a tile, or move the cursor to it and press Enter.');
    const { maze } = lab.sourcedMaze;
    const isWhole = [0, maze.tiles.length - 1].every((tile) => lab.viewport.shows(maze, tile));
    drawChrome(frame, {
      title: `Learn ${place.lesson + 1}/${LESSONS.length}`,
      status: this.status(),
      message: isWhole
        ? { text: hint ?? this.doneMessage(), tone: hint ? 'dim' : 'good' }
        : { text: 'Part of the board is out of sight. It all fits in 80×24.', tone: 'warning' },
      buttons: this.controls.buttons(),
    });
    drawBoards(frame, lab, !course.isWaiting || course.verdict !== undefined);
    const rest = drawOpenList(frame, body, lab, asking && ((tile): void => asking.pick(tile)));
    drawLegend(frame, rest, this.values);
    frame.text(text, lines);
  }

  /** Each solver shows only the numbers that it works with, so they come in one at a time. */
  private get values(): readonly CostName[] {
    return QUIZ_VALUES[this.course.lab.settings.solver] ?? [];
  }

  private status(): Stat[] {
    const { lesson, place, lab } = this.course;
    const dots = lesson.steps.map((_, step) => (step <= place.step ? '●' : '○')).join('');
    return [
      ['', lesson.title],
      ['', dots, 'accent'],
      ['Round', lab.experiment.round],
    ];
  }

  private doneMessage(): string {
    const { isLastStep, place, lab } = this.course;
    if (!isLastStep || lab.playback.playing) return '';
    const next = LESSONS[place.lesson + 1];
    return next
      ? `✓ Lesson ${place.lesson + 1} is done. Next: ${next.title}.`
      : '✓ That was the last lesson.';
  }

  private lines(theme: Theme, width: number): string[] {
    const { asking, task, verdict, text } = this.course;
    const lastVerdict = asking?.verdict ?? verdict;
    const [lessonLines, verdictLines, questionLines] = [
      text,
      lastVerdict && verdictText(lastVerdict, theme),
      asking?.line(theme) ?? (task && theme.strong('accent', task.prompt)),
    ].map((part) => (part ? storyLines(part, width) : []));
    // After a wrong answer the lesson's text is still of use, if there is room for it.
    const fits = lessonLines.length + verdictLines.length + questionLines.length <= TEXT_ROWS;
    const showsLesson = !lastVerdict || (lastVerdict.kind === 'wrong' && fits);
    return [...(showsLesson ? lessonLines : []), ...verdictLines, ...questionLines];
  }
}

/** Where the numbers stand on a tile, and what its marks mean. */
function drawLegend(frame: Frame, box: Box, values: readonly CostName[]): void {
  const { theme } = frame;
  const [g, h, f] = (['g', 'h', 'f'] as const).map((value) =>
    values.includes(value) ? value.toUpperCase() : ' ',
  );
  const meaning = (look: 'open' | 'closed' | 'current' | 'star', text: string): string =>
    `${theme.sample(look)} ${theme.ink('dim', text.padEnd(6))}`;
  frame.text(box, [
    `        ${theme.ink('dim', 'to parent')}`,
    '',
    '',
    meaning('open', 'open') + meaning('closed', 'closed'),
    meaning('current', 'taken') + meaning('star', 'path'),
  ]);
  const canvas = frame.canvas(box);
  const attributes = theme.attributes('onTile', 'open');
  canvas.put(box.x, box.y, `${f}    ○←`, attributes);
  canvas.put(box.x, box.y + 1, `${g}     ${h}`, attributes);
}
