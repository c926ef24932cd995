import { dailyOfSource } from '../../game/daily';
import { LADDER, rungMaze } from '../../game/ladder';
import type { SourcedMaze } from '../../game/sourced-maze';
import type { HeroRoute } from '../../game/route';
import { moveAlong, moveTo, runFrom } from '../../game/long-moves';
import {
  heroOf,
  isSolved,
  moveToRedo,
  startWalk,
  UNDO,
  walkMove,
  type Walk,
  type WalkEvent,
} from '../../game/walk';
import { MOVE_LETTERS, type Direction } from '../../maze/steps';
import type { Work } from '../../maze/work';
import type { Daily } from '../../game/daily';
import type { Maze } from '../../maze/maze';
import { BoardView } from '../play/board-view';
import { Controller } from '../play/controller';
import { makeMaze, nextRecipe, pickEnds, withNextGenerator } from '../play/mazes';
import { asPrinted, SharePage } from '../play/share';
import { spoiledMazes } from '../play/spoiled-mazes';
import { Effect } from '../shell/effect';
import type { Host } from '../shell/screen';
import { Guide } from './guide';
import { rivalIn, type Rival } from './rival';
import { WalkResult } from './walk-result';

const AUTOPILOT_MS = 35;
/** The autopilot takes longer strides where it would otherwise need more ticks than this. */
const AUTOPILOT_TICKS = 600;
const LONGEST_STRIDE = 200;
const FANFARE_MS = 800;

export interface WalkOptions {
  /** New mazes are sized for the terminal, and not like the last. */
  fills?: boolean;
  /** The maze has a random seed, so it can have no record to race. */
  isFresh?: boolean;
  /** A friend's run through this daily, which may be raced once it is solved. */
  waitingRival?: string;
}

/** What the player can do in a walk. The keys are in walk-commands, and the drawing in walk-screen. */
export class WalkController {
  readonly controller: Controller<Walk, WalkEvent>;
  readonly view = new BoardView();
  readonly fanfare: Effect;
  guide: Guide;
  rival: Rival | undefined;
  win: WalkResult | undefined;
  alwaysRuns = false;
  /** The player has been told that help would end the streak. */
  private isWarned = false;
  /** For redo: each walk that undo replaced with an earlier one, and that earlier one's trail length. */
  private undoneWalks: { walk: Walk; after: number }[] = [];

  constructor(
    readonly host: Host,
    walk: Walk,
    private readonly options: WalkOptions,
  ) {
    this.controller = new Controller(
      host,
      {
        move: walkMove,
        isOver: isSolved,
        mazeOf: ({ sourcedMaze }): Maze => sourcedMaze.maze,
        dailyOf: ({ sourcedMaze }): Daily | undefined => dailyOfSource(sourcedMaze.source),
        onEvents: (events): unknown => events.forEach((event) => this.onEvent(event)),
        record: (solved): Promise<void> => this.record(solved),
      },
      walk,
    );
    this.fanfare = new Effect(host, FANFARE_MS);
    this.guide = new Guide(host, walk);
    this.resetForWalk(options.isFresh);
  }

  get walk(): Walk {
    return this.controller.game;
  }

  move(direction: Direction, running: boolean): void {
    const { controller, walk } = this;
    this.undoneWalks = [];
    function* run(): Work<void> {
      for (const part of runFrom(walk, direction)) {
        controller.move(part);
        // Only a very long run needs to pause for the screen.
        if (part.length > 1000) yield walk.trail.length / walk.sourcedMaze.maze.tiles.length;
      }
    }
    if (running) this.host.work('Running', run(), () => {});
    else controller.move(MOVE_LETTERS[direction]);
  }

  walkTo(tile: number): void {
    const { walk } = this;
    // In fog, a click on an unseen tile must not reveal what lies there.
    const move = walk.fog && !walk.seen.has(tile) ? '' : moveTo(walk, tile);
    if (move) this.undoneWalks = [];
    if (move) this.controller.move(move);
    else if (tile !== heroOf(walk) && !isSolved(walk))
      this.host.say('Click a tile on your trail, or in a straight line from you.', 'dim');
  }

