// The editor's drafts. Every edit is written as it is made.
import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import type { DataFormat } from './data-file';
import { count, validEntries } from './schemas';
import type { Store } from './store';

const draft = v.object({
  title: v.string(),
  hint: v.string(),
  rows: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^[!-~]+$/))),
    v.nonEmpty(),
    v.everyItem((row, _, rows) => row.length === rows[0].length),
  ),
});

/** The puzzle file that a draft belongs to, and how the room stood there, if it is there yet. */
const origin = v.object({ path: v.string(), saved: v.optional(draft) });

const storedDraft = v.object({ id: v.string(), time: count, draft, origin: v.optional(origin) });

export type Origin = v.InferOutput<typeof origin>;
export type StoredDraft = v.InferOutput<typeof storedDraft>;
/** What the editor opens. It has an `id` once it is stored. */
export type EditorDocument = Pick<StoredDraft, 'draft' | 'origin'> & { id?: string };

const DRAFTS_FILE: DataFormat<{ drafts: StoredDraft[] }> = {
  name: 'drafts.json',
  version: 1,
  decode: (json, onLoss) => ({
    drafts: validEntries(storedDraft, v.parse(v.array(v.unknown()), json.drafts), onLoss),
  }),
  empty: () => ({ drafts: [] }),
};

/** The newest comes first. */
export function listDrafts(store: Store): StoredDraft[] {
  return store.file(DRAFTS_FILE).read().drafts;
}

/**
 * Stores a draft in place of the one with its id, and returns a new id. Because every edit gets a
 * new one, two terminals that began from the same draft end with a draft each.
 */
export function storeDraft(store: Store, { id: oldId, draft, origin }: EditorDocument): string {
  const stored = { id: randomUUID(), time: Date.now(), draft, origin };
  void store.file(DRAFTS_FILE).update((data) => {
    data.drafts = [stored, ...data.drafts.filter(({ id }) => id !== oldId && id !== stored.id)];
  });
  return stored.id;
}

export function deleteDraft(store: Store, { id }: StoredDraft): void {
  void store.file(DRAFTS_FILE).update((data) => {
    data.drafts = data.drafts.filter((other) => other.id !== id);
  });
}
