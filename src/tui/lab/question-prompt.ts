// One question on the screen, for the lab's quiz and the course alike.
import { answerTo, isRight, type Question } from '../../game/lab/quiz';
import type { Theme } from '../draw/theme';
import { directionOf, MOVE_KEYS, MOVE_LABEL, type Command } from '../shell/commands';
import type { Key, Mouse } from '../terminal/terminal';
import type { Lab } from './lab';
import { explanation, questionText, type QuizContext } from './quiz-words';

const MAX_DIGITS = 12;

export interface AnswerFeedback {
  kind: 'right' | 'wrong' | 'shown';
  text: string;
}

export function verdictText({ kind, text }: AnswerFeedback, theme: Theme): string {
  if (kind === 'wrong') return theme.ink('warning', text);
  return kind === 'right' ? `${theme.strong('good', '✓ Right.')} ${text}` : text;
}

export class QuestionPrompt {
  /** Why the last answer was wrong, if it was. */
  verdict: AnswerFeedback | undefined;
  private typed = '';
  private readonly context: QuizContext;

  /** `onEnd` is told whether the answer was right at the first try. */
  constructor(
    readonly lab: Lab,
    readonly question: Question,
    private readonly onEnd: (verdict: AnswerFeedback, isFirstTry: boolean) => void,
  ) {
    const view = lab.viewOf(0);
    if (!view.timeline) throw new Error('A question needs a search.');
    this.context = { timeline: view.timeline, name: view.name };
    lab.pen.jumpTo('tile' in question ? question.tile : view.focus);
  }

  get wantsNumber(): boolean {
    return 'tile' in this.question;
  }

  /** The question, with the answer so far. */
  line(theme: Theme): string {
    const question = theme.strong('accent', questionText(this.question, this.context));
    return this.wantsNumber
      ? `${question} ${theme.strong('text', this.typed)}${theme.badge('accent', ' ')}`
      : question;
  }

  get hint(): string {
    return this.wantsNumber
      ? 'Type the number, then press Enter.'
      : 'Click the tile, or move the cursor to it and press Enter.';
  }

  /** Takes the keys that type a number. */
  key(key: Key): boolean {
    const { typed } = this;
    // An input method for Chinese or Japanese types 。 for the point key.
    const name = key.name.replace('。', '.');
    if (!this.wantsNumber) return false;
    if (name === 'backspace') this.typed = typed.slice(0, -1);
    else if (/^\d$/.test(name)) this.typed = (typed + name).slice(0, MAX_DIGITS);
    else if (name === '.' || (name === ',' && typed))
      this.typed = typed.includes('.') ? typed : `${typed || 0}.`;
    else return false;
    return true;
  }

  mouse(mouse: Mouse): void {
    const tile = this.lab.tilePressed(mouse);
    if (tile !== undefined) this.pick(tile);
  }

  /** Answers with a tile. If the question wants a number, it only moves the cursor there. */
  pick(tile: number): void {
    this.lab.pen.jumpTo(tile);
    if (!this.wantsNumber) this.submit();
  }

  submit(): void {
    const { question, context, typed, lab } = this;
    if (this.wantsNumber && typed === '') return lab.host.say(this.hint, 'accent');
    const answer = this.wantsNumber ? Number(typed) : lab.pen.cursor;
    const right = isRight(question, context.timeline, answer);
    const text = explanation(question, context, answer, right);
    this.typed = '';
    if (right) this.onEnd({ kind: 'right', text }, !this.verdict);
    else this.verdict = { kind: 'wrong', text };
  }

  giveUp(): void {
    const { question, context } = this;
    const answer = answerTo(question, context.timeline);
    if (!this.wantsNumber) this.lab.pen.jumpTo(answer);
    this.onEnd({ kind: 'shown', text: explanation(question, context, answer, true) }, false);
  }

  /** On a large board, the open tiles may lie far apart. */
  jumpToNextOpen(): void {
    const { pen, listed } = this.lab;
    const next = listed.find((tile) => tile > pen.cursor) ?? listed[0];
    if (next !== undefined) pen.jumpTo(next);
  }
}

const isAsking = ({ asking }: { asking?: QuestionPrompt }): boolean => asking !== undefined;

export const QUESTION_COMMANDS: Command<{ asking?: QuestionPrompt }>[] = [
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'cursor (wasd, hjkl)',
    when: isAsking,
    button: ({ asking }) => (asking?.wantsNumber ? undefined : 'cursor'),
    run: ({ asking }, key) => asking?.lab.pen.move(directionOf(key)),
  },
  {
    keys: ['n'],
    help: 'to the next open tile',
    when: ({ asking }) => asking?.wantsNumber === false && asking.question.kind !== 'step',
    button: 'Next open',
    run: ({ asking }) => asking?.jumpToNextOpen(),
  },
  {
    keys: ['enter'],
    help: 'answer (or click a tile)',
    when: isAsking,
    button: 'Answer',
    run: ({ asking }) => asking?.submit(),
  },
  {
    keys: ['space'],
    help: 'show the answer',
    when: isAsking,
    button: 'Show me',
    run: ({ asking }) => asking?.giveUp(),
  },
];
