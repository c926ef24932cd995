// A perfect maze as a tree rooted at its start, which can be scored and changed a wall at a time.
import type { Random } from '../maze/random';
import { firstOf, opposite } from '../maze/steps';
import type { Work } from '../maze/work';
import type { CellLayout } from './cell-layout';
import { DONE, type MazeBuilder } from './maze-builder';
import { isTimeToYield } from './stages';
import { distanceTo, blocks, straight } from './walkers';

/** A dead end of up to this many cells is seen at a glance, and misleads nobody. */
const SIGHT = 3;
/** A wrong turn earns the fork bonus in full once it is this many cells deep. */
const DEEP = 5;
/** What a fork with a deep wrong turn adds to the score, as a number of wasted moves. */
const FORK_BONUS = 12;
/** One branch counts for at most this share of the cells, so that one lucky guess is not enough. */
const MAX_SHARE = 0.2;
/** A swap closes one of the first few passages on the way from a cell to the start. */
const SWAP_REACH = 4;

/** How many forks with a deep wrong turn a route should have. */
export function wantedForks({ cells }: CellLayout): number {
  return Math.ceil(0.7 * Math.sqrt(cells));
}

/** Opening one wall and closing another. Each is a cell and a direction. */
export type WallSwap = [cell: number, opened: number, other: number, closed: number];

type DistanceToEnd = (cell: number) => number;

export class MazeTree {
  /** A bit for each open direction of each cell. */
  private readonly exits: Uint8Array;
  /** For each cell, the direction towards the start, as of the last `score`. */
  private upward: Uint8Array;
  private previousUpward: Uint8Array;
  /** The cells, each after its parent. */
  private readonly order: Int32Array;
  /** The cells from each cell to the deepest tip behind it. */
  private readonly depths: Int32Array;
  /** The cells behind each cell that a walker would enter, that one included. */
  private readonly sizes: Int32Array;
  /** For each end, the distance to it in blocks and in a straight line. */
  private readonly estimates: DistanceToEnd[][];

  /** It has no passages yet. The builder gives the cells, and is not changed. */
  constructor(
    private readonly grid: MazeBuilder,
    private readonly layout: CellLayout,
  ) {
    const { length } = grid.marks;
    this.exits = new Uint8Array(length);
    this.upward = new Uint8Array(length);
    this.previousUpward = new Uint8Array(length);
    this.order = new Int32Array(layout.cells);
    this.depths = new Int32Array(length);
    this.sizes = new Int32Array(length);
    this.estimates = [layout.goal, layout.start].map((end) =>
      [blocks, straight].map((distance) => distanceTo(grid, end, distance)),
    );
  }

  /** Opens the wall on one side of a cell, or closes it if it is open. */
  toggle(cell: number, direction: number): void {
    this.exits[cell] ^= 1 << direction;
    this.exits[cell + this.grid.offsets[direction]] ^= 1 << opposite(direction);
  }

  /** Makes a random swap that keeps the maze perfect, if this try finds one. Call `score` next. */
  trySwap(random: Random): WallSwap | undefined {
    const { grid, exits, upward } = this;
    const { start } = this.layout;
    const cell = random.pick(this.order);
    const direction = random.below(4);
    const next = cell + grid.offsets[direction];
    if (exits[cell] & (1 << direction) || !grid.has(next)) return undefined;
    let cut = cell;
    for (let steps = random.below(SWAP_REACH); steps > 0 && cut !== start; steps--)
      cut = this.parentOf(cut);
    // The new passage must join what is cut off to the rest.
    let at = next;
    while (at !== start && at !== cut) at = this.parentOf(at);
    if (at === cut) return undefined;
    const swap: WallSwap = [cell, direction, cut, upward[cut]];
    this.apply(swap);
    return swap;
  }

  /** Takes back the swap that was scored last. */
  undo(swap: WallSwap): void {
    this.apply(swap);
    [this.upward, this.previousUpward] = [this.previousUpward, this.upward];
  }

  private apply([cell, opened, other, closed]: WallSwap): void {
    this.toggle(cell, opened);
    this.toggle(other, closed);
  }

  private parentOf(cell: number): number {
    return cell + this.grid.offsets[this.upward[cell]];
  }

