// The shape of chase.json.
import * as v from 'valibot';
import { MAX_STARS } from '../game/chase/score';
import { level } from './record-schema';
import { count, date, validEntries } from './schemas';
import type { Json } from './versioned';

const stars = v.object({ level: count, stars: v.pipe(count, v.maxValue(MAX_STARS)) });
const run = v.object({
  id: v.string(),
  score: count,
  firstLevel: count,
  lastLevel: count,
  seed: v.string(),
  date,
});

export type RunRecord = v.InferOutput<typeof run>;

export interface ChaseRecords {
  stars: v.InferOutput<typeof stars>[];
  /** The best win of each level with no life lost and no undo. */
  levels: v.InferOutput<typeof level>[];
  /** The best first. */
  runs: RunRecord[];
}

export function parseChaseRecords(json: Json, onLoss: () => void): ChaseRecords {
  if (![json.stars, json.levels, json.runs].some(Array.isArray)) throw new Error('Not records');
  return {
    stars: validEntries(stars, json.stars, onLoss),
    levels: validEntries(level, json.levels, onLoss),
    runs: validEntries(run, json.runs, onLoss),
  };
}
