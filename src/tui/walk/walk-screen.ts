import { timeOf } from '../../game/ghost';
import type { SourcedMaze } from '../../game/sourced-maze';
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
import { WalkController, type WalkOptions } from './walk-controller';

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
  readonly walkController: WalkController;
  readonly controls: Controls;
  readonly isPlayersChoice: boolean;
  private readonly ghostTicker: Ticker;

  constructor(
    private readonly host: Host,
    walk: Walk,
    options: WalkOptions & { isPlayersChoice?: boolean } = {},
  ) {
    this.walkController = new WalkController(host, walk, options);
    this.controls = bind(this.walkController, WALK_COMMANDS, { legend: () => LEGEND });
    this.isPlayersChoice = options.isPlayersChoice ?? false;
    this.ghostTicker = new Ticker(host);
  }

  get sourcedMaze(): SourcedMaze {
    return this.walkController.walk.sourcedMaze;
  }

  receive(sourcedMaze: SourcedMaze): void {
    this.walkController.begin(sourcedMaze);
  }

  markSpoiledGames(): void {
    this.walkController.controller.markSpoiledGames();
  }

  saveAs(): void {
    const { maze, source } = this.sourcedMaze;
    const { route, stars } = this.walkController.guide;
    const path = stars && route ? Int32Array.from(route.tiles) : undefined;
    saveAs(this.host, { suggestion: suggestedName(maze, 'png') }, (name) =>
      mazeContents(name, maze, path, source),
    );
  }

  key({ name }: Key): boolean {
    const { controller } = this.walkController;
    const wasDriven = controller.isOnAutopilot;
    controller.stopAutopilot();
    return wasDriven && name === 'p';
  }

  mouse({ action, x, y }: Mouse): void {
    const { walkController } = this;
    const tile =
      action === 'press' ? walkController.view.tileAt(this.sourcedMaze.maze, x, y) : undefined;
    if (tile === undefined) return;
    walkController.controller.stopAutopilot();
    walkController.walkTo(tile);
  }

  update(view: View): void {
    const { controller, guide, fanfare, rival, walk } = this.walkController;
    controller.update(view.active);
    guide.update(view.active && !controller.isOver);
    fanfare.update(view.active);
    const isGhostMoving = rival && controller.isRunning && walk.elapsed <= timeOf(rival.ghost);
    this.ghostTicker.set(isGhostMoving ? GHOST_MS : undefined);
    const { win } = this.walkController;
    const result = win && { panel: winPanel(view.theme, win, rival), keepClear: win.route };
    this.walkController.view.update(view, walk.sourcedMaze.maze, heroOf(walk), result);
  }

  draw(frame: Frame): void {
    const { walkController } = this;
    const { walk, guide, rival, win, fanfare } = walkController;
    drawChrome(frame, {
      title: 'Walk',
      status: walkStatus(walkController),
      message: walkMessage(walkController, frame.box.width),
      buttons: this.controls.buttons(),
    });
    const ghost = win ? undefined : rival?.tileAt(walk.elapsed);
    walkController.view.draw(
      frame,
      walkScene(walk, frame.theme, { guide, ghost, win, fanfare: fanfare.playing?.progress }),
    );
  }
}
