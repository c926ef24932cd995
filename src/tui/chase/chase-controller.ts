import { findWinFrom } from '../../game/chase/autopilot';
import {
  copyChase,
  dailyOfLevel,
  GIVE_UP,
  runSoFar,
  startChase,
  takeTurn,
  type Chase,
} from '../../game/chase/chase';
import { LETTERS, toLetters, type Action } from '../../game/engine/actions';
import { isFatal, nextRunStep } from '../../game/engine/danger';
import type { Verdict } from '../../game/engine/solver';
import { findEvent, type TurnEvent } from '../../game/engine/events';
import { NOWHERE } from '../../game/engine/level';
import { destination, isCaught, isOver } from '../../game/engine/turn';
import { makeLevel, type ChaseLevel, type LevelRequest } from '../../game/chase/maker/make-level';
import { canUndo, lastWinnableTurn, REDO, UNDO } from '../../game/chase/undo';
import { designOf, levelAfter } from '../../game/chase/worlds';
import type { Daily } from '../../game/daily';
import { recipeFrom, type Recipe } from '../../generate/generate';
import { MazeError } from '../../maze/errors';
import type { Maze } from '../../maze/maze';
import { plural } from '../../maze/wording';
import { randomSeed } from '../../maze/random';
import { onlyWayOn, type Direction } from '../../maze/steps';
import type { Work } from '../../maze/work';
import { BoardView } from '../play/board-view';
import { Controller } from '../play/controller';
import { makeMaze, withNextGenerator } from '../play/mazes';
import { asPrinted, SharePage } from '../play/share';
import { confirm } from '../shell/dialogs';
import { Effect } from '../shell/effect';
import type { Host } from '../shell/screen';
import { inBackground } from '../shell/timers';
import { BURST_MS, burstsOf, type Burst } from '../level/bursts';
import { undoWarning } from './coach';
import { ChaseEnding } from './ending';
import { CatchPause } from './catch-pause';
import { TurnClock } from './turn-clock';
import { ReplayScreen } from './replay';
import { ChaseResult } from './result';
import { RewindOffer } from './rewind-offer';

const AUTOPILOT_MS = 80;
/** The most steps for one press of z. In a ring with no junction it would never stop. */
const MAX_RUN_STEPS = 200;

const NO_WIN: Record<Exclude<Verdict['outcome'], 'won'>, string> = {
  lost: 'From here the level cannot be won without losing a life.',
  undecided: 'The autopilot could not find a way from here. There may still be one.',
};

/** What the player can do in a chase. The keys are in chase-commands, and the drawing in chase-screen. */
export class ChaseController {
  readonly controller: Controller<Chase, TurnEvent>;
  readonly view = new BoardView();
  readonly clock: TurnClock;
  readonly bursts: Effect<Burst[]>;
  readonly offer: RewindOffer;
  /** While the board shows the moment of a catch. */
  catchPause: CatchPause | undefined;
  result: ChaseResult | undefined;
  /** The level after this one. It is made during play, so that a win has no wait. */
  private upcoming: { after: ChaseLevel; level: Promise<ChaseLevel> } | undefined;
  private knowsAutopilotCost = false;
  private isFirstDailyAttempt = false;

  constructor(
    readonly host: Host,
    chase: Chase,
  ) {
    this.controller = new Controller(
      host,
      {
        move: takeTurn,
        isOver: ({ board, state }): boolean => isOver(board, state),
        mazeOf: ({ sourcedMaze, level }): Maze => (sourcedMaze ?? level).maze,
        dailyOf: ({ level }): Daily | undefined => dailyOfLevel(level),
        onEvents: (events): void => this.onEvents(events),
        record: (ended): Promise<void> => this.record(ended),
      },
      chase,
    );
    this.clock = new TurnClock(host, this.controller);
    this.bursts = new Effect(host, BURST_MS);
    this.offer = new RewindOffer(host);
    this.resetUi();
  }

  get chase(): Chase {
    return this.controller.game;
  }

  get showsPlans(): boolean {
    return this.host.store.settings.get('chase.plans', true);
  }

  /** The direction in which a run goes on: round a bend, or else straight ahead. */
  get runDirection(): Direction {
    const { board, state } = this.chase;
    return onlyWayOn(board.paths.gridOf(state), state.hero, state.facing) ?? state.facing;
  }

  /** Why turns cannot be taken back in this game, if they cannot. */
  get whyNoUndo(): string | undefined {
    if (this.chase.realtime) return 'There is no undo in real time.';
    return this.isFirstDailyAttempt ? "There is no undo in the daily's first attempt." : undefined;
  }

  get canUndo(): boolean {
    return canUndo(this.chase) && !this.whyNoUndo;
  }

