import type { Host } from '../shell/screen';

/** The one set that all screens of a running app share. */
export function spoiledMazes(host: Host): Host['reveals'] {
  return host.reveals;
}
