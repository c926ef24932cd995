import { basename } from 'node:path';
import { startState } from '../../game/engine/turn';
import {
  draftOf,
  FLOOR_SYMBOL,
  movePiece,
  MUD_SYMBOL,
  place,
  WALL_SYMBOL,
  type Draft,
} from '../../game/puzzles/draft';
import { onScreen } from '../../maze/escape';
import { positionOf, tileAt, type Grid, type Position } from '../../maze/maze';
import type { EditorDocument } from '../../storage/drafts';
import { decodeRoom, looksLikeRoomCode } from '../../storage/room-code';
import { isInside, type Box, type Canvas } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { truncated } from '../draw/text';
import { BOLD, INVERSE } from '../draw/tiles';
import { RoomView } from '../level/room-view';
import { drawChrome, type Stat } from '../shell/chrome';
import { bind, buttonsFor, type Controls } from '../shell/commands';
import type { Host, Screen, View } from '../shell/screen';
import type { Key, Mouse } from '../terminal/terminal';
import { draftScene, gridOf } from './draft-scene';
import { EDITOR_COMMANDS, ROOM_COMMANDS } from './editor-commands';
import { CHANGE_MARK, findings, IDLE_MARK, parStat } from './findings';
import { brushFor, drawPalette, PALETTE_WIDTHS } from './palette';
import { RoomEditor } from './room-editor';
import type { OpenDocument } from './rooms-page';

const GROUND = [WALL_SYMBOL, FLOOR_SYMBOL, MUD_SYMBOL];
const COMMAND_KEYS = [...EDITOR_COMMANDS, ...ROOM_COMMANDS].flatMap(({ keys }) => keys);
/** In a wider terminal, the palette would be far from the room. */
const MAX_WIDTH = 160;

export function editorOpener(host: Host): OpenDocument {
  return (document) => host.show(new EditorScreen(host, document));
}

export class EditorScreen implements Screen {
  readonly editor: RoomEditor;
  readonly controls: Controls;
  readonly minSize = { width: 50, height: 14 };
  private readonly view = new RoomView();
  private layout!: { grid: Grid; room: Box; palette: Box };
  /** While a mouse button is down: the draft before the drag, and the draft once the drag reaches a tile. */
  private stroke: { before: Draft; reach(at: Position): Draft } | undefined;

  constructor(host: Host, document: EditorDocument) {
    this.editor = new RoomEditor(host, document, editorOpener(host));
    this.controls = bind(this.editor, EDITOR_COMMANDS, { others: ROOM_COMMANDS });
  }

  /** A piece's symbol places it. Here capitals matter, as they do in a file. A pasted code opens. */
  key({ name, text }: Key): boolean {
    const { editor } = this;
    this.stroke = undefined;
    if (name === 'escape' && (editor.proposal || editor.search)) {
      editor.dropProposal();
      return true;
    }
    if (name === 'paste' && looksLikeRoomCode(text)) {
      editor.open({ draft: draftOf(decodeRoom(text)) });
      return true;
    }
    const brush = name !== 'paste' && brushFor(text.normalize('NFKC'));
    if (brush && !editor.proposal) editor.placeAtCursor((editor.brush = brush.symbol));
    const meant = !brush && (brushFor(name) ?? brushFor(name.toUpperCase()));
    if (meant && !COMMAND_KEYS.includes(name))
      editor.host.say(`Capitals matter: the ${meant.name} is ${meant.symbol}.`);
    return Boolean(brush);
  }

  mouse({ action, right, x, y }: Mouse): void {
    const { editor } = this;
    if (action === 'release') this.stroke = undefined;
    if (action.startsWith('wheel')) editor.moveCursor(0, action === 'wheel-up' ? -1 : 1);
    const tile = this.view.tileAt(x, y);
    if (tile === undefined || editor.proposal) return;
    const at = positionOf(this.layout.grid, tile);
    if (action === 'press') this.beginStroke(at, right);
    if (!this.stroke || action.startsWith('wheel')) return;
    editor.cursor = at;
    editor.edit(this.stroke.reach(at), this.stroke.before);
  }

