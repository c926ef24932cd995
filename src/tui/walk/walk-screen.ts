import { timeOf } from '../../game/ghost';
import type { Puzzle } from '../../game/puzzle';
import { heroOf, type Walk } from '../../game/walk';
import type { Frame } from '../draw/frame';
import { DESIGNS } from '../draw/tiles';
import type { MazeScreen } from '../play/maze-screen';
import { mazeContents, saveAs, suggestedName } from '../play/save-as';
import { drawChrome } from '../shell/chrome';
import { bind, type Controls, type Legend } from '../shell/commands';
import type { Host, View } from '../shell/screen';
import { Ticker } from '../shell/timers';
import type { Key, Mouse } from '../terminal/terminal';
import { WALK_COMMANDS } from './walk-commands';
import { walkScene } from './walk-scene';
import { walkMessage, walkStatus, winPanel } from './walk-text';
import { Walking, type WalkOptions } from './walking';

const GHOST_MS = 80;
const LEGEND: Legend = [
  [DESIGNS.hero, 'you'],
  [DESIGNS.start, 'start'],
  [DESIGNS.goal, 'goal'],
  [DESIGNS.trail, 'trail'],
  [DESIGNS.retraced, 'walked twice'],
  [DESIGNS.star, 'best path'],
  [DESIGNS.mud, 'mud, which costs 5'],
  [DESIGNS.ghost, 'ghost'],
];

export class WalkScreen implements MazeScreen {
  readonly mode = 'walk';
  readonly walking: Walking;
  readonly controls: Controls;
  readonly isChosen: boolean;
  private readonly ghostTicker: Ticker;

  constructor(
    private readonly host: Host,
    walk: Walk,
    options: WalkOptions & { isChosen?: boolean } = {},
  ) {
    this.walking = new Walking(host, walk, options);
    this.controls = bind(this.walking, WALK_COMMANDS, { legend: () => LEGEND });
    this.isChosen = options.isChosen ?? false;
    this.ghostTicker = new Ticker(host);
  }

  get puzzle(): Puzzle {
    return this.walking.walk.puzzle;
  }

  receive(puzzle: Puzzle): void {
    this.walking.begin(puzzle);
  }

  noteReveals(): void {
    this.walking.controller.noteReveals();
  }

  saveAs(): void {
    const { maze, source } = this.puzzle;
    const { route, stars } = this.walking.guide;
    const path = stars && route ? Int32Array.from(route.tiles) : undefined;
    saveAs(this.host, { suggestion: suggestedName(maze, 'png') }, (name) =>
      mazeContents(name, maze, path, source),
    );
  }

  key({ name }: Key): boolean {
    const { controller } = this.walking;
    const wasDriven = controller.isDriven;
    controller.takeControl();
    return wasDriven && name === 'p';
  }

  mouse({ action, x, y }: Mouse): void {
    const { walking } = this;
    const tile = action === 'press' ? walking.view.tileAt(this.puzzle.maze, x, y) : undefined;
    if (tile === undefined) return;
    walking.controller.takeControl();
    walking.walkTo(tile);
  }

  update(view: View): void {
    const { controller, guide, fanfare, rival, walk } = this.walking;
    controller.update(view.active);
    guide.update(view.active && !controller.isOver);
    fanfare.update(view.active);
    const isGhostMoving = rival && controller.isRunning && walk.elapsed <= timeOf(rival.ghost);
    this.ghostTicker.set(isGhostMoving ? GHOST_MS : undefined);
    const { win } = this.walking;
    const result = win && { panel: winPanel(view.theme, win, rival), keepClear: win.route };
    this.walking.view.update(view, walk.puzzle.maze, heroOf(walk), result);
  }

  draw(frame: Frame): void {
    const { walking } = this;
    const { walk, guide, rival, win, fanfare } = walking;
    drawChrome(frame, {
      title: 'Walk',
      status: walkStatus(walking),
      message: walkMessage(walking, frame.box.width),
      buttons: this.controls.buttons(),
    });
    const ghost = win ? undefined : rival?.tileAt(walk.elapsed);
    walking.view.draw(
      frame,
      walkScene(walk, frame.theme, { guide, ghost, win, fanfare: fanfare.playing?.progress }),
    );
  }
}
