import * as fs from 'node:fs';
import { join } from 'node:path';
import { generate, solve } from '../../src';
import { makeMove } from '../../src/game/game';
import { startWalk, stepsOf, walkMove, type Walk } from '../../src/game/walk';
import { Store } from '../../src/storage/store';
import { newFolder } from './files';
import { keysAlong } from './mazes';

const stores: Store[] = [];
afterEach(() => stores.splice(0).forEach((store) => store.folder.writer.stop()));

export function storeIn(home = newFolder()) {
  const notices: string[] = [];
  const store = new Store((notice) => notices.push(notice), home);
  stores.push(store);
  return Object.assign(store, { home, notices });
}

/** Everything that `resume` could open, newest first. */
export function savedIn(home: string) {
  const { saves } = storeIn(home);
  return saves.list().flatMap((file) => saves.load(file) ?? []);
}

export function stepped(walk: Walk, keys: string) {
  for (const key of keys) makeMove(walkMove, walk, key);
  return walk;
}

/** A walk in a small maze: after some keys, or solved. */
export function walked(seed: string, keys?: string) {
  const maze = generate({ width: 5, height: 4, seed, generator: 'binary-tree', mud: 10 });
  return stepped(startWalk({ maze, source: {} }), keys ?? keysAlong(solve(maze).path));
}

export const read = (...path: string[]) => fs.readFileSync(join(...path), 'utf8');
export const savesIn = (home: string) =>
  fs.readdirSync(join(home, 'saves')).map((name) => join(home, 'saves', name));
export const stepsIn = (home: string) => savedIn(home).map((walk) => stepsOf(walk as Walk));
export const resumed = (store: Store) => store.saves.load(store.saves.list()[0]) as Walk;

export async function save(store: Store, ...items: Walk[]) {
  for (const item of items) store.saves.changed(item);
  await store.flush();
}
