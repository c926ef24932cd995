import type { Frame } from '../draw/frame';
import { drawPanel, panelRoom } from '../draw/panel';
import { padded, widthOf } from '../draw/text';
import type { Key } from '../terminal/terminal';
import type { Controls } from './commands';
import type { Dialog } from './dialogs';
import type { Mode } from './mode';

export function helpPage(mode: Mode, shared: Controls): Dialog {
  let scroll = 0;
  let limit = 0;
  return {
    key({ name }: Key): boolean {
      // Arrows scroll if there is more to see. Any other key closes the page.
      if (limit === 0 || (name !== 'up' && name !== 'down')) return true;
      scroll = Math.max(0, Math.min(limit, scroll + (name === 'up' ? -1 : 1)));
      return false;
    },
    draw(frame: Frame): void {
      const { theme } = frame;
      const room = panelRoom(frame);
      const keys = [...mode.controls.help(), ...shared.help()];
      const column = (rows: [string, string][]): string[] => {
        const width = Math.max(...rows.map(([label]) => label.length));
        return rows.map(
          ([label, help]) => `${theme.strong('accent', label.padStart(width))}  ${help}`,
        );
      };
      const half = Math.ceil(keys.length / 2);
      const [left, right] = [column(keys.slice(0, half)), column(keys.slice(half))];
      const leftWidth = Math.max(...left.map(widthOf)) + 2;
      const paired = left.map((line, i) => padded(line, leftWidth) + (right[i] ?? ''));
      const lines = paired.every((line) => widthOf(line) <= room) ? paired : column(keys);

      const width = Math.min(room, Math.max(...lines.map(widthOf)));
      const legend = [''];
      for (const [look, meaning] of mode.legend) {
        const item = `${theme.sample(look)} ${theme.ink('dim', meaning)}`;
        const longer = `${legend.at(-1)}  ${item}`;
        if (legend.length > 1 && widthOf(longer) <= width) legend[legend.length - 1] = longer;
        else legend.push(item);
      }
      const buttons = [{ label: 'Esc', text: 'Close', key: 'escape' }];
      limit = drawPanel(frame, frame.box, {
        title: `Keys in the ${mode.name}`,
        tone: 'accent',
        lines: [...lines, ...legend],
        buttons,
        scroll,
      });
    },
  };
}
