import { utimesSync } from 'node:fs';
import lockfile from 'proper-lockfile';
import { tryStat } from './files';

/** A lock this old was left by a game that died. */
const STALE_MS = 5000;
const NEVER_STALE_MS = Number.MAX_SAFE_INTEGER;
const PAUSES = { factor: 1.5, minTimeout: 10, maxTimeout: 100, randomize: true };

// Node ignores the signal that comes with a write past `ulimit -f`. proper-lockfile ends the
// process on it, unless there is another listener.
process.on('SIGXFSZ', () => {});

type Release = () => Promise<void>;

/** Locks a file against other running games. Resolves to the function that releases the lock. */
export async function lock(path: string, onCompromised: (error: Error) => void): Promise<Release> {
  const options = { realpath: false, update: STALE_MS / 2, onCompromised };
  const attempt = (stale: number, retries: number): Promise<Release> =>
    lockfile.lock(path, { ...options, stale, retries: { ...PAUSES, retries } });
  try {
    // A network disk's clock can make a new lock look old, so every lock is waited on for a while.
    return await attempt(NEVER_STALE_MS, 20);
  } catch {
    // If the clock was set back, a dead game's lock is dated in the future, and would not expire.
    const [name, now] = [`${path}.lock`, new Date()];
    if ((tryStat(name)?.mtimeMs ?? 0) > now.getTime() + STALE_MS) utimesSync(name, now, now);
    return attempt(STALE_MS, 200);
  }
}
