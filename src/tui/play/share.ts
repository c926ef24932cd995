// Text to copy: a page with no borders, on which a long command breaks so that it still pastes.
import type { Room } from '../../game/puzzles/room';
import { nextOf } from '../../maze/tables';
import { roomCommand } from '../../storage/room-code';
import type { Frame } from '../draw/frame';
import { widthOf, wrapped } from '../draw/text';
import { drawChrome } from '../shell/chrome';
import { bind, type Command, type Controls } from '../shell/commands';
import type { Host, Screen } from '../shell/screen';

export interface Shareable {
  about: string;
  /** A line may break between these, and within one only if it is longer than a line. */
  words: string[];
  isCommand: boolean;
}

/** Each line but the last ends in a backslash in the last column, so a shell joins them again. */
function commandLines(words: string[], width: number): string[] {
  const room = Math.max(2, width - 1);
  const lines = [''];
  for (const word of words) {
    const line = lines.pop() ?? '';
    const joined = line ? `${line} ${word}` : word;
    if (widthOf(joined) < room) lines.push(joined);
    else if (widthOf(word) < room) lines.push(line + ' '.repeat(room - widthOf(line)), word);
    else
      lines.push(
        ...(joined.match(
          new RegExp(`.{1,${widthOf(joined) === joined.length ? room : room >> 1}}`, 'gu'),
        ) ?? []),
      );
  }
  return lines.map((line, i) => (i < lines.length - 1 ? `${line}\\` : line));
}

/** As it is printed on quitting. */
export function asPrinted({ about, words, isCommand }: Shareable): string {
  return isCommand ? `${about}:\n${words.join(' ')}` : words.join(' ');
}

/** Shows the command that plays a room, and prints it again on quitting. */
export function shareRoom(host: Host, room: Room, about: string): void {
  const item = { about, words: roomCommand(room).split(' '), isCommand: true };
  host.exitMessages.set('room', asPrinted(item));
  host.open(new SharePage(host, [item]));
}

export class SharePage implements Screen {
  readonly controls: Controls = bind<SharePage>(this, SHARE_COMMANDS);
  selected: Shareable;

  constructor(
    readonly host: Host,
    readonly items: Shareable[],
  ) {
    this.selected = items[0];
  }

  copy(): void {
    this.host.copy(this.selected.words.join(' '));
    this.host.say(
      'Sent to the clipboard. If your terminal bars that, Shift+drag to select it.',
      'good',
    );
  }

  draw(frame: Frame): void {
    const { theme } = frame;
    const area = drawChrome(frame, {
      title: 'Share',
      message: { text: 'All of this is also printed when you quit.', tone: 'dim' },
      buttons: this.controls.buttons(),
      escape: 'back',
    });
    const lines = this.items.flatMap((item) => {
      const { about, words, isCommand } = item;
      const text = isCommand
        ? commandLines(words, area.width)
        : wrapped(words.join(' '), area.width);
      const heading =
        item === this.selected
          ? theme.strong('accent', `▸ ${about}`)
          : theme.ink('dim', `  ${about}`);
      // PowerShell and cmd do not join lines that end in a backslash.
      const mostLines = isCommand && process.platform === 'win32' ? 1 : Infinity;
      const fits = text.length <= Math.min(mostLines, area.height - 3 * this.items.length);
      return [
        '',
        ...wrapped(heading, area.width),
        ...(fits ? text : wrapped('Too long to show here. Enter copies it.', area.width)),
      ];
    });
    frame.text(area, lines);
  }
}

const SHARE_COMMANDS: Command<SharePage>[] = [
  {
    keys: ['enter', 'c'],
    help: 'copy to the clipboard',
    button: 'Copy',
    run: (page) => page.copy(),
  },
  {
    keys: ['down', 'up'],
    label: '↑↓',
    help: 'pick what to copy',
    button: 'Next',
    when: ({ items }) => items.length > 1,
    run: (page, key) => (page.selected = nextOf(page.items, page.selected, key === 'up' ? -1 : 1)),
  },
];
