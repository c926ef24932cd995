import { onScreen } from '../../maze/escape';
import { DY } from '../../maze/steps';
import { NO_SCORES, scoresIn } from '../../words/scores';
import { tableLines } from '../../words/table';
import { centred } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { shortened, widthOf } from '../draw/text';
import { drawChrome } from '../shell/chrome';
import { bind, directionOf, MOVE_KEYS, type Command, type Controls } from '../shell/commands';
import type { Host, Screen, View } from '../shell/screen';
import type { Mouse } from '../terminal/terminal';

interface Line {
  text: string;
  kind: 'title' | 'head' | 'row';
}

export class RecordsScreen implements Screen {
  readonly controls: Controls = bind<RecordsScreen>(this, COMMANDS);
  scroll = 0;
  rows = 1;
  private readonly lines: Line[];
  private readonly width: number;

  constructor({ store }: Host) {
    const { sections } = scoresIn(store);
    this.lines = sections.flatMap(({ title, table }): Line[] => [
      { text: '', kind: 'row' },
      { text: title, kind: 'title' },
      ...(table ? tableLines(table) : []).map((text, i): Line => ({
        text: onScreen(text),
        kind: i === 0 ? 'head' : 'row',
      })),
    ]);
    if (sections.length === 0) this.lines = [{ text: NO_SCORES, kind: 'head' }];
    this.width = this.lines.reduce((most, { text }) => Math.max(most, widthOf(text)), 0);
  }

  mouse({ action }: Mouse): void {
    if (action.startsWith('wheel')) this.scroll += action === 'wheel-up' ? -3 : 3;
  }

  update({ area }: View): void {
    this.rows = area.height;
    this.scroll = Math.max(0, Math.min(this.scroll, this.lines.length - this.rows));
  }

  draw(frame: Frame): void {
    const { theme } = frame;
    const { scroll, rows, lines } = this;
    const below = lines.length - scroll - rows;
    const area = drawChrome(frame, {
      title: 'Records',
      message: {
        text: below > 0 ? `↓ ${below} more` : 'A game with help sets no record.',
        tone: 'dim',
      },
      buttons: this.controls.buttons(),
    });
    const box = centred(area, Math.min(area.width - 2, this.width), Math.min(rows, lines.length));
    const styled = ({ text, kind }: Line): string => {
      const shown = shortened(text, box.width);
      if (kind === 'title') return theme.strong('accent', shown);
      return kind === 'head'
        ? theme.ink('dim', shown)
        : shown.replace(/★+/g, (stars) => theme.ink('gold', stars));
    };
    frame.text(box, lines.slice(scroll, scroll + rows).map(styled));
  }
}

const COMMANDS: Command<RecordsScreen>[] = [
  {
    keys: MOVE_KEYS,
    label: '↑↓',
    help: 'scroll',
    button: 'scroll',
    run: (screen, key) => (screen.scroll += DY[directionOf(key)]),
  },
  {
    keys: ['space', 'pagedown'],
    help: 'a page down',
    button: 'Page down',
    run: (screen) => (screen.scroll += screen.rows - 1),
  },
  {
    keys: ['b', 'pageup'],
    help: 'a page up',
    button: 'Page up',
    run: (screen) => (screen.scroll -= screen.rows - 1),
  },
];
