import { bestFor } from '../../game/best';
import { History } from '../../game/history';
import type { Puzzle } from '../../game/puzzle';
import { formatTime } from '../../game/session';
import { heroOf, isSolved, run, startWalk, step, stepsOf, undo, type Walk } from '../../game/walk';
import { plural } from '../../maze/plural';
import { directionBetween, type Direction } from '../../maze/steps';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { sourceStats } from '../shell/chrome';
import { bind } from '../shell/commands';
import { suggestedName } from '../shell/export';
import type { Host, Message, Mode, Stat } from '../shell/mode';
import { makeMaze, pickEnds, withNextGenerator } from '../shell/new-maze';
import { PlayView } from '../shell/play-view';
import { Stopwatch, Ticker } from '../shell/timers';
import type { Key } from '../terminal/terminal';
import { Guide } from './guide';
import { WALK_COMMANDS } from './walk-commands';
import { walkScene } from './walk-scene';
import { shareLine, winPanel, type Win } from './win';

const AUTOPILOT_MS = 35;
/** The autopilot takes longer strides where it would otherwise need more ticks than this. */
const AUTOPILOT_TICKS = 600;
const LONGEST_STRIDE = 200;

export class WalkMode implements Mode {
  readonly name = 'walk';
  readonly controls = bind<WalkMode>(this, WALK_COMMANDS);
  readonly smallest = { width: 30, height: 8 };
  readonly legend: Mode['legend'] = [
    ['hero', 'you'],
    ['start', 'start'],
    ['goal', 'goal'],
    ['trail', 'trail'],
    ['retraced', 'walked twice'],
    ['star', 'best path'],
    ['mud', 'mud, which costs 5'],
  ];
  readonly view = new PlayView();
  game!: Walk;
  guide!: Guide;
  alwaysRuns = false;
  /** Steps a tick while the autopilot drives, and 0 otherwise. */
  private stride = 0;
  /** The clock waits for a move, in a resumed walk too. */
  private isUnderWay = false;
  private readonly wins = new WeakMap<Walk, Win>();
  private dailyResult: Promise<string | undefined> | undefined;
  private readonly replaced = new History<Walk>();
  private readonly stopwatch: Stopwatch;
  private readonly autopilot: Ticker;

  constructor(
    private readonly host: Host,
    walk: Walk,
  ) {
    this.stopwatch = new Stopwatch(host);
    this.autopilot = new Ticker(host, () => this.drive());
    this.show(walk);
  }

  get puzzle(): Puzzle {
    return this.game.puzzle;
  }

  receive(puzzle: Puzzle): void {
    this.replaced.push(this.game, this.puzzle.maze);
    this.show(startWalk(puzzle, this.game.fog));
  }

  move(direction: Direction, running: boolean): void {
    const from = this.game.trail.length;
    if ((running ? run : step)(this.game, direction)) this.moved(this.game.trail.slice(from));
  }

  undo(): void {
    const { game } = this;
    const passed = game.trail.slice((game.moves.at(-1) ?? 1) - 1, -1).reverse();
    if (undo(game)) return this.moved(passed);
    const earlier = this.replaced.pop();
    if (earlier) this.show(earlier);
    this.host.say(earlier ? 'Back in the maze before.' : 'There is nothing to undo.');
  }

  toggleRunning(): void {
    this.alwaysRuns = !this.alwaysRuns;
    this.host.say(
      this.alwaysRuns ? 'Every move now runs to the next junction.' : 'Every move is now one step.',
    );
  }

  toggleStars(): void {
    if (this.guide.stars) this.guide.stars = false;
    else this.withHelp(() => (this.guide.stars = true));
  }

  hint(): void {
    this.withHelp(() => this.guide.showHint());
  }

  engageAutopilot(): void {
    this.withHelp(
      (steps) => (this.stride = Math.min(LONGEST_STRIDE, Math.ceil(steps / AUTOPILOT_TICKS))),
    );
  }

  newMaze(): void {
    makeMaze(this.host, this.host.nextRecipe(this.puzzle.source.recipe), (puzzle) =>
      this.replaceWith(puzzle),
    );
  }

  nextGenerator(): void {
    const recipe = withNextGenerator(this.puzzle.source.recipe ?? this.host.nextRecipe(undefined));
    makeMaze(this.host, recipe, (puzzle) => this.replaceWith(puzzle));
  }

  randomEnds(): void {
    pickEnds(this.host, this.puzzle, (puzzle) => this.replaceWith(puzzle));
  }

