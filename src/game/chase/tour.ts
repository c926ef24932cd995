// The autopilot's heuristic: the turns that a level still needs with no monster in it. It never overestimates.
import { STRAIGHT, type Direction } from '../../maze/steps';
import { filterByBits } from '../engine/bits';
import type { Board } from '../engine/board';
import { NOWHERE } from '../engine/level';
import type { GameState } from '../engine/state';

/** The turns from every tile to one, for the hero, who is through a portal in the same step. */
export function turnsTo(board: Board, target: number): Float32Array {
  const turns = new Float32Array(board.level.maze.tiles.length).fill(Infinity);
  turns[target] = 0;
  return relax(board, turns, [target], NOWHERE);
}

/** Updates a result of `turnsTo` for a dug wall. */
function turnsWithHole(board: Board, turns: Float32Array, hole: number): Float32Array {
  const sides: number[] = [];
  for (const offset of board.offsets) sides.push(board.landing(hole + offset));
  return relax(board, turns.slice(), sides, hole);
}

/** Lowers the turns of the tiles that lead to those in the queue, and so on outward. */
function relax(board: Board, turns: Float32Array, queue: number[], hole: number): Float32Array {
  // Nearly every step costs the same, so a plain queue seldom meets a tile twice.
  for (let i = 0; i < queue.length; i++) {
    const tile = queue[i];
    const entry = board.landing(tile);
    const total = turns[tile] + board.costOf(tile);
    for (let direction = 0; direction < 4; direction++) {
      const from = entry - board.offsets[direction];
      if (total < turns[from] && board.step(from, direction, hole) === entry) {
        turns[from] = total;
        queue.push(from);
      }
    }
  }
  return turns;
}

/** The direction of the step after which the fewest turns are left. */
export function bestStep(
  board: Board,
  tile: number,
  turnsFrom: (tile: number) => number,
): Direction {
  const totals = STRAIGHT.map((direction) => {
    const next = board.step(tile, direction, NOWHERE);
    return next === NOWHERE ? Infinity : board.costOf(next) + turnsFrom(board.landing(next));
  });
  return totals.indexOf(Math.min(...totals));
}

/** Each key doubles a tour's table. */
export const MAX_KEYS = 8;

/** The best order of the keys and then the exit, with one wall dug or none. */
export class Tour {
  readonly keys: number[];
  /** For each key, and last for the exit, the turns to it. */
  private readonly fields: Float32Array[] = [];
  /** For each set of keys left and each key just taken, the turns for the rest. */
  private readonly remaining: Float32Array;

  constructor(
    private readonly board: Board,
    dug?: { hole: number; before: Tour },
  ) {
    const keys = (this.keys =
      dug?.before.keys ??
      filterByBits(board.level.items, board.itemBitsOf.key).map(({ tile }) => tile));
    const count = keys.length;
    for (let i = 0; i <= count; i++) {
      this.fields.push(
        dug
          ? turnsWithHole(board, dug.before.fields[i], dug.hole)
          : turnsTo(board, keys[i] ?? board.exit),
      );
    }
    this.remaining = new Float32Array((board.itemBitsOf.key + 1) * count);
    for (let i = 0; i < this.remaining.length; i++)
      this.remaining[i] = this.from(keys[i % count], (i / count) | 0);
  }

  /** The turns from a tile through some keys to the exit. */
  from(tile: number, keysLeft: number): number {
    const count = this.keys.length;
    let best = keysLeft === 0 ? this.fields[count][tile] : Infinity;
    for (let key = 0; key < count; key++) {
      const bit = 1 << key;
      if (keysLeft & bit)
        best = Math.min(
          best,
          this.fields[key][tile] + this.remaining[(keysLeft ^ bit) * count + key],
        );
    }
    return best;
  }

  /** The tiles of the whole tour, with nothing dug. */
  tiles(start: number): number[] {
    const { board } = this;
    const tiles = [start];
    for (
      let tile = start, keys = board.itemBitsOf.key;
      keys !== 0 || tile !== board.exit;
      tiles.push(tile)
    ) {
      if (this.from(tile, keys) === Infinity) break;
      const direction = bestStep(board, tile, (next) => this.from(next, keys));
      tile = board.landing(board.step(tile, direction, NOWHERE));
      keys &= ~board.itemBit(tile);
    }
    return tiles;
  }

  /** The turns to the nearest key that is left, or else to the exit. */
  nearest(tile: number, keysLeft: number): number {
    const fields = keysLeft === 0 ? this.fields.slice(-1) : filterByBits(this.fields, keysLeft);
    return Math.min(...fields.map((field) => field[tile]));
  }
}

/** The length of the tour from any state. Until the pick is used, it assumes that the best wall will be dug. */
export class TourHeuristic {
  readonly plain: Tour;
  private readonly dug = new Map<number, Tour>();
  private readonly toPick: Float32Array | undefined;
  private readonly pick: number;
  private readonly cache = new Map<number, number>();

  constructor(
    private readonly board: Board,
    usesPick: boolean = true,
  ) {
    const { maze, items } = board.level;
    this.plain = new Tour(board);
    this.pick = items.find(({ kind }) => usesPick && kind === 'pick')?.tile ?? NOWHERE;
    if (this.pick === NOWHERE) return;
    this.toPick = turnsTo(board, this.pick);
    for (let tile = 0; tile < maze.tiles.length; tile++) {
      if (board.isDiggable(tile))
        this.dug.set(tile, new Tour(board, { hole: tile, before: this.plain }));
    }
  }

  /** The turns left once the hero has gone from a state onto a tile. */
  at(state: GameState, tile: number = state.hero): number {
    const { itemBitsOf } = this.board;
    const keysLeft = state.itemsOnFloor & itemBitsOf.key;
    if (this.pick === NOWHERE) return this.plain.from(tile, keysLeft);
    // A step into a wall digs it.
    const dug = this.dug.get(state.hole) ?? this.dug.get(tile);
    return (
      dug?.from(tile, keysLeft) ??
      this.beforeDigging(tile, keysLeft, (state.itemsHeld & itemBitsOf.pick) > 0)
    );
  }

  tourIn({ hole }: GameState): Tour {
    return this.dug.get(hole) ?? this.plain;
  }

  private beforeDigging(tile: number, keysLeft: number, hasPick: boolean): number {
    const { plain, pick } = this;
    const id = 2 * (keysLeft * this.board.level.maze.tiles.length + tile) + Number(hasPick);
    let best = this.cache.get(id);
    if (best !== undefined) return best;
    best = plain.from(tile, keysLeft);
    if (hasPick) {
      for (const tour of this.dug.values()) best = Math.min(best, tour.from(tile, keysLeft));
    } else {
      // The pick is fetched next, or after some key.
      best = Math.min(best, (this.toPick?.[tile] ?? 0) + this.beforeDigging(pick, keysLeft, true));
      for (const [key, keyTile] of plain.keys.entries()) {
        if (!(keysLeft & (1 << key))) continue;
        const rest = this.beforeDigging(keyTile, keysLeft ^ (1 << key), false);
        best = Math.min(best, plain.nearest(tile, 1 << key) + rest);
      }
    }
    this.cache.set(id, best);
    return best;
  }
}
