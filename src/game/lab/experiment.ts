import { goalTiles, type Maze } from '../../maze/maze';
import type { Work } from '../../maze/work';
import { DistanceField } from '../../solve/field/distance-field';
import { floodFromGoals, isPlain } from '../../solve/field/flood';
import type { Problem, SearchRules } from '../../solve/search';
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
  /** Every tile's way to the goal, if it was asked for. */
  field: DistanceField | undefined;
  private readonly timelines: SearchTimeline[];
  private readonly toAnyGoal: Problem;

  /** With `withField`, the first seek also finds the field. */
  constructor(
    maze: Maze,
    rules: SearchRules,
    solvers: SolverName[],
    private readonly withField: boolean = false,
  ) {
    const problem = problemFor(maze, rules);
    this.toAnyGoal = { ...problem, goals: goalTiles(maze) };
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
    const problem = this.toAnyGoal;
    if (this.withField)
      this.field ??= new DistanceField(
        problem,
        yield* floodFromGoals(problem, isPlain(problem.grid)),
      );
    for (const timeline of this.timelines) yield* timeline.seek(round);
  }
}
