// Runs the app on the process's own terminal.
import { Store } from '../storage/store';
import { isColourBanned } from './colour';
import { THEME_NAMES, type ThemeName } from './draw/palettes';
import { Theme } from './draw/theme';
import { App, type Ending, type Launch } from './shell/app';
import { handleSignals } from './terminal/signals';

export * from './openings';

export type Plan = Pick<Launch, 'open' | 'flags' | 'chosen'>;

/** `plan` may look at the saved data, and may throw, before the screen opens. */
export async function play(
  themeFlag: ThemeName | undefined,
  plan: (store: Store) => Plan,
): Promise<Ending> {
  const early: string[] = [];
  const store = new Store((notice) => early.push(notice));
  let planned: Plan;
  try {
    planned = plan(store);
  } catch (error) {
    return { status: 2, error, notices: early };
  }
  const wanted = themeFlag ?? store.rememberedTheme();
  const theme = new Theme(
    THEME_NAMES.find((name) => name === wanted) ?? 'classic',
    !isColourBanned(),
  );
  const app = new App(
    { input: process.stdin, output: process.stdout },
    { ...planned, theme, store },
  );
  app.onSuspendKey = handleSignals(app);
  early.forEach((notice) => store.folder.tell(notice));
  app.start();
  return app.ended;
}
