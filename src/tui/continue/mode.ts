import { plural } from '../../maze/wording';
import type { Mode } from '../mode';
import { ContinueScreen } from './continue-screen';

export const CONTINUE: Mode = {
  about({ store }): string | undefined {
    const { length } = store.saves.list();
    if (length === 0) return undefined;
    return `${plural(length, 'unfinished game')}, kept until you finish or delete ${length === 1 ? 'it' : 'them'}.`;
  },
  page: (host, modes) => new ContinueScreen(host, modes),
};
