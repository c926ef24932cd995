import { moveWithoutSight, startWalk, type Walk } from './walk';

/** A finished run, to race against: each tile stood on, and the time at which it was reached. */
export interface Ghost {
  tiles: number[];
  times: number[];
}

/** The run that a walk's log holds. A step taken back is a step like any other. */
export function ghostOf({ sourcedMaze, log }: Walk): Ghost {
  const again = startWalk(sourcedMaze);
  const ghost = { tiles: [...again.trail], times: [0] };
  for (const { move, at } of log) {
    for (const event of moveWithoutSight(again, move)) {
      for (const tile of event.type === 'solved' ? [] : event.tiles) {
        ghost.tiles.push(tile);
        ghost.times.push(at);
      }
    }
  }
  return ghost;
}

export function timeOf({ times }: Ghost): number {
  return times[times.length - 1];
}

/** The tile that a ghost is on after so many milliseconds. */
export function ghostAt({ tiles, times }: Ghost, ms: number): number {
  let [reached, beyond] = [0, times.length];
  while (beyond - reached > 1) {
    const middle = (reached + beyond) >> 1;
    if (times[middle] < ms) reached = middle;
    else beyond = middle;
  }
  return tiles[reached];
}
