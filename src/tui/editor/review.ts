// What the solver finds out about a draft, between keys.
import { Board } from '../../game/engine/board';
import { LevelError, parseLevel } from '../../game/engine/level-text';
import type { Verdict } from '../../game/engine/solver';
import { startState } from '../../game/engine/turn';
import { Adviser } from '../../game/puzzles/adviser';
import { idlePieces } from '../../game/puzzles/proofs';
import type { Work } from '../../maze/work';
import { hintCostsStreak } from '../../storage/daily-puzzles';
import type { Host } from '../shell/screen';
import { Task } from '../shell/timers';

/** Extra budget for solving a room with one piece taken out, which may have more states. */
const SPARE_STATES = 30_000;

export class Review {
  /** Why the draft is no legal room. Otherwise it has a board. */
  readonly problem: string | undefined;
  readonly board: Board | undefined;
  /** It is today's puzzle, which is not solved for the player while it can still add to the streak. */
  readonly isWithheld: boolean = false;
  verdict: Verdict | undefined;
  /** The tiles of the pieces that make no difference to a room that can be won. */
  idle: number[] = [];
  isDone = false;
  private task: Task<void> | undefined;
  private isRunning = false;

  constructor(
    private readonly host: Host,
    readonly rows: readonly string[],
  ) {
    try {
      this.board = new Board(parseLevel(rows));
      this.isWithheld = hintCostsStreak(host.store, this.board.level);
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      this.problem = error.message;
    }
    this.isDone = !this.board || this.isWithheld;
  }

  get par(): number | undefined {
    return this.verdict?.outcome === 'won' ? this.verdict.actions.length : undefined;
  }

  /** Pauses the work, or goes on with it. */
  setRunning(isRunning: boolean): void {
    if (!this.board || this.isDone || isRunning === this.isRunning) return;
    this.isRunning = isRunning;
    // The screen is drawn again for each finding, and not for each slice of the work.
    this.task ??= new Task({ act: (slice): void => slice() }, this.work(this.board), (result) =>
      this.host.act(() => {
        this.isDone = true;
        result();
      }),
    );
    if (isRunning) this.task.runSoon();
    else this.task.cancel();
  }

  private *work(board: Board): Work<void> {
    const verdict = yield* new Adviser(board).verdict(startState(board));
    this.verdict = verdict;
    if (verdict.outcome !== 'won') return;
    // Redraws now, to show the par before the idle pieces are known.
    queueMicrotask(() => this.host.act(() => {}));
    this.idle = yield* idlePieces(board.level, verdict.states + SPARE_STATES);
  }
}
