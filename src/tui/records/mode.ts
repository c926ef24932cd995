import type { Mode } from '../mode';
import { RecordsScreen } from './records-screen';

export const RECORDS: Mode = {
  about: () => 'Your best walks and runs, your stars, and how far you are in the course.',
  page: (host) => new RecordsScreen(host),
};
