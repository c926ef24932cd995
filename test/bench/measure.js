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

function printTable(head, rows) {
  const print = (row) => console.log(`| ${row.join(' | ')} |`);
  print(head);
  print(head.map(() => '---'));
  for (const row of rows) print(row);
}

module.exports = { timed, percentile, median, printTable };
