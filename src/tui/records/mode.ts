import type { Mode } from '../shell/mode';
import { RecordsScreen } from './records-screen';

export const RECORDS: Mode = {
  about: () => 'Your best walks, your stars and the ten best runs.',
  page: (host) => new RecordsScreen(host),
};