  update({ area: whole, active }: View): void {
    const { editor } = this;
    editor.update(active);
    const grid = gridOf(editor.shown);
    const width = Math.min(whole.width, MAX_WIDTH);
    const area = { ...whole, x: whole.x + ((whole.width - width) >> 1), width };
    // The names in the palette give way to the room, where that lets it keep its large tiles.
    const spare = width - 4 * grid.width - 2;
    const { named, bare } = PALETTE_WIDTHS;
    const isBare = width < 70 || area.height < 15 || (spare >= bare && spare < named);
    const side = isBare ? bare : named;
    const room = { x: area.x + 1, y: area.y + 2, width: width - side - 2, height: area.height - 3 };
    const palette = {
      x: area.x + width - side,
      y: area.y + 1,
      width: side,
      height: area.height - 1,
    };
    this.layout = { grid, room, palette };
    // The room must not scroll from under the mouse.
    if (!this.stroke) this.view.update(room, grid, tileAt(grid, editor.cursor));
  }

  draw(frame: Frame): void {
    const { editor } = this;
    const { room, palette } = this.layout;
    drawChrome(frame, {
      title: 'Editor',
      status: this.status(),
      message: findings(editor),
      buttons: this.controls.buttons(),
      escape: editor.proposal || editor.search ? 'back' : 'menu',
    });
    const rowAt = (y: number): Box => ({ ...room, y, height: 1 });
    frame.buttons(rowAt(room.y - 1), buttonsFor(ROOM_COMMANDS, editor), 'background');
    this.drawRoom(frame);
    const { hint } = editor.draft;
    const text = truncated(hint && `Hint: ${onScreen(hint)}`, room.width);
    frame.text(rowAt(room.y + room.height), [frame.theme.ink('dim', text)]);
    drawPalette(frame, palette, editor.brush, (symbol) => (editor.brush = symbol));
  }

  /** A piece is dragged to another tile. Anywhere else the brush paints, and the right button clears. */
  private beginStroke(from: Position, isRight: boolean): void {
    const { editor } = this;
    const before = editor.draft;
    editor.cursor = from;
    const symbol = isRight ? FLOOR_SYMBOL : editor.brushStroke;
    const paint = (at: Position): Draft => place(editor.draft, at, symbol);
    const drag = (at: Position): Draft => movePiece(before, from, at);
    const carry = (at: Position): Draft => place(before, at, symbol);
    const isOnPiece = !GROUND.includes(editor.symbolAt(from)) && editor.brush !== FLOOR_SYMBOL;
    const reach = isOnPiece && !isRight ? drag : GROUND.includes(symbol) ? paint : carry;
    this.stroke = { before, reach };
  }

  private status(): Stat[] {
    const { editor } = this;
    const { draft, origin, isSaved } = editor;
    const { width, height } = this.layout.grid;
    const file = origin && `${basename(origin.path)}${isSaved ? '' : '*'}`;
    return [
      parStat(editor),
      ['', draft.title, 'text', true],
      ['', `${width}×${height}`, 'dim'],
      ...(file ? [['', file, 'dim'] satisfies Stat] : []),
    ];
  }

  private drawRoom(frame: Frame): void {
    const { editor, view } = this;
    const { review, proposal, draft, shown } = editor;
    const { theme } = frame;
    const { grid, room } = this.layout;
    const style = { showsAllWalls: true };
    if (review.board)
      view.draw(frame, review.board, { state: startState(review.board), events: [] }, style);
    else view.drawScene(frame, (tinted) => draftScene(tinted, shown), style);

    const canvas = frame.canvas({ ...room, x: room.x - 1, width: room.width + 2 });
    const badge = (fill: 'gold' | 'warning' | 'accent'): number =>
      theme.attributes('background', fill, theme.hasColour ? BOLD : INVERSE);
    const [cells, old] = [shown.rows.join(''), draft.rows.join('')];
    const changed = [...grid.tiles.keys()].filter((tile) => cells[tile] !== old[tile]);
    for (const tile of proposal ? changed : review.idle) {
      const { x, y } = view.boxOf(tile);
      if (!isInside(view.placement.box, x, y)) continue;
      canvas.put(x, y, proposal ? CHANGE_MARK : IDLE_MARK, badge(proposal ? 'gold' : 'warning'));
    }
    if (!proposal) this.drawCursor(canvas, badge('accent'));
  }

  private drawCursor(canvas: Canvas, attributes: number): void {
    const { x, y, width, height } = this.view.boxOf(tileAt(this.layout.grid, this.editor.cursor));
    for (let row = 0; row < height; row++) {
      const [left, right] =
        height === 1 ? '[]' : row === 0 ? '╭╮' : row === height - 1 ? '╰╯' : '││';
      canvas.put(x - 1, y + row, left, attributes);
      canvas.put(x + width, y + row, right, attributes);
    }
  }
}
