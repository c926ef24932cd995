import { generateSourcedMaze, type SourcedMaze, type Source } from '../../game/sourced-maze';
import { clamp } from '../../maze/clamp';
import { MazeError } from '../../maze/errors';
import { onScreen } from '../../maze/escape';
import type { Maze } from '../../maze/maze';
import { DY } from '../../maze/steps';
import type { Work } from '../../maze/work';
import { NO_SCORES, scoresIn } from '../../words/scores';
import { tableLines, type Section } from '../../words/table';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { padded, truncated } from '../draw/text';
import { courseProgress } from '../learn/progress';
import { Preview } from '../play/preview';
import { drawChrome } from '../shell/chrome';
import { bind, directionOf, MOVE_KEYS, type Command, type Controls } from '../shell/commands';
import { pageBox } from '../shell/form';
import type { Host, Screen, View } from '../shell/screen';
import type { Mouse } from '../terminal/terminal';
import { openWalk } from '../walk/open';
import { drawTrophies, trophiesIn, TROPHY_ROWS, type Trophy } from './trophies';

const LIST_WIDTH = 78;
const NARROWEST_PICTURE = 40;

interface RecordLine {
  text: string;
  kind: 'title' | 'head' | 'row';
  /** For the record of a walk. */
  source?: Source;
}

function linesOf({ title, table }: Section, sources: Source[] = []): RecordLine[] {
  const [head, ...rows] = (table ? tableLines(table) : []).map(onScreen);
  return [
    { text: title, kind: 'title' },
    ...(head ? [{ text: head, kind: 'head' } as const] : []),
    ...rows.map((text, i): RecordLine => ({ text, kind: 'row', source: sources[i] })),
    { text: '', kind: 'head' },
  ];
}

/** Rebuilds a record's maze as a plain walk, even if it was a daily or a rung. */
function rebuild({ recipe, start, goal }: Source): Work<SourcedMaze> {
  if (recipe) return generateSourcedMaze({ recipe, start, goal });
  throw new MazeError('Open that maze under Walk in the menu, and your ghost will be there.');
}

function* mazeOf(source: Source): Work<Maze> {
  return (yield* rebuild(source)).maze;
}

export class RecordsScreen implements Screen {
  readonly controls: Controls = bind<RecordsScreen>(this, COMMANDS);
  readonly minSize = { width: 40, height: 12 };
  layout!: { cards: Box; list: Box; picture?: Box };
  private readonly trophies: Trophy[];
  private readonly lines: RecordLine[];
  /** The lines that can be picked. */
  private readonly rows: number[];
  private readonly preview: Preview;
  private index = 0;
  private scroll = 0;

  constructor(private readonly host: Host) {
    const { store } = host;
    const { progress, walks, sources } = scoresIn(store, courseProgress(store.settings));
    this.trophies = trophiesIn(store);
    this.lines = [
      ...progress.flatMap((section) => linesOf(section)),
      ...walks.flatMap((section) => linesOf(section, sources)),
    ].slice(0, -1);
    if (this.lines.length === 0) this.lines = [{ text: NO_SCORES, kind: 'head' }];
    this.rows = this.lines.flatMap(({ kind }, i) => (kind === 'row' ? [i] : []));
    this.preview = new Preview(host);
  }

  /** The maze of the walk that is picked. */
  get source(): Source | undefined {
    return this.lines[this.rows[this.index]]?.source;
  }

  move(by: number): void {
    this.index = clamp(this.index + by, 0, this.rows.length - 1);
  }

  race(): void {
    const { source, host } = this;
    if (!source) return;
    host.launch(function* () {
      return yield* openWalk({ sourcedMaze: yield* rebuild(source) })(host);
    });
  }

  mouse({ action }: Mouse): void {
    if (action.startsWith('wheel')) this.move(action === 'wheel-up' ? -3 : 3);
  }

  update({ area, active }: View): void {
    const page = pageBox(area);
    const inner = { ...page, x: page.x + 1, width: page.width - 2 };
    const below = { ...inner, y: page.y + TROPHY_ROWS, height: page.height - TROPHY_ROWS };
    const spare = inner.width - LIST_WIDTH - 2;
    const hasPicture = spare >= NARROWEST_PICTURE;
    const list = hasPicture ? { ...below, width: LIST_WIDTH } : below;
    const picture = hasPicture ? { ...below, x: list.x + LIST_WIDTH + 2, width: spare } : undefined;
    this.layout = { cards: inner, list, picture };

    // Keep two lines visible above the picked row, which shows a table's title and headings.
    const line = this.rows[this.index] ?? 0;
    const highest = this.index === 0 ? 0 : line - 2;
    this.scroll = Math.max(0, line + 1 - list.height, Math.min(this.scroll, highest));
    const { source } = this;
    this.preview.update(active && Boolean(source && picture), String(line), () =>
      mazeOf(source ?? {}),
    );
  }

  draw(frame: Frame): void {
    const { theme } = frame;
    const { scroll, lines, source } = this;
    const { cards, list, picture } = this.layout;
    const more = lines.length - scroll - list.height;
    const about = source
      ? 'Your fewest steps and your best time here, which may come from two runs.'
      : 'A game with help sets no record.';
    drawChrome(frame, {
      title: 'Records',
      status: more > 0 ? [['', `↓ ${more} more`]] : [],
      message: { text: about, tone: 'dim' },
      buttons: this.controls.buttons(),
    });
    drawTrophies(frame, cards, this.trophies);
    lines.slice(scroll, scroll + list.height).forEach(({ text, kind }, i) => {
      const box = { ...list, y: list.y + i, height: 1 };
      const shown = truncated(` ${text}`, list.width);
      const isPicked = scroll + i === this.rows[this.index];
      const styled = {
        title: theme.strong('accent', shown),
        head: theme.ink('dim', shown),
        row: shown.replace(/★+/g, (stars) => theme.ink('gold', stars)),
      };
      frame.text(box, [isPicked ? theme.badge('accent', padded(shown, box.width)) : styled[kind]]);
      if (kind === 'row')
        frame.onClick(box, () =>
          isPicked ? this.race() : (this.index = this.rows.indexOf(scroll + i)),
        );
    });
    if (source && picture) this.preview.draw(frame, picture);
  }
}

const COMMANDS: Command<RecordsScreen>[] = [
  {
    keys: MOVE_KEYS,
    label: '↑↓',
    help: 'pick a line',
    button: 'pick',
    run: (screen, key) => screen.move(DY[directionOf(key)]),
  },
  {
    keys: ['enter'],
    help: 'race your ghost there',
    when: ({ source }) => source !== undefined,
    button: 'Race your ghost',
    run: (screen) => screen.race(),
  },
  {
    keys: ['space', 'pagedown'],
    help: 'a page down',
    button: 'Page down',
    run: (screen) => screen.move(screen.layout.list.height - 1),
  },
  {
    keys: ['b', 'pageup'],
    help: 'a page up',
    button: 'Page up',
    run: (screen) => screen.move(1 - screen.layout.list.height),
  },
];
