// The maze of a level.
import { build } from '../../../generate/generate';
import { withEnds, type Grid, type Maze } from '../../../maze/maze';
import { Random } from '../../../maze/random';
import { FLOOR, OUTSIDE, WALL } from '../../../maze/terrain';
import type { Work } from '../../../maze/work';
import type { LevelDesign } from '../worlds';

/** The tiles between two islands. An odd number keeps every cell in an odd column. */
const GAP = 3;

/** Islands side by side, every second one a cell lower. The start is on the left, the exit right. */
export function* carve(design: LevelDesign, seed: string): Work<Maze> {
  const { generator, loops, mud, islands } = design;
  const random = new Random(`${seed}/ruin`);
  const recipe = { width: design.width, height: design.height, generator, loops, mud };
  const width = islands * strideOf(design) - GAP;
  const height = 2 * design.height + (islands > 1 ? 3 : 1);
  const tiles = new Uint8Array(width * height).fill(OUTSIDE);
  const topOf = (island: number): number => 2 * (island % 2);
  for (let i = 0; i < islands; i++) {
    const island = yield* build({ ...recipe, seed: `${seed}/${i}` });
    if (design.wallsRemoved > 0) knockDownWalls(island, design.wallsRemoved, random);
    for (let y = 0; y < island.height; y++) {
      const row = island.tiles.subarray(y * island.width, (y + 1) * island.width);
      tiles.set(row, (topOf(i) + y) * width + i * strideOf(design));
    }
  }
  const rowIn = (island: number): number => topOf(island) + 1 + 2 * random.below(design.height);
  const ends = [
    { x: 1, y: rowIn(0) },
    { x: width - 2, y: rowIn(islands - 1) },
  ];
  for (const { x, y } of ends) tiles[y * width + x] = FLOOR;
  return withEnds({ width, height, tiles }, ends[0], ends[1]);
}

/** The columns from the left of one island to the left of the next. */
export function strideOf({ width }: LevelDesign): number {
  return 2 * width + 1 + GAP;
}

/** Knocks down a share of the inner walls, and then the pillars that stand alone. */
function knockDownWalls({ width, height, tiles }: Grid, percent: number, random: Random): void {
  const pillars: number[] = [];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      // A wall between two cells has one odd coordinate, and a pillar has none.
      if ((x + y) % 2 === 1 && random.below(100) < percent) tiles[y * width + x] = FLOOR;
      else if (x % 2 === 0 && y % 2 === 0) pillars.push(y * width + x);
    }
  }
  for (const tile of pillars) {
    if ([-1, 1, -width, width].every((side) => tiles[tile + side] !== WALL)) tiles[tile] = FLOOR;
  }
}
