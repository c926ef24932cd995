// The rules that were last set in the rules panel. They hold wherever no command line sets others.
import type { LabSettings } from '../../game/lab/editor';
import { MazeError } from '../../maze/errors';
import { settingsFrom } from '../../solve/solve';
import type { Settings } from '../../storage/settings';

const NAME = 'lab.rules';

export function saveRules(settings: Settings, rules: LabSettings | undefined): void {
  settings.set(NAME, rules ? JSON.stringify({ ...rules, solver: undefined }) : '');
}

export function savedRules(settings: Settings): LabSettings | undefined {
  try {
    const rules = JSON.parse(settings.get(NAME, '') || 'null');
    return rules ? { ...settingsFrom(rules), rowFirst: rules.rowFirst === true } : undefined;
  } catch (error) {
    // Damaged rules cost only themselves.
    if (error instanceof MazeError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
