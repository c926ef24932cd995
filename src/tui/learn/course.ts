import { readMaze } from '../../formats/read/read';
import { endTiles, painted, toggled } from '../../game/lab/boards';
import { drawingOn } from '../../game/lab/editor';
import type { Question } from '../../game/lab/quiz';
import type { SourcedMaze } from '../../game/sourced-maze';
import { checkPosition } from '../../maze/checks';
import { tileAt, type Maze } from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import { finish } from '../../maze/work';
import { placeEnds } from '../../solve/ends';
import { outcomeOf } from '../../solve/outcome';
import { complete, settingsFrom } from '../../solve/solve';
import { searchOf } from '../../trace/traced-search';
import { QuestionPrompt, type AnswerFeedback } from '../lab/question-prompt';
import { Lab } from '../lab/lab';
import type { Host } from '../shell/screen';
import { LESSONS, type Lesson, type RunSearch, type Step, type LessonTask } from './lessons';
import { keepPlace, markDone, type Place } from './progress';

/** How many speeds above the lab's slowest, so that a lesson's search takes a few seconds. */
const SPEED_UP = 2;

export function boardOf({ board }: Lesson): Maze {
  return placeEnds(readMaze(board.join('\n'))).maze;
}

/** What the student can do in the course. The keys and the drawing are in lesson-screen. */
export class Course {
  place!: Place;
  /** A new one for each step. */
  lab!: Lab;
  /** What is still to be answered, or drawn. */
  asking: QuestionPrompt | undefined;
  task: LessonTask | undefined;
  /** Of the last answer, or of what has been drawn. */
  verdict: AnswerFeedback | undefined;
  /** The lesson's board before the student drew on it. */
  private given!: SourcedMaze;

  /** `onEnd` is called after the last step of the last lesson. */
  constructor(
    private readonly host: Host,
    place: Place,
    private readonly onEnd: () => void,
  ) {
    this.goTo(place);
  }

  get lesson(): Lesson {
    return LESSONS[this.place.lesson];
  }

  get step(): Step {
    return this.lesson.steps[this.place.step];
  }

  get isWaiting(): boolean {
    return !this.asking && !this.task;
  }

  get isLastStep(): boolean {
    return this.place.step === this.lesson.steps.length - 1;
  }

  get text(): string {
    const shownSteps = this.lesson.steps.slice(0, this.place.step + 1);
    const text = shownSteps.findLast((step) => step.text)?.text ?? '';
    return typeof text === 'string' ? text : text(this.runSearchOn(this.lab.sourcedMaze));
  }

  forward(): void {
    const { lesson, step } = this.place;
    const { playback } = this.lab;
    if (playback.playing) playback.seek(this.step.round);
    else if (!this.isLastStep) this.goTo({ lesson, step: step + 1 });
    else if (lesson + 1 < LESSONS.length) this.goTo({ lesson: lesson + 1, step: 0 });
    else this.onEnd();
  }

  back(): void {
    const { lesson, step } = this.place;
    const earlier = this.lesson.steps.findLastIndex(({ text }, i) => text && i < step);
    if (earlier >= 0) this.goTo({ lesson, step: earlier });
    else if (lesson > 0) this.goTo({ lesson: lesson - 1, step: 0 });
  }

  draw(tile: number): void {
    const { lab, task, given } = this;
    if (!task) return;
    lab.pen.jumpTo(tile);
    if (endTiles(given.maze).includes(tile) || (task.isSingle && isSolid(given.maze.tiles[tile]))) {
      this.verdict = { kind: 'wrong', text: 'Pick an empty tile.' };
      return;
    }
    const sourcedMaze = task.isSingle ? given : lab.sourcedMaze;
    lab.change(() =>
      lab.editor.edit(painted(sourcedMaze, [tile], toggled(sourcedMaze, tile, task.brush))),
    );
    const [isDone, text] = task.judge(this.runSearchOn(lab.sourcedMaze), this.runSearchOn(given));
    this.verdict = { kind: isDone ? 'right' : 'wrong', text };
    if (isDone) this.task = undefined;
  }

  showExample(): void {
    const { lab, task, given } = this;
    if (!task) return;
    lab.change(() => lab.editor.edit(given));
    this.draw(this.tileNamed(task.example));
    this.verdict &&= { ...this.verdict, kind: 'shown' };
  }

  /** Stops a search that is running, once it is at the step's round. */
  update(active: boolean): void {
    const { playback, experiment } = this.lab;
    if (experiment.round >= this.step.round) playback.playing = false;
    playback.update(active);
  }

  private goTo(place: Place, verdict?: AnswerFeedback): void {
    const { host } = this;
    const last = this.lab as Lab | undefined;
    const isLaterStep = place.lesson === this.place?.lesson && place.step > this.place.step;
    this.place = place;
    const { lesson, step } = this;
    const isDrawnOn = lesson.steps.slice(0, place.step).some(({ task }) => task);
    if (!isDrawnOn) this.given = { maze: boardOf(lesson), source: {} };
    const drawing = drawingOn(isDrawnOn && last ? last.sourcedMaze : this.given);
    const settings = settingsFrom(step.rules ?? lesson.rules);
    last?.playback.update(false);
    const lab = (this.lab = new Lab(host, drawing, settings, {
      fills: false,
      onChange(): void {},
    }));

    const runs = !step.ask && !step.task;
    const from = isLaterStep && last && !step.rules ? last.experiment.round : 0;
    finish(lab.experiment.seek(runs ? from : step.round));
    lab.playback.shift(SPEED_UP);
    lab.playback.playing = runs && !lab.experiment.done;
    this.verdict = verdict;
    this.task = step.task;
    this.asking = step.ask && this.ask(...step.ask);

    const { settings: stored } = host.store;
    if (this.isLastStep) markDone(stored, place.lesson);
    const next = { lesson: (place.lesson + 1) % LESSONS.length, step: 0 };
    keepPlace(stored, this.isLastStep ? next : place);
  }

  private ask(kind: Question['kind'], position?: string): QuestionPrompt {
    const question = (position ? { kind, tile: this.tileNamed(position) } : { kind }) as Question;
    return new QuestionPrompt(this.lab, question, (verdict) => {
      const { lesson, step } = this.place;
      const next = this.lesson.steps[step + 1];
      if (!next.text) return this.goTo({ lesson, step: step + 1 }, verdict);
      this.asking = undefined;
      this.verdict = verdict;
      keepPlace(this.host.store.settings, { lesson, step: step + 1 });
      // Show the tile being taken, unless that round would give the next answer away.
      const round = this.step.round + 1;
      if (kind !== 'next' || (next.ask && next.round === round)) return;
      finish(this.lab.experiment.seek(round));
      this.lab.pen.jumpTo(this.lab.viewOf(0).focus);
    });
  }

  private tileNamed(position: string): number {
    return tileAt(this.given.maze, checkPosition('tile', position));
  }

  private runSearchOn({ maze }: SourcedMaze): RunSearch {
    return (rules) => {
      const settings = { ...this.lab.settings, ...rules };
      const search = finish(complete(searchOf({ maze, settings })));
      const { cost, better } = finish(outcomeOf(settings.solver, search));
      return { rounds: search.round, cost, best: better?.cost ?? cost };
    };
  }
}
