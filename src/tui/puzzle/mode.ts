import { campaign } from '../../game/puzzles/campaign';
import type { Mode } from '../mode';
import { entriesOf, totalsOf } from './chapters';
import { mapScreen } from './open';

export const PUZZLES: Mode = {
  about({ store }): string {
    const entries = entriesOf(store, campaign());
    const { solved } = totalsOf(entries);
    const progress = solved > 0 ? `, ${solved} done` : '';
    return `${entries.length} small rooms won by steering A*${progress}. Paste a friend's code to play it.`;
  },
  page: mapScreen,
};
