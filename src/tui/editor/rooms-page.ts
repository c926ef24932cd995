// Lists of rooms to edit: the drafts and other starting points, or the rooms of a file.
import { basename, resolve } from 'node:path';
import { campaignRooms } from '../../game/puzzles/campaign';
import { draftOf, isSameDraft, NEW_DRAFT } from '../../game/puzzles/draft';
import { MazeError } from '../../maze/errors';
import { onScreen } from '../../maze/escape';
import type { Work } from '../../maze/work';
import {
  deleteDraft,
  listDrafts,
  type EditorDocument,
  type StoredDraft,
} from '../../storage/drafts';
import { pathCompletions, tryStat } from '../../storage/files';
import { draftsIn, readPackFile } from '../../storage/pack-file';
import { decodeRoom, looksLikeRoomCode } from '../../storage/room-code';
import type { Store } from '../../storage/store';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { RoomView } from '../level/room-view';
import { bind, type Command, type Controls } from '../shell/commands';
import { confirm, pathFrom, promptForWork } from '../shell/dialogs';
import { FORM_COMMANDS, FormScreen, type FormPage, type FormRow } from '../shell/form';
import type { Host, Screen } from '../shell/screen';
import { draftScene, gridOf } from './draft-scene';

/** Opens the editor. It is passed in, because the editor opens these pages in turn. */
export type OpenDocument = (document: EditorDocument) => void;

/** A line of a list, and the room that it shows. */
type RoomRow = FormRow & { document?: EditorDocument; stored?: StoredDraft };

function pageOf(title: string, rows: () => RoomRow[]): FormPage {
  let selected = 0;
  return {
    title,
    rows,
    update: (_, index) => (selected = index),
    drawPicture(frame: Frame, box: Box): void {
      const draft = rows()[selected]?.document?.draft;
      if (!draft) return;
      const view = new RoomView(true);
      view.update(box, gridOf(draft), 0);
      view.drawScene(frame, (theme) => draftScene(theme, draft));
    },
  };
}

function rowOf(document: EditorDocument, about: string, open: OpenDocument): RoomRow {
  const label = onScreen(document.draft.title) || 'No name';
  return { label, about, document, choose: () => open(document) };
}

/** The rooms of a file, and then a new one for it. A room with unsaved changes comes with them. */
export function documentsIn(store: Store, file: string, text: string): EditorDocument[] {
  const path = resolve(file);
  const drafts = listDrafts(store).filter(({ origin }) => origin?.path === path);
  const rooms = draftsIn(text).map(
    (saved) =>
      drafts.find(({ origin }) => origin?.saved && isSameDraft(origin.saved, saved)) ?? {
        draft: saved,
        origin: { path, saved },
      },
  );
  const unsaved = drafts.find(({ origin }) => !origin?.saved);
  return [...rooms, unsaved ?? { draft: NEW_DRAFT, origin: { path } }];
}

export function filePage(documents: EditorDocument[], open: OpenDocument): Screen {
  const name = onScreen(basename(documents[0].origin?.path ?? ''));
  const rows = documents.map((document): RoomRow =>
    document.origin?.saved
      ? rowOf(document, `Edit this room of ${name}.`, open)
      : {
          ...rowOf(document, `Make another room for ${name}.`, open),
          label: 'Add a room',
          hasGapAbove: true,
        },
  );
  return new FormScreen(pageOf('Editor', () => rows));
}

export class RoomsPage extends FormScreen {
  override readonly controls: Controls = bind<RoomsPage>(this, [...FORM_COMMANDS, DELETE]);
  private readonly starts = campaignRooms();
  private start = 0;
  private drafts: StoredDraft[];

  constructor(
    private readonly host: Host,
    private readonly open: OpenDocument,
  ) {
    super(pageOf('Editor', () => this.rows()));
    this.drafts = listDrafts(host.store);
  }

  get selectedDraft(): StoredDraft | undefined {
    return this.rows()[this.form.index]?.stored;
  }

  deleteSelected(): void {
    const { host, selectedDraft: stored } = this;
    if (!stored) return;
    confirm(host, `Delete the draft "${stored.draft.title}"?`, 'Delete it', () => {
      deleteDraft(host.store, stored);
      this.drafts = listDrafts(host.store);
    });
  }

  private rows(): RoomRow[] {
    const { open, starts } = this;
    const copy = { draft: draftOf(starts[this.start]) };
    return [
      {
        ...rowOf({ draft: NEW_DRAFT }, 'Begin with an empty room. Your drafts stay.', open),
        label: 'New room',
      },
      {
        ...rowOf(copy, 'Begin with a copy of a room of the campaign. ← and → pick it.', open),
        label: 'Copy',
        value: `${this.start + 1} ${copy.draft.title}`,
        change: (by) => (this.start = (this.start + by + starts.length) % starts.length),
      },
      {
        label: 'Open a file or a code',
        about: "Edit a room of a puzzle file, or begin with a friend's.",
        choose: () => this.askForRoom(),
      },
      ...this.drafts.map((stored, i) => ({
        ...rowOf(stored, aboutDraft(stored), open),
        label: `Draft: ${onScreen(stored.draft.title)}`,
        stored,
        hasGapAbove: i === 0,
      })),
    ];
  }

  private askForRoom(): void {
    const { host, open } = this;
    const question = {
      title: 'Open a file or a code',
      hint: 'Name a puzzle file, or paste a code.',
      completions: pathCompletions,
    };
    function* asWork(documents: EditorDocument[]): Work<EditorDocument[]> {
      yield 0;
      return documents;
    }
    const read = async (typed: string): Promise<Work<EditorDocument[]>> => {
      const file = pathFrom(typed);
      if (tryStat(file)) return asWork(documentsIn(host.store, file, await readPackFile(file)));
      if (!looksLikeRoomCode(typed)) throw new MazeError('There is no such file. Check the name.');
      return asWork([{ draft: draftOf(decodeRoom(typed)) }]);
    };
    promptForWork(host, question, read, (documents) =>
      documents.length > 1 ? host.open(filePage(documents, open)) : open(documents[0]),
    );
  }
}

const DELETE: Command<RoomsPage> = {
  keys: ['x', 'delete'],
  help: 'delete the draft',
  when: (page) => page.selectedDraft !== undefined,
  button: 'Delete',
  run: (page) => page.deleteSelected(),
};

function aboutDraft({ time, draft, origin }: StoredDraft): string {
  const when = new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  const state = origin?.saved && isSameDraft(origin.saved, draft) ? 'Saved in' : 'Not yet saved in';
  return `Your draft of ${when}.${origin ? ` ${state} ${onScreen(basename(origin.path))}.` : ''}`;
}
