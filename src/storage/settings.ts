import { DataFile } from './data-file';
import type { Folder } from './folder';

export interface Settings {
  theme: string;
}

export function settingsFile(folder: Folder): DataFile<Settings> {
  return new DataFile(folder, 'settings.json', 1, (json) => {
    const { version, theme } = json as Record<string, unknown>;
    if (version !== 1 || typeof theme !== 'string') throw new Error('Not settings');
    return { theme };
  });
}
