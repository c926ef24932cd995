import { build } from '../../generate/generate';
import { MazeError } from '../../maze/errors';
import { tileAt, type Maze } from '../../maze/maze';
import { Random, randomSeed } from '../../maze/random';
import type { Work } from '../../maze/work';
import { findRoute } from '../route';
import type { Puzzle, Source } from '../puzzle';
import { arenaIn } from './arena';
import { findWin, winsHeadlong } from './autopilot';
import { difficultyOf, type Difficulty } from './difficulty';
import { Errands } from './errands';
import { populate } from './populate';
import { startState, type Move } from './rules';
import type { Layout } from './state';

/** All that decides a level. */
export interface LevelOrder {
  seed: string;
  number: number;
  /** A maze of the player's choosing, in place of the level's own. */
  puzzle?: Puzzle;
}

export interface Level extends Layout {
  seed: string;
  number: number;
  /** Where the maze came from, if the player chose it. */
  source?: Source;
  /** Moves that win without losing a life. Their count is the par. */
  solution: Move[];
}

/** For so many attempts a level must be at full strength, and more than a stroll. */
const STRICT_ATTEMPTS = 12;
const ATTEMPTS_IN_A_GIVEN_MAZE = 40;

/** Tries layouts until the autopilot wins one. */
export function* makeLevel({ seed, number, puzzle }: LevelOrder): Work<Level> {
  const difficulty = difficultyOf(number);
  const arena = puzzle && arenaIn(puzzle.maze);
  if (arena && !(yield* findRoute(arena, tileAt(arena, arena.start)))) {
    throw new MazeError(
      'No fair level fits this maze: there is no way from its start to its goal.',
    );
  }
  // In a large maze each attempt is slow, so the level is eased after fewer of them.
  const haste = arena ? Math.ceil((arena.tiles.length / 4000) ** 2) : 1;
  for (let attempt = 0; !arena || attempt < ATTEMPTS_IN_A_GIVEN_MAZE; attempt++) {
    const name = `${seed}/level ${number}/${attempt}`;
    const maze: Maze = arena ?? {
      ...(yield* build({ ...difficulty.maze, seed: name })),
      seed: undefined,
    };
    const layout = populate(
      maze,
      eased(difficulty, (attempt + 1) * haste - 1),
      new Random(`${name}/places`),
    );
    yield 0;
    if (!layout) continue;
    const errands = new Errands(layout);
    if (number >= 3 && attempt * haste < STRICT_ATTEMPTS && winsHeadlong(layout, errands)) continue;
    // A given maze cannot be swapped for an easier one, so the autopilot tries harder there.
    const solution = yield* findWin(
      layout,
      startState(layout),
      errands,
      arena && haste === 1 && attempt % 2 ? 3 : 1,
    );
    if (solution) return { ...layout, seed, number, source: puzzle?.source, solution };
  }
  throw new MazeError('No fair level fits this maze. Try a larger one, or one with more loops.');
}

/** After the strict attempts, ever fewer monsters and keys, down to one of each. */
function eased(difficulty: Difficulty, attempt: number): Difficulty {
  const kept = Math.min(1, 1 - (attempt - STRICT_ATTEMPTS) / 20);
  const fewer = (count: number): number => Math.max(1, Math.ceil(count * kept));
  const { monsters, keys } = difficulty;
  return { ...difficulty, monsters: monsters.slice(0, fewer(monsters.length)), keys: fewer(keys) };
}

/** A level's seed where none is named. A given maze always gets the same level. */
export function seedFor(puzzle: Puzzle | undefined): string {
  return puzzle ? (puzzle.source.recipe?.seed ?? '1') : randomSeed();
}
