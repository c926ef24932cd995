// What the shell and the screens know of each other.
import type { Size } from '../../maze/maze';
import type { Work } from '../../maze/work';
import type { Store } from '../../storage/store';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import type { Colour, ThemeName } from '../draw/palettes';
import type { Theme } from '../draw/theme';
import type { Key, Mouse } from '../terminal/terminal';
import type { Controls } from './commands';

/** Where and how a screen is shown, as of the last event. */
export interface View {
  /** The room between the status line above, and the message and the buttons below. */
  area: Box;
  theme: Theme;
  /** It is on top and can take keys. Otherwise its timers must stop. */
  active: boolean;
  /** False while the user is in another window, if the terminal reports that. */
  hasFocus: boolean;
}

/** A game, a page of the menu, the help or a prompt. */
export interface Screen {
  readonly controls: Controls;
  /** Called after every event: lays the screen out, and starts or stops its timers. */
  update?(view: View): void;
  /** Must not change any state. */
  draw(frame: Frame): void;
  /** Gets a key before the commands do, and returns true to consume it. A paste is the key `paste`. */
  key?(key: Key): boolean;
  /** Gets mouse events, except clicks on buttons. */
  mouse?(mouse: Mouse): void;
  /** A panel over the screen beneath it. No key gets past it. */
  readonly isOverlay?: boolean;
  readonly minSize?: Size;
}

/** Makes a screen, once the size of the terminal is known. */
export type ScreenFactory = (host: Host) => Work<Screen>;

/** Wraps a screen that needs no long work to open. */
export function immediateScreen(make: (host: Host) => Screen): ScreenFactory {
  return function* (host) {
    yield 0;
    return make(host);
  };
}

export interface Host {
  readonly store: Store;
  readonly theme: Theme;
  /** As in View. */
  readonly area: Box;
  /** The stack, from the bottom. */
  readonly screens: readonly Screen[];
  /** Lines to print once the screen is gone. A later entry replaces one of the same name. */
  readonly exitMessages: Map<string, string>;
  /** Long work is under way, and nothing is drawn until it ends. */
  readonly isBusy: boolean;
  /** A steady clock, in milliseconds. */
  now(): number;
  /** Shows a line until the next key. */
  say(text: string, tone?: Colour): void;
  /** Runs work, holding back keys and showing progress if it takes long. */
  work<T>(label: string, work: Work<T> | Promise<Work<T>>, then: (result: T) => void): void;
  /** Runs an action from a timer or a promise, then updates and redraws. */
  act(action: () => void): void;
  /** Pushes a screen onto the stack, and removes it. */
  open(screen: Screen): void;
  close(screen: Screen): void;
  /** Replaces the whole stack with one screen. */
  show(screen: Screen): void;
  /** Makes a screen, with a progress bar if that takes long, and shows it. */
  launch(opening: ScreenFactory): void;
  setTheme(name: ThemeName): void;
  /** Offers text to the clipboard. Not every terminal supports that. */
  copy(text: string): void;
  quit(status: number): void;
}
