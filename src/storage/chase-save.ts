import * as v from 'valibot';
import { takeTurn, type Chase } from '../game/chase/chase';
import { MAX_LEVEL } from '../game/chase/difficulty';
import { LIVES, MOVES } from '../game/chase/rules';
import { copyState, MONSTER_KINDS } from '../game/chase/state';
import { checkEnd } from '../maze/checks';
import { positionOf } from '../maze/maze';
import { packMaze, unpackMaze } from './packing';
import { decodeGame, encodeGame, type SaveFormat, type Summary } from './save-format';
import { count, source } from './schemas';
import type { Json } from './versioned';

const kind = v.picklist(MONSTER_KINDS);
const stored = v.object({
  realtime: v.boolean(),
  level: v.object({
    seed: v.string(),
    number: v.pipe(count, v.minValue(1), v.maxValue(MAX_LEVEL)),
    source: v.optional(source),
    keys: v.pipe(v.array(count), v.maxLength(8)),
    posts: v.array(v.object({ kind, tile: count })),
    pace: count,
    solution: v.pipe(
      v.string(),
      v.transform((moves) => [...moves]),
      v.array(v.picklist(MOVES)),
    ),
  }),
  /** The state that the log begins from. Version 1 has no log, so there it is the present one. */
  state: v.object({
    hero: count,
    facing: v.pipe(count, v.maxValue(3)),
    mired: count,
    recharge: count,
    keysLeft: count,
    lives: v.pipe(count, v.minValue(1), v.maxValue(LIVES)),
    turn: count,
    monsters: v.array(
      v.object({
        kind,
        tile: count,
        post: count,
        energy: v.number(),
        stunned: count,
        asleep: v.boolean(),
      }),
    ),
  }),
});

export const CHASE_SAVE: SaveFormat<Chase> = {
  summary({ level, state }: Chase): Summary {
    const progress = { level: level.number, turn: state.turn };
    return { seed: level.seed, file: level.source?.file, progress };
  },

  moves: ({ state }) => state.turn,

  encode(chase: Chase): Json {
    const { maze, solution, ...level } = chase.level;
    return {
      ...encodeGame(chase),
      realtime: chase.realtime,
      level: { ...level, solution: solution.join('') },
      state: chase.opening,
      maze: packMaze(maze),
      wholeMaze: chase.puzzle && packMaze(chase.puzzle.maze),
    };
  },

  decode(json: Json): Chase {
    const maze = unpackMaze(json.maze);
    const { level, state, realtime } = v.parse(stored, json);
    const pieces = [
      state.hero,
      ...level.keys,
      ...level.posts.map(({ tile }) => tile),
      ...state.monsters.flatMap(({ tile, post }) => [tile, post]),
    ];
    for (const tile of pieces) checkEnd('piece', positionOf(maze, tile), maze);
    if (state.keysLeft >= 1 << level.keys.length) throw new Error('Unknown key');
    const chase: Chase = {
      kind: 'chase',
      ...decodeGame(json, maze),
      level: { ...level, maze },
      puzzle: level.source && {
        maze: json.wholeMaze ? unpackMaze(json.wholeMaze) : maze,
        source: level.source,
      },
      opening: state,
      state: copyState(state),
      realtime,
    };
    for (const { move } of chase.log) {
      if (takeTurn(chase, move).length === 0) throw new Error('Illegal move');
    }
    return chase;
  },
};
