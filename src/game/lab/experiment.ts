import type { Maze } from '../../maze/maze';
import type { Work } from '../../maze/work';
import type { SearchRules } from '../../solve/search';
import { problemFor } from '../../solve/solve';
import { SOLVERS, warningFor, type SolverName } from '../../solve/solvers';
import { SearchReplay, type Playback } from './replay';

export interface Runner {
  solver: SolverName;
  /** Missing if the solver refuses this maze. */
  replay?: SearchReplay;
  /** Why it refuses, or why its path may not be the best. */
  warning?: string;
}

/** One solver on a maze, or two in a race. They take their rounds together. */
export class Experiment implements Playback {
  readonly runners: Runner[];
  private readonly replays: SearchReplay[];

  constructor(maze: Maze, rules: SearchRules, solvers: SolverName[]) {
    const problem = problemFor(maze, rules);
    this.runners = solvers.map((solver) => {
      const refusal = SOLVERS[solver].refusal?.(problem);
      return refusal
        ? { solver, warning: refusal }
        : {
            solver,
            replay: new SearchReplay(solver, problem),
            warning: warningFor(solver, problem),
          };
    });
    this.replays = this.runners.flatMap(({ replay }) => replay ?? []);
  }

  get round(): number {
    return Math.max(0, ...this.replays.map((replay) => replay.round));
  }

  get done(): boolean {
    return this.replays.every((replay) => replay.done);
  }

  *seek(round: number): Work<void> {
    for (const replay of this.replays) yield* replay.seek(round);
  }
}
