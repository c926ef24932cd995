// Prints the figures of the shipped rooms, and how long their hints take.
const { Board } = require('../../dist/game/engine/board');
const { solveLevel } = require('../../dist/game/engine/solver');
const { campaign } = require('../../dist/game/puzzles/campaign');
const { dailyRooms } = require('../../dist/game/puzzles/daily-rooms');
const { rate } = require('../../dist/game/puzzles/difficulty');
const { isDense } = require('../../dist/game/puzzles/proofs');
const { finish } = require('../../dist/maze/work');

const budget = 50_000;

function measure({ level }) {
  const { turns, walk, states } = finish(rate(new Board(level), { budget }));
  // A new board has no cached paths, and a state that cannot be won has to be searched to the end.
  const start = performance.now();
  const [board, { state }] = [new Board(level), turns[0]];
  finish(
    solveLevel(board, state, {
      budget,
      allows: ({ events }) => !events.some(({ type }) => type === 'won'),
    }),
  );
  const ms = performance.now() - start;
  return {
    par: turns.length,
    walk,
    states,
    ms,
    dense: finish(isDense(level, turns.length, budget)),
  };
}

function row(name, rooms) {
  const all = rooms.map(measure);
  const sorted = (field) => all.map((room) => room[field]).sort((a, b) => a - b);
  const median = (field) => sorted(field)[all.length >> 1];
  const pars = `${median('par')} (${sorted('par')[0]} to ${sorted('par').at(-1)})`;
  const dense = all.filter((room) => room.dense).length;
  const slowest = `${Math.ceil(sorted('ms').at(-1))} ms`;
  console.log(
    `| ${[name, all.length, pars, median('walk'), dense, sorted('states').at(-1), slowest].join(' | ')} |`,
  );
}

console.log(
  '| rooms | count | median par | median walk | dense | most states | slowest full search |',
);
console.log('| --- | --- | --- | --- | --- | --- | --- |');
row(
  'the campaign',
  campaign().flatMap(({ rooms }) => rooms),
);
for (const [name, day] of [
  ['Mondays', 0],
  ['Thursdays', 3],
  ['Sundays', 6],
]) {
  row(
    name,
    dailyRooms().filter((_, index) => index % 7 === day),
  );
}
row('all dailies', dailyRooms());
