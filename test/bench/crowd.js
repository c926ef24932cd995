// One frame of a game: the next step for each of 200 monsters that chase one hero.
const ROT = require('rot-js');
const seedrandom = require('seedrandom');
const { distances, fromGrid, solve } = require('../../dist');
const { inTurns, timed } = require('./measure');

const MONSTERS = 200;
/** From one wall of a room to the next. */
const PITCH = 16;
/** A contender's turn is whole frames, for at least this long. */
const TURN_MS = 40;

/** Rows of costs, with 0 for a wall: square rooms with a door in every inner wall. */
function rooms(side, random) {
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (x % PITCH === 0 || y % PITCH === 0 ? 0 : 1)),
  );
  const along = () => 1 + Math.floor(random() * (PITCH - 1));
  for (let y = 0; y < side - 1; y += PITCH) {
    for (let x = 0; x < side - 1; x += PITCH) {
      if (x > 0) rows[y + along()][x] = 1;
      if (y > 0) rows[y][x + along()] = 1;
    }
  }
  return rows;
}

const mazeOf = (rows) => fromGrid(rows, (cost) => cost || Infinity);
const changed = (rows, change) => rows.map((row, y) => row.map((cost, x) => change(cost, x, y)));

/** Each contender's milliseconds a frame. */
function frame(side, seed) {
  const random = seedrandom(`rooms ${seed}`);
  const rows = rooms(side, random);
  const place = () => {
    const [x, y] = [random(), random()].map((share) => Math.floor(share * side));
    return x % PITCH === 0 || y % PITCH === 0 ? place() : { x, y };
  };
  const hero = place();
  const monsters = Array.from({ length: MONSTERS }, place);
  const maze = mazeOf(rows);
  const muddy = mazeOf(changed(rows, (cost) => (random() < 0.1 ? 5 * cost : cost)));
  const isBeside = (at, centre) => at % PITCH === 0 && Math.abs(at - centre) < PITCH;
  const shutIn = mazeOf(
    changed(rows, (cost, x, y) => {
      const isNear = Math.abs(x - hero.x) < PITCH && Math.abs(y - hero.y) < PITCH;
      return isNear && (isBeside(x, hero.x) || isBeside(y, hero.y)) ? 0 : cost;
    }),
  );

  const ours = (board, rules) => () => {
    const field = distances(board, { goals: [hero], ...rules });
    return monsters.map((monster) => field.next(monster));
  };
  const rot = (topology) => () => {
    const field = new ROT.Path.Dijkstra(hero.x, hero.y, (x, y) => rows[y]?.[x] > 0, { topology });
    return monsters.map((monster) => {
      let [steps, next] = [-1, null];
      field.compute(monster.x, monster.y, (x, y) => {
        if (++steps === 1) next = { x, y };
      });
      return { next, steps };
    });
  };
  // The rules that rot-js has for eight directions.
  const eight = { stepCosts: [1, 1], cutCorners: true };
  for (const [topology, rules] of [
    [4, {}],
    [8, eight],
  ]) {
    const field = distances(maze, { goals: [hero], ...rules });
    if (rot(topology)().some(({ steps }, i) => steps !== field.cost(monsters[i])))
      throw new Error(`rot-js and distances disagree in ${topology} directions.`);
  }

  const frames = {
    distances: ours(maze),
    shutIn: ours(shutIn),
    muddy: ours(muddy),
    eight: ours(maze, eight),
    solve: () => monsters.map((start) => solve(maze, { start, goal: hero }).path[1]),
    rot: rot(4),
    rotEight: rot(8),
  };
  const turnOf = (run) => () => {
    let [total, count] = [0, 0];
    for (; total < TURN_MS; count++) total += timed(run)[0];
    return total / count;
  };
  return inTurns(
    5,
    Object.fromEntries(Object.entries(frames).map(([name, run]) => [name, turnOf(run)])),
  );
}

module.exports = { frame };
