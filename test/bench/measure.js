/** Returns the milliseconds that a call took, and its result. */
function timed(call) {
  const begun = performance.now();
  const result = call();
  return [performance.now() - begun, result];
}

function percentile(values, share) {
  return [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

const median = (values) => percentile(values, 0.5);

/**
 * Measures two contenders alike: in turns, so that a busy machine slows both, with the first turn
 * thrown away as a warm-up, and with no garbage collection forced. Gives the median of each.
 */
async function inTurns(turns, ours, other) {
  const figures = [];
  while (figures.length <= turns) figures.push([await ours(), await other()]);
  const [first, second] = [0, 1].map((side) => median(figures.slice(1).map((pair) => pair[side])));
  return { ours: first, other: second };
}

function printTable(head, rows) {
  const print = (row) => console.log(`| ${row.join(' | ')} |`);
  print(head);
  print(head.map(() => '---'));
  for (const row of rows) print(row);
}

module.exports = { timed, percentile, median, inTurns, printTable };
