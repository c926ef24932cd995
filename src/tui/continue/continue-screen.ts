import { clamp } from '../../maze/clamp';
import { onScreen } from '../../maze/escape';
import type { Size } from '../../maze/maze';
import { capitalised, plural } from '../../maze/wording';
import type { Work } from '../../maze/work';
import type { SaveFile } from '../../storage/save-files';
import type { Summary } from '../../storage/save-format';
import type { Saveable } from '../../storage/save-kinds';
import { nameOfSave, progressOf } from '../../words/describe';
import { formatMoment } from '../../words/time';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { truncated, wrappedExceptAt } from '../draw/text';
import { cropScene, drawThumbnail } from '../draw/thumbnail';
import { drawChrome } from '../shell/chrome';
import {
  bind,
  directionOf,
  MOVE_KEYS,
  MOVE_LABEL,
  type Command,
  type Controls,
} from '../shell/commands';
import { confirm } from '../shell/dialogs';
import type { Mode } from '../mode';
import type { Host, Screen, View } from '../shell/screen';
import type { Mouse } from '../terminal/terminal';
import { DX, DY } from '../../maze/steps';

/** A card, with its border. A default maze just fits the large one. */
const LARGE = { width: 43, height: 15 };
const SMALL = { width: 26, height: 10 };

interface Card {
  file: SaveFile;
  summary: Summary;
  item: Saveable;
  playedAt: number;
}

/** The unfinished games, newest first. Only the visible ones are read. */
export class ContinueScreen implements Screen {
  readonly controls: Controls = bind<ContinueScreen>(this, COMMANDS);
  readonly minSize = { width: 30, height: 13 };
  private files: SaveFile[];
  private index = 0;
  private columns = 1;
  private shown: { card: Card; box: Box; index: number }[] = [];

  constructor(
    private readonly host: Host,
    private readonly modes: (name: string) => Mode,
  ) {
    this.files = host.store.saves.list();
  }

  get selected(): Card | undefined {
    return this.shown.find(({ index }) => index === this.index)?.card;
  }

  move(dx: number, dy: number): void {
    this.index = clamp(this.index + dx + dy * this.columns, 0, this.files.length - 1);
  }

  resume({ item }: Card): void {
    const opening = this.modes(item.kind).resume?.(item);
    if (opening) this.host.launch(opening);
  }

  askToDelete({ summary, item }: Card): void {
    const { host } = this;
    const { store } = host;
    const warning = summary.daily ? ' If it is your first attempt, that day is given up.' : '';
    confirm(
      host,
      `Delete the ${item.kind} (${nameOfSave(summary)}, ${progressOf(summary)})?${warning}`,
      'Delete it',
      () => {
        if (summary.daily && item.kind !== 'lab')
          store.track(store.endDaily({ kind: item.kind, date: summary.daily }, item, 'given up'));
        void store.saves.delete(item);
        this.listAfter(store.flush());
      },
    );
  }

  mouse({ action }: Mouse): void {
    if (action.startsWith('wheel')) this.move(0, action === 'wheel-up' ? -1 : 1);
  }

  update({ area }: View): void {
    const across = ({ width }: Size): number => Math.max(1, Math.floor(area.width / width));
    const down = ({ height }: Size): number => Math.max(1, Math.floor(area.height / height));
    const count = Math.max(1, this.files.length);
    const largeFit = area.width >= LARGE.width && area.height >= LARGE.height;
    const size = largeFit && across(LARGE) * down(LARGE) >= Math.min(count, 6) ? LARGE : SMALL;
    this.columns = Math.min(count, across(size));
    const rows = Math.min(Math.ceil(count / this.columns), down(size));
    const grid = centred(area, this.columns * size.width, rows * size.height);
    const before = this.shown;
    this.shown = [];
    this.move(0, 0);
    const first = this.index - (this.index % (rows * this.columns));
    while (
      this.shown.length < rows * this.columns &&
      first + this.shown.length < this.files.length
    ) {
      const place = this.shown.length;
      const file = this.files[first + place];
      const card = before.find((known) => known.card.file === file)?.card ?? this.read(file);
      if (!card) {
        this.files.splice(first + place, 1);
        continue;
      }
      const [x, y] = [
        grid.x + (place % this.columns) * size.width,
        grid.y + Math.floor(place / this.columns) * size.height,
      ];
      this.shown.push({ card, box: { x, y, ...size }, index: first + place });
    }
  }

  draw(frame: Frame): void {
    const { selected, files } = this;
    const about =
      selected &&
      `${nameOfSave(selected.summary)} · last played ${formatMoment(selected.playedAt)}`;
    drawChrome(frame, {
      title: 'Continue',
      status: selected ? [['', `${this.index + 1} of ${plural(files.length, 'game')}`]] : [],
      message: {
        text: onScreen(about ?? 'There is no unfinished game.'),
        tone: 'dim',
      },
      buttons: this.controls.buttons(),
    });
    for (const { card, box, index } of this.shown) {
      this.drawCard(frame, box, card, index === this.index);
      frame.onClick(box, () => (index === this.index ? this.resume(card) : (this.index = index)));
    }
  }

  private drawCard(frame: Frame, box: Box, { summary, item }: Card, isSelected: boolean): void {
    const { theme } = frame;
    const tone = isSelected ? 'accent' : 'grid';
    frame.canvas(box).outline(box, theme.attributes(tone, 'background'));
    const name = ` ${capitalised(item.kind)} `;
    frame.text({ x: box.x + 1, y: box.y, width: name.length, height: 1 }, [
      isSelected ? theme.badge(tone, name) : theme.strong('text', name),
    ]);
    const inner = { x: box.x + 1, y: box.y + 1, width: box.width - 2, height: box.height - 4 };
    const scene = this.modes(item.kind).picture?.(item, theme);
    if (scene) drawThumbnail(frame, inner, cropScene(scene, inner, theme));
    // Long progress text pushes out the name, which is also on the message line.
    const progress = wrappedExceptAt(/(?<!,) /g, progressOf(summary), inner.width - 1);
    frame.text({ x: inner.x + 1, y: inner.y + inner.height, width: inner.width - 1, height: 2 }, [
      ...progress.map((line) => theme.strong('text', line)),
      theme.ink('dim', truncated(onScreen(nameOfSave(summary)), inner.width - 1)),
    ]);
  }

  private read(file: SaveFile): Card | undefined {
    const { saves } = this.host.store;
    const item = saves.load(file);
    return item && { file, item, summary: saves.summarise(item), playedAt: saves.playedAt(file) };
  }

  /** Reloads the list after a deletion. Keys wait until then. */
  private listAfter(writing: Promise<void>): void {
    const { host } = this;
    function* list(): Work<SaveFile[]> {
      yield 0;
      return host.store.saves.list();
    }
    host.work('Saving', writing.then(list), (files) => {
      this.files = files;
    });
  }
}

const hasGame = ({ selected }: ContinueScreen): boolean => selected !== undefined;

const COMMANDS: Command<ContinueScreen>[] = [
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'pick a game',
    when: hasGame,
    button: 'pick',
    run: (screen, key) => screen.move(DX[directionOf(key)], DY[directionOf(key)]),
  },
  {
    keys: ['enter', 'space'],
    help: 'go on with it',
    when: hasGame,
    button: 'Play',
    run: (screen) => screen.selected && screen.resume(screen.selected),
  },
  {
    keys: ['x', 'delete', 'backspace'],
    help: 'delete it',
    when: hasGame,
    button: 'Delete',
    run: (screen) => screen.selected && screen.askToDelete(screen.selected),
  },
];
