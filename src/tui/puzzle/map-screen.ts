// The campaign's map: each chapter as a row of rooms, beside a picture of the one that is picked.
import { Board } from '../../game/engine/board';
import { startState } from '../../game/engine/turn';
import { campaign } from '../../game/puzzles/campaign';
import { clamp } from '../../maze/clamp';
import { plural } from '../../maze/wording';
import { DX, DY } from '../../maze/steps';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { widthOf } from '../draw/text';
import type { Theme } from '../draw/theme';
import { DESIGNS } from '../draw/tiles';
import { PIECE_LOOKS } from '../level/looks';
import { RoomView } from '../level/room-view';
import { drawChrome } from '../shell/chrome';
import {
  bind,
  directionOf,
  MOVE_KEYS,
  MOVE_LABEL,
  type Command,
  type Controls,
} from '../shell/commands';
import type { Host, Screen, View } from '../shell/screen';
import type { Key, Mouse } from '../terminal/terminal';
import { chapterScenery, entriesOf, entryToResume, totalsOf, type RoomEntry } from './chapters';

/** The columns of a room in its row. */
const CELL = 5;
const NARROWEST_PICTURE = 24;
const WIDEST = 150;

export interface MapActions {
  play(index: number): void;
  /** Plays a friend's code. */
  paste(text: string): void;
  commands: Command<MapScreen>[];
}

export class MapScreen implements Screen {
  readonly minSize = { width: 48, height: 10 };
  readonly controls: Controls;
  entries: RoomEntry[];
  private index: number;
  private readonly preview = new RoomView(true);
  private layout!: { list: Box; pitch: number; first: number; picture?: Box };

  constructor(
    readonly host: Host,
    private readonly actions: MapActions,
  ) {
    this.entries = entriesOf(host.store, campaign());
    this.index = entryToResume(host.store, this.entries)?.index ?? 0;
    this.controls = bind<MapScreen>(this, [...MAP_COMMANDS, ...actions.commands]);
  }

  get selected(): RoomEntry {
    return this.entries[this.index];
  }

  move(dx: number, dy: number): void {
    const { entries, selected } = this;
    const row = this.rowOf(selected.chapter + dy);
    const place = Math.min(this.rowOf(selected.chapter).indexOf(selected), row.length - 1);
    this.index = ((dy ? row[place] : entries[this.index + dx]) ?? selected).index;
  }

  play(): void {
    if (this.selected.isOpen) this.actions.play(this.index);
    else this.host.say(this.about(), 'warning');
  }

  key({ name, text }: Key): boolean {
    if (name === 'paste') this.actions.paste(text);
    return name === 'paste';
  }

  mouse({ action }: Mouse): void {
    if (action.startsWith('wheel')) this.move(0, action === 'wheel-up' ? -1 : 1);
  }

  update({ area }: View): void {
    const chapters = campaign();
    const page = centred(area, Math.min(WIDEST, area.width - 2), area.height);
    const cells = CELL * Math.max(...chapters.map(({ rooms }) => rooms.length));
    const width = Math.min(page.width, nameWidth() + cells);
    const pitch = clamp(Math.floor(area.height / chapters.length), 1, 3);
    const shown = Math.min(chapters.length, Math.floor(area.height / pitch));
    const first = clamp(this.selected.chapter - (shown >> 1), 0, chapters.length - shown);
    const list = { ...centred(page, width, shown * pitch), x: page.x };
    const picture = { ...page, x: page.x + width + 1, width: page.width - width - 1 };
    const { maze } = this.selected.room.level;
    this.preview.update({ ...picture, y: picture.y + 2, height: picture.height - 3 }, maze, 0);
    this.layout = {
      list,
      pitch,
      first,
      picture: picture.width >= NARROWEST_PICTURE ? picture : undefined,
    };
  }

