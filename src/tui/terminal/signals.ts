// However the process ends or stops, the terminal is given back first.
import { constants } from 'node:os';
import { isInBackground } from './job-control';

export interface Interruptible {
  /** Gives back the terminal, saves, and ends with a status. */
  quit(status: number): void;
  crash(error: unknown): void;
  /** Gives back the terminal, and saves. */
  pause(): Promise<void>;
  resume(): void;
}

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** `kill %1` sends SIGTERM and SIGCONT together. This is time enough to hear both. */
const SETTLE_MS = 20;

/** Returns the action for Ctrl-Z, which raw mode delivers as a key. */
export function handleSignals(app: Interruptible): () => void {
  let isEnding = false;
  const end = (signal: NodeJS.Signals): void => {
    isEnding = true;
    app.quit(128 + constants.signals[signal]);
    // Node resets the terminal as it exits, which in the background would stop us again.
    process.once('exit', () => {
      if (!isInBackground()) return;
      process.removeAllListeners(signal);
      process.kill(process.pid, signal);
    });
  };
  // With handlers of ours in place, blessed's and proper-lockfile's do not end the process.
  for (const signal of ENDING_SIGNALS) process.on(signal, () => isEnding || end(signal));
  process.on('uncaughtException', (error) => app.crash(error));
  // The terminal is gone, but the game can still be saved.
  const hangUp = (): void => app.quit(128 + constants.signals.SIGHUP);
  process.stdout.on('error', hangUp);
  process.stdin.on('error', hangUp).on('end', hangUp);
  if (process.platform === 'win32') return (): void => {};

  const resume = (): void => {
    if (isEnding) return;
    if (isInBackground()) {
      // After `bg`, stop until `fg`, as an editor does. The timer then keeps Node from exiting.
      process.kill(0, 'SIGTTOU');
      return resumeSoon();
    }
    // SIGSTOP gives no warning, so the terminal may count as ours though the shell has reset it.
    void app.pause();
    app.resume();
    // The size may have changed meanwhile, and this makes Node read it again.
    process.kill(process.pid, 'SIGWINCH');
  };
  let timer: NodeJS.Timeout | undefined;
  const resumeSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(resume, SETTLE_MS);
  };
  const stop = async (target: number): Promise<void> => {
    await app.pause();
    process.off('SIGTSTP', onStop);
    process.kill(target, 'SIGTSTP');
    // Reached when we are continued, or at once where no shell is there to continue us.
    process.on('SIGTSTP', onStop);
    resumeSoon();
  };
  const onStop = (): void => void stop(process.pid);
  process.on('SIGTSTP', onStop).on('SIGCONT', resumeSoon);
  // The whole process group, as the terminal would: under `npm start` the shell waits on npm.
  return (): void => void stop(0);
}
