import { FRONTIER } from '../../generate/site';
import type { CarvingReplay, SearchReplay } from '../../game/lab/replay';
import { positionOf, tileAt, type Maze } from '../../maze/maze';
import type { Reached } from '../../solve/search';
import { groundAt, markAt, type Scene } from '../draw/board';
import { plainScene } from '../draw/plain-scene';
import type { Look, Theme } from '../draw/theme';

export type TileState = 'star' | 'current' | 'open' | 'openBack' | 'closed' | 'closedBack';

/** A search as the lab shows it at this moment. */
export class SearchView {
  private readonly stars: { has(tile: number): boolean } | undefined;
  readonly path: Int32Array;

  constructor(
    readonly maze: Maze,
    readonly replay: SearchReplay | undefined,
    traced: number,
  ) {
    const result = replay?.result;
    // A very long path is not worth a new set every frame, so it appears at once.
    const isTracing = result && traced < 1 && result.path.length < 20000;
    this.path =
      result?.path.subarray(isTracing ? Math.floor((1 - traced) * result.path.length) : 0) ??
      new Int32Array(0);
    this.stars = isTracing ? new Set(this.path) : result?.members;
  }

  /** The tile that the view follows. */
  get focus(): number {
    const current = this.replay?.search.current ?? -1;
    return current >= 0 ? current : tileAt(this.maze, this.maze.start);
  }

  reached(tile: number): Reached | undefined {
    return this.replay?.search.inspect(tile);
  }

  stateOf(tile: number, reached: Reached | undefined = this.reached(tile)): TileState | undefined {
    if (this.stars?.has(tile)) return 'star';
    if (!reached) return undefined;
    if (tile === this.replay?.search.current) return 'current';
    return `${reached.closed ? 'closed' : 'open'}${reached.backward ? 'Back' : ''}`;
  }

  scene(theme: Theme): Scene {
    const { maze } = this;
    return {
      grid: maze,
      lookAt: (tile: number): Look => {
        const state = this.stateOf(tile);
        return state ? markAt(theme.looks[state], maze, tile) : groundAt(theme, maze, tile);
      },
      pieces: plainScene(maze, theme).pieces,
      paths: [[this.path, theme.looks.star]],
    };
  }
}

/** The maze being carved or, once that is done, the finished maze with its loops and mud. */
export function carvingScene(
  { carving }: CarvingReplay,
  finished: Maze,
  theme: Theme,
): Scene & { focus: number } {
  const { site } = carving;
  const focus = site.head < 0 ? 0 : site.tileOf(site.head);
  if (carving.done) return { ...new SearchView(finished, undefined, 1).scene(theme), focus };
  const isFrontier = (x: number, y: number): boolean =>
    site.marks[site.cell(x >> 1, y >> 1)] === FRONTIER;
  return {
    grid: site,
    lookAt(tile: number): Look {
      const { x, y } = positionOf(site, tile);
      const ground = groundAt(theme, site, tile);
      if (x % 2 === 1 && y % 2 === 1) return isFrontier(x, y) ? theme.looks.open : ground;
      // A passage belongs to the frontier when the cells at both its ends do.
      const joins =
        ground === theme.looks.floor &&
        (x + y) % 2 === 1 &&
        isFrontier(x, y) &&
        isFrontier(x - 1, y - 1);
      return joins ? { ...theme.looks.open, text: '  ' } : ground;
    },
    pieces: site.head < 0 ? [] : [[focus, theme.looks.current]],
    focus,
  };
}
