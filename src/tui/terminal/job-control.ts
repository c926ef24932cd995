import { spawnSync } from 'node:child_process';
// eslint-disable-next-line no-restricted-imports -- It reads the process's state, and no file.
import { readFileSync } from 'node:fs';

/**
 * Whether the shell has the terminal, as after `bg` or `kill %1`. A job that changes the terminal's
 * mode from the background is stopped on the spot. Node has no tcgetpgrp(), so we ask the system.
 */
export function isInBackground(): boolean {
  if (process.platform === 'win32') return false;
  const [ourGroup, foregroundGroup] = processGroups().map(Number);
  return foregroundGroup > 0 && foregroundGroup !== ourGroup;
}

function processGroups(): string[] {
  if (process.platform === 'linux') {
    // See proc_pid_stat(5). The program's name comes first, in brackets, and may hold spaces.
    const [, , pgid, , , tpgid] = readFileSync('/proc/self/stat', 'utf8')
      .replace(/.*\) /s, '')
      .split(' ');
    return [pgid, tpgid];
  }
  const { stdout } = spawnSync('ps', ['-o', 'pgid=', '-o', 'tpgid=', '-p', `${process.pid}`]);
  return String(stdout).trim().split(/\s+/);
}