  /**
   * The moves that a person can be expected to make from the easier end, plus a bonus for forks.
   * In a tree nobody need be simulated: a wrong turn that looks better than the route is explored
   * whole, and then walked back.
   */
  score(): number {
    this.measureBranches();
    const { exits, depths, sizes, estimates } = this;
    const { offsets } = this.grid;
    const route = this.route();
    /** From the start, and from the goal. */
    const moves = [route.length, route.length];
    let forks = 0;
    for (let place = 0; place < route.length; place++) {
      const cell = route[place];
      const onward = [route[place + 1], route[place - 1]];
      let deepest = 0;
      for (let direction = 0; direction < 4; direction++) {
        const turn = cell + offsets[direction];
        if (!(exits[cell] & (1 << direction)) || turn === onward[0] || turn === onward[1]) continue;
        // A turn at the goal is never met by someone who comes from the start.
        if (onward[0] !== undefined) deepest = Math.max(deepest, Math.min(DEEP, depths[turn]));
        for (let way = 0; way < 2 && sizes[turn] > 0; way++) {
          if (onward[way] === undefined) continue;
          const chance = this.chanceOfTaking(cell, turn, onward[way], estimates[way]);
          moves[way] += 2 * chance * Math.min(sizes[turn], MAX_SHARE * this.layout.cells);
        }
      }
      // Partial credit from the third cell on lets a short branch grow into a deep one.
      forks += Math.max(0, deepest - 2) / (DEEP - 2);
    }
    const bonus = FORK_BONUS * Math.min(forks, wantedForks(this.layout));
    // The harder end counts a little, so that gains there are not thrown away.
    return 0.75 * Math.min(...moves) + 0.25 * Math.max(...moves) + bonus;
  }

  /** The share of people who would try a turn before the route's next cell. */
  private chanceOfTaking(
    cell: number,
    turn: number,
    onward: number,
    [byBlocks, byEye]: DistanceToEnd[],
  ): number {
    const preference = (estimate: DistanceToEnd): number =>
      Math.sign(estimate(onward) - estimate(turn));
    const inReadingOrder = Math.sign(this.rankOf(onward - cell) - this.rankOf(turn - cell));
    // Each is 1 for the turn, -1 for the route, or 0 for the toss of a coin.
    const votes =
      preference(byBlocks) + preference(byEye) + (preference(byBlocks) || inReadingOrder);
    return (3 + votes) / 6;
  }

  /** Right, down, left, up: the order in which a reader's eye tries steps that look equal. */
  private rankOf(offset: number): number {
    return (offset < 0 ? 2 : 0) + (Math.abs(offset) > 1 ? 1 : 0);
  }

  private measureBranches(): void {
    [this.upward, this.previousUpward] = [this.previousUpward, this.upward];
    const { exits, upward, order, depths, sizes } = this;
    const { offsets } = this.grid;
    order[0] = this.layout.start;
    for (let i = 0, count = 1; i < count; i++) {
      const cell = order[i];
      depths[cell] = 1;
      sizes[cell] = 0;
      const children = i === 0 ? exits[cell] : exits[cell] & ~(1 << upward[cell]);
      for (let rest = children; rest !== 0; rest &= rest - 1) {
        const direction = firstOf(rest);
        order[count] = cell + offsets[direction];
        upward[order[count++]] = opposite(direction);
      }
    }
    for (let i = order.length - 1; i > 0; i--) {
      const cell = order[i];
      const parent = cell + offsets[upward[cell]];
      if (depths[cell] > SIGHT) sizes[cell]++;
      sizes[parent] += sizes[cell];
      depths[parent] = Math.max(depths[parent], depths[cell] + 1);
    }
  }

  /** The cells from the start to the goal, as of the last `score`. */
  route(): number[] {
    const { start, goal } = this.layout;
    const route = [goal];
    for (let cell = goal; cell !== start;) route.push((cell = this.parentOf(cell)));
    return route.reverse();
  }

  /** Carves the tree into a fresh builder. */
  *carveInto(builder: MazeBuilder): Work<void> {
    const { order } = this;
    const { start } = this.layout;
    builder.open(start, DONE);
    for (let i = 0; i < order.length; i++) {
      if (order[i] !== start) builder.carve(this.parentOf(order[i]), order[i], DONE);
      if (isTimeToYield(i)) yield i / order.length;
    }
  }
}
