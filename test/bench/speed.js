// Prints the first tables of docs/performance.md. An argument keeps only the rows that mention it.
const { execFileSync } = require('node:child_process');
const os = require('node:os');
const { median, printTable } = require('./measure');
const { BOARDS } = require('./peers');

const SEEDS = ['a', 'b', 'c'];

const results = new Map();

/** Calls a function of another file here in a process of its own, which nothing has warmed up or littered. */
function measure(file, name, ...args) {
  const call = `require('./${file}').${name}(...${JSON.stringify(args)})`;
  if (!results.has(call)) {
    const script = `Promise.resolve(${call}).then((result) => console.log(JSON.stringify(result)))`;
    // Extra certificates slow Node's start, which would flatter the start-up ratios.
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
    const printed = execFileSync(process.execPath, ['-e', script], { cwd: __dirname, env });
    results.set(call, JSON.parse(printed));
  }
  return results.get(call);
}

const short = (value) => Number(value.toPrecision(value < 10 ? 2 : 3));

/** The cells that set two contenders of a race side by side, over all the seeds. */
const compared = (race, ours, other) => () => {
  const races = SEEDS.map(race);
  const ratios = races.map((times) => times[other] / times[ours]);
  return [
    ...[ours, other].map((name) => `${short(median(races.map((times) => times[name])))} ms`),
    `${short(median(ratios))}×`,
    `${short(Math.min(...ratios))} to ${short(Math.max(...ratios))}`,
  ];
};

/** The cells for one measurement of `alone.js` or `peers.js`, and what it is held against. */
const single =
  (unit, ...call) =>
  () => {
    const { ours, other } = measure(...call);
    if (other === undefined) return [`${short(ours)} ${unit}`, '', ''];
    return [`${short(ours)} ${unit}`, `${short(other)} ${unit}`, `${short(ours / other)}×`];
  };

const withL1 = (board) => (seed) =>
  measure('peers', 'race', { names: ['solve', 'prepare', 'l1'], board, seed, count: 40, turns: 3 });

// On the mazes, one turn of PathFinding.js takes seconds.
const withPathFinding = (board, diagonal) => (seed) =>
  measure('peers', 'race', {
    names: ['solve', 'pathfinding', 'reset'],
    board,
    seed,
    diagonal,
    count: board === 'field' ? 40 : 16,
    turns: 1,
  });

const onBoards = (title, race, ours, other) =>
  Object.keys(BOARDS).map((board) => [`${title}, ${board}`, compared(race(board), ours, other)]);

const againstPathFinding = (title, other) => [
  ...onBoards(title, withPathFinding, 'solve', other),
  [`${title}, field with diagonals`, compared(withPathFinding('field', true), 'solve', other)],
];

const inRooms = (title, ours, other) =>
  [129, 257].map((side) => [
    `${title}, ${side}×${side}`,
    compared((seed) => measure('crowd', 'frame', side, seed), ours, other),
  ]);

const bundleOf = (names) => () => {
  const { minified, gzipped } = measure('alone', 'bundle', names);
  return [minified, gzipped].map((size) => `${size.toFixed(1)} kB`);
};

const RACE_HEAD = ['what', 'ours', 'the other', 'times as fast', 'over the seeds'];

const TABLES = [
  {
    title: 'One path',
    head: RACE_HEAD,
    rows: [
      ...againstPathFinding('`solve` against PathFinding.js', 'pathfinding'),
      ...againstPathFinding('the same with its grid reset by hand', 'reset'),
      ...onBoards('`solve` against l1-path-finder', withL1, 'solve', 'l1'),
      ...onBoards('a prepared query against l1', withL1, 'prepare', 'l1'),
      ...onBoards("`prepare` against l1's set-up", withL1, 'prepare set-up', 'l1 set-up'),
    ],
  },
  {
    title: 'A crowd',
    head: RACE_HEAD,
    rows: [
      ...inRooms("`distances` against rot-js's `Dijkstra`", 'distances', 'rot'),
      ...inRooms('`distances` against rot-js in eight directions', 'eight', 'rotEight'),
      ...inRooms('`distances` against 200 calls of `solve`', 'distances', 'solve'),
      ...inRooms('`distances` with the hero shut in, against in the open', 'shutIn', 'distances'),
      ...inRooms('`distances` with 10% mud, against none', 'muddy', 'distances'),
    ],
  },
  {
    title: 'Bundles',
    head: ['imported', 'minified', 'gzipped'],
    rows: [
      ['`fromGrid` and `distances`', bundleOf('{ fromGrid, distances }')],
      ['`fromGrid` and `solve`', bundleOf('{ fromGrid, solve }')],
      ['everything', bundleOf('*')],
    ],
  },
  {
    title: 'Scale and start-up',
    head: ['what', 'takes', 'against', 'times as long'],
    rows: [
      ['ten steps at 2000×2000 cells against 200×200', single('µs', 'alone', 'tenSteps')],
      [
        'a tile after every other solver against a fresh process',
        single('ns', 'alone', 'afterOthers'),
      ],
      ['the textbook search against the fast loop', single('ms', 'alone', 'textbook')],
      ["`generate` against rot-js's Eller", single('ms', 'peers', 'generators')],
      [
        'peak memory of `maze-tui solve` at 2000×2000 cells',
        single('MB', 'alone', 'memory', 'backtracker'),
      ],
      ['`maze-tui solve` on a small maze against `node -e 0`', single('ms', 'alone', 'startUp')],
      ['first frame against `node -e 0`', single('ms', 'alone', 'firstFrame')],
    ],
  },
];

function* measured(rows) {
  for (const [what, cells] of rows) yield [what, ...cells()];
}

console.log(
  `Node ${process.version}, ${os.type()} ${os.arch()}, ${os.cpus().length} × ${os.cpus()[0].model}`,
);
for (const { title, head, rows } of TABLES) {
  const wanted = rows.filter(([what]) => `${title} ${what}`.includes(process.argv[2] ?? ''));
  if (wanted.length === 0) continue;
  console.log(`\n## ${title}\n`);
  printTable(head, measured(wanted));
}
console.log();
