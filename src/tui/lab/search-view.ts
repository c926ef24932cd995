import { addedTiles, VALUES, type Question, type CostName } from '../../game/lab/quiz';
import type { SearchTimeline } from '../../game/lab/timeline';
import { formatPosition, positionOf, tileAt, type Maze } from '../../maze/maze';
import { formatCost } from '../../maze/steps';
import type { Reached } from '../../solve/search';
import { groundAt, markAt, type Scene } from '../draw/board';
import { plainScene } from '../draw/plain-scene';
import type { Look, Theme } from '../draw/theme';
import type { Design } from '../draw/tiles';

export type TileState = 'star' | 'best' | 'current' | 'open' | 'openBack' | 'closed' | 'closedBack';

/** How a search is shown, and what is hidden. */
export interface DisplayOptions {
  rowFirst?: boolean;
  /** How much of the path is traced, from 0 to 1. */
  traced?: number;
  /** The numbers that are shown at all. */
  values?: readonly CostName[];
  /** Its answer is hidden. */
  question?: Question;
  /** Designs to draw in place of the usual start, goal and costly ground. */
  cast?: Record<'start' | 'goal' | 'costly', Design>;
}

/** A longer path is not worth a new set every frame, so it appears at once. */
const MAX_TRACED_LENGTH = 20000;
const betterTiles = new WeakMap<Int32Array, Set<number>>();

/** A search as it is shown at this moment. */
export class SearchView {
  readonly path: Int32Array;
  readonly values: readonly CostName[];
  private readonly stars: { has(tile: number): boolean } | undefined;
  /** The best path, where the search has found a worse one. */
  private readonly better: Int32Array | undefined;

  constructor(
    readonly maze: Maze,
    readonly timeline: SearchTimeline | undefined,
    readonly display: DisplayOptions,
  ) {
    const { traced = 1, values = VALUES, question } = display;
    const result = question?.kind === 'step' ? undefined : timeline?.result;
    const isTracing = result && traced < 1 && result.path.length < MAX_TRACED_LENGTH;
    this.values = values;
    this.path =
      result?.path.subarray(isTracing ? Math.floor((1 - traced) * result.path.length) : 0) ??
      new Int32Array(0);
    this.stars = isTracing ? new Set(this.path) : result?.members;
    this.better = isTracing || question?.kind === 'culprit' ? undefined : result?.better?.path;
    if (this.better && !betterTiles.has(this.better))
      betterTiles.set(this.better, new Set(this.better));
  }

  /** The tile that the view follows. */
  get focus(): number {
    const current = this.timeline?.search.current ?? -1;
    return current >= 0 ? current : tileAt(this.maze, this.maze.start);
  }

  readonly name = (tile: number): string =>
    formatPosition(positionOf(this.maze, tile), this.display.rowFirst);

  reached(tile: number): Reached | undefined {
    const { timeline, display } = this;
    const now = timeline?.search.inspect(tile);
    if (display.question?.kind !== 'parent') return now;
    return timeline?.neighbours.find((before) => before.tile === tile) ?? now;
  }

  /** The head of the open list. Under a question it is in reading order, which gives nothing away. */
  open(limit: number): Reached[] {
    const open = this.timeline?.search.open(limit) ?? [];
    if (!this.display.question) return open;
    return open.flatMap(({ tile }) => this.reached(tile) ?? []).sort((a, b) => a.tile - b.tile);
  }

  /** One of a tile's numbers as text: `?` if it is asked for, and nothing if it would give the answer away. */
  text(reached: Reached, value: CostName, places: number = 1): string {
    const { question } = this.display;
    if (!this.values.includes(value)) return '';
    if (this.timeline && question && 'tile' in question && question.kind !== 'rest') {
      if (question.tile === reached.tile && question.kind === value) return '?';
      const isLater = VALUES.indexOf(value) >= VALUES.indexOf(question.kind);
      if (isLater && [question.tile, ...addedTiles(this.timeline)].includes(reached.tile))
        return '';
    }
    return formatCost(reached[value], places);
  }

  /** Whether a number is shown, and has more digits than are shown. */
  isRounded(reached: Reached, value: CostName): boolean {
    const text = this.text(reached, value);
    return /\d/.test(text) && Number(text) !== reached[value];
  }

  stateOf(tile: number, reached: Reached | undefined = this.reached(tile)): TileState | undefined {
    if (this.stars?.has(tile)) return 'star';
    if (this.better && betterTiles.get(this.better)?.has(tile)) return 'best';
    if (!reached) return undefined;
    if (tile === this.timeline?.search.current) return 'current';
    return `${reached.closed ? 'closed' : 'open'}${reached.backward ? 'Back' : ''}`;
  }

  scene(theme: Theme): Scene {
    const { maze } = this;
    return {
      grid: maze,
      lookOfTile: (tile: number): Look => {
        const state = this.stateOf(tile);
        return state ? markAt(theme.looks[state], maze, tile) : groundAt(theme, maze, tile);
      },
      pieces: plainScene(maze, theme).pieces,
      paths: [
        [this.better ?? [], theme.looks.best],
        [this.path, theme.looks.star],
      ],
    };
  }
}
