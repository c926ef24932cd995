import type { Maze } from '../../maze/maze';
import type { Work } from '../../maze/work';
import type { SearchRules } from '../../solve/search';
import { problemFor } from '../../solve/solve';
import { SOLVERS, warningFor, type SolverName } from '../../solve/solvers';
import { SearchTimeline, type Timeline } from './timeline';

export interface Runner {
  solver: SolverName;
  /** Missing if the solver refuses this maze. */
  timeline?: SearchTimeline;
  /** Why it refuses, or why its path may not be the best. */
  warning?: string;
}

/** One solver on a maze, or two in a race. They take their rounds together. */
export class Experiment implements Timeline {
  readonly runners: Runner[];
  private readonly timelines: SearchTimeline[];

  constructor(maze: Maze, rules: SearchRules, solvers: SolverName[]) {
    const problem = problemFor(maze, rules);
    this.runners = solvers.map((solver) => {
      const refusal = SOLVERS[solver].refusal?.(problem);
      return refusal
        ? { solver, warning: refusal }
        : {
            solver,
            timeline: new SearchTimeline(solver, problem),
            warning: warningFor(solver, problem),
          };
    });
    this.timelines = this.runners.flatMap(({ timeline }) => timeline ?? []);
  }

  get round(): number {
    return Math.max(0, ...this.timelines.map((timeline) => timeline.round));
  }

  get done(): boolean {
    return this.timelines.every((timeline) => timeline.done);
  }

  *seek(round: number): Work<void> {
    for (const timeline of this.timelines) yield* timeline.seek(round);
  }
}
