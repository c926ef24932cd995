import { offsetsOn } from '../maze/steps';
import { isSolid } from '../maze/terrain';
import { BestFirst } from './best-first';
import { SingleSteps } from './moves';
import type { Listener, Problem, Reached, Search } from './search';
import { A_STAR } from './strategy';
import { costOfPath } from './units';
import type { Workspace } from './workspace';

/**
 * One A* from each end, taking turns. Neither enters a tile that the other has closed. The first
 * meeting need not be the best, so they go on until one side can offer nothing cheaper, unless
 * the rules say to stop as soon as there is a path.
 */
export class Bidirectional implements Search {
  done = false;
  found = false;
  current = -1;
  listener: Listener | undefined = undefined;
  private readonly sides: [BestFirst, BestFirst];
  private readonly offsets: Int32Array;
  private meeting = -1;
  private best = Infinity;

  constructor(
    readonly problem: Problem,
    workspace: Workspace,
  ) {
    const ahead: Problem = { ...problem, stop: 'taken' };
    const back = { ...ahead, start: problem.goal, goal: problem.start };
    this.sides = [
      new BestFirst(ahead, workspace),
      new BestFirst(back, workspace.second, {
        ...A_STAR,
        backward: true,
        moves: new SingleSteps(back, true),
      }),
    ];
    if (isSolid(problem.grid.tiles[problem.goal])) this.sides[1].shut(problem.goal);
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
      side.listener = this.listener;
      side.run(1);
      for (let i = 0; i < this.offsets.length; i++)
        this.meet(side.current + this.offsets[i], side, other);
      other.shut(side.current);
      this.current = side.current;
      const settled =
        this.best < Infinity &&
        (this.problem.stop === 'added' || side.priorityOf(side.current) >= this.best);
      this.done = side.done || other.openCount === 0 || settled;
      this.found = this.done && this.best < Infinity;
    }
  }

  inspect(tile: number, backward: boolean = false): Reached | undefined {
    return (
      this.sides[Number(backward)].inspect(tile) ?? this.sides[Number(!backward)].inspect(tile)
    );
  }

  open(limit: number): Reached[] {
    const lists = [0, 1].map((turn) => this.sides[(this.round + turn) % 2].open(limit));
    const turns = Array.from({ length: Math.min(limit, this.openCount) }, (_, i) => i);
    return turns.flatMap((i) => lists.flatMap((list) => list.slice(i, i + 1))).slice(0, limit);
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
  private meet(tile: number, side: BestFirst, other: BestFirst): void {
    const rest = other.costTo(tile);
    const cost = rest === Infinity ? rest : rest + side.costTo(tile);
    if (cost >= this.best) return;
    this.best = cost;
    this.meeting = tile;
  }
}
