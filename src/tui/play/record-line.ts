import type { RecordResult } from '../../storage/records';
import type { Theme } from '../draw/theme';

/** What a win did to the record for this maze or level. Empty until it is scored. */
export function recordLine<Record>(
  theme: Theme,
  verdict: RecordResult<Record> | undefined,
  describe: (record: Record) => string,
): string {
  if (!verdict?.before && !verdict?.beaten) return '';
  if (!verdict.before) return theme.strong('good', 'New record: your first here');
  const record = describe(verdict.before);
  return verdict.beaten
    ? theme.strong('good', `New record! It was ${record}`)
    : theme.ink('dim', `Your record: ${record}`);
}
