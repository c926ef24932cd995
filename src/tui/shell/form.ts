// A list of choices and actions, for keys or the mouse. The menu's pages are made of it.
import { clamp } from '../../maze/clamp';
import { onScreen } from '../../maze/escape';
import { DX, DY } from '../../maze/steps';
import { nextOf } from '../../maze/tables';
import type { Settings } from '../../storage/settings';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { padded, truncated, widthOf } from '../draw/text';
import type { Mouse } from '../terminal/terminal';
import { drawChrome, type Stat } from './chrome';
import { bind, directionOf, MOVE_KEYS, MOVE_LABEL, type Command, type Controls } from './commands';
import type { Screen, View } from './screen';

export interface FormRow {
  label: string;
  value?: string;
  /** Shown on the message line while the row is selected. */
  about: string;
  /** Left and right, for a row with a value to pick. */
  change?(by: number): void;
  /** Enter. Without it, Enter picks the next value. */
  choose?(): void;
  /** Leaves an empty line above it, where there is room. */
  hasGapAbove?: boolean;
  /** It cannot be chosen yet. */
  isDim?: boolean;
}

/** A row that picks one of some values for a setting. The first is the default. */
export function pickRow<T extends string | number>(
  settings: Settings,
  name: string,
  label: string,
  options: readonly T[],
  about: string,
  show: (value: T) => string = String,
): FormRow {
  const value = settings.oneOf(name, options);
  return {
    label,
    value: show(value),
    about,
    change: (by) => settings.set(name, nextOf(options, value, by)),
  };
}

/** A row that turns a setting on and off. */
export function switchRow(
  settings: Settings,
  name: string,
  label: string,
  about: string,
  fallback: boolean = false,
): FormRow {
  const isOn = settings.get(name, fallback);
  return { label, value: isOn ? 'on' : 'off', about, change: () => settings.set(name, !isOn) };
}

export class Form {
  /** As of the last update. */
  rows: FormRow[] = [];
  index = 0;

  get selected(): FormRow | undefined {
    return this.rows[this.index];
  }

  update(rows: FormRow[]): void {
    this.rows = rows;
    this.index = clamp(this.index, 0, rows.length - 1);
  }

  move(by: number): void {
    this.index = (this.index + by + this.rows.length) % Math.max(1, this.rows.length);
  }

  choose(): void {
    const row = this.selected;
    if (row?.choose) row.choose();
    else row?.change?.(1);
  }

  scroll({ action }: Mouse): void {
    if (action.startsWith('wheel')) this.move(action === 'wheel-up' ? -1 : 1);
  }

  /** The rows are centred from top to bottom, and spread out in a tall box. */
  draw(frame: Frame, box: Box): void {
    const { rows } = this;
    const gaps = rows.filter((row) => row.hasGapAbove).length;
    const spacing = box.height >= 2 * rows.length + gaps + 2 ? 2 : 1;
    const gap = Number(rows.length + gaps <= box.height);
    const height = Math.min(box.height, spacing * (rows.length - 1) + 1 + gap * gaps);
    const first = Math.max(0, this.index + 1 - box.height);
    const labels = rows.filter((row) => row.value !== undefined).map((row) => widthOf(row.label));
    let y = centred(box, box.width, height).y;
    for (const [index, row] of [...rows.entries()].slice(first, first + box.height)) {
      y += row.hasGapAbove ? gap : 0;
      this.drawRow(frame, { ...box, y, height: 1 }, index, Math.max(0, ...labels));
      y += spacing;
    }
  }

  private drawRow(frame: Frame, box: Box, index: number, labelWidth: number): void {
    const { theme } = frame;
    const { label, value, change, isDim } = this.rows[index];
    const isSelected = index === this.index;
    const room = box.width - labelWidth - 9;
    const shown = value === undefined ? '' : padded(truncated(onScreen(value), room), room);
    const [before, after] = change ? '‹›' : '  ';
    const head = ` ${isSelected ? '▸' : ' '} ${shown ? padded(label, labelWidth) : truncated(label, box.width - 3)}`;
    const line = isSelected
      ? theme.badge(
          'accent',
          padded(shown ? `${head} ${before} ${shown} ${after}` : head, box.width),
        )
      : shown
        ? `${theme.ink('dim', `${head} ${before}`)} ${theme.strong('text', shown)} ${theme.ink('dim', after)}`
        : isDim
          ? theme.ink('dim', head)
          : theme.strong('text', head);
    frame.text(box, [line]);

    const click = (action: () => void) => (): void => {
      this.index = index;
      action();
    };
    frame.onClick(
      box,
      click(() => this.choose()),
    );
    if (!change) return;
    frame.onClick(
      { ...box, x: box.x + labelWidth + 3, width: 3 },
      click(() => change(-1)),
    );
    frame.onClick(
      { ...box, x: box.x + box.width - 3, width: 3 },
      click(() => change(1)),
    );
  }
}

export const FORM_COMMANDS: Command<{ form: Form }>[] = [
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'pick a line, or change it',
    button: 'pick',
    run({ form }, key): void {
      const direction = directionOf(key);
      if (DY[direction] !== 0) form.move(DY[direction]);
      else form.selected?.change?.(DX[direction]);
    },
  },
  {
    keys: ['enter', 'space'],
    help: 'choose',
    button: ({ form }) => (form.selected?.choose ? 'Choose' : 'Change'),
    run: ({ form }) => form.choose(),
  },
];

/** A page of the menu: a form on the left, and a picture of what it will give on the right. */
export interface FormPage {
  title: string;
  /** Called after every event, so the rows always show the current choices. */
  rows(): FormRow[];
  status?(): Stat[];
  /** The row that is selected when the page opens. */
  firstRow?: number;
  /** Starts the game that the page sets up, from any of its lines. */
  start?(): void;
  update?(view: View, selected: number): void;
  drawPicture(frame: Frame, box: Box): void;
}

const FORM_WIDTH = 36;

/** The part of a large terminal that a page uses. */
export function pageBox(area: Box): Box {
  return centred(area, Math.min(area.width, 164), Math.min(area.height, 43));
}

const PLAY: Command<FormScreen> = {
  keys: ['p'],
  help: 'play with these choices',
  when: ({ page }) => page.start !== undefined,
  button: 'Play',
  run: ({ page }) => page.start?.(),
};

export class FormScreen implements Screen {
  readonly form = new Form();
  readonly controls: Controls = bind<FormScreen>(this, [...FORM_COMMANDS, PLAY]);
  readonly minSize = { width: 40, height: 10 };

  constructor(readonly page: FormPage) {
    this.form.index = page.firstRow ?? 0;
  }

  update(view: View): void {
    this.page.update?.(view, this.form.index);
    this.form.update(this.page.rows());
  }

  mouse(mouse: Mouse): void {
    this.form.scroll(mouse);
  }

  draw(frame: Frame): void {
    const { page, form } = this;
    const area = drawChrome(frame, {
      title: page.title,
      status: page.status?.(),
      message: { text: form.selected?.about ?? '', tone: 'dim' },
      buttons: this.controls.buttons(),
    });
    const box = pageBox(area);
    form.draw(frame, { ...box, x: box.x + 1, width: FORM_WIDTH });
    const picture = { ...box, x: box.x + FORM_WIDTH + 3, width: box.width - FORM_WIDTH - 4 };
    if (picture.width >= 24) page.drawPicture(frame, picture);
  }
}
