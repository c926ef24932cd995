// Stand-ins for a person, written apart from those that grade a maze, to check them. They walk on
// tiles, see dead ends by looking down them, and each has a habit that the graders lack.
const alea = require('seedrandom/lib/alea');

const WALL = 1;

const blocks = (dx, dy) => dx + dy;
const larger = (dx, dy) => Math.max(dx, dy);

/**
 * `sight` is the depth in tiles of the dead ends that it avoids, `ahead` the tiles that it looks
 * along a turn before it judges it, `whim` the share of forks at which it picks any turn, and
 * `ties` the order of the directions that seem equal (or else a random one).
 */
const WALKERS = {
  plain: { sight: 6, distance: blocks, ties: 'dsaw' },
  'coin-tossing': { sight: 6, distance: blocks },
  'straight-line': { sight: 6, distance: Math.hypot, ties: 'wasd' },
  'short-sighted': { sight: 2, distance: larger },
  'far-sighted': { sight: 14, distance: Math.hypot },
  'looking ahead': { sight: 6, distance: Math.hypot, ahead: 6 },
  whimsical: { sight: 6, distance: blocks, whim: 0.25 },
  'from the goal': { sight: 6, distance: blocks, backwards: true },
};

/** The steps that a walker takes to the goal. It retraces its steps from a dead end. */
function stepsOf(maze, { sight, distance, ties, ahead = 1, whim = 0, backwards }) {
  const { width, tiles } = maze;
  const [start, goal] = backwards ? [maze.goal, maze.start] : [maze.start, maze.goal];
  const random = alea(`walk ${maze.seed}`);
  const offsets = [...(ties ?? 'wasd')].map((key) => ({ w: -width, a: -1, s: width, d: 1 })[key]);
  const end = goal.y * width + goal.x;
  const onward = (tile, from) =>
    offsets.map((step) => tile + step).filter((next) => next !== from && tiles[next] !== WALL);
  const endsWithin = (tile, from, depth) =>
    depth > 0 &&
    tile !== end &&
    onward(tile, from).every((next) => endsWithin(next, tile, depth - 1));
  const seems = (tile, from, depth) =>
    Math.min(
      distance(Math.abs((tile % width) - goal.x), Math.abs(Math.floor(tile / width) - goal.y)),
      ...(depth > 1 ? onward(tile, from).map((next) => seems(next, tile, depth - 1)) : []),
    );
  const trail = [start.y * width + start.x];
  const tried = new Set(trail);
  let steps = 0;
  for (let tile = trail[0]; tile !== end; tile = trail.at(-1), steps++) {
    const isWhim = random() < whim;
    const [best] = onward(tile)
      .filter((next) => !tried.has(next) && !endsWithin(next, tile, sight))
      .map((next) => ({
        next,
        far: isWhim ? random() : seems(next, tile, ahead) + (ties ? 0 : random() / 1000),
      }))
      .sort((a, b) => a.far - b.far);
    if (best) {
      trail.push(best.next);
      tried.add(best.next);
    } else trail.pop();
  }
  return steps;
}

/** The forks on a path at which a wrong turn is more than `depth` tiles deep. */
function deepForksOf({ width, tiles }, path, depth = 6) {
  const route = path.map(({ x, y }) => y * width + x);
  const around = (tile) => [tile - 1, tile + 1, tile - width, tile + width];
  const goesOn = (tile, from, left) =>
    tiles[tile] !== WALL &&
    (left === 0 || around(tile).some((next) => next !== from && goesOn(next, tile, left - 1)));
  const isFork = (tile, i) =>
    around(tile).some(
      (next) => next !== route[i - 1] && next !== route[i + 1] && goesOn(next, tile, depth),
    );
  return route.filter((tile, i) => i < route.length - 1 && isFork(tile, i)).length;
}

module.exports = { WALKERS, stepsOf, deepForksOf };
