// How fair and how hard the chase levels are, as judged by three players.
const { makeLevel } = require('../../dist/game/chase/level');
const { play, startState, destination } = require('../../dist/game/chase/rules');
const { copyState, keysIn } = require('../../dist/game/chase/state');
const { finish } = require('../../dist/maze/work');
const { WALL, MUD } = require('../../dist');
const { timed, median, percentile, printTable } = require('./measure');

const SEEDS = 20;
const BANDS = [
  [1, 2],
  [3, 5],
  [6, 10],
  [11, 20],
  [21, 30],
];
const LOOKAHEAD = 4;
const STEPS = ['a', 'd', 'w', 's'];

/** The turns from every tile to a target, by a flood that shares no code with the game. */
function turnsTo({ width, tiles }, target) {
  const turns = new Array(tiles.length).fill(Infinity);
  turns[target] = 0;
  const queue = [target];
  for (const tile of queue) {
    const total = turns[tile] + (tiles[tile] === MUD ? 5 : 1);
    for (const next of [tile - 1, tile + 1, tile - width, tile + width]) {
      if (tiles[next] === WALL || total >= turns[next]) continue;
      turns[next] = total;
      queue.push(next);
    }
  }
  return turns;
}

/** Scores a state, lowest best: keys left first, then the way to the nearest key or the exit. */
function scorer(level) {
  const exit = level.maze.goal.y * level.maze.width + level.maze.goal.x;
  const fields = new Map([...level.keys, exit].map((tile) => [tile, turnsTo(level.maze, tile)]));
  return (state, hero = state.hero) => {
    const keys = keysIn(level, state);
    const nearest = Math.min(
      ...(keys.length > 0 ? keys : [exit]).map((tile) => fields.get(tile)[hero]),
    );
    return 10000 * keys.length + nearest + state.mired;
  };
}

function heedless(level) {
  const score = scorer(level);
  return (state) => {
    const cost = (move) => {
      const tile = destination(level, state, move);
      return tile < 0 ? Infinity : score(state, tile) + (level.maze.tiles[tile] === MUD ? 4 : 0);
    };
    return STEPS.toSorted((a, b) => cost(a) - cost(b))[0];
  };
}

/** Tries every line of play a few turns deep, and spends the stun only to save a life. */
function shortSighted(level) {
  const score = scorer(level);
  const best = (state, depth) => {
    let choice = { move: '.', value: Infinity };
    for (const move of state.mired > 0 ? ['.', 'x'] : [...STEPS, '.', 'x']) {
      const next = copyState(state);
      const { event } = play(level, next, move);
      if (event === 'refused') continue;
      let value = move === 'x' ? 50000 : 0;
      if (event === 'caught') value += 1e7 * depth;
      else if (event !== 'won')
        value += score(next) / 100 + (depth > 1 ? best(next, depth - 1).value : score(next));
      if (value < choice.value) choice = { move, value };
    }
    return choice;
  };
  return (state) => best(state, LOOKAHEAD).move;
}

/** Plays until a win, until `lives` are lost, or for three times the par. */
function playOut(level, player, lives) {
  const state = startState(level);
  const full = state.lives;
  let event;
  while (event !== 'won' && full - state.lives < lives && state.turn < 3 * level.solution.length) {
    ({ event } = play(level, state, player(state)));
    if (event === 'refused') throw new Error(`A refused move in level ${level.number}`);
  }
  return { won: event === 'won', hurt: state.lives < full };
}

function judge(seed, number) {
  const [ms, level] = timed(() => finish(makeLevel({ seed, number })));
  const careful = playOut(level, shortSighted(level), 3);
  return {
    number,
    ms,
    par: level.solution.length,
    solved: playOut(level, (state) => level.solution[state.turn], 1).won,
    heedlessCaught: playOut(level, heedless(level), 1).hurt,
    shortSightedWins: careful.won,
    shortSightedUnhurt: careful.won && !careful.hurt,
  };
}

const results = [];
for (let seed = 1; seed <= SEEDS; seed++) {
  for (let number = 1; number <= 30; number++) results.push(judge(String(seed), number));
}
const rows = [...BANDS, [3, 30], [1, 30]].map(([first, last]) => {
  const band = results.filter(({ number }) => number >= first && number <= last);
  const share = (name) =>
    `${Math.round((100 * band.filter((result) => result[name]).length) / band.length)}%`;
  const times = band.map(({ ms }) => ms);
  return [
    `${first}–${last}`,
    median(band.map(({ par }) => par)),
    share('solved'),
    share('heedlessCaught'),
    share('shortSightedWins'),
    share('shortSightedUnhurt'),
    `${Math.round(percentile(times, 0.95))} ms`,
  ];
});
printTable(
  [
    'levels',
    'median par',
    'won by solution',
    'heedless bot loses a life',
    'short-sighted bot wins',
    'and keeps all lives',
    'ready, 95th percentile',
  ],
  rows,
);
if (!results.every(({ solved }) => solved)) process.exitCode = 1;
