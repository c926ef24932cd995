import { mkdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { storeIn } from '../support/store';

test("a dead game's lock expires, though the clock was set back since", async () => {
  const store = storeIn();
  const lock = join(store.home, 'settings.json.lock');
  const later = new Date(Date.now() + 3600_000);
  mkdirSync(lock, { recursive: true });
  utimesSync(lock, later, later);
  store.settings.set('theme', 'light');
  expect(await store.close()).toBeUndefined();
  expect(storeIn(store.home).settings.get('theme', '')).toBe('light');
});
