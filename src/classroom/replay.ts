// A* in which somebody else picks each round's tile, so that the pick can be checked.
import { positionOf, tileAt, type Maze } from '../maze/maze';
import { firstOf, neighbour, waysFrom } from '../maze/steps';
import { costAt } from '../maze/terrain';
import { HEURISTICS } from '../solve/heuristics';
import type { SearchSettings } from '../solve/solve';
import { SOLVERS } from '../solve/solvers';
import { bothCosts } from '../solve/units';

export interface Costs {
  g: number;
  h: number;
  /** What orders the open list: G + weight × H for A*, G for Dijkstra, H for greedy. */
  priority: number;
}

/** Sums that are equal on paper may differ in their last binary digits. */
export function isLess(one: number, other: number): boolean {
  return one < other * (1 - 1e-9);
}

/** The legal steps from a tile, and what each costs. */
export function stepsFrom(maze: Maze, from: number, settings: SearchSettings): Map<number, number> {
  const [straight, diagonal] = bothCosts(settings.stepCosts);
  const steps = new Map<number, number>();
  for (let ways = waysFrom(maze, from, settings); ways !== 0; ways &= ways - 1) {
    const tile = neighbour(maze, from, firstOf(ways));
    steps.set(tile, costAt(maze, tile) * (firstOf(ways) < 4 ? straight : diagonal));
  }
  return steps;
}

export class Replay {
  readonly open = new Map<number, Costs>();
  /** The round in which each closed tile was taken. */
  readonly closed = new Map<number, number>();
  /** The cost of the path, once the search has found it. */
  cost: number | undefined;
  /** The open tiles by priority. Few priorities are open at once, so they are simply scanned. */
  private readonly ties = new Map<number, Set<number>>();
  private lowest: number | undefined;

  constructor(
    private readonly maze: Maze,
    private readonly settings: SearchSettings,
  ) {
    this.offer(tileAt(maze, maze.start), 0);
  }

  get isDone(): boolean {
    return this.cost !== undefined || this.open.size === 0;
  }

  /** The open tiles with the lowest priority. The search must not be done. */
  best(): ReadonlySet<number> {
    if (this.lowest === undefined) {
      this.lowest = Infinity;
      for (const priority of this.ties.keys()) this.lowest = Math.min(this.lowest, priority);
    }
    return this.ties.get(this.lowest) as Set<number>;
  }

  /** Runs a round with an open tile. */
  take(tile: number): void {
    const { maze, settings } = this;
    const goal = tileAt(maze, maze.goal);
    const { g } = this.remove(tile);
    this.closed.set(tile, this.closed.size + 1);
    if (tile === goal) this.cost = g;
    else for (const [next, step] of stepsFrom(maze, tile, settings)) this.offer(next, g + step);
    if (settings.stop === 'added') this.cost ??= this.open.get(goal)?.g;
  }

  private offer(tile: number, g: number): void {
    const old = this.open.get(tile);
    if (this.closed.has(tile) || (old && !isLess(g, old.g))) return;
    if (old) this.remove(tile);
    const { solver, heuristic, stepCosts, weight } = this.settings;
    const [{ x, y }, { goal }] = [positionOf(this.maze, tile), this.maze];
    const [straight, diagonal] = bothCosts(stepCosts);
    const h = HEURISTICS[heuristic](Math.abs(x - goal.x), Math.abs(y - goal.y), {
      straight,
      diagonal,
    });
    const { order } = SOLVERS[solver];
    const priority = order === 'g' ? g : order === 'h' ? h : g + weight * h;
    this.open.set(tile, { g, h, priority });
    this.ties.set(priority, (this.ties.get(priority) ?? new Set<number>()).add(tile));
    if (this.lowest !== undefined) this.lowest = Math.min(this.lowest, priority);
  }

  private remove(tile: number): Costs {
    const costs = this.open.get(tile) as Costs;
    const tied = this.ties.get(costs.priority) as Set<number>;
    this.open.delete(tile);
    tied.delete(tile);
    if (tied.size > 0) return costs;
    this.ties.delete(costs.priority);
    if (costs.priority === this.lowest) this.lowest = undefined;
    return costs;
  }
}
