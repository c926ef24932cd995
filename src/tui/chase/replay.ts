// A finished level, played again by itself.
import { dailyOfLevel, turnsOfSolution, turnsPlayed, type Chase } from '../../game/chase/chase';
import { findEvent } from '../../game/engine/events';
import type { Turn } from '../../game/engine/turn';
import { clamp } from '../../maze/clamp';
import type { Frame } from '../draw/frame';
import { BoardView } from '../play/board-view';
import { drawChrome } from '../shell/chrome';
import { bind, type Command, type Controls } from '../shell/commands';
import { Effect } from '../shell/effect';
import type { Host, Screen, View } from '../shell/screen';
import { Ticker } from '../shell/timers';
import { BURST_MS, burstsOf, type Burst } from '../level/bursts';
import { fullLegend, statusOf } from './hud';
import { Stage } from './stage';

const TURN_MS = 110;
const CATCH_MS = 1200;

export class ReplayScreen implements Screen {
  readonly controls: Controls = bind<ReplayScreen>(this, REPLAY_COMMANDS, {
    legend: () => fullLegend(this.chase),
  });
  readonly minSize = { width: 40, height: 10 };
  isPlaying = true;
  /** It shows the autopilot's win, in place of the player's game. */
  showsPar = false;
  private turns: Turn[] = [];
  private index = 0;
  private readonly bursts: Effect<Burst[]>;
  private readonly stage: Stage;
  private readonly ticker: Ticker;

  constructor(
    readonly host: Host,
    private readonly chase: Chase,
  ) {
    this.bursts = new Effect(host, BURST_MS);
    this.stage = new Stage(new BoardView(), this.bursts);
    this.ticker = new Ticker(host, () => this.step(1));
    this.load(false);
  }

  load(showsPar: boolean): void {
    const { chase } = this;
    const daily = dailyOfLevel(chase.level);
    if (showsPar && daily) this.host.store.records.noteHelp(daily);
    this.turns = showsPar ? turnsOfSolution(chase) : turnsPlayed(chase);
    [this.showsPar, this.index, this.isPlaying] = [showsPar, 0, true];
  }

  step(by: number): void {
    this.index = clamp(this.index + by, 0, this.turns.length - 1);
    const bursts = burstsOf(this.turns[this.index].events);
    if (by > 0 && bursts.length > 0) this.bursts.start(bursts);
    if (this.index === this.turns.length - 1) this.isPlaying = false;
  }

  toggle(): void {
    if (this.index === this.turns.length - 1) this.index = 0;
    this.isPlaying = !this.isPlaying;
  }

  update(view: View): void {
    const { state, events } = this.turns[this.index];
    const period = findEvent(events, 'caught') ? CATCH_MS : TURN_MS;
    this.ticker.set(view.active && this.isPlaying ? period : undefined);
    this.bursts.update(view.active);
    this.stage.update(view, this.chase, state.hero);
  }

  draw(frame: Frame): void {
    const turn = this.turns[this.index];
    const caught = findEvent(turn.events, 'caught');
    const whose = this.showsPar
      ? 'How the autopilot meets par'
      : 'Your game, with every plan in sight';
    drawChrome(frame, {
      title: 'Replay',
      status: statusOf(this.chase, turn.state),
      message: caught
        ? { text: `Caught by the ${turn.state.monsters[caught.monster].kind}.`, tone: 'warning' }
        : { text: `${whose}: move ${this.index} of ${this.turns.length - 1}.`, tone: 'dim' },
      buttons: this.controls.buttons(),
      escape: 'back',
    });
    this.stage.draw(frame, this.chase, turn, { plans: true });
  }
}

const REPLAY_COMMANDS: Command<ReplayScreen>[] = [
  {
    keys: ['space'],
    help: 'play or pause',
    button: ({ isPlaying }) => (isPlaying ? 'Pause' : 'Play'),
    run: (replay) => replay.toggle(),
  },
  {
    keys: ['right', 'left'],
    label: '←→',
    help: 'a turn back or on',
    button: 'Step',
    run(replay, key): void {
      replay.isPlaying = false;
      replay.step(key === 'left' ? -1 : 1);
    },
  },
  {
    keys: ['p'],
    help: "the autopilot's win, or your game",
    button: ({ showsPar }) => (showsPar ? 'Your game' : 'Watch par'),
    run: (replay) => replay.load(!replay.showsPar),
  },
  {
    keys: ['enter', 'v'],
    help: 'back to the result',
    button: 'Done',
    run: (replay) => replay.host.close(replay),
  },
];
