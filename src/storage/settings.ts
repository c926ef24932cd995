import * as v from 'valibot';
import { DataFile } from './data-file';
import type { Folder } from './folder';

const schema = v.object({ version: v.literal(1), theme: v.string() });

export type Settings = v.InferOutput<typeof schema>;

export function settingsFile(folder: Folder): DataFile<Settings> {
  return new DataFile(folder, 'settings.json', 1, (data) => v.parse(schema, data));
}