  /** The last turn was a catch, which may be taken back. */
  get canUndoCatch(): boolean {
    return isCaught(this.chase.last.state) && this.canUndo;
  }

  press(move: Action): void {
    if (this.controller.isOver) return;
    const refusal = this.refusalOf(move);
    if (refusal) this.host.say(refusal, 'warning');
    else this.clock.press(move);
  }

  run(first: Action): void {
    const { chase, controller } = this;
    if (chase.realtime || controller.isOver) return this.press(first);
    if (isFatal(chase.board, chase.state, first))
      return this.host.say('That step would get you caught.', 'warning');
    let move: Action | undefined = first;
    for (
      let steps = 0;
      move && steps < MAX_RUN_STEPS && controller.move(LETTERS[move]).length > 0;
      steps++
    )
      move = nextRunStep(chase.board, chase.state, chase.last.events);
  }

  startAutopilot(): void {
    const { chase, host, controller } = this;
    if (controller.isOver) return;
    const { helped, usedUndo } = runSoFar(chase);
    const stake = helped || usedUndo ? undefined : this.atStake;
    if (stake && !this.knowsAutopilotCost) {
      this.knowsAutopilotCost = true;
      return host.say(`With help, ${stake} will not count. Press p again to take it.`, 'warning');
    }
    const drive = (moves: Action[]): void => {
      this.clock.stop();
      const letters = [...toLetters(moves)];
      controller.startAutopilot(AUTOPILOT_MS, () => letters.shift());
    };
    // A catch puts everything back, so the level's solution wins again.
    const isAtStart = chase.state.turn === 0 || chase.last.state !== chase.state;
    if (isAtStart && chase.initialState.turn === 0) return drive(chase.level.solution);
    host.work('Looking for a way', findWinFrom(chase.board, chase.state), (verdict) =>
      verdict.outcome === 'won'
        ? drive(verdict.actions)
        : host.say(NO_WIN[verdict.outcome], 'warning'),
    );
  }

  /** Enter: on to the next level, another try, or a pause. */
  proceed(): void {
    const { result, host } = this;
    if (result?.next) {
      this.advance(result.next, () => result.isFinale && host.open(new ChaseEnding(host, result)));
    } else if (result) {
      this.retry();
    } else if (this.chase.realtime) {
      this.clock.paused = !this.clock.paused;
    }
  }

  /** The same level afresh. That ends the score, so where there is one it asks first. */
  retry(): void {
    const { chase, result, host } = this;
    const again = (): void => this.replaceWith(startChase(chase.level, chase));
    const giveUp = (): void => {
      this.controller.move(GIVE_UP);
      again();
    };
    const stake = (!result || result.next) && this.atStake;
    if (!stake || (chase.daily && chase.log.length === 0)) return again();
    confirm(host, `A retry ends ${stake}.`, 'Retry', () =>
      result?.next ? this.advance(result.next, giveUp) : giveUp(),
    );
  }

  newMaze(): void {
    const { level, sourcedMaze } = this.chase;
    const recipe = sourcedMaze?.source.recipe;
    if (this.result?.next) this.proceed();
    else if (recipe) this.beginIn({ ...recipe, seed: randomSeed() });
    else this.begin({ seed: randomSeed(), number: level.number, sourcedMaze });
  }

  nextGenerator(): void {
    const { level, sourcedMaze } = this.chase;
    const { generator, loops } = designOf(level.number);
    this.beginIn(
      withNextGenerator(
        sourcedMaze?.source.recipe ?? recipeFrom({ generator, loops, seed: level.seed }),
      ),
    );
  }

  /** Takes back a turn. With none to take back, it returns to the game before r, n or g. */
  undo(): void {
    const { chase, controller, host } = this;
    if (this.canUndo) return this.rewindTo(chase.state.turn - 1);
    // Once a run is past its first level, one u too many must not leave it.
    if (chase.run.turns === 0 && controller.restorePrevious()) {
      this.resetUi();
      if (!undoWarning(this.chase)) host.say('Back in the game before.');
      return;
    }
    const otherwise = controller.isOver ? 'This level is over.' : 'There is no turn to take back.';
    host.say(this.whyNoUndo ?? otherwise);
  }

  redo(): void {
    if (this.controller.move(REDO).length === 0) this.host.say('There is no turn to redo.');
  }

  /** Goes back to the last turn before the catch from which a win is known. */
  acceptOffer(): void {
    const { chase, host, offer } = this;
    if (!this.canUndoCatch)
      return host.say(this.whyNoUndo ?? 'After a catch, i goes back to where a win is known.');
    if (offer.turn !== undefined) return this.rewindTo(offer.turn);
    host.work('Looking for a way', lastWinnableTurn(chase), (turn) =>
      turn === undefined ? host.say('No win is known from any turn.') : this.rewindTo(turn),
    );
  }

