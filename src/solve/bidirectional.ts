import { offsetsOn } from '../maze/steps';
import { isSolid } from '../maze/terrain';
import { goalsOf } from './graph';
import type { BasicSearch, Problem } from './search';
import { TextbookSearch } from './textbook-search';
import { costLimit, costOfPath } from './units';
import type { Workspace } from './workspace';

/**
 * One A* from each end, taking turns. Neither enters a tile that the other has closed. The first
 * meeting need not be the best, so they go on until one side can offer nothing cheaper, unless
 * the rules say to stop as soon as there is a path.
 */
export class Bidirectional implements BasicSearch {
  done = false;
  found = false;
  current = -1;
  readonly sides: [TextbookSearch, TextbookSearch];
  private readonly offsets: Int32Array;
  private readonly limit: number;
  private meeting = -1;
  private best = Infinity;

  constructor(
    readonly problem: Problem,
    workspace: Workspace,
  ) {
    const ahead: Problem = { ...problem, stop: 'taken' };
    const back = { ...ahead, start: problem.goal, goal: problem.start, goals: undefined };
    this.sides = [
      new TextbookSearch(ahead, workspace, 'f'),
      new TextbookSearch(back, workspace.second, 'f', { backward: true }),
    ];
    for (const goal of problem.goals ?? []) this.sides[1].addStart(goal);
    for (const goal of goalsOf(problem))
      if (goal !== problem.start && isSolid(problem.grid.tiles[goal])) this.sides[1].exclude(goal);
    this.limit = costLimit(problem);
    this.offsets = offsetsOn(problem.grid).slice(0, problem.diagonal ? 8 : 4);
    this.meet(problem.start, ...this.sides);
  }

  get round(): number {
    return this.sides[0].round + this.sides[1].round;
  }

  get openCount(): number {
    return this.sides[0].openCount + this.sides[1].openCount;
  }

  run(rounds: number): void {
    for (let left = rounds; left > 0 && !this.done; left--) {
      const side = this.sides[this.round % 2];
      const other = this.sides[1 - (this.round % 2)];
      side.run(1);
      for (let i = 0; i < this.offsets.length; i++)
        this.meet(side.current + this.offsets[i], side, other);
      other.exclude(side.current);
      this.current = side.current;
      const settled =
        this.best < Infinity &&
        (this.problem.stop === 'added' || side.priorityOf(side.current) >= this.best);
      this.done = side.done || other.openCount === 0 || settled;
      this.found = this.done && this.best < Infinity;
    }
  }

  path(): Int32Array {
    if (!this.found) return new Int32Array(0);
    const [ahead, back] = this.sides.map((side) => side.pathTo(this.meeting));
    const path = new Int32Array(ahead.length + back.length - 1);
    path.set(ahead);
    path.set(back.reverse(), ahead.length - 1);
    return path;
  }

  cost(): number {
    return this.found ? costOfPath(this.problem, this.path()) : Infinity;
  }

  /** Notes a tile that both sides have reached, if it joins them more cheaply. */
  private meet(tile: number, side: TextbookSearch, other: TextbookSearch): void {
    const rest = other.costTo(tile);
    const cost = rest === Infinity ? rest : rest + side.costTo(tile);
    if (cost >= this.best || cost > this.limit) return;
    this.best = cost;
    this.meeting = tile;
  }
}
