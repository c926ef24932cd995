// Prints the table in docs/performance.md. An argument keeps only the rows that mention it.
const { execFileSync } = require('node:child_process');
const os = require('node:os');
const { printTable } = require('./measure');
const { BOARDS } = require('./peers');

const faster = (must, goal) => ({
  must,
  goal,
  ratio: ({ ours, other }) => other / ours,
  meets: (ratio, bar) => ratio >= bar,
});
const within = (must, goal) => ({
  must,
  goal,
  ratio: ({ ours, other = 1 }) => ours / other,
  meets: (ratio, bar) => ratio <= bar,
});

const onEach = (row) => Object.keys(BOARDS).map(row);
const PREPARED = { Prim: [30, 100], backtracker: [5, 10], loops: [3, 10], field: [2.5, 5] };

// What, the call that measures it, its unit, and its target.
const ROWS = [
  ...onEach((board) => [
    `\`solve\` against PathFinding.js, ${board}`,
    `peers.race('solve', 'pathfinding', '${board}', ${board === 'field' ? 3 : 1})`,
    'ms',
    faster(13, 30),
  ]),
  [
    '`solve` against PathFinding.js, field with diagonals',
    `peers.race('solve', 'pathfinding', 'field', 3, true)`,
    'ms',
    faster(4, 10),
  ],
  ...onEach((board) => [
    `the same with its grid reset by hand, ${board}`,
    `peers.race('solve', 'reset', '${board}', ${board === 'field' ? 3 : 1})`,
    'ms',
    faster(),
  ]),
  ...onEach((board) => [
    `\`solve\` against l1-path-finder, ${board}`,
    `peers.race('solve', 'l1', '${board}', 5)`,
    'ms',
    faster(1, 2),
  ]),
  ...onEach((board) => [
    `a prepared query against l1, ${board}`,
    `peers.race('prepare', 'l1', '${board}', 5)`,
    'ms',
    faster(...PREPARED[board]),
  ]),
  ...onEach((board) => [
    `\`prepare\` against l1's set-up, ${board}`,
    `peers.setUp('${board}')`,
    'ms',
    faster(5, 20),
  ]),
  ['ten steps at 2000×2000 cells against 200×200', 'alone.tenSteps()', 'µs', within(2, 1.1)],
  [
    'a tile after every other solver against a fresh process',
    'alone.afterOthers()',
    'ns',
    within(1.25, 1),
  ],
  ["`generate` against rot-js's Eller", 'peers.generators()', 'ms', faster(2, 3)],
  [
    'peak memory of `maze-tui solve` at 2000×2000 cells',
    `alone.memory('backtracker')`,
    'MB',
    within(300, 150),
  ],
  ['`maze-tui solve` on a small maze against `node -e 0`', 'alone.startUp()', 'ms', within(3.2, 2)],
  ['first frame against `node -e 0`', 'alone.firstFrame()', 'ms', within(5.3, 4)],
];

/** Each row has a process of its own, so that no row warms up or litters another. */
function measure(call) {
  const [name, rest] = call.split(/\.(.*)/);
  const script = `Promise.resolve(require('./${name}').${rest}).then((result) => console.log(JSON.stringify(result)))`;
  // Extra certificates slow Node's start, which would flatter the start-up ratios.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  return JSON.parse(execFileSync(process.execPath, ['-e', script], { cwd: __dirname, env }));
}

function* results() {
  for (const [what, call, unit, target] of ROWS.filter(([title]) =>
    title.includes(process.argv[2] ?? ''),
  )) {
    const result = measure(call);
    const amount = (value) =>
      value === undefined ? '' : `${Number(value.toPrecision(3))} ${unit}`;
    const figures = [what, amount(result.ours), amount(result.other)];
    const sign = result.other === undefined ? ` ${unit}` : '×';
    const ratio = target.ratio(result);
    const reached = target.meets(ratio, target.goal)
      ? 'goal'
      : target.meets(ratio, target.must)
        ? 'floor'
        : '**short**';
    yield [
      ...figures,
      sign === '×' ? `${Number(ratio.toPrecision(3))}×` : '',
      ...(target.must ? [`${target.must}${sign} / ${target.goal}${sign}`, reached] : ['', '']),
    ];
  }
}

console.log(
  `Node ${process.version}, ${os.type()} ${os.arch()}, ${os.cpus().length} × ${os.cpus()[0].model}\n`,
);
printTable(['what', 'ours', 'against', 'ratio', 'floor / goal', 'reached'], results());
console.log();
