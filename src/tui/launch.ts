// Runs the app on the process's own terminal.
import { Store } from '../storage/store';
import { isColourDisabled } from './colour';
import { THEME_NAMES, type ThemeName } from './draw/palettes';
import { Theme } from './draw/theme';
import { Navigator } from './navigator';
import { App, type ExitResult } from './shell/app';
import type { ScreenFactory } from './shell/screen';
import { handleSignals } from './terminal/signals';

/** `choose` may look at the saved data, and may throw, before the screen opens. */
export async function launch(
  themeFlag: ThemeName | undefined,
  choose: (store: Store) => ScreenFactory,
): Promise<ExitResult> {
  const early: string[] = [];
  const store = new Store((notice) => early.push(notice));
  let opening: ScreenFactory;
  try {
    opening = choose(store);
  } catch (error) {
    return { status: 2, error, notices: early, exitMessages: [] };
  }
  const theme = new Theme(
    themeFlag ?? store.settings.oneOf('theme', THEME_NAMES),
    !isColourDisabled(),
  );
  const app = new App(
    { input: process.stdin, output: process.stdout },
    {
      theme,
      store,
      shared: (host): Navigator => new Navigator(host),
      now: (): number => performance.now(),
    },
  );
  app.onSuspendKey = handleSignals(app);
  early.forEach((notice) => store.folder.notify(notice));
  app.start(opening);
  const ending = await app.ended;
  const number = ending.status === 0 ? store.saves.latestNumber : 0;
  if (number > 0)
    ending.notices.push(`Saved. To go on: maze-tui resume${number > 1 ? ` ${number}` : ''}`);
  return ending;
}
