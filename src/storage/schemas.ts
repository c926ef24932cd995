// Pieces that more than one stored file uses.
import * as v from 'valibot';
import { GENERATOR_NAMES } from '../generate/generators';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const duration = v.pipe(v.number(), v.finite(), v.minValue(0));
export const date = v.pipe(v.string(), v.isoDate());
export const position = v.object({ x: count, y: count });

const cells = v.pipe(count, v.minValue(1), v.maxValue(2000));
const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

export const source = v.object({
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
