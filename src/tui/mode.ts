import type { SourcedMaze } from '../game/sourced-maze';
import type { Saveable } from '../storage/save-kinds';
import type { Scene } from './draw/board';
import type { Theme } from './draw/theme';
import type { Host, ScreenFactory, Screen } from './shell/screen';

/** What a folder of screens offers to the menu, to Tab and to `resume`. */
export interface Mode<Saved extends Saveable = Saveable> {
  /** Its line in the menu, which may tell of the player's progress. Return undefined to hide the entry. */
  about(host: Host): string | undefined;
  /** What its entry in the menu opens. `modes` finds another mode by its name. */
  page(host: Host, modes: (name: string) => Mode): Screen;
  /** Opens the mode when Tab reaches it. Without this, Tab skips the mode. */
  enter?(sourcedMaze: SourcedMaze | undefined): ScreenFactory;
  /** It has levels of its own, so Tab brings it a maze only if the player chose one. */
  readonly hasOwnLevels?: boolean;
  /** These two open and draw a save whose `kind` is this mode's name. */
  resume?(saved: Saved): ScreenFactory;
  picture?(saved: Saved, theme: Theme): Scene;
}
