import type { Daily } from '../../game/daily';
import { makeMove, type Game, type Rule } from '../../game/game';
import { History } from '../../game/history';
import type { Maze } from '../../maze/maze';
import type { Saveable } from '../../storage/save-kinds';
import type { Host } from '../shell/screen';
import { Ticker } from '../shell/timers';
import { spoiledMazes } from './spoiled-mazes';

/** What differs between the walk and the chase. */
export interface GameRules<G extends Game, Event> {
  move: Rule<G, Event>;
  isOver(game: G): boolean;
  /** The game counts as helped once this maze is spoiled. */
  mazeOf(game: G): Maze;
  /** The daily whose first attempt counts as helped if this game is. */
  dailyOf(game: G): Daily | undefined;
  /** Called with the events of each move. */
  onEvents(events: Event[]): void;
  /** Enters a game that is over in the records. Its save stays until they are written. */
  record(game: G): Promise<unknown>;
}

/** A game in play: its moves, its save, its clock, its autopilot, and the games that it replaced. */
export class Controller<G extends Game & Saveable, Event> {
  /** False until the first move, in a resumed game too. The clock waits for that. */
  private hasMoved = false;
  /** When the clock was last read, while it runs. */
  private since: number | undefined;
  private pilot: { next(): string | undefined; ms: number } | undefined;
  private readonly replaced = new History<G>();
  private readonly recorded = new WeakSet<G>();
  private readonly seconds: Ticker;
  private readonly autopilot: Ticker;

  constructor(
    private readonly host: Host,
    private readonly rules: GameRules<G, Event>,
    public game: G,
  ) {
    this.seconds = new Ticker(host);
    this.autopilot = new Ticker(host, () => {
      const move = this.pilot?.next();
      if (!move || this.move(move).length === 0) this.stopAutopilot();
    });
  }

  get isOver(): boolean {
    return this.rules.isOver(this.game);
  }

  get isOnAutopilot(): boolean {
    return this.pilot !== undefined;
  }

  /** The clock is running. */
  get isRunning(): boolean {
    return this.since !== undefined;
  }

  /** Returns what happened, which is nothing if the move is refused. */
  move(move: string): Event[] {
    const { game } = this;
    this.setClock(this.isRunning);
    const events = makeMove(this.rules.move, game, move);
    if (events.length === 0) return events;
    if (game.log.length === 1) game.begun ||= this.host.store.saves.now();
    this.hasMoved = true;
    this.save();
    if (this.isOver) this.setClock(false);
    this.rules.onEvents(events);
    this.recordIfOver();
    return events;
  }

  /** Schedules a save, unless the game has no move yet. */
  save(game: G = this.game): void {
    if (this.recorded.has(game)) return;
    const hasMoves = game.log.length > 0 || this.host.store.saves.has(game);
    if (hasMoves) this.host.store.saves.changed(game);
  }

  markHelped(game: G = this.game): void {
    if (game.helped || this.rules.isOver(game)) return;
    game.helped = true;
    this.save(game);
    const daily = this.rules.dailyOf(game);
    if (daily) this.host.store.records.noteHelp(daily);
  }

  /** Marks the games whose mazes are spoiled as helped. */
  markSpoiledGames(): void {
    for (const game of [this.game, ...this.replaced.items()]) {
      if (!game.helped && spoiledMazes(this.host).has(this.rules.mazeOf(game)))
        this.markHelped(game);
    }
  }

  /** The autopilot makes a move every `ms`, until `next` returns undefined. That counts as help. */
  startAutopilot(ms: number, next: () => string | undefined): void {
    this.markHelped();
    this.pilot = { next, ms };
  }

  stopAutopilot(): void {
    this.pilot = undefined;
  }

  /** Begins another game. The current one keeps its save, and can be restored. */
  replace(game: G): void {
    if (!this.isOver) this.replaced.push(this.game, this.rules.mazeOf(this.game));
    this.switchTo(game);
  }

  restorePrevious(): boolean {
    const earlier = this.replaced.pop();
    if (earlier) this.switchTo(earlier);
    return earlier !== undefined;
  }

  /** `paused` stops the clock alone, as a pause in real time does. */
  update(active: boolean, paused: boolean = false): void {
    const isLive = active && !this.isOver;
    if (isLive) this.host.store.saves.shown(this.game);
    if (spoiledMazes(this.host).has(this.rules.mazeOf(this.game))) this.markHelped();
    // A game may be resumed after its last move, if it was killed before it was scored.
    this.recordIfOver();
    this.setClock(isLive && this.hasMoved && !paused);
    this.seconds.set(this.isRunning ? 1000 : undefined);
    this.autopilot.set(isLive ? this.pilot?.ms : undefined);
  }

  private switchTo(game: G): void {
    this.setClock(false);
    this.game = game;
    this.hasMoved = false;
    this.stopAutopilot();
  }

  /** Brings the time of play up to date. */
  private setClock(runs: boolean): void {
    const now = this.host.now();
    if (this.since !== undefined) this.game.elapsed += now - this.since;
    this.since = runs ? now : undefined;
  }

  private recordIfOver(): void {
    const { game, host } = this;
    if (!this.isOver || this.recorded.has(game)) return;
    this.recorded.add(game);
    this.stopAutopilot();
    const record = async (): Promise<void> => {
      await this.rules.record(game);
      void host.store.saves.finished(game);
      host.act(() => {});
    };
    const recording = record();
    host.store.track(recording);
    recording.catch((error) =>
      host.act(() => {
        throw error;
      }),
    );
  }
}
