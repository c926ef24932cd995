import { draftOf, NEW_DRAFT } from '../../game/puzzles/draft';
import type { Room } from '../../game/puzzles/room';
import { listDrafts } from '../../storage/drafts';
import { readPackFile } from '../../storage/pack-file';
import { immediateScreen, type ScreenFactory } from '../shell/screen';
import { EditorScreen, editorOpener } from './editor-screen';
import { documentsIn, filePage } from './rooms-page';

/** On a copy of a room, or else on the last draft. */
export function openEditor(room?: Room): ScreenFactory {
  return immediateScreen((host) => {
    const document = room ? { draft: draftOf(room) } : listDrafts(host.store).at(0);
    return new EditorScreen(host, document ?? { draft: NEW_DRAFT });
  });
}

/** The file need not exist. If it has several rooms, the player picks one. */
export async function openEditorOn(file: string): Promise<ScreenFactory> {
  const text = await readPackFile(file);
  return immediateScreen((host) => {
    const documents = documentsIn(host.store, file, text);
    return documents.length > 2
      ? filePage(documents, editorOpener(host))
      : new EditorScreen(host, documents[0]);
  });
}