  interrupt({ name }: Key): boolean {
    const wasDriving = this.stride > 0;
    this.stride = 0;
    if (!isSolved(this.game)) return wasDriving && name === 'p';
    if (name === 'enter') this.newMaze();
    if (name === 'escape') this.view.panelHidden = !this.view.panelHidden;
    return false;
  }

  /** A walk with no step in it never replaces the saved game. */
  save(): void {
    if ((this.isUnderWay || stepsOf(this.game) > 0) && !isSolved(this.game))
      this.host.store.saves.changed(this.game);
  }

  sync(active: boolean): void {
    const { game } = this;
    const isLive = active && !isSolved(game);
    if (!isSolved(game) && this.host.revealed.has(game.puzzle.maze)) game.helped = true;
    this.stopwatch.set(isLive && this.isUnderWay ? game : undefined);
    this.autopilot.set(isLive && this.stride > 0 ? AUTOPILOT_MS : undefined);
    this.guide.sync(isLive);
  }

  close(): Promise<string | undefined> | undefined {
    this.save();
    return this.dailyResult;
  }

  status(): Stat[] {
    const { game } = this;
    const solved: Stat[] = isSolved(game) ? [['', 'Solved', 'good']] : [];
    return [
      ['Steps', stepsOf(game)],
      ...solved,
      ['Time', formatTime(game.elapsed)],
      ...sourceStats(game.puzzle.source),
    ];
  }

  message(): Message {
    const { route, stars } = this.guide;
    if (isSolved(this.game))
      return {
        text: 'Enter for a new maze · e for new ends · Tab to be chased by monsters',
        tone: 'dim',
      };
    if (this.stride > 0)
      return { text: 'The autopilot is walking. Any key takes control back.', tone: 'accent' };
    if (stars && route) {
      const cost = route.cost === route.steps ? '' : `, cost ${route.cost}`;
      const found = `A* path: ${plural(route.steps, 'step')}${cost}, ${plural(route.searched, 'tile')} searched · p walks it`;
      return { text: route.isBest ? found : 'A* is searching again from here…', tone: 'text' };
    }
    if (stepsOf(this.game) === 0)
      return {
        text: 'Walk to the goal: arrows, wasd or hjkl. Space asks A* for the way.',
        tone: 'text',
      };
    return {
      text: `${this.alwaysRuns ? 'r stop running' : 'Shift+arrow run'} · i hint · p autopilot · f fog · m map · Tab chase and lab`,
      tone: 'dim',
    };
  }

  draw(frame: Frame, area: Box): void {
    const { game } = this;
    const scene = walkScene(game, this.guide, frame.theme);
    const win = this.wins.get(game);
    this.view.draw(frame, area, scene, heroOf(game), win && winPanel(frame, game, win));
  }

  exported(): ReturnType<Mode['exported']> {
    const { maze } = this.puzzle;
    const { route, stars } = this.guide;
    return {
      maze,
      path: stars && route ? Int32Array.from(route.tiles) : undefined,
      name: suggestedName(maze, 'png'),
    };
  }

  private show(walk: Walk): void {
    this.guide?.sync(false);
    this.game = walk;
    this.guide = new Guide(this.host, walk);
    this.isUnderWay = this.view.panelHidden = false;
    // A maze of one cell is solved before it begins.
    if (isSolved(walk) && !this.wins.has(walk)) this.wins.set(walk, { best: { steps: 0 } });
  }

  private replaceWith(puzzle: Puzzle): void {
    if (stepsOf(this.game) > 0 && !isSolved(this.game))
      this.host.say('u brings back the maze that you were in.');
    this.receive(puzzle);
  }

  private withHelp(then: (steps: number) => void): void {
    if (isSolved(this.game)) return;
    this.guide.consult(({ steps }) => {
      this.save();
      then(steps);
    });
  }

  private drive(): void {
    for (const tile of this.guide.route?.ahead(this.stride) ?? []) {
      this.move(directionBetween(this.puzzle.maze, heroOf(this.game), tile), false);
    }
  }

  private moved(tiles: number[]): void {
    this.isUnderWay = true;
    this.guide.follow(tiles);
    if (isSolved(this.game)) this.finish();
    else this.save();
  }

  private finish(): void {
    const { game, host } = this;
    this.stride = 0;
    this.guide.stars = false;
    this.stopwatch.set(undefined);
    host.work('Scoring', bestFor(game.puzzle.maze), (best) => {
      const win: Win = { best };
      this.wins.set(game, win);
      host.store.saves.finished(game);
      const recorded = host.store.records.addWalk(game, best.steps).then((verdict) => {
        win.verdict = verdict;
        host.act(() => {});
        return shareLine(game, win);
      });
      host.store.track(recorded);
      if (game.puzzle.source.daily) this.dailyResult = recorded;
    });
  }
}
