import { resolve } from 'node:path';
import { roomOf } from '../../game/puzzles/draft';
import { plural } from '../../maze/wording';
import type { Work } from '../../maze/work';
import { pathCompletions, writeAtomically } from '../../storage/files';
import { draftsIn, readPackFile, withDraft } from '../../storage/pack-file';
import { pathFrom, promptForWork } from '../shell/dialogs';
import type { RoomEditor } from './room-editor';

/** Asks for a file. The draft replaces its earlier version there, or else is added at the end. */
export function saveToFile(editor: RoomEditor): void {
  const { host, draft, origin } = editor;
  // One illegal room would make the whole file unplayable, so this throws for it.
  roomOf(draft);
  const stem = draft.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['room'];
  const question = {
    title: 'Save to a puzzle file',
    hint: 'Any other rooms in that file stay as they are.',
    suggestion: origin?.path ?? `${stem.slice(0, 6).join('-')}.txt`,
    completions: pathCompletions,
  };
  const pathOf = (typed: string): string => resolve(pathFrom(typed));
  function* write(path: string, old: string): Work<number> {
    const text = withDraft(old, draft, path === origin?.path ? origin.saved : undefined);
    const writing = writeAtomically(path, [text]);
    while (!writing.next().done) yield 0;
    return draftsIn(text).length;
  }
  promptForWork(
    host,
    question,
    async (typed) => write(pathOf(typed), await readPackFile(pathOf(typed))),
    (rooms, typed) => {
      editor.noteSaved({ path: pathOf(typed), saved: draft });
      host.say(`Saved. ${typed} has ${plural(rooms, 'room')}.`, 'good');
    },
  );
}
