import { campaign } from '../../game/puzzles/campaign';
import type { Mode } from '../shell/mode';
import { entriesOf, totalsOf } from './chapters';
import { mapScreen } from './open';

export const PUZZLES: Mode = {
  about({ store }): string {
    const entries = entriesOf(store, campaign());
    const { solved } = totalsOf(entries);
    const progress = solved > 0 ? ` You have done ${solved}.` : '';
    return `${entries.length} small rooms that you win only by steering A*.${progress}`;
  },
  page: mapScreen,
};