  watch(): void {
    this.host.open(new ReplayScreen(this.host, this.chase));
  }

  share(): void {
    const items = this.result?.shareables ?? [];
    if (items.length > 0) this.host.open(new SharePage(this.host, items));
    else this.host.say('To pass this maze on, save it with o.');
  }

  begin(request: LevelRequest): void {
    const { fog, realtime } = this.chase;
    this.host.work('Making the level', makeLevel(request), (level) =>
      this.replaceWith(startChase(level, { fog, realtime, sourcedMaze: request.sourcedMaze })),
    );
  }

  /** What a retry or the autopilot would cost the player. */
  private get atStake(): string | undefined {
    const { daily, state } = this.chase;
    if (daily) return this.isFirstDailyAttempt ? "today's first attempt" : undefined;
    return state.score > 0 ? `this run of ${state.score} points` : undefined;
  }

  private rewindTo(turn: number): void {
    const { controller, result } = this;
    if (result) {
      // A game that is over has been recorded and has lost its save, so a copy of it goes on.
      result.withdraw(this.host.store);
      controller.replace(copyChase(this.chase));
    }
    this.resetUi();
    for (let left = this.chase.state.turn - turn; left > 0; left--) controller.move(UNDO);
  }

  /** Why a tool cannot be used. In real time, a door may be asked for a little early. */
  private refusalOf(move: Action): string | undefined {
    const { board, state, realtime } = this.chase;
    if (destination(board, state, move) !== NOWHERE) return undefined;
    if (move === 'stun') return `The stun is ready in ${plural(state.recharge, 'turn')}.`;
    if (move === 'shut' && !realtime) return 'There is no open, empty door beside you.';
    if (move === 'decoy') return 'You have no decoy.';
    return move === 'dig' && !state.pickRaised ? 'You have no pick.' : undefined;
  }

  private advance(next: Promise<Chase | MazeError>, then: () => void): void {
    function* unwrap(chase: Chase | MazeError): Work<Chase> {
      yield 1;
      if (chase instanceof MazeError) throw chase;
      return chase;
    }
    this.host.work('Making the level', next.then(unwrap), (chase) => {
      chase.fog = this.chase.fog;
      this.replaceWith(chase);
      then();
    });
  }

  private replaceWith(chase: Chase): void {
    const { state } = this.chase;
    if ((state.turn > 0 || state.score > 0) && !this.controller.isOver)
      this.host.say('u brings back the game that you were in.');
    this.controller.replace(chase);
    this.resetUi();
  }

  /** Call this when the game or its turn has been replaced. */
  private resetUi(): void {
    this.clock.stop();
    this.bursts.stop();
    this.result = this.catchPause = undefined;
    this.knowsAutopilotCost = false;
    const { daily: date } = this.chase;
    this.isFirstDailyAttempt =
      date !== undefined && !this.host.store.records.attemptAt({ kind: 'chase', date }).outcome;
  }

  private beginIn(recipe: Recipe): void {
    const { number } = this.chase.level;
    makeMaze(this.host, recipe, (sourcedMaze) => {
      this.host.say(`The chase is now set in a maze by ${recipe.generator}. u goes back.`);
      this.begin({ seed: recipe.seed, number, sourcedMaze });
    });
  }

  private onEvents(events: TurnEvent[]): void {
    const { chase } = this;
    const bursts = burstsOf(events).filter(
      ({ tile }) => !chase.fog || tile === chase.last.state.hero,
    );
    if (bursts.length > 0) this.bursts.start(bursts);
    this.catchPause = findEvent(events, 'caught') && new CatchPause(this.host.now());
    if (this.catchPause) this.clock.stop();
    // In the player's own maze, making a level can take seconds, so there it waits for the win.
    if (!chase.sourcedMaze && !chase.daily && !this.controller.isOver) void this.levelAfter(chase);
  }

  private levelAfter({ level, sourcedMaze }: Chase): Promise<ChaseLevel> {
    if (this.upcoming?.after !== level) {
      const request = { seed: level.seed, number: levelAfter(level.number), sourcedMaze };
      this.upcoming = { after: level, level: inBackground(makeLevel(request)) };
    }
    return this.upcoming.level;
  }

  private async record(chase: Chase): Promise<void> {
    const { host } = this;
    const result = (this.result = new ChaseResult(chase));
    await result.record(
      host.store,
      () => this.levelAfter(chase),
      () => host.act(() => {}),
    );
    for (const item of result.shareables)
      host.exitMessages.set(item.isCommand ? 'replay' : 'daily chase', asPrinted(item));
  }
}
