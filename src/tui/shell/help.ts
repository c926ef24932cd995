import { clamp } from '../../maze/clamp';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { drawPanel, measurePanel, maxPanelLineWidth, type Panel } from '../draw/panel';
import { padded, widthOf } from '../draw/text';
import type { Theme } from '../draw/theme';
import type { Key } from '../terminal/terminal';
import { NO_CONTROLS, type Controls, type Legend } from './commands';
import type { Host, Screen, View } from './screen';

/** Lists the keys of some tables of commands, and what the marks on the board mean. */
export class HelpPage implements Screen {
  readonly controls = NO_CONTROLS;
  readonly isOverlay = true;
  private readonly keys: [string, string][];
  private readonly legend: Legend;
  private layout!: { area: Box; panel: Panel; hidden: number };
  private scroll = 0;

  constructor(
    private readonly host: Host,
    tables: Controls[],
  ) {
    this.keys = tables.flatMap((table) => table.help());
    this.legend = tables.flatMap((table) => table.legend());
  }

  key({ name }: Key): boolean {
    // Arrows scroll if there is more to see. Any other key closes the page.
    if (this.layout.hidden > 0 && (name === 'up' || name === 'down'))
      this.scroll += name === 'up' ? -1 : 1;
    else if (name !== 'paste') this.host.close(this);
    return name !== 'paste';
  }

  update({ area: inner, theme }: View): void {
    const area = { ...inner, height: inner.height + 2 };
    const keys = keyLines(theme, this.keys, maxPanelLineWidth(area));
    const width = Math.min(maxPanelLineWidth(area), Math.max(50, ...keys.map(widthOf)));
    const lines = [...keys, ...legendLines(theme, this.legend, width)];
    const buttons = [{ label: 'Esc', text: 'Close', key: 'escape' }];
    const panel: Panel = { title: 'Keys', tone: 'accent', lines, buttons };
    const measured = measurePanel(area, panel);
    const hidden = measured.lines.length - measured.rows;
    panel.scroll = this.scroll = clamp(this.scroll, 0, hidden);
    this.layout = { area, panel, hidden };
  }

  draw(frame: Frame): void {
    drawPanel(frame, this.layout.area, this.layout.panel);
  }
}

/** In two columns where they fit. */
function keyLines(theme: Theme, keys: [string, string][], room: number): string[] {
  const column = (rows: [string, string][]): string[] => {
    const width = Math.max(...rows.map(([label]) => label.length));
    return rows.map(([label, help]) => `${theme.strong('accent', label.padStart(width))}  ${help}`);
  };
  const half = Math.ceil(keys.length / 2);
  const [left, right] = [column(keys.slice(0, half)), column(keys.slice(half))];
  const leftWidth = Math.max(...left.map(widthOf)) + 2;
  const paired = left.map((line, i) => padded(line, leftWidth) + (right[i] ?? ''));
  return paired.every((line) => widthOf(line) <= room) ? paired : column(keys);
}

function legendLines(theme: Theme, legend: Legend, width: number): string[] {
  const lines = legend.length > 0 ? [''] : [];
  for (const [design, meaning] of legend) {
    const item = `${theme.sample(design)} ${theme.ink('dim', meaning)}`;
    const longer = `${lines.at(-1)}  ${item}`;
    if (lines.length > 1 && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines;
}
