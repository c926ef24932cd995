import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { BIN, newFolder, ROOT } from './files';

export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
export const read = (page: string) => readFileSync(join(ROOT, page), 'utf8');

/** Runs each command that the pages show, in a terminal, and quits any game that it opens. */
export function testCommandsIn(pages: string[]) {
  const lines = pages
    .flatMap((page) => [...read(page).matchAll(/```sh\n([^`]*)/g)])
    .flatMap((block) => block[1].split('\n'));
  test.each([...new Set(lines)].filter((line) => line.startsWith('maze-tui')))(
    '%s runs as written',
    async (line) => {
      const cwd = newFolder();
      for (const folder of ['docs/examples', 'docs/boards'])
        cpSync(join(ROOT, folder), join(cwd, folder), { recursive: true });
      writeFileSync(join(cwd, 'maze-tui'), `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"`, {
        mode: 0o755,
      });
      const shell = spawn('bash', ['-o', 'pipefail', '-c', line], {
        cwd,
        env: { ...process.env, TERM: 'xterm', PATH: `${cwd}:${process.env.PATH}` },
      });
      shell.onData((data) => {
        if (data.includes('\x1b[6n')) shell.write('\x1b[1;2R');
        if (/PUZZLE|EDITOR|WALK|CHASE|LAB|LEARN|MAZE-TUI/.test(data)) shell.write('q');
      });
      expect(await new Promise((done) => shell.onExit(done))).toMatchObject({ exitCode: 0 });
    },
  );
}
