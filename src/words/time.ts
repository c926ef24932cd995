/** Minutes and seconds, such as 1:05, with tenths if asked. */
export function formatTime(ms: number, tenths: boolean = false): string {
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, '0');
  return `${Math.floor(ms / 60000)}:${seconds}${tenths ? `.${Math.floor(ms / 100) % 10}` : ''}`;
}

/** A moment on the user's own clock, such as 2026-12-31 09:05. */
export function formatMoment(time: number): string {
  const local = new Date(time - 60000 * new Date(time).getTimezoneOffset());
  return local.toISOString().slice(0, 16).replace('T', ' ');
}
