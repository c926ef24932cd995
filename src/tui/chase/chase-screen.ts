import type { Chase } from '../../game/chase/chase';
import { seedFor } from '../../game/chase/level';
import { keysIn } from '../../game/chase/state';
import type { Puzzle } from '../../game/puzzle';
import type { Frame } from '../draw/frame';
import { DESIGNS } from '../draw/tiles';
import { mazeContents, saveAs, suggestedName } from '../play/save-as';
import { drawChrome, type Message, type Stat } from '../shell/chrome';
import { bind, type Controls, type Legend } from '../shell/commands';
import type { Board, Host, Screen, View } from '../shell/screen';
import type { Key } from '../terminal/terminal';
import { CHASE_COMMANDS } from './chase-commands';
import { chaseScene } from './chase-scene';
import { coaching, completePanel, lostPanel } from './chase-text';
import { Chasing } from './chasing';

const LEGEND: Legend = [
  [DESIGNS.hero, 'you'],
  [DESIGNS.key, 'key'],
  [DESIGNS.lockedExit, 'locked exit'],
  [DESIGNS.goal, 'open exit'],
  [DESIGNS.mud, 'mud: five turns'],
  [DESIGNS.hunter, 'hunter: heads for you'],
  [DESIGNS.ambusher, 'ambusher: heads you off'],
  [DESIGNS.asleep, 'guard: wakes when you are near'],
  [DESIGNS.stunned, 'stunned: harmless'],
];

export class ChaseScreen implements Screen, Board {
  readonly mode = 'chase';
  readonly board = this;
  readonly smallest = { width: 40, height: 10 };
  readonly chasing: Chasing;
  readonly controls: Controls;

  constructor(
    private readonly host: Host,
    chase: Chase,
  ) {
    this.chasing = new Chasing(host, chase);
    this.controls = bind(this.chasing, CHASE_COMMANDS, { legend: () => LEGEND });
  }

  get puzzle(): Puzzle | undefined {
    return this.chasing.chase.puzzle;
  }

  get isChosen(): boolean {
    return this.puzzle !== undefined;
  }

  receive(puzzle: Puzzle): void {
    const number = this.puzzle ? this.chasing.chase.level.number : 1;
    this.chasing.begin({ seed: seedFor(puzzle), number, puzzle });
  }

  noteReveals(): void {
    this.chasing.controller.noteReveals();
  }

  saveAs(): void {
    const { maze } = this.chasing.chase.level;
    saveAs(this.host, { suggestion: suggestedName(maze, 'png') }, (name) =>
      mazeContents(name, maze),
    );
  }

  key({ name }: Key): boolean {
    const { controller } = this.chasing;
    const wasDriven = controller.isDriven;
    controller.takeControl();
    return wasDriven && name === 'p';
  }

  update(view: View): void {
    const { controller, pacer, chase, isWon, verdicts } = this.chasing;
    pacer.update(view.active && view.hasFocus && !controller.isOver);
    controller.update(view.active, chase.realtime && pacer.paused);
    const panel = isWon
      ? completePanel(view.theme, chase, verdicts.get(chase))
      : controller.isOver && lostPanel(view.theme, chase);
    const result = panel ? { panel, keepClear: [chase.state.hero] } : undefined;
    this.chasing.view.update(view, chase.level.maze, chase.state.hero, result);
  }

  draw(frame: Frame): void {
    const { chase, controller, showsPlans, view } = this.chasing;
    drawChrome(frame, {
      title: 'Chase',
      status: this.status(),
      message: this.message(),
      buttons: this.controls.buttons(),
    });
    view.draw(
      frame,
      chaseScene(chase, controller.events[0], showsPlans && !controller.isOver, frame.theme),
    );
  }

  private status(): Stat[] {
    const { level, state } = this.chasing.chase;
    const keys = level.keys.length;
    return [
      ['Level', level.number],
      ['Lives', state.lives, state.lives > 1 ? 'text' : 'warning'],
      state.recharge > 0 ? ['Stun in', state.recharge, 'dim'] : ['Stun', 'ready', 'good'],
      [
        'Keys',
        `${keys - keysIn(level, state).length}/${keys}`,
        state.keysLeft === 0 ? 'good' : 'text',
      ],
      ['Turn', state.turn],
      ['Seed', level.seed, 'text', true],
    ];
  }

  private message(): Message {
    const { chase, pacer, controller, isWon } = this.chasing;
    const [last] = controller.events;
    if (controller.isOver)
      return { text: isWon ? 'Enter for the next level' : 'Caught! Enter to retry', tone: 'dim' };
    if (controller.isDriven)
      return { text: 'The autopilot is playing. Any key takes control back.', tone: 'accent' };
    if (!chase.realtime || !pacer.paused || last?.event === 'caught') return coaching(chase, last);
    const text =
      chase.state.turn > 0
        ? 'Paused. Move, or press Enter, to go on.'
        : 'Take the keys, then reach the exit. The clock starts when you move.';
    return { text, tone: 'accent' };
  }
}
