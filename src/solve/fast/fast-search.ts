import { rulesFrom } from '../rules';
import {
  problemBetween,
  type PathSearch,
  type Problem,
  type Reached,
  type TreeSearch,
} from '../search';
import { costOfPath, shown, unitsOf, type Units } from '../units';

/** The rounds in one call of a loop. V8 optimises many short calls far better than one long one. */
const SLICE = 128;

export const SPARE_PROBLEM = problemBetween(
  { width: 1, height: 1, tiles: new Uint8Array(1) },
  0,
  0,
  rulesFrom({}),
);

/** What the tuned loops share. Each takes the very tiles that `aStar` would, in the same order. */
export abstract class FastSearch implements TreeSearch, PathSearch {
  /** V8 drops a class's compiled code with its last instance. One idle search of each kind prevents that. */
  static readonly spares: FastSearch[] = [];

  round = 0;
  current = -1;
  openCount = 1;
  protected readonly units: Units;

  constructor(readonly problem: Problem) {
    this.units = unitsOf(problem);
  }

  /** Runs that many rounds, or fewer if it takes the goal or the open list runs out. */
  protected abstract loop(rounds: number): void;
  protected abstract isClosed(tile: number): boolean;
  abstract parentOf(tile: number): number;
  /** H times its weight, in the search's units. */
  protected abstract estimate(tile: number): number;
  abstract costTo(tile: number): number;
  abstract pathTo(end: number): Int32Array;

  get found(): boolean {
    return this.round > 0 && this.current === this.problem.goal;
  }

  get done(): boolean {
    return this.found || this.openCount === 0;
  }

  run(rounds: number): void {
    for (const last = this.round + rounds; this.round < last && !this.done;)
      this.loop(Math.min(last - this.round, SLICE) | 0);
  }

  inspect(tile: number): Reached | undefined {
    const g = this.costTo(tile);
    if (g === Infinity) return undefined;
    const { units } = this;
    const h = this.estimate(tile);
    return {
      tile,
      closed: this.isClosed(tile),
      g: shown(units, g),
      h: shown(units, h) / (this.problem.weight || 1),
      f: shown(units, g + h),
      parent: tile === this.problem.start ? -1 : this.parentOf(tile),
      backward: false,
    };
  }

  path(): Int32Array {
    return this.found ? this.pathTo(this.current) : new Int32Array(0);
  }

  cost(): number {
    if (!this.found) return Infinity;
    // With diagonals, G may rest on a rounded √2.
    return this.problem.diagonal
      ? costOfPath(this.problem, this.path())
      : shown(this.units, this.costTo(this.current));
  }
}