  undo(): void {
    const { walk } = this;
    const isFirst = walk.takenBack === 0;
    if (this.controller.move(UNDO).length > 0) {
      if (isFirst && walk.takenBack > 0)
        this.host.say('Steps that you take back still count. They show as +N. y redoes.', 'dim');
      return;
    }
    const isBack = this.controller.restorePrevious();
    if (isBack) {
      this.resetForWalk();
      if (!isSolved(walk)) this.undoneWalks.push({ walk, after: this.walk.trail.length });
    }
    this.host.say(isBack ? 'Back in the maze before.' : 'There is nothing to undo.');
  }

  redo(): void {
    const { controller, walk, undoneWalks } = this;
    const later = undoneWalks.at(-1);
    if (later?.after === walk.trail.length) {
      undoneWalks.pop();
      controller.replace(later.walk);
      return this.resetForWalk();
    }
    const parts = moveToRedo(walk);
    if (parts.length === 0) this.host.say('There is nothing to redo.');
    for (const part of parts) controller.move(part);
  }

  /** The same maze from its start, as a new attempt. A daily's first attempt must go on instead. */
  restart(): void {
    const { controller, walk, host } = this;
    const date = walk.sourcedMaze.source.daily;
    if (walk.log.length === 0) return host.say('You are at the start.');
    if (!date || isSolved(walk) || host.store.records.attemptAt({ kind: 'walk', date }).outcome)
      return this.again();
    while (walk.undoPoints.length > 0) controller.move(UNDO);
    host.say('Back at the start. This is still your first attempt, so its steps and time count.');
  }

  toggleRunning(): void {
    this.alwaysRuns = !this.alwaysRuns;
    this.host.say(
      this.alwaysRuns
        ? 'Every move now runs to the next junction. (Ctrl-R restarts the maze.)'
        : 'Every move is now one step.',
    );
  }

  toggleStars(): void {
    if (this.guide.stars) this.guide.stars = false;
    else this.withHelp((route) => this.guide.showStars(route));
  }

  hint(): void {
    this.withHelp((route) => this.guide.showHint(route));
  }

  engageAutopilot(): void {
    this.withHelp((route) => {
      const { walk } = this;
      const stride = Math.min(LONGEST_STRIDE, Math.ceil(route.steps / AUTOPILOT_TICKS));
      this.controller.startAutopilot(AUTOPILOT_MS, () =>
        moveAlong(walk.sourcedMaze.maze, [heroOf(walk), ...route.ahead(stride)]),
      );
    });
  }

  /** The rung that Enter leads to after a win on the ladder. */
  get nextRung(): number | undefined {
    const { rung } = this.walk.sourcedMaze.source;
    const next = rung && rung + Number(isSolved(this.walk) && !this.walk.helped);
    return next && next <= LADDER.length ? next : undefined;
  }

  newMaze(): void {
    const { host, nextRung } = this;
    const { recipe } = this.walk.sourcedMaze.source;
    if (nextRung)
      host.work('Building the maze', rungMaze(nextRung), (sourcedMaze) =>
        this.begin(sourcedMaze, true, LADDER[nextRung - 1].fog ?? false),
      );
    else
      makeMaze(host, nextRecipe(host, recipe, this.options.fills ?? false), (sourcedMaze) =>
        this.begin(sourcedMaze, true),
      );
  }

  nextGenerator(): void {
    const { host } = this;
    const recipe = withNextGenerator(
      this.walk.sourcedMaze.source.recipe ?? nextRecipe(host, undefined, true),
    );
    makeMaze(host, recipe, (sourcedMaze) => this.begin(sourcedMaze));
  }

  randomEnds(): void {
    pickEnds(this.host, this.walk.sourcedMaze, (sourcedMaze) => this.begin(sourcedMaze, true));
  }

