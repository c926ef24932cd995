// The screens that Tab goes through: the walk, the chase and the lab.
import type { SourcedMaze, Source } from '../../game/sourced-maze';
import type { Stat } from '../shell/chrome';
import type { Screen } from '../shell/screen';

/** What Tab and `o` need of a screen with a maze on it. */
export interface MazeScreen extends Screen {
  /** Its name in the table of modes. */
  readonly mode: string;
  /** The maze that Tab carries to the next screen. */
  readonly sourcedMaze: SourcedMaze | undefined;
  /** The player picked that maze. Until one is picked, the chase plays its own levels. */
  readonly isPlayersChoice: boolean;
  /** The maze is there only because Tab brought none, so it is not carried on. */
  readonly isPlaceholder?: boolean;
  /** Takes the maze that Tab has brought. */
  receive(sourcedMaze: SourcedMaze): void;
  /** Asks for a file name, and writes what is on the screen there. */
  saveAs(): void;
  /** Called when a maze has been spoiled, even while this screen is hidden. */
  markSpoiledGames?(): void;
}

export function asMazeScreen(screen: Screen | undefined): MazeScreen | undefined {
  return screen && 'receive' in screen ? (screen as MazeScreen) : undefined;
}

/** Where a maze came from, for the status line. */
export function sourceStats({ recipe, file, daily }: Source): Stat[] {
  if (daily) return [['Daily', daily]];
  if (!recipe) return file ? [['File', file.replace(/.*[/\\]/, ''), 'text', true]] : [];
  return [
    ['Seed', recipe.seed, 'text', true],
    ['', recipe.difficulty ?? recipe.generator],
    ['', `${recipe.width}×${recipe.height}`, 'dim'],
  ];
}
