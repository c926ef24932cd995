// The live maze on the title screen: A* spreads, the stars land, and the hero runs from a hunter.
import { build, recipeFrom } from '../../generate/generate';
import { tileAt, type Maze, type Size } from '../../maze/maze';
import { Random, randomSeed } from '../../maze/random';
import { finish } from '../../maze/work';
import type { PathSearch } from '../../solve/search';
import { walkingSearch } from '../../solve/solve';
import { MONSTER_LOOKS } from '../level/looks';
import type { Scene } from '../draw/board';
import { plainScene } from '../draw/plain-scene';
import type { Look, Theme } from '../draw/theme';
import { DESIGNS, type Design } from '../draw/tiles';

const SEARCH_MS = 3200;
const STARS_MS = 700;
const STEP_MS = 65;
const REST_MS = 1100;
/** The hunter follows this many steps behind. */
const HEAD_START = 6;
/** Where the search has been, from the start's colour to the goal's, as G rises. */
const WAVE: Design[] = (
  [
    [35, 121, 20],
    [36, 122, 26],
    [37, 123, 32],
    [32, 117, 38],
    [27, 111, 74],
    [63, 147, 110],
    [93, 183, 144],
    [129, 219, 179],
    [163, 218, 172],
    [198, 216, 166],
  ] as const
).map((fill) => ({ glyphs: ['  ', '· ', '. '], ink: 'onTile', fill }));

export class Demo {
  private maze!: Maze;
  private search!: PathSearch;
  private path: number[] = [];
  private rounds = 0;
  private startedAt = 0;
  /** Milliseconds into this maze's animation. */
  private time = 0;
  private cells = '';

  get size(): Size {
    return this.maze;
  }

  /** With no `now` it shows one still frame, with the hero a third of the way along. */
  update(cells: Size, now: number | undefined): void {
    const length = SEARCH_MS + STARS_MS + STEP_MS * this.path.length + REST_MS;
    const isOver = now !== undefined && now - this.startedAt > length;
    if (isOver || this.cells !== JSON.stringify(cells)) {
      // The first maze opens with its search well on the way.
      this.startedAt = (now ?? 0) - (this.cells ? 0 : 0.6 * SEARCH_MS);
      this.cells = JSON.stringify(cells);
      this.newMaze(cells);
    }
    const still = SEARCH_MS + STARS_MS + (STEP_MS * this.path.length) / 3;
    this.time = now === undefined ? still : now - this.startedAt;
    const round = Math.ceil(this.rounds * Math.min(1, this.time / SEARCH_MS));
    this.search.run(Math.max(0, round - this.search.round));
  }

  scene(theme: Theme): Scene {
    const { maze, search, path, time } = this;
    const { looks } = theme;
    const plain = plainScene(maze, theme);
    const landed = Math.floor((path.length * (time - SEARCH_MS)) / STARS_MS);
    const hero = Math.min(path.length - 1, Math.floor((time - SEARCH_MS - STARS_MS) / STEP_MS));
    const stars = new Set(
      landed > 0 ? path.slice(Math.max(0, path.length - landed, hero + 1)) : [],
    );
    const runners: Scene['pieces'] = [
      [path[hero - HEAD_START], theme.look(MONSTER_LOOKS.hunter.design)],
      [path[hero], looks.hero],
    ];
    return {
      ...plain,
      lookOfTile(tile: number): Look {
        const reached = search.inspect(tile);
        if (stars.has(tile)) return theme.look(STAR);
        if (!reached) return plain.lookOfTile(tile);
        if (!reached.closed) return looks.open;
        return theme.look(
          WAVE[Math.min(WAVE.length - 1, Math.floor((WAVE.length * reached.g) / path.length))],
        );
      },
      pieces: [...plain.pieces, ...runners.filter(([tile]) => tile !== undefined)],
    };
  }

  private newMaze({ width, height }: Size): void {
    const generator = new Random(randomSeed()).pick([
      'backtracker',
      'wilson',
      'kruskal',
      'hunt-and-kill',
    ] as const);
    const maze = (this.maze = finish(build(recipeFrom({ width, height, generator, loops: 8 }))));
    const start = (): PathSearch =>
      walkingSearch(maze, tileAt(maze, maze.start), tileAt(maze, maze.goal));
    const whole = start();
    whole.run(maze.tiles.length);
    this.path = [...whole.path()];
    this.rounds = whole.round;
    this.search = start();
  }
}

const STAR: Design = { ...DESIGNS.star, fill: 'path', ink: 'pathMark' };
