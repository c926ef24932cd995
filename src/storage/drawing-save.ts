import * as v from 'valibot';
import type { Drawing, LabSettings } from '../game/lab/editor';
import { settingsFrom } from '../solve/solve';
import { packMaze, unpackMaze } from './packing';
import type { SaveFormat, Summary } from './save-format';
import { count, source } from './schemas';
import type { Json } from './versioned';

const settings = v.optional(v.looseObject({ rowFirst: v.optional(v.boolean()) }), {});
const drawing = v.object({ source, origin: source, edits: count, settings });

export const DRAWING_SAVE: SaveFormat<Drawing> = {
  summary({ origin, edits }: Drawing): Summary {
    return { seed: origin.recipe?.seed, file: origin.file, progress: { edits } };
  },

  // Even a drawing of one stroke may matter, so none is ever dropped as a short game.
  moves: () => Infinity,

  encode({ sourcedMaze, origin, edits, settings }: Drawing): Json {
    return {
      source: sourcedMaze.source,
      origin,
      edits,
      settings,
      maze: packMaze(sourcedMaze.maze),
    };
  },

  decode(json: Json): Drawing {
    const { source: from, origin, edits, settings: rules } = v.parse(drawing, json);
    return {
      kind: 'lab',
      sourcedMaze: { maze: unpackMaze(json.maze), source: from },
      origin,
      edits,
      settings: { ...settingsFrom(rules as Partial<LabSettings>), rowFirst: rules.rowFirst },
    };
  },
};
