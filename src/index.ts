import { build, recipeFrom, type GenerateOptions } from './generate/generate';
import { checkGrid } from './maze/checks';
import type { Maze } from './maze/maze';
import { finish } from './maze/work';
import { moveEnds, type EndOptions } from './solve/ends';
import { solutionOf, type Solution } from './solve/solution';
import { problemFor, settingsFrom, type SearchSettings } from './solve/solve';
import { beginSearch } from './solve/solvers';
import { sharedWorkspace } from './solve/workspace';

export type SolveOptions = EndOptions & Partial<SearchSettings>;

/** Makes a maze of `width` × `height` cells. The same options always give the same maze. */
export function generate(options: GenerateOptions = {}): Maze {
  return finish(build(recipeFrom(options)));
}

/** Finds a path, by default the best one by A* in four directions. The maze is not changed. */
export function solve(maze: Maze, options: SolveOptions = {}): Solution {
  checkGrid(maze);
  const settings = settingsFrom(options);
  const problem = problemFor(moveEnds(maze, options), settings);
  const search = beginSearch(settings.solver, problem, sharedWorkspace(maze));
  while (!search.done) search.run(0x4000);
  return solutionOf(search);
}