  draw(frame: Frame): void {
    const { theme } = frame;
    const { entries } = this;
    const { list, pitch, first, picture } = this.layout;
    const { solved, stars } = totalsOf(entries);
    drawChrome(frame, {
      title: 'Puzzles',
      status: [
        ['✓', `${solved} of ${entries.length}`, 'good'],
        ['★', `${stars} at par`, 'gold'],
      ],
      message: { text: this.about(), tone: 'text' },
      buttons: this.controls.buttons(),
      escape: this.host.screens.indexOf(this) > 0 ? 'back' : 'menu',
    });
    campaign()
      .slice(first, first + list.height / pitch)
      .forEach(({ name, piece }, line) => {
        const row = this.rowOf(first + line);
        const y = list.y + pitch * line;
        const isOpen = row.some((entry) => entry.isOpen);
        const icon = isOpen ? theme.sample(piece ? PIECE_LOOKS[piece].design : DESIGNS.hero) : '  ';
        const title = theme.strong(isOpen ? chapterScenery(first + line).accent : 'grid', name);
        frame.text({ ...list, y, height: 1 }, [`${icon} ${title}`]);
        row.forEach((entry, place) => {
          const box = { x: list.x + nameWidth() + CELL * place, y, width: CELL, height: 1 };

          frame.text(box, [this.cell(theme, entry)]);
          frame.onClick(box, () => {
            this.index = entry.index;
            this.play();
          });
        });
      });
    if (picture) this.drawPicture(frame, picture);
  }

  private drawPicture(frame: Frame, area: Box): void {
    const { room, chapter, isOpen } = this.selected;
    const scenery = chapterScenery(chapter);
    const { box } = this.preview;
    const title = frame.theme.strong(
      isOpen ? scenery.accent : 'dim',
      isOpen ? room.title : 'Not open yet',
    );
    const y = isOpen ? box.y - 2 : area.y + (area.height >> 1);
    frame.text({ ...centred(area, Math.min(area.width, widthOf(title)), 1), y }, [title]);
    if (!isOpen) return;
    const board = new Board(room.level);
    this.preview.draw(
      frame,
      board,
      { state: startState(board), events: [] },
      { scenery, plans: false },
    );
    frame.onClick(box, 'enter');
  }

  private cell(theme: Theme, { index, chapter, solved, isOpen }: RoomEntry): string {
    const sign = solved ? (solved.atPar ? '★' : '✓') : isOpen ? ' ' : '·';
    const text = `${String(index + 1).padStart(2)}${sign}`;
    if (index === this.index) return theme.badge(chapterScenery(chapter).accent, `[${text}]`);
    if (!isOpen) return theme.ink('grid', ` ${text} `);
    return theme.strong(solved ? (solved.atPar ? 'gold' : 'good') : 'text', ` ${text} `);
  }

  private about(): string {
    const { room, solved, isOpen, chapter } = this.selected;
    if (solved?.atPar) return `${room.title}: done at par, with no hint.`;
    if (solved)
      return `${room.title}: done in ${plural(solved.turns, 'turn')}. Par with no hint earns a star.`;
    if (isOpen) return room.title;
    return this.rowOf(chapter).some((entry) => entry.isOpen)
      ? 'It opens as you solve the rooms before it.'
      : 'This chapter opens when half of the one before is done.';
  }

  private rowOf(chapter: number): RoomEntry[] {
    return this.entries.filter((entry) => entry.chapter === chapter);
  }
}

/** The columns of a chapter's picture and name. */
function nameWidth(): number {
  return 4 + Math.max(...campaign().map(({ name }) => widthOf(name)));
}

export const MAP_COMMANDS: Command<MapScreen>[] = [
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'pick a room',
    button: 'pick',
    run: (map, key) => map.move(DX[directionOf(key)], DY[directionOf(key)]),
  },
  {
    keys: ['enter', 'space'],
    help: 'play it',
    button: 'Play',
    lit: () => true,
    run: (map) => map.play(),
  },
];
