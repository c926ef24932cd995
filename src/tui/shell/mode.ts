import type { Puzzle } from '../../game/puzzle';
import type { Saveable } from '../../storage/save-kinds';
import type { Scene } from '../draw/board';
import type { Theme } from '../draw/theme';
import type { Host, Opening, Screen } from './screen';

/** What a folder of screens offers to the menu, to Tab and to `resume`. */
export interface Mode<Saved extends Saveable = Saveable> {
  /** Its line in the menu, which may tell of the player's progress. Nothing hides the entry. */
  about(host: Host): string | undefined;
  /** What its entry in the menu opens. `modes` finds another mode by its name. */
  page(host: Host, modes: (name: string) => Mode): Screen;
  /** For a mode that Tab goes through. */
  enter?(puzzle: Puzzle | undefined): Opening;
  /** Whether Tab brings it only a maze that the player chose. */
  readonly hasOwnMazes?: boolean;
  /** For a mode whose name is a kind of save. */
  resume?(saved: Saved): Opening;
  picture?(saved: Saved, theme: Theme): Scene;
}
