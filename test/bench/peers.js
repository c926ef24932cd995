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

const QUERIES = 40;
/** A contender's turn is whole passes over the queries, for at least this long. */
const TURN_MS = 150;

function field() {
  const random = seedrandom('field');
  const tiles = Uint8Array.from({ length: 512 * 512 }, () => (random() < 0.25 ? WALL : 0));
  return { width: 512, height: 512, tiles };
}

const cells = (options) => generate({ width: 500, height: 500, seed: 'bench', ...options });
const BOARDS = {
  Prim: () => cells({ generator: 'prim' }),
  backtracker: () => cells({ generator: 'backtracker' }),
  loops: () => cells({ generator: 'backtracker', loops: 50 }),
  field,
};

/** Random pairs of tiles with a path between them. No contender is asked, so none is warmed up. */
function queriesOn(maze) {
  const middle = maze.tiles.findIndex(
    (kind, tile) => tile > maze.tiles.length / 2 && kind !== WALL,
  );
  const { steps, order } = finish(flood(maze, middle));
  if (order.length < maze.tiles.length / 4) throw new Error('The middle is walled in.');
  const random = seedrandom('queries');
  const place = () => {
    for (;;) {
      const tile = Math.floor(random() * maze.tiles.length);
      if (steps[tile] >= 0) return { x: tile % maze.width, y: Math.floor(tile / maze.width) };
    }
  };
  return Array.from({ length: QUERIES }, () => ({ start: place(), goal: place() }));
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

/** Milliseconds a query. Every answer must have the cost of the first answer to that query. */
function race(ours, peer, board, turns, diagonal = false) {
  const maze = BOARDS[board]();
  const queries = queriesOn(maze);
  const costs = [];
  const turnOf = (name) => {
    const contender = CONTENDERS[name](maze, diagonal);
    let asked = queries.slice(0, QUERIES / 8);
    return () => {
      let [total, count] = [0, 0];
      for (; total < TURN_MS; count += asked.length) {
        asked.forEach((query, i) => {
          const [ms, cost] = contender(query);
          total += ms;
          if (Math.abs(cost - (costs[i] ??= cost)) < 1e-6) return;
          throw new Error(`Query ${i} on ${board} costs ${costs[i]}, but ${name} found ${cost}.`);
        });
      }
      // The warm-up had only a few.
      asked = queries;
      return total / count;
    };
  };
  return inTurns(turns, turnOf(ours), turnOf(peer));
}

/** The first set-up in the process, as a user meets it. */
function setUp(board) {
  const maze = BOARDS[board]();
  const [ours, other] = ['prepare', 'l1'].map((name) => timed(() => CONTENDERS[name](maze))[0]);
  return { ours, other };
}

function generators() {
  const tiles = new Uint8Array(1001 * 1001);
  const carve = (x, y, wall) => (tiles[y * 1001 + x] = wall);
  return inTurns(
    21,
    () => timed(() => generate({ width: 500, height: 500 }))[0],
    () => timed(() => new ROT.Map.EllerMaze(1001, 1001).create(carve))[0],
  );
}

module.exports = { BOARDS, race, setUp, generators };
