// Prints the table in docs/performance.md. An argument keeps only the rows that mention it.
const { execFileSync } = require('node:child_process');
const os = require('node:os');
const { GENERATOR_NAMES } = require('../../dist/generate/generators');
const { printTable } = require('./measure');

const KINDS = { prim: 'Prim', backtracker: 'backtracker', field: 'field' };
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

// What, the call that measures it, its unit, and its target.
const ROWS = [
  ...Object.entries(KINDS).map(([kind, name]) => [
    `A* against PathFinding.js, ${name}`,
    `peers.search('pathfinding', '${kind}')`,
    'ms',
    faster(12, 30),
  ]),
  ...Object.entries(KINDS).map(([kind, name]) => [
    `A* against l1-path-finder, ${name}`,
    `peers.search('l1', '${kind}')`,
    'ms',
    faster(1, 2),
  ]),
  [
    'eight directions against PathFinding.js, field',
    `peers.search('pathfinding', 'field', true)`,
    'ms',
    faster(4, 10),
  ],
  ["Prim against rot-js's Eller", 'peers.generators()', 'ms', faster(2, 3)],
  ...['prim', 'backtracker'].map((kind) => [
    `peak memory of solve at 2000×2000, ${KINDS[kind]}`,
    `alone.memory('${kind}')`,
    'MB',
    within(300, 150),
  ]),
  ...['prim', 'backtracker'].map((kind) => [
    `solving, a tile at 2000² against 200², ${KINDS[kind]}`,
    `alone.scaling('${kind}', true)`,
    'ns',
    within(2.5, 1.5),
  ]),
  ...GENERATOR_NAMES.map((name) => [
    `generating, a tile at 2000² against 200², ${name}`,
    `alone.scaling('${name}')`,
    'ns',
    within(2.5, 1.5),
  ]),
  ['solve on a small maze against node -e 0', 'alone.startUp()', 'ms', within(3.5, 2)],
  ['first frame against node -e 0', 'alone.firstFrame()', 'ms', within(6, 4)],
  ['key to frame, 2000² against one screen, mean', `alone.frames('mean')`, 'ms', within(1.5, 1.1)],
  ['key to frame, the same, slowest of 2000', `alone.frames('slowest')`, 'ms'],
];

/** Each row has a process of its own, so that no row warms up or litters another. */
function measure(call) {
  const [name, rest] = call.split(/\.(.*)/);
  const script = `Promise.resolve(require('./${name}').${rest}).then((result) => console.log(JSON.stringify(result)))`;
  // Extra certificates slow Node's start, which would flatter the start-up ratios.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  return JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', '-e', script], { cwd: __dirname, env }),
  );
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
    const ratio = target?.ratio(result);
    if (!target) yield [...figures, '', '', ''];
    else
      yield [
        ...figures,
        sign === '×' ? `${ratio.toFixed(2)}×` : '',
        `${target.must}${sign} / ${target.goal}${sign}`,
        target.meets(ratio, target.goal)
          ? 'goal'
          : target.meets(ratio, target.must)
            ? 'floor'
            : '**short**',
      ];
  }
}

console.log(
  `Node ${process.version}, ${os.type()} ${os.arch()}, ${os.cpus().length} × ${os.cpus()[0].model}\n`,
);
printTable(['what', 'ours', 'against', 'ratio', 'floor / goal', 'reached'], results());
console.log();
