// The library against its peers from npm, on the same mazes and queries.
const PF = require('pathfinding');
const createPlanner = require('l1-path-finder');
const ndarray = require('ndarray');
const ROT = require('rot-js');
const seedrandom = require('seedrandom');
const { generate, prepare, solve, WALL } = require('../../dist');
const { flood } = require('../../dist/maze/flood');
const { finish } = require('../../dist/maze/work');
const { inTurns, timed } = require('./measure');

/** A contender's turn is whole passes over the queries, for at least this long. */
const TURN_MS = 100;

function field(seed) {
  const random = seedrandom(`field ${seed}`);
  const tiles = Uint8Array.from({ length: 512 * 512 }, () => (random() < 0.25 ? WALL : 0));
  return { width: 512, height: 512, tiles };
}

const cells = (options) => generate({ width: 500, height: 500, ...options });
const BOARDS = {
  Prim: (seed) => cells({ seed, generator: 'prim' }),
  backtracker: (seed) => cells({ seed, generator: 'backtracker' }),
  loops: (seed) => cells({ seed, generator: 'backtracker', loops: 50 }),
  field,
};

/** Random pairs of tiles with a path between them. No contender is asked, so none is warmed up. */
function queriesOn(maze, seed, count) {
  const random = seedrandom(`queries ${seed}`);
  let steps;
  // Some of a field's tiles are walled in, so look for the region that holds most of them.
  while (!steps) {
    const tile = Math.floor(random() * maze.tiles.length);
    const region = maze.tiles[tile] !== WALL && finish(flood(maze, tile));
    if (region && region.order.length > maze.tiles.length / 4) steps = region.steps;
  }
  const place = () => {
    for (;;) {
      const tile = Math.floor(random() * maze.tiles.length);
      if (steps[tile] >= 0) return { x: tile % maze.width, y: Math.floor(tile / maze.width) };
    }
  };
  return Array.from({ length: count }, () => ({ start: place(), goal: place() }));
}

// Given a maze, each sets itself up. Given a query, it returns the milliseconds and the path's cost.
const CONTENDERS = {
  solve: (maze, diagonal) => (query) => timed(() => solve(maze, { ...query, diagonal }).cost),
  prepare(maze) {
    const prepared = prepare(maze);
    return (query) => timed(() => prepared.solve(query).cost);
  },
  l1(maze) {
    const planner = createPlanner(ndarray(maze.tiles, [maze.width, maze.height], [1, maze.width]));
    return ({ start, goal }) => timed(() => planner.search(start.x, start.y, goal.x, goal.y, []));
  },
  // It spoils the grid that it searches. Neither way of mending that is counted.
  pathfinding: (maze, diagonal) => pathfinding(maze, diagonal, (grid) => grid.clone()),
  reset: (maze, diagonal) => pathfinding(maze, diagonal, resetByHand),
};

function resetByHand(grid) {
  const fresh = { opened: false, closed: false, h: 0, parent: undefined };
  for (const row of grid.nodes) for (const node of row) if (node.opened) Object.assign(node, fresh);
  return grid;
}

function pathfinding(maze, diagonal, mend) {
  const rows = Array.from({ length: maze.height }, (_, y) => [
    ...maze.tiles.subarray(y * maze.width, (y + 1) * maze.width),
  ]);
  const grid = new PF.Grid(rows);
  const { OnlyWhenNoObstacles, Never } = PF.DiagonalMovement;
  const finder = new PF.AStarFinder({ diagonalMovement: diagonal ? OnlyWhenNoObstacles : Never });
  return ({ start, goal }) => {
    const mended = mend(grid);
    const [ms, path] = timed(() => finder.findPath(start.x, start.y, goal.x, goal.y, mended));
    return [ms, PF.Util.pathLength(path)];
  };
}

/**
 * Each contender's milliseconds a query, and for its set-up, which is timed once and cold, as a user
 * meets it. Every answer must have the cost of the first answer to that query.
 */
async function race({ names, board, seed, count, turns, diagonal = false }) {
  const maze = BOARDS[board](seed);
  const queries = queriesOn(maze, seed, count);
  const costs = [];
  const setUps = {};
  const turnOf = (name) => {
    const [setUp, contender] = timed(() => CONTENDERS[name](maze, diagonal));
    setUps[`${name} set-up`] = setUp;
    let asked = queries.slice(0, count / 8);
    return () => {
      let [total, answered] = [0, 0];
      for (; total < TURN_MS; answered += asked.length) {
        asked.forEach((query, i) => {
          const [ms, cost] = contender(query);
          total += ms;
          if (Math.abs(cost - (costs[i] ??= cost)) < 1e-6) return;
          throw new Error(`Query ${i} on ${board} costs ${costs[i]}, but ${name} found ${cost}.`);
        });
      }
      // The warm-up had only a few.
      asked = queries;
      return total / answered;
    };
  };
  const contenders = Object.fromEntries(names.map((name) => [name, turnOf(name)]));
  return { ...(await inTurns(turns, contenders)), ...setUps };
}

function generators() {
  const tiles = new Uint8Array(1001 * 1001);
  const carve = (x, y, wall) => (tiles[y * 1001 + x] = wall);
  return inTurns(21, {
    ours: () => timed(() => generate({ width: 500, height: 500 }))[0],
    other: () => timed(() => new ROT.Map.EllerMaze(1001, 1001).create(carve))[0],
  });
}

module.exports = { BOARDS, race, generators };
