import type { Ghost } from '../../game/ghost';
import { ghostAt } from '../../game/ghost';
import { unpackRun } from '../../game/ghost-run';
import type { Walk } from '../../game/walk';
import { MazeError } from '../../maze/errors';
import type { RecordBook } from '../../storage/records';

/** The ghost that a walk is a race against, and how the race stands. */
export class Rival {
  /** The step at which the ghost first stood on each of its tiles. */
  private readonly firstSteps = new Map<number, number>();
  /** The furthest of those steps that the hero has matched. */
  private matched = 0;

  constructor(
    readonly ghost: Ghost,
    readonly isOwn: boolean,
  ) {
    ghost.tiles.forEach((tile, step) =>
      this.firstSteps.set(tile, this.firstSteps.get(tile) ?? step),
    );
  }

  /** Called with each tile that the hero steps on. */
  follow(tiles: readonly number[]): void {
    for (const tile of tiles) this.matched = Math.max(this.matched, this.firstSteps.get(tile) ?? 0);
  }

  tileAt(ms: number): number {
    return ghostAt(this.ghost, ms);
  }

  /**
   * The milliseconds by which the hero is ahead, as split times give it. A lead in steps to the goal
   * would tell the player which turns are right.
   */
  leadAt(ms: number): number {
    const { times } = this.ghost;
    const [reached, next] = [times[this.matched], times[this.matched + 1] ?? times[this.matched]];
    return ms < reached ? reached - ms : Math.min(0, next - ms);
  }
}

/** A friend's run if the walk has one, or else the player's own fastest in this maze. */
export function rivalIn(walk: Walk, records: RecordBook): Rival | undefined {
  const { maze } = walk.sourcedMaze;
  const run = walk.rival ?? records.walkRecord(maze)?.ghost;
  if (!run) return undefined;
  try {
    const rival = new Rival(unpackRun(maze, Buffer.from(run, 'base64')), walk.rival === undefined);
    rival.follow(walk.trail);
    return rival;
  } catch (error) {
    // If the ghost is damaged, walk without it.
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}
