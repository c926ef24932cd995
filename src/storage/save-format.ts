// What every kind of save has in common. docs/data.md describes the formats.
import * as v from 'valibot';
import type { Game } from '../game/game';
import type { Grid } from '../maze/maze';
import { TileSet } from '../maze/tile-set';
import { pack, unpack } from './packing';
import { count, date, duration } from './schemas';
import type { Json } from './versioned';

const summary = v.object({
  seed: v.optional(v.string()),
  file: v.optional(v.string()),
  daily: v.optional(date),
  rung: v.optional(count),
  /** Such as `{ steps: 12 }` or `{ level: 3, turn: 40 }`. */
  progress: v.record(v.string(), v.number()),
});

/** What a list of saves shows for one. It can be read without unpacking the game. */
export type Summary = v.InferOutput<typeof summary>;

export function parseSummary(json: unknown): Summary {
  return v.parse(summary, json);
}

/** How one kind of thing is saved. */
export interface SaveFormat<T> {
  summary(item: T): Summary;
  /** The moves that would be lost with it. Only a save with few may ever be dropped. */
  moves(item: T): number;
  /** The item as it stands at the call. A field may be a promise, as packing gives. */
  encode(item: T): Json;
  /** Reads this version and every earlier one. Throws if the data could not have been played. */
  decode(json: Json): T;
}

export function encodeGame({ log, elapsed, begun, helped, fog, seen }: Game): Json {
  return {
    elapsed,
    begun,
    helped,
    fog,
    moves: log.map(({ move }) => move).join(' '),
    gaps: log.map(({ at }, i) => at - (log[i - 1]?.at ?? 0)),
    seen: pack(seen.bits.slice()),
  };
}

// Version 1 kept no log.
const game = v.object({
  elapsed: duration,
  begun: v.optional(count, 0),
  helped: v.boolean(),
  fog: v.boolean(),
  moves: v.optional(v.string(), ''),
  gaps: v.optional(v.array(count), []),
  seen: v.string(),
});

/** The caller must replay the log, by its game's rule. */
export function decodeGame(json: Json, grid: Grid): Game {
  const { moves, gaps, ...data } = v.parse(game, json);
  const seen = new TileSet(grid.tiles.length);
  seen.bits.set(unpack(data.seen, seen.bits.length));
  let at = 0;
  const log = (moves.match(/\S+/g) ?? []).map((move, i) => ({ move, at: (at += gaps[i] ?? 0) }));
  return { ...data, seen, log };
}
