import type { App } from './app';
import type { Command } from './commands';
import { exportMaze } from './export';
import { helpPage } from './help';

/** The keys that mean the same in every mode. */
export const SHARED_COMMANDS: Command<App>[] = [
  {
    keys: ['o', 'C-s'],
    help: 'save maze or picture',
    run: (app) => exportMaze(app, app.deck.mode),
  },
  {
    keys: ['tab', 'S-tab'],
    help: 'walk, chase or lab',
    run: (app, key) => app.deck.turn(key === 'tab' ? 1 : -1),
  },
  { keys: ['t'], help: 'next theme', run: (app) => app.nextTheme() },
  {
    keys: ['?', 'f1'],
    help: 'help',
    run: (app) => app.open(helpPage(app.deck.mode, app.controls)),
  },
  { keys: ['q'], help: 'quit (also Ctrl-C)', run: (app) => app.askToQuit() },
];
