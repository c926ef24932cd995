import { findRoute, type Route } from '../../game/route';
import { heroOf, type Walk } from '../../game/walk';
import { MazeError } from '../../maze/errors';
import { Workspace } from '../../solve/workspace';
import type { Host } from '../shell/mode';
import { Task } from '../shell/timers';

const HINT_STEPS = 8;
/** In a maze with more tiles than this, searching again waits until the keys pause. */
const QUICK_TILES = 40000;
const PAUSE_MS = 250;

/** The help that A* gives in a walk: stars, a hint, and the way for the autopilot. */
export class Guide {
  route: Route | undefined;
  stars = false;
  hint: number[] = [];
  private readonly workspace = new Workspace();
  private timer: NodeJS.Timeout | undefined;
  private task: Task<Route | undefined> | undefined;

  constructor(
    private readonly host: Host,
    private readonly walk: Walk,
  ) {}

  /** Calls back once the best route from where the hero stands is known. This counts as help. */
  consult(then: (route: Route) => void): void {
    this.stop();
    const { walk } = this;
    this.host.work(
      'Searching',
      findRoute(walk.puzzle.maze, heroOf(walk), this.workspace),
      (route) => {
        this.route = route;
        if (!route) throw new MazeError('There is no path from here to the goal.');
        walk.helped = true;
        then(route);
      },
    );
  }

  showHint(): void {
    this.hint = this.route?.ahead(HINT_STEPS) ?? [];
  }

  /** Takes note of the tiles that the hero has just stepped on, in order. */
  follow(tiles: number[]): void {
    this.stop();
    for (const tile of tiles) {
      this.route?.follow(tile);
      this.hint = tile === this.hint[0] ? this.hint.slice(1) : [];
    }
  }

  /** Searches again if the stars are on and the hero has strayed from them. */
  sync(active: boolean): void {
    if (!active || !this.stars) return this.stop();
    if (this.task || this.route?.isBest !== false) return;
    const { maze } = this.walk.puzzle;
    const task = new Task(
      this.host,
      findRoute(maze, heroOf(this.walk), this.workspace),
      (result) => {
        this.route = result();
        this.task = undefined;
      },
    );
    this.task = task;
    if (maze.tiles.length <= QUICK_TILES) task.run();
    else this.timer = setTimeout(() => task.runSoon(), PAUSE_MS);
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.task?.cancel();
    this.task = undefined;
  }
}
