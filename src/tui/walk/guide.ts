import { findRoute, type HeroRoute } from '../../game/route';
import { heroOf, type Walk } from '../../game/walk';
import { MazeError } from '../../maze/errors';
import type { PathSearch } from '../../solve/search';
import { walkingSearch } from '../../solve/solve';
import { Workspace } from '../../solve/workspace';
import { Effect } from '../shell/effect';
import type { Host } from '../shell/screen';
import { Task } from '../shell/timers';

const HINT_STEPS = 8;
/** In a maze with more tiles than this, a new search waits for a pause in the key presses. */
const QUICK_TILES = 40000;
const PAUSE_MS = 250;
const SPREAD_MS = 700;
/** The search spreads for this share of its effect, and the path's stars appear in the rest. */
const SPREADING = 0.7;
/** The rounds after these would be far off the screen. */
const MOST_ROUNDS_SHOWN = 6000;

/** The help that A* gives in a walk: stars along the best path, a hint, and the autopilot's route. */
export class Guide {
  route: HeroRoute | undefined;
  stars = false;
  hint: number[] = [];
  /** During the effect: the search so far, and the stars that have appeared. */
  spread: { search: PathSearch; landed: Set<number> } | undefined;
  private readonly effect: Effect<PathSearch>;
  private readonly workspace = new Workspace();
  private timer: NodeJS.Timeout | undefined;
  private task: Task<HeroRoute | undefined> | undefined;

  constructor(
    private readonly host: Host,
    private readonly walk: Walk,
  ) {
    this.effect = new Effect(host, SPREAD_MS);
  }

  /** Calls back once the best route from where the hero stands is known. */
  consult(then: (route: HeroRoute) => void): void {
    this.stop();
    const { walk } = this;
    const known = this.route?.isBest ? this.route : undefined;
    if (known && this.stars) return then(known);
    this.host.work(
      'Searching',
      findRoute(walk.sourcedMaze.maze, heroOf(walk), this.workspace),
      (route) => {
        this.route = route;
        if (!route) throw new MazeError('There is no path from here to the goal.');
        then(route);
      },
    );
  }

  showStars({ tiles }: HeroRoute): void {
    const { walk } = this;
    this.stars = true;
    this.effect.start(walkingSearch(walk.sourcedMaze.maze, heroOf(walk), tiles[0], this.workspace));
  }

  showHint(route: HeroRoute): void {
    this.hint = route.ahead(HINT_STEPS);
  }

  /** Updates the route and the hint for the tiles that the hero has just stepped on, in order. */
  follow(tiles: number[]): void {
    this.stop();
    for (const tile of tiles) {
      this.route?.follow(tile);
      this.hint = tile === this.hint[0] ? this.hint.slice(1) : [];
    }
  }

  update(active: boolean): void {
    if (!active || !this.stars) this.stop();
    else if (!this.task && this.route?.isBest === false) this.searchAgain();
    this.effect.update(active);
    this.spread = this.spreadSoFar();
  }

  private spreadSoFar(): Guide['spread'] {
    const { route, effect } = this;
    if (!effect.playing || !route) return undefined;
    const { data: search, progress } = effect.playing;
    const rounds = Math.min(route.searched, MOST_ROUNDS_SHOWN) * Math.min(1, progress / SPREADING);
    search.run(Math.max(0, Math.ceil(rounds) - search.round));
    // Stars appear from the goal back to the hero, as A* follows its parents.
    const shown = route.tiles.slice(-MOST_ROUNDS_SHOWN);
    const share = Math.max(0, (progress - SPREADING) / (1 - SPREADING));
    return { search, landed: new Set(shown.slice(0, Math.floor(share * shown.length))) };
  }

  /** Finds a new route when the stars are on and the hero has left them. */
  private searchAgain(): void {
    const { maze } = this.walk.sourcedMaze;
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
    this.effect.stop();
  }
}
