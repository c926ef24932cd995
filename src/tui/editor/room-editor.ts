// The state of the editor: a draft and its history, the cursor, and a harder room on offer.
import {
  draftOf,
  FLOOR_SYMBOL,
  isSameDraft,
  place,
  resize,
  roomOf,
  sizeOf,
  WALL_SYMBOL,
  type Draft,
} from '../../game/puzzles/draft';
import { harderRoom } from '../../game/puzzles/harder';
import { clamp } from '../../maze/clamp';
import { printable } from '../../maze/escape';
import type { Position } from '../../maze/maze';
import { Random } from '../../maze/random';
import { storeDraft, type EditorDocument, type Origin } from '../../storage/drafts';
import type { Host } from '../shell/screen';
import { Task } from '../shell/timers';
import { Review } from './review';

export class RoomEditor {
  draft: Draft;
  origin: Origin | undefined;
  cursor: Position = { x: 1, y: 1 };
  /** The symbol that Space and a click place. */
  brush = WALL_SYMBOL;
  /** A harder room, which is shown in place of the draft until it is kept or dropped. */
  proposal: Draft | undefined;
  /** The search for one. */
  search: { progress: number; cancel(): void } | undefined;
  /** The par of the draft, to set against a proposal's. */
  draftPar: number | undefined;
  /** Of the room that is shown, as of the last update. */
  review: Review;
  readonly redoStack: Draft[] = [];
  readonly undoStack: Draft[] = [];
  private id: string | undefined;
  private searches = 0;

  constructor(
    readonly host: Host,
    { id, draft, origin }: EditorDocument,
    /** Puts an editor of another room in this one's place. */
    readonly open: (document: EditorDocument) => void,
  ) {
    [this.id, this.draft, this.origin] = [id, draft, origin];
    if (origin?.saved && !this.isSaved) this.undoStack.push(origin.saved);
    this.review = new Review(host, draft.rows);
    this.moveCursor(0, 0);
  }

  get shown(): Draft {
    return this.proposal ?? this.draft;
  }

  /** Whether its file has it as it is now. */
  get isSaved(): boolean {
    return this.origin?.saved !== undefined && isSameDraft(this.origin.saved, this.draft);
  }

  symbolAt({ x, y }: Position): string {
    return this.draft.rows[y][x];
  }

  /** Nothing runs unless the editor is active. */
  update(isActive: boolean): void {
    const { rows } = this.shown;
    if (this.review.rows !== rows) {
      this.review.setRunning(false);
      this.review = new Review(this.host, rows);
    }
    this.review.setRunning(isActive);
    if (!this.proposal) this.draftPar = this.review.par;
    if (!isActive) this.stopSearch();
  }

  moveCursor(dx: number, dy: number): void {
    const { width, height } = sizeOf(this.draft);
    const { x, y } = this.cursor;
    this.cursor = {
      x: clamp(x + dx, 0, width - 1),
      y: clamp(y + dy, 0, height - 1),
    };
  }

  /** `before` is what undo goes back to, for an edit that goes on from the last, as a drag does. */
  edit(draft: Draft, before: Draft = this.draft): void {
    this.dropProposal();
    if (isSameDraft(draft, this.draft)) return;
    if (this.undoStack.at(-1) !== before) this.undoStack.push(before);
    this.redoStack.length = 0;
    this.setDraft(draft);
  }

  placeAtCursor(symbol: string): void {
    this.edit(place(this.draft, this.cursor, symbol));
  }

  /** What the brush leaves on the cursor's tile: floor, where it finds its own symbol. */
  get brushStroke(): string {
    return this.symbolAt(this.cursor) === this.brush ? FLOOR_SYMBOL : this.brush;
  }

  resizeBy(dx: number, dy: number): void {
    const { width, height } = sizeOf(this.draft);
    this.edit(resize(this.draft, width + dx, height + dy));
  }

  undo(): void {
    this.step(this.undoStack, this.redoStack, 'undo');
  }

  redo(): void {
    this.step(this.redoStack, this.undoStack, 'redo');
  }

  noteSaved(origin: Origin): void {
    this.origin = origin;
    this.setDraft(this.draft);
  }

  findHarder(): void {
    const { host, draft } = this;
    const { level } = roomOf(draft);
    this.dropProposal();
    const work = harderRoom(level, new Random(`harder ${this.searches++}`));
    const task = new Task(host, work, (result) => {
      this.search = undefined;
      const harder = result();
      if (harder) this.proposal = { ...draft, rows: draftOf({ title: '', level: harder }).rows };
      else host.say('No harder room was found close by. Add a monster, or try again.', 'warning');
    });
    this.search = task;
    task.runSoon();
  }

  dropProposal(): void {
    this.stopSearch();
    this.proposal = undefined;
  }

  private stopSearch(): void {
    this.search?.cancel();
    this.search = undefined;
  }

  private step(from: Draft[], to: Draft[], verb: string): void {
    if (this.proposal || this.search) return this.dropProposal();
    const draft = from.pop();
    if (!draft) return this.host.say(`There is nothing to ${verb}.`);
    to.push(this.draft);
    this.setDraft(draft);
  }

  private setDraft(draft: Draft): void {
    this.draft = draft;
    this.moveCursor(0, 0);
    this.id = storeDraft(this.host.store, { id: this.id, draft, origin: this.origin });
    const unsaved =
      this.origin && !this.isSaved && `${printable(this.origin.path)} lacks your last edits. `;
    this.host.exitMessages.set(
      'draft',
      `${unsaved || ''}To go on with your draft: maze-tui puzzle --edit`,
    );
  }
}
