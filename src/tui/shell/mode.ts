// What the shell and the three modes know of each other.
import type { Recipe } from '../../generate/generate';
import type { Puzzle } from '../../game/puzzle';
import type { Maze } from '../../maze/maze';
import type { Work } from '../../maze/work';
import type { Store } from '../../storage/store';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import type { Role } from '../draw/palettes';
import type { LookName } from '../draw/tiles';
import type { Key, Mouse } from '../terminal/terminal';
import type { Controls } from './commands';
import type { Dialog } from './dialogs';

export type ModeName = 'walk' | 'chase' | 'lab';

export interface Message {
  text: string;
  tone: Role;
}

/** A name and a value in the status line. Those that come last are the first to be dropped. */
export type Stat = [name: string, value: string | number, tone?: Role];

export interface Mode {
  readonly name: ModeName;
  readonly controls: Controls;
  readonly legend: [LookName, string][];
  readonly smallest: { width: number; height: number };
  /** The maze that Tab carries on. */
  readonly puzzle: Puzzle | undefined;
  /** Takes the maze that Tab has brought. */
  receive(puzzle: Puzzle): void;
  status(): Stat[];
  /** The line under the board, unless a notice covers it. */
  message(): Message;
  draw(frame: Frame, area: Box): void;
  /** Called after every event, to start or stop timers. Nothing may run while not `active`. */
  sync(active: boolean): void;
  /** Hears every key first. Returns true if that key has done its job. */
  interrupt?(key: Key): boolean;
  mouse?(mouse: Mouse): void;
  /** What `o` writes to a file. */
  exported(): { maze: Maze; path?: Int32Array; name: string; saved?(): void };
  /** Called before the shell closes. May return a line to print afterwards. */
  close?(): Promise<string | undefined> | undefined;
}

export interface Host {
  readonly store: Store;
  /** Mazes whose solution the lab has shown. */
  readonly revealed: WeakSet<Maze>;
  /** A recipe for a new maze like `like`, or else by the flags, sized for a board area if need be. */
  nextRecipe(like: Recipe | undefined, inset?: { width: number; height: number }): Recipe;
  /** Shows a line until the next key. */
  say(text: string, tone?: Role): void;
  /** Runs work, holding back keys and showing progress if it takes long. */
  work<T>(label: string, work: Work<T>, then: (result: T) => void): void;
  open(dialog: Dialog): void;
  /** Runs an action from a timer or a promise, then redraws. */
  act(action: () => void): void;
}
