import * as v from 'valibot';
import type { TimedMove } from '../game/game';
import { allStepsOf, moveWithoutSight, startWalk, stepsOf, type Walk } from '../game/walk';
import { packMaze, unpackMaze } from './packing';
import { decodeGame, encodeGame, type SaveFormat, type Summary } from './save-format';
import { source } from './schemas';
import type { Json } from './versioned';

export const WALK_SAVE: SaveFormat<Walk> = {
  summary(walk: Walk): Summary {
    const { recipe, file, daily, rung } = walk.sourcedMaze.source;
    return { seed: recipe?.seed, file, daily, rung, progress: { steps: stepsOf(walk) } };
  },

  moves: (walk) => Math.max(walk.log.length, allStepsOf(walk)),

  encode(walk: Walk): Json {
    const { sourcedMaze, rival } = walk;
    return {
      ...encodeGame(walk),
      source: sourcedMaze.source,
      rival,
      maze: packMaze(sourcedMaze.maze),
    };
  },

  decode(json: Json): Walk {
    const sourcedMaze = { maze: unpackMaze(json.maze), source: v.parse(source, json.source) };
    const walk = { ...startWalk(sourcedMaze), ...decodeGame(json, sourcedMaze.maze) };
    if (json.version === 1) walk.log = logOfTrail(v.parse(v.string(), json.trail), walk.elapsed);
    if (typeof json.rival === 'string') walk.rival = json.rival;
    for (const { move } of walk.log) {
      if (moveWithoutSight(walk, move).length === 0) throw new Error('Illegal move');
    }
    return walk;
  },
};

/** In version 1 a capital began each move. It kept no times, so they are spread evenly. */
function logOfTrail(trail: string, elapsed: number): TimedMove[] {
  const moves = trail.match(/.[a-z]*/g) ?? [];
  return moves.map((move, i) => ({
    move: move.toLowerCase(),
    at: Math.floor((elapsed * (i + 1)) / moves.length),
  }));
}
