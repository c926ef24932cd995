// The shapes of the stored files. Loaded only when one is read, to keep valibot out of start-up.
import * as v from 'valibot';
import { MAX_CELLS } from '../generate/generate';
import { GENERATOR_NAMES } from '../generate/generators';
import { MAX_LEVEL } from '../game/chase/difficulty';
import { LIVES, MOVES } from '../game/chase/rules';
import { MONSTER_KINDS } from '../game/chase/state';
import { MAX_SIDE } from '../maze/maze';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const duration = v.pipe(v.number(), v.finite(), v.minValue(0));
const date = v.pipe(v.string(), v.isoDate());
const position = v.object({ x: count, y: count });

const cells = v.pipe(count, v.minValue(1), v.maxValue(MAX_CELLS));
const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

const source = v.object({
  recipe: v.optional(
    v.object({
      width: cells,
      height: cells,
      seed: v.string(),
      generator: v.picklist(GENERATOR_NAMES),
      loops: percent,
      mud: percent,
    }),
  ),
  file: v.optional(v.string()),
  start: v.optional(position),
  goal: v.optional(position),
  daily: v.optional(date),
});

const side = v.pipe(count, v.minValue(1), v.maxValue(MAX_SIDE));
const kind = v.picklist(MONSTER_KINDS);
const common = {
  version: v.literal(1),
  id: v.string(),
  elapsed: duration,
  helped: v.boolean(),
  fog: v.boolean(),
  seen: v.string(),
  maze: v.object({
    width: side,
    height: side,
    start: position,
    goal: position,
    goals: v.optional(v.array(position)),
    seed: v.optional(v.string()),
    tiles: v.string(),
  }),
};
const save = v.variant('kind', [
  v.object({ ...common, kind: v.literal('walk'), source, trail: v.string() }),
  v.object({
    ...common,
    kind: v.literal('chase'),
    realtime: v.boolean(),
    level: v.object({
      seed: v.string(),
      number: v.pipe(count, v.minValue(1), v.maxValue(MAX_LEVEL)),
      source: v.optional(source),
      keys: v.pipe(v.array(count), v.maxLength(8)),
      posts: v.array(v.object({ kind, tile: count })),
      pace: count,
      solution: v.pipe(
        v.string(),
        v.transform((moves) => [...moves]),
        v.array(v.picklist(MOVES)),
      ),
    }),
    state: v.object({
      hero: count,
      facing: v.pipe(count, v.maxValue(3)),
      mired: count,
      recharge: count,
      keysLeft: count,
      lives: v.pipe(count, v.minValue(1), v.maxValue(LIVES)),
      turn: count,
      monsters: v.array(
        v.object({
          kind,
          tile: count,
          post: count,
          energy: v.number(),
          stunned: count,
          asleep: v.boolean(),
        }),
      ),
    }),
  }),
]);

const records = v.object({
  version: v.literal(1),
  highestLevel: v.pipe(count, v.minValue(1)),
  /** `maze` is a fingerprint of the tiles and ends. Steps and time may come from different runs. */
  walks: v.array(
    v.object({ maze: v.string(), source, steps: count, best: count, ms: duration, date }),
  ),
  /** Only a level in a maze of the player's choosing has `maze` and `source`. */
  levels: v.array(
    v.object({
      level: count,
      seed: v.string(),
      maze: v.optional(v.string()),
      source: v.optional(source),
      turns: count,
      par: count,
      date,
    }),
  ),
  /** The dates whose daily maze was solved without help. */
  days: v.array(date),
});

export type Records = v.InferOutput<typeof records>;

export const parseSave = (json: unknown): v.InferOutput<typeof save> => v.parse(save, json);
export const parseRecords = (json: unknown): Records => v.parse(records, json);
