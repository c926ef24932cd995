// Builds and solves the mazes of a book.
import { generateSourcedMaze, type Source } from '../game/sourced-maze';
import { recipeFrom, type Recipe } from '../generate/generate';
import type { GradeName } from '../generate/grades';
import { withOpenings } from '../generate/openings';
import { inStages } from '../generate/stages';
import { finish, type Work } from '../maze/work';
import { bestRoute } from '../solve/outcome';
import { problemFor, settingsFrom } from '../solve/solve';
import { generateCommand } from '../words/commands';
import { roomForMaze, type Book, type BookMaze, type SolvedMaze } from './pages';
import { planBook, type BookOptions } from './plan';

const COVER = {
  shape: 'heart',
  width: 17,
  height: 17,
  generator: 'wilson',
  difficulty: 'hard',
} as const;

export function* buildBook(
  count: number,
  look: Pick<Book, 'title' | 'paper' | 'perPage'>,
  options: BookOptions & Pick<Source, 'start' | 'goal'>,
): Work<Book> {
  const { seed, start, goal } = options;
  const stage = inStages(count);
  const mazes: BookMaze[] = [];
  for (const recipe of planBook(count, roomForMaze(look.perPage), options)) {
    const source = { recipe, start, goal };
    const caption = [...(generateCommand(source) ?? []), '--openings'];
    mazes.push({
      ...(yield* stage(solvedMaze(source))),
      grade: recipe.difficulty as GradeName,
      caption,
    });
  }
  return { ...look, mazes, cover: finish(solvedMaze({ recipe: recipeFrom({ ...COVER, seed }) })) };
}

function* solvedMaze(source: Source & { recipe: Recipe }): Work<SolvedMaze> {
  const maze = withOpenings((yield* generateSourcedMaze(source)).maze);
  return { maze, path: finish(bestRoute(problemFor(maze, settingsFrom({})))).path };
}
