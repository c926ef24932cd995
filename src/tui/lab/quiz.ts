import { questionsAfter, type Question } from '../../game/lab/quiz';
import type { SearchTimeline } from '../../game/lab/timeline';
import type { Work } from '../../maze/work';
import { QuestionPrompt, type AnswerFeedback } from './question-prompt';
import type { Lab } from './lab';

/** Asks about each round of the lab's search until that ends, and keeps the score. */
export class Quiz {
  /** Missing once the search has ended. */
  asking: QuestionPrompt | undefined;
  /** How the question before this one ended. */
  verdict: AnswerFeedback | undefined;
  asked = 0;
  /** How many were right at the first try. */
  right = 0;
  private waiting: Question[] = [];

  constructor(
    private readonly lab: Lab,
    private readonly timeline: SearchTimeline,
  ) {
    lab.followSearch().playing = false;
    this.advance(timeline.done ? 0 : timeline.round);
  }

  /** Runs to the first round from this one that has something to ask about. */
  private *findQuestions(from: number): Work<Question[]> {
    const { timeline } = this;
    for (let round = from; ; round++) {
      yield* timeline.seek(round);
      const questions = questionsAfter(timeline);
      if (questions.length > 0 || timeline.done) return questions;
    }
  }

  private advance(round: number): void {
    this.asking = undefined;
    this.lab.host.work('Searching', this.findQuestions(round), (questions) => {
      this.waiting = questions;
      this.ask();
    });
  }

  private ask(): void {
    const question = this.waiting.shift();
    if (!question) return;
    this.asking = new QuestionPrompt(this.lab, question, (verdict, isFirstTry) => {
      this.verdict = verdict;
      this.asked++;
      this.right += Number(isFirstTry);
      if (this.waiting.length > 0) this.ask();
      else this.advance(this.timeline.round + 1);
    });
  }
}