  /** The same maze from its start. Help carries over, since the player still knows the way. */
  again(): void {
    const { sourcedMaze, helped } = this.walk;
    const rival = this.walk.rival ?? (sourcedMaze.source.daily && this.options.waitingRival);
    this.begin(sourcedMaze, false, undefined, { helped, rival });
  }

  share(): void {
    const items = this.win?.shareables ?? [];
    if (items.length > 0) this.host.open(new SharePage(this.host, items));
    else this.host.say('To pass this maze on, save it with o.');
  }

  begin(
    sourcedMaze: SourcedMaze,
    isFresh: boolean = false,
    fog: boolean = this.walk.fog,
    carried: Partial<Walk> = {},
  ): void {
    const { walk: before, win, host } = this;
    if (before.log.length > 0 && !isSolved(before))
      host.say('Your walk is kept: u brings it back, and so does Continue in the menu.');
    if (before.sourcedMaze.source.rung && !sourcedMaze.source.rung && !isSolved(before))
      host.say('This maze is not on the ladder, which is under Walk in the menu.');
    this.undoneWalks = [];
    this.controller.replace({ ...startWalk(sourcedMaze, fog), ...carried });
    this.resetForWalk(isFresh);
    // A win of a moment ago may still be being scored, and its ghost is the one to race.
    if (win?.walk.sourcedMaze === sourcedMaze)
      void host.store.flush().then(() => host.act(() => this.findRival(sourcedMaze)));
  }

  private findRival(sourcedMaze: SourcedMaze): void {
    const { records } = this.host.store;
    const date = sourcedMaze.source.daily;
    const isFirstAttempt = date && !records.attemptAt({ kind: 'walk', date }).outcome;
    if (this.walk.sourcedMaze === sourcedMaze && !isFirstAttempt)
      this.rival = rivalIn(this.walk, records);
  }

  /** Resets the guide, the ghost and the effects for the current walk. */
  private resetForWalk(isFresh: boolean = false): void {
    const { walk, host } = this;
    const { daily } = walk.sourcedMaze.source;
    this.guide.update(false);
    this.guide = new Guide(host, walk);
    this.fanfare.stop();
    this.win = this.rival = undefined;
    this.isWarned = false;
    if (daily) walk.helped ||= host.store.records.attemptAt({ kind: 'walk', date: daily }).helped;
    if (!isFresh) this.findRival(walk.sourcedMaze);
  }

  private withHelp(then: (route: HeroRoute) => void): void {
    if (this.warnsOfStreak()) return;
    this.guide.consult((route) => {
      this.controller.markHelped();
      // Coming back to this maze by other keys does not undo having seen the way.
      spoiledMazes(this.host).add(this.walk.sourcedMaze);
      then(route);
    });
  }

  /** A day has one attempt that counts, so the first request for help only warns. */
  private warnsOfStreak(): boolean {
    if (this.walk.helped || this.isWarned) return false;
    this.isWarned = spoiledMazes(this.host).wouldCostStreak(this.walk.sourcedMaze);
    if (this.isWarned)
      this.host.say(
        'With help, today will not count for your streak. Press again to take it.',
        'warning',
      );
    return this.isWarned;
  }

  private onEvent(event: WalkEvent): void {
    if (event.type === 'solved') {
      this.guide.stars = false;
      this.guide.hint = [];
      this.fanfare.start(true);
    } else {
      this.guide.follow(event.tiles);
      this.rival?.follow(event.tiles);
    }
  }

  private async record(walk: Walk): Promise<void> {
    const { host } = this;
    const win = (this.win = new WalkResult(walk));
    await win.record(host.store, () => host.act(() => {}));
    const [lines, commands] = [false, true].map((isCommand) =>
      win.shareables
        .filter((item) => item.isCommand === isCommand)
        .map(asPrinted)
        .join('\n'),
    );
    if (commands) host.exitMessages.set('replay', commands);
    if (lines) host.exitMessages.set('daily walk', lines);
  }
}
