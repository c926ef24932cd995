// Parts of the stored files' shapes.
import * as v from 'valibot';
import { storedRecipe, type GenerateOptions } from '../generate/generate';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const duration = v.pipe(v.number(), v.finite(), v.minValue(0));
export const date = v.pipe(v.string(), v.isoDate());
export const position = v.object({ x: count, y: count });

const recipe = v.pipe(
  v.looseObject({ seed: v.string(), width: count, height: count }),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return storedRecipe(dataset.value as GenerateOptions);
    } catch {
      addIssue();
      return NEVER;
    }
  }),
);

export const source = v.object({
  recipe: v.optional(recipe),
  file: v.optional(v.string()),
  wall: v.optional(v.string()),
  floor: v.optional(v.string()),
  pixels: v.optional(v.boolean()),
  start: v.optional(position),
  goal: v.optional(position),
  daily: v.optional(date),
  rung: v.optional(count),
});

/** The valid entries of a list. Calls `onLoss` for each of the others. */
export function validEntries<Schema extends v.GenericSchema>(
  schema: Schema,
  list: unknown,
  onLoss: () => void,
): v.InferOutput<Schema>[] {
  if (!Array.isArray(list)) onLoss();
  return (Array.isArray(list) ? list : []).flatMap((entry) => {
    const { success, output } = v.safeParse(schema, entry);
    if (!success) onLoss();
    return success ? [output] : [];
  });
}
