import type { Chase } from '../../game/chase/chase';
import { seedFor } from '../../game/chase/maker/make-level';
import { LETTERS } from '../../game/engine/actions';
import { catcherOf } from '../../game/engine/state';
import type { Turn } from '../../game/engine/turn';
import type { SourcedMaze } from '../../game/sourced-maze';
import { chaseCommand } from '../../words/commands';
import { Fog } from '../draw/fog';
import type { Frame } from '../draw/frame';
import type { Banner } from '../level/banner';
import type { MazeScreen } from '../play/maze-screen';
import { mazeContents, saveAs, suggestedName } from '../play/save-as';
import { drawChrome, type Message } from '../shell/chrome';
import { bind, MOVE_KEYS, SHIFTED_ARROWS, type Controls } from '../shell/commands';
import type { Host, View } from '../shell/screen';
import type { Key } from '../terminal/terminal';
import { CHASE_COMMANDS } from './chase-commands';
import { ChaseController } from './chase-controller';
import { coachLine, undoPrice, undoWarning } from './coach';
import { fullLegend, statusOf } from './hud';
import { panelOf } from './panels';
import { Stage } from './stage';

/** The keys that a player may be holding at a catch, and the others that act on the game. */
const PLAY_KEYS = new Set([...MOVE_KEYS, ...SHIFTED_ARROWS, ...Object.values(LETTERS), 'z']);
const GAME_KEYS = new Set(['enter', 'space', 'p', 'r', 'n', 'g']);
/** The buttons that stay while a catch is shown. */
const UNDO_KEYS = new Set<string | undefined>(['u', 'i']);

export class ChaseScreen implements MazeScreen {
  readonly mode = 'chase';
  readonly minSize = { width: 40, height: 10 };
  readonly chaseController: ChaseController;
  readonly controls: Controls;
  private readonly stage: Stage;

  constructor(
    private readonly host: Host,
    chase: Chase,
  ) {
    this.chaseController = new ChaseController(host, chase);
    this.controls = bind(this.chaseController, CHASE_COMMANDS, {
      legend: () => fullLegend(this.chaseController.chase),
    });
    this.stage = new Stage(this.chaseController.view, this.chaseController.bursts);
  }

  get sourcedMaze(): SourcedMaze | undefined {
    return this.chaseController.chase.sourcedMaze;
  }

  get isPlayersChoice(): boolean {
    return this.sourcedMaze !== undefined;
  }

  receive(sourcedMaze: SourcedMaze): void {
    const number = this.sourcedMaze ? this.chaseController.chase.level.number : 1;
    this.chaseController.begin({ seed: seedFor(sourcedMaze), number, sourcedMaze });
  }

  markSpoiledGames(): void {
    this.chaseController.controller.markSpoiledGames();
  }

  saveAs(): void {
    const { maze } = this.chaseController.chase.level;
    saveAs(this.host, { suggestion: suggestedName(maze, 'png') }, (name) =>
      mazeContents(name, maze),
    );
  }

  key({ name }: Key): boolean {
    const { controller, catchPause } = this.chaseController;
    const wasDriven = controller.isOnAutopilot;
    controller.stopAutopilot();
    if (!catchPause || !(PLAY_KEYS.has(name) || GAME_KEYS.has(name)))
      return wasDriven && name === 'p';
    if (!catchPause.accepts(PLAY_KEYS.has(name), this.host.now())) return true;
    this.chaseController.catchPause = undefined;
    // The key that ends the pause is not also a move: the hero is somewhere else now.
    return !controller.isOver && (PLAY_KEYS.has(name) || name === 'enter' || name === 'space');
  }

  update(view: View): void {
    const { controller, clock, bursts, chase, catchPause } = this.chaseController;
    clock.update(view.active && view.hasFocus && !controller.isOver);
    controller.update(view.active, catchPause !== undefined || (chase.realtime && clock.paused));
    bursts.update(view.active);
    const { result, offer, canUndoCatch } = this.chaseController;
    offer.update(view.active && canUndoCatch ? chase : undefined);
    this.stage.update(view, chase, this.shown.state.hero, result && panelOf(view.theme, result));
  }

  draw(frame: Frame): void {
    const { chase, controller, showsPlans, catchPause } = this.chaseController;
    const { shown } = this;
    const fog = new Fog(
      chase,
      chase.board.paths.gridOf(shown.state),
      shown.state.hero,
      controller.isOver,
    );
    const before = shown === chase.last ? chase.past.at(-1)?.state : undefined;
    const goOn = { label: 'Enter', text: 'Go on', key: 'enter', lit: true };
    const buttons = this.controls.buttons();
    const undoButtons = buttons.filter(({ key }) => UNDO_KEYS.has(key));
    drawChrome(frame, {
      title: 'Chase',
      status: statusOf(chase, shown.state),
      message: this.message(fog),
      buttons: catchPause && !controller.isOver ? [goOn, ...undoButtons] : buttons,
    });
    this.stage.draw(frame, chase, shown, { plans: showsPlans, fog, before }, this.priceBanner());
  }

  /** At a catch, beside the offer to take it back. A game that is over has a panel in its place. */
  private priceBanner(): Banner | undefined {
    const { chase, controller, catchPause, canUndoCatch } = this.chaseController;
    const price = catchPause && canUndoCatch && !controller.isOver && undoPrice(chase);
    const text = `Playing on after u or i forfeits ${price}.`;
    return price ? { text, ink: 'warning', fill: 'bar' } : undefined;
  }

  /** The last turn, or the fresh start once a catch has been seen. */
  private get shown(): Turn {
    const {
      chase: { last, state },
      catchPause,
    } = this.chaseController;
    return catchPause || last.state === state ? last : { state, events: [] };
  }

  private message(fog: Fog): Message {
    const { chase, clock, controller, result } = this.chaseController;
    const { state } = this.shown;
    const catcher = state.monsters[catcherOf(state)];
    if (catcher) {
      const cost =
        state.lives === 0
          ? `That was your last life.${this.chaseController.canUndo ? ' u takes it back, unranked.' : ''}`
          : state.lastKey
            ? 'You drop the key you took last. Enter goes on.'
            : 'Enter goes on from the start.';
      return { text: `Caught by the ${catcher.kind}! ${cost}`, tone: 'warning' };
    }
    if (result) return { text: chaseCommand(chase.level)?.join(' ') ?? '', tone: 'dim' };
    if (controller.isOnAutopilot)
      return { text: 'The autopilot is playing. Any key takes control back.', tone: 'accent' };
    if (!chase.realtime || !clock.paused || state.turn === 0)
      return undoWarning(chase) ?? coachLine(chase, fog);
    return { text: 'Paused. Move, or press Enter, to go on.', tone: 'accent' };
  }
}
