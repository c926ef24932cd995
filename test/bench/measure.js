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
 * Measures contenders alike: in turns, so that a busy machine slows them all, with the first turn
 * thrown away as a warm-up, and with no garbage collection forced. Gives each one's median, by name.
 */
async function inTurns(turns, contenders) {
  const names = Object.keys(contenders);
  const figures = names.map(() => []);
  for (let turn = 0; turn <= turns; turn++)
    for (const [i, name] of names.entries()) figures[i].push(await contenders[name]());
  return Object.fromEntries(names.map((name, i) => [name, median(figures[i].slice(1))]));
}

function printTable(head, rows) {
  const print = (row) => console.log(`| ${row.join(' | ')} |`);
  print(head);
  print(head.map(() => '---'));
  for (const row of rows) print(row);
}

module.exports = { timed, percentile, median, inTurns, printTable };
