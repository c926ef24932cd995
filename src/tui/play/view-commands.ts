import type { Game } from '../../game/game';
import type { Command } from '../shell/commands';
import type { BoardView } from './board-view';

export interface BoardController {
  readonly view: BoardView;
  readonly controller: { readonly game: Game; save(): void };
}

/** The keys that a walk and a chase both have. */
export const VIEW_COMMANDS: Command<BoardController>[] = [
  {
    keys: ['f'],
    help: 'fog',
    run({ controller }): void {
      controller.game.fog = !controller.game.fog;
      controller.save();
    },
  },
  { keys: ['m'], help: 'overview map', run: ({ view }) => (view.overview = !view.overview) },
];
