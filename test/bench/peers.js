// The library against its peers from npm: the same mazes and queries, in one process a row.
const PF = require('pathfinding');
const createPlanner = require('l1-path-finder');
const ndarray = require('ndarray');
const ROT = require('rot-js');
const seedrandom = require('seedrandom');
const { generate, solve, WALL } = require('../../dist');
const { median, timed } = require('./measure');

const QUERIES = 40;
const ROUNDS = 5;

function field() {
  const random = seedrandom('field');
  const tiles = Uint8Array.from({ length: 512 * 512 }, () => (random() < 0.25 ? WALL : 0));
  return { width: 512, height: 512, tiles };
}

function boardOf(kind) {
  return kind === 'field'
    ? field()
    : generate({ width: 500, height: 500, seed: 'bench', generator: kind });
}

/** Random pairs of open tiles with a path between them. */
function queriesOn(maze) {
  const random = seedrandom('queries');
  const openTile = () => {
    for (;;) {
      const tile = Math.floor(random() * maze.tiles.length);
      if (maze.tiles[tile] !== WALL)
        return { x: tile % maze.width, y: Math.floor(tile / maze.width) };
    }
  };
  const queries = [];
  while (queries.length < QUERIES) {
    const query = { start: openTile(), goal: openTile() };
    if (solve(maze, query).found) queries.push(query);
  }
  return queries;
}

// A contender takes a query, and returns the milliseconds that count and the path's length.
function ours(maze, diagonal) {
  return (query) => {
    const [ms, solution] = timed(() => solve(maze, { ...query, diagonal }));
    return [ms, solution.cost];
  };
}

function pathfinding(maze, diagonal) {
  const rows = Array.from({ length: maze.height }, (_, y) => [
    ...maze.tiles.subarray(y * maze.width, (y + 1) * maze.width),
  ]);
  const grid = new PF.Grid(rows);
  const finder = new PF.AStarFinder({
    diagonalMovement: diagonal
      ? PF.DiagonalMovement.OnlyWhenNoObstacles
      : PF.DiagonalMovement.Never,
  });
  return ({ start, goal }) => {
    const copy = grid.clone();
    // Its garbage is part of the copy, which is not counted.
    globalThis.gc();
    const [ms, path] = timed(() => finder.findPath(start.x, start.y, goal.x, goal.y, copy));
    return [ms, PF.Util.pathLength(path)];
  };
}

function l1(maze) {
  const planner = createPlanner(ndarray(maze.tiles, [maze.width, maze.height], [1, maze.width]));
  return ({ start, goal }) => timed(() => planner.search(start.x, start.y, goal.x, goal.y, []));
}

/** Milliseconds a query: the median over several passes, after one to warm up. */
function race(contender, queries, passes) {
  const pass = (list) => list.map(contender);
  pass(passes > 1 ? queries : queries.slice(0, 3));
  const results = Array.from({ length: passes }, () => pass(queries));
  const means = results.map((result) => result.reduce((sum, [ms]) => sum + ms, 0) / queries.length);
  return { ms: median(means), lengths: results[0].map(([, length]) => length) };
}

function search(peerName, kind, diagonal = false) {
  const maze = boardOf(kind);
  const queries = queriesOn(maze);
  const mine = race(ours(maze, diagonal), queries, ROUNDS);
  const peer =
    peerName === 'l1'
      ? race(l1(maze), queries, ROUNDS)
      : race(pathfinding(maze, diagonal), queries, 1);
  mine.lengths.forEach((length, i) => {
    if (Math.abs(length - peer.lengths[i]) < 1e-6) return;
    throw new Error(`Query ${i} on ${kind}: we found ${length}, ${peerName} ${peer.lengths[i]}`);
  });
  return { ours: mine.ms, other: peer.ms };
}

function generators() {
  const best = (make) =>
    median(Array.from({ length: 21 }, (_, i) => timed(() => make(i))[0]).slice(6));
  const tiles = new Uint8Array(1001 * 1001);
  return {
    ours: best((seed) => generate({ width: 500, height: 500, seed })),
    other: best(() =>
      new ROT.Map.EllerMaze(1001, 1001).create((x, y, wall) => (tiles[y * 1001 + x] = wall)),
    ),
  };
}

module.exports = { search, generators };
