import * as v from 'valibot';
import { startChase, takeTurn, type Chase } from '../game/chase/chase';
import { fromLetters, toLetters } from '../game/engine/actions';
import { ITEM_KINDS, MAX_PIECES, MONSTER_KINDS, tilesOf } from '../game/engine/level';
import { NEW_RUN } from '../game/engine/turn';
import { MAX_LIVES } from '../game/chase/score';
import { MAX_KEYS } from '../game/chase/tour';
import { MAX_LEVEL } from '../game/chase/worlds';
import { checkEnd } from '../maze/checks';
import { positionOf } from '../maze/maze';
import { packMaze, unpackMaze } from './packing';
import { decodeGame, encodeGame, type SaveFormat, type Summary } from './save-format';
import { count, date, source } from './schemas';
import type { Json } from './versioned';

/** A run with a score counts as this many moves, so that its save is never dropped. */
const MOVES_OF_A_RUN = 100;

const kind = v.picklist(MONSTER_KINDS);
const levelNumber = v.pipe(count, v.minValue(1), v.maxValue(MAX_LEVEL));
// An optional field is missing from older saves.
const schema = v.object({
  realtime: v.boolean(),
  daily: v.optional(date),
  run: v.optional(
    v.object({
      id: v.string(),
      firstLevel: levelNumber,
      turns: count,
      gems: count,
      helped: v.boolean(),
      usedUndo: v.optional(v.boolean(), false),
    }),
  ),
  level: v.object({
    seed: v.string(),
    number: levelNumber,
    source: v.optional(source),
    keys: v.pipe(v.array(count), v.maxLength(MAX_KEYS)),
    items: v.optional(
      v.pipe(
        v.array(
          v.object({ kind: v.picklist(ITEM_KINDS.filter((item) => item !== 'key')), tile: count }),
        ),
        v.maxLength(MAX_PIECES - MAX_KEYS),
      ),
      [],
    ),
    posts: v.array(v.object({ kind, tile: count })),
    doors: v.optional(v.pipe(v.array(count), v.maxLength(MAX_PIECES)), []),
    portals: v.optional(v.array(v.tuple([count, count])), []),
    pace: v.pipe(count, v.maxValue(100)),
    recharge: v.optional(count, 24),
    solution: v.pipe(v.string(), v.transform(fromLetters)),
  }),
  /** Where the log begins: a level's start or, since version 1 had no log, the middle of its game. */
  state: v.object({
    hero: count,
    facing: v.pipe(count, v.maxValue(3)),
    mired: count,
    recharge: count,
    keysLeft: count,
    lives: v.pipe(count, v.minValue(1), v.maxValue(MAX_LIVES)),
    score: v.optional(count, 0),
    catches: v.optional(count),
    turn: count,
    monsters: v.array(
      v.object({
        kind,
        tile: count,
        post: count,
        energy: v.pipe(v.number(), v.ltValue(100)),
        stunned: count,
        asleep: v.boolean(),
      }),
    ),
  }),
});

export const CHASE_SAVE: SaveFormat<Chase> = {
  summary({ level, state, daily }: Chase): Summary {
    const { turn, score } = state;
    const progress = { level: level.number, turn, ...(score > 0 && { score }) };
    return { seed: level.seed, file: level.source?.file, daily, progress };
  },

  moves: ({ state, log }) =>
    Math.max(state.turn, log.length) + (state.score > 0 ? MOVES_OF_A_RUN : 0),

  encode(chase: Chase): Json {
    const { realtime, daily, run, initialState, board } = chase;
    const { maze, solution, items, fixtures, monsterStarts, ...level } = chase.level;
    const { hero, facing, mudTurns, recharge, lives, score, catches, turn, monsters } =
      initialState;
    const keysLeft = initialState.itemsOnFloor & board.itemBitsOf.key;
    return {
      ...encodeGame(chase),
      realtime,
      daily,
      run,
      level: {
        ...level,
        keys: items.filter((item) => item.kind === 'key').map(({ tile }) => tile),
        items: items.filter((item) => item.kind !== 'key'),
        posts: monsterStarts,
        doors: tilesOf(fixtures, 'door'),
        solution: toLetters(solution),
      },
      state: {
        hero,
        facing,
        mired: mudTurns,
        recharge,
        keysLeft,
        lives,
        score,
        catches,
        turn,
        monsters,
      },
      maze: packMaze(maze),
      wholeMaze: chase.sourcedMaze && packMaze(chase.sourcedMaze.maze),
    };
  },

  decode(json: Json): Chase {
    const maze = unpackMaze(json.maze);
    const { realtime, daily, run, ...data } = v.parse(schema, json);
    const { keys, posts, doors, ...level } = data.level;
    const { keysLeft, monsters, catches, mired, ...state } = data.state;
    const items = [...keys.map((tile) => ({ kind: 'key' as const, tile })), ...level.items];
    const fixtures = doors.map((tile) => ({ kind: 'door' as const, tile }));
    const pieces = [
      state.hero,
      ...[...items, ...posts].map(({ tile }) => tile),
      ...[doors, ...level.portals].flat(),
      ...monsters.flatMap(({ tile, post }) => [tile, post]),
    ];
    for (const tile of pieces) checkEnd('piece', positionOf(maze, tile), maze);
    if (keysLeft >= 1 << keys.length || monsters.length !== posts.length)
      throw new Error('The state is not of this level');

    const game = decodeGame(json, maze);
    const wholeMaze = json.wholeMaze ? unpackMaze(json.wholeMaze) : maze;
    const sourcedMaze = level.source && { maze: wholeMaze, source: level.source };
    const fresh = startChase(
      { ...level, items, fixtures, monsterStarts: posts, maze },
      { ...game, realtime, sourcedMaze, daily },
      state,
      run,
    );
    const initialState = {
      ...fresh.initialState,
      ...state,
      mudTurns: mired,
      itemsOnFloor: (fresh.initialState.itemsOnFloor & ~fresh.board.itemBitsOf.key) | keysLeft,
      catches: catches ?? Math.max(0, NEW_RUN.lives - state.lives),
      monsters: fresh.initialState.monsters.map((monster, i) => ({ ...monster, ...monsters[i] })),
    };
    const last = { state: initialState, events: [] };
    const chase = { ...fresh, ...game, initialState, state: initialState, last };
    for (const { move } of chase.log) {
      if (takeTurn(chase, move).length === 0) throw new Error('Illegal move');
    }
    return chase;
  },
};
