// Plays a room: moves, undo and hints, and the saving of them.
import { directionOfStep, STEPS, type Action } from '../../game/engine/actions';
import { Board } from '../../game/engine/board';
import { Adviser } from '../../game/puzzles/adviser';
import { Attempt, type RoomResult } from '../../game/puzzles/attempt';
import { describeIdea } from '../../game/puzzles/idea';
import type { Room } from '../../game/puzzles/room';
import { onScreen } from '../../maze/escape';
import type { Work } from '../../maze/work';
import { saveAttempt, savedAttempt, saveWin } from '../../storage/puzzle-progress';
import { BURST_MS, burstsOfTurn, type Burst } from '../level/bursts';
import { Effect } from '../shell/effect';
import type { Host } from '../shell/screen';
import { moveWords, refusal, goBackOffer } from './words';

export interface PlayOptions {
  room: Room;
  /** The key of its progress in puzzles.json. Without it, nothing is saved. */
  saveAs?: string;
  onSolved?(result: RoomResult): void;
}

export class PuzzleController {
  readonly board: Board;
  readonly bursts: Effect<Burst[]>;
  attempt: Attempt;
  /** Undefined until the solver has finished. */
  par: number | 'lost' | 'undecided' | undefined;
  /** After a catch, or a hint in a lost game: the last turn from which a win is known, or -1. */
  lastWinnable: number | undefined;
  /** The room's idea, once a hint has told it. */
  idea: string | undefined;
  /** The move that a hint has just named. */
  advice: Action | undefined;
  /** How many hints the player has had since the last move. */
  private hintStep = 0;
  private readonly adviser: Adviser;

  constructor(
    private readonly host: Host,
    private readonly options: PlayOptions,
  ) {
    const { room, saveAs } = options;
    this.board = new Board(room.level);
    this.adviser = new Adviser(this.board);
    this.attempt = new Attempt(this.board, saveAs ? savedAttempt(host.store, saveAs) : undefined);
    this.bursts = new Effect(host, BURST_MS);
  }

  get result(): RoomResult {
    const { attempt, par } = this;
    return {
      ...attempt.counts,
      turns: attempt.state.turn,
      par: typeof par === 'number' ? par : undefined,
    };
  }

  /** Finds the par, and after a catch the last turn from which a win is known. */
  *analyse(): Work<void> {
    const verdict = yield* this.adviser.verdict(this.attempt.start);
    this.par = verdict.outcome === 'won' ? verdict.actions.length : verdict.outcome;
    const { state, history, isCaught } = this.attempt;
    if (!isCaught) return;
    // Each search of a room that is too large would take its whole budget.
    const turn = verdict.outcome === 'won' ? yield* this.adviser.lastWinnable(history) : -1;
    if (state === this.attempt.state) this.lastWinnable = turn;
  }

  play(action: Action): void {
    const { attempt, board, advice } = this;
    if (attempt.isSolved || attempt.isCaught) return;
    if (attempt.play(action)) {
      this.afterTurn();
      // A player who follows the hints gets the next move at once.
      if (action === advice) this.hintStep = 2;
      return;
    }
    const { state } = attempt;
    const reason = refusal(
      board,
      state,
      action,
      state.hero + board.offsets[directionOfStep(action)],
    );
    if (reason) this.host.say(reason);
  }

  /** Takes one step toward a tile, or waits if the hero is on it. */
  stepToward(tile: number): void {
    const { board } = this;
    const { state } = this.attempt;
    const stepTo = (next: number): Action | undefined =>
      STEPS[board.offsets.indexOf(next - state.hero)];
    const action =
      tile === state.hero
        ? 'wait'
        : (stepTo(tile) ?? stepTo(board.paths.between(state.hero, tile, state).tiles[1]));
    if (action) this.play(action);
  }

  undo(): void {
    if (this.attempt.undo()) this.afterChange();
    else this.host.say('There is nothing to undo.');
  }

  redo(): void {
    if (this.attempt.redo()) this.afterTurn();
    else this.host.say('There is nothing to redo.');
  }

  restart(): void {
    // After a win it is a new attempt, in which earlier hints no longer count.
    if (this.attempt.isSolved) [this.attempt, this.idea] = [new Attempt(this.board), undefined];
    else if (this.attempt.restart()) this.host.say('Back at the start. u takes that back.');
    this.afterChange();
  }

  goBack(): void {
    const { attempt, lastWinnable = -1 } = this;
    if (lastWinnable < 0) return this.undo();
    attempt.undo(attempt.state.turn - lastWinnable);
    this.afterChange();
    this.host.say('You can still win from here.', 'good');
  }

  hint(): void {
    this.attempt.counts.hints++;
    this.save();
    this.host.work('Thinking', this.nextHint(), (text) => this.host.say(text, 'accent'));
  }

  /** First whether the room can still be won, then its idea, then the next move. */
  private *nextHint(): Work<string> {
    const { adviser, attempt } = this;
    const step = this.hintStep++;
    if (step === 1) {
      const { hint, level } = this.options.room;
      const whole = yield* adviser.verdict(attempt.start);
      const idea = hint ?? (whole.outcome === 'won' && describeIdea(level, whole.actions));
      if (idea) return (this.idea = `Idea: ${onScreen(idea)}`);
    }
    const verdict = yield* adviser.verdict(attempt.state);
    if (verdict.outcome === 'undecided')
      return 'This room is too large to tell if you can still win.';
    if (verdict.outcome === 'lost') {
      this.lastWinnable = yield* adviser.lastWinnable(attempt.history);
      return `No win from here. ${goBackOffer(this.lastWinnable)}`;
    }
    if (step === 0) return "You can still win from here. i again tells the room's idea.";
    [this.advice] = verdict.actions;
    return `Next move: ${moveWords(this.advice)}.`;
  }

  private afterTurn(): void {
    const { attempt, host, options } = this;
    this.afterChange();
    if (attempt.before) this.bursts.start(burstsOfTurn(this.board, attempt.before, attempt.turn));
    if (!attempt.isSolved && !attempt.isCaught) return;
    host.work('Thinking', this.analyse(), () => {
      if (!attempt.isSolved) return;
      if (options.saveAs) saveWin(host.store, options.saveAs, this.result);
      options.onSolved?.(this.result);
    });
  }

  private afterChange(): void {
    this.lastWinnable = this.advice = undefined;
    this.hintStep = 0;
    this.bursts.stop();
    if (!this.attempt.isSolved) this.save();
  }

  private save(): void {
    const { saveAs } = this.options;
    if (saveAs) saveAttempt(this.host.store, saveAs, this.attempt.log);
  }
}
