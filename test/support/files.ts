import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '../..');
export const BIN = join(ROOT, 'bin/maze-tui.js');

export const fixture = (name: string) => join(ROOT, 'test/fixtures', name);

/** A new folder, removed after the test file. */
export const newFolder = () => mkdtempSync(join(process.env.TEST_SCRATCH!, 'Folder-'));

export function fileWith(content: string | Buffer, name = 'maze.txt') {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Runs the real command, with no terminal. */
export function cli(
  args: string | string[],
  options: { input?: string | Buffer; env?: object; cwd?: string } = {},
) {
  const list = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const run = spawnSync(process.execPath, [BIN, ...list], {
    ...options,
    env: { ...process.env, ...options.env },
  });
  return {
    status: run.status,
    out: run.stdout.toString(),
    err: run.stderr.toString(),
    bytes: run.stdout,
  };
}

export async function until(condition: () => unknown, describe = () => String(condition)) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 6000) throw new Error(`Gave up waiting for: ${describe()}`);
    await new Promise((done) => setTimeout(done, 5));
  }
}
