// The table of things that can be saved.
import type { Chase } from '../game/chase/chase';
import type { Drawing } from '../game/lab/editor';
import type { Walk } from '../game/walk';
import { CHASE_SAVE } from './chase-save';
import { DRAWING_SAVE } from './drawing-save';
import { parseSummary, type SaveFormat, type Summary } from './save-format';
import type { Json } from './versioned';
import { WALK_SAVE } from './walk-save';

export type Saveable = Walk | Chase | Drawing;

const FORMATS = { walk: WALK_SAVE, chase: CHASE_SAVE, lab: DRAWING_SAVE };

export function formatOf(kind: unknown): SaveFormat<Saveable> {
  if (!Object.hasOwn(FORMATS, String(kind))) throw new Error('Unknown kind of save');
  return FORMATS[kind as Saveable['kind']];
}

/** The fields of an item's file, as it stands at the call. */
export async function encodeSave(item: Saveable): Promise<Json> {
  const format = formatOf(item.kind);
  const fields = { kind: item.kind, summary: format.summary(item), ...format.encode(item) };
  const values = await Promise.all(Object.values(fields));
  return Object.fromEntries(Object.keys(fields).map((name, i) => [name, values[i]]));
}

export function summaryOf(json: Json): Summary & Pick<Saveable, 'kind'> {
  const format = formatOf(json.kind);
  const summary =
    json.version === 1 ? format.summary(format.decode(json)) : parseSummary(json.summary);
  return { kind: json.kind as Saveable['kind'], ...summary };
}
