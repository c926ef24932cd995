import type { Grid } from '../../maze/maze';
import { MovesSearch } from '../fast/moves-search';
import { estimator } from '../graph';
import type { SearchRules } from '../rules';
import { problemBetween } from '../search';
import { unitsOf } from '../units';
import { Workspace } from '../workspace';
import type { Core, CorePath } from './core';
import { Corridors } from './corridors';
import { Landmarks } from './landmarks';
import type { Regions } from './regions';

/** A* from junction to junction, guided by landmarks. It suits mazes, and any costs or diagonals. */
export class JunctionGraph implements Core {
  private readonly workspace = new Workspace();
  private readonly corridors: Corridors;
  private readonly landmarks: Landmarks;

  /** `ways` has the legal steps from each tile of the core. */
  constructor(
    private readonly grid: Grid,
    ways: Uint8Array,
    offsets: Int32Array,
    regions: Regions,
    private readonly rules: SearchRules,
  ) {
    this.corridors = new Corridors(grid, ways, offsets, unitsOf(rules), rules.diagonal);
    this.landmarks = new Landmarks(this.corridors, regions, (from) => {
      const problem = problemBetween(grid, from, -1, rules);
      const search = new MovesSearch(problem, this.workspace, this.corridors, () => 0);
      search.run(Infinity);
      return search;
    });
  }

  join(from: number, to: number): CorePath {
    const { grid, rules, landmarks } = this;
    const problem = problemBetween(grid, from, to, rules);
    const guess = estimator(problem, rules.heuristic, unitsOf(rules));
    landmarks.setGoal(to);
    const search = new MovesSearch(problem, this.workspace, this.corridors, (tile) =>
      Math.max(guess(tile), landmarks.estimate(tile)),
    );
    search.run(Infinity);
    return { path: search.path(), expanded: search.round };
  }
}
