// The measurements that need no peer.
const { execFileSync, spawnSync } = require('node:child_process');
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { gzipSync } = require('node:zlib');
const { generate, prepare, solve } = require('../../dist');
const { problemFor, settingsFrom } = require('../../dist/solve/solve');
const { beginSearch, SOLVER_NAMES } = require('../../dist/solve/solvers');
const { Workspace } = require('../../dist/solve/workspace');
const { inTurns, median, timed } = require('./measure');

const BIN = join(__dirname, '../../bin/maze-tui.js');
const home = mkdtempSync(join(tmpdir(), 'maze-tui-bench-'));
process.env.MAZE_TUI_HOME = home;
process.on('exit', () => rmSync(home, { recursive: true, force: true }));

/** Microseconds for ten steps along the open top row of a binary tree, at both sizes. */
function tenSteps() {
  const query = { start: { x: 1, y: 1 }, goal: { x: 11, y: 1 } };
  const turnAt = (cells) => {
    const maze = generate({ width: cells, height: cells, seed: 'bench', generator: 'binary-tree' });
    if (solve(maze, query).steps !== 10) throw new Error('The top row is not open.');
    return () => timed(() => Array.from({ length: 1000 }, () => solve(maze, query).cost))[0];
  };
  return inTurns(41, { ours: turnAt(2000), other: turnAt(200) });
}

/** Nanoseconds for each tile that a default search expands, in this process. */
function timeATile(afterOthers) {
  const size = { width: 300, height: 300, seed: 'bench', loops: 20 };
  const maze = generate(size);
  if (afterOthers) {
    const muddy = generate({ ...size, mud: 20 });
    for (const diagonal of [false, true]) {
      for (const solver of SOLVER_NAMES)
        solve(solver === 'jps' ? maze : muddy, { solver, diagonal });
      solve(muddy, {
        diagonal,
        heuristic: 'euclidean',
        weight: 1.5,
        ties: 'lowest-h',
        stop: 'added',
      });
      prepare(muddy, { diagonal }).solve();
    }
  }
  const times = Array.from({ length: 101 }, () => timed(() => solve(maze)));
  return median(times.map(([ms, { expanded }]) => (1e6 * ms) / expanded));
}

function afterOthers() {
  const inProcess = (others) => () =>
    Number(execFileSync(process.execPath, ['-p', `require('./alone').timeATile(${others})`]));
  return inTurns(3, { ours: inProcess(true), other: inProcess(false) });
}

/** Milliseconds for one path, by the textbook search and by the fast loop. */
function textbook() {
  const maze = generate({ width: 300, height: 300, seed: 'bench', loops: 20 });
  const problem = problemFor(maze, settingsFrom({}));
  const workspace = new Workspace();
  return inTurns(21, {
    ours: () => timed(() => beginSearch('astar', problem, workspace).run(Infinity))[0],
    other: () => timed(() => solve(maze))[0],
  });
}

/** Kilobytes of a minified browser bundle that imports these names, and the same gzipped. */
function bundle(names) {
  const [{ contents }] = require('esbuild').buildSync({
    stdin: { contents: `export ${names} from 'maze-tui'`, resolveDir: join(__dirname, '../..') },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  return { minified: contents.length / 1000, gzipped: gzipSync(contents).length / 1000 };
}

function memory(generator) {
  const report = `process.on('exit', () => console.error(process.resourceUsage().maxRSS)); require(process.argv[1])`;
  const args = ['-e', `process.argv.splice(1, 0, ${JSON.stringify(BIN)}); ${report}`, '--'];
  const flags = `solve --width 2000 --height 2000 --seed bench --generator ${generator}`.split(' ');
  const { stderr } = spawnSync(process.execPath, [...args, ...flags], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  return { ours: Number(stderr) / 1024 };
}

function startUp() {
  const node =
    (...args) =>
    () =>
      timed(() => execFileSync(process.execPath, args))[0];
  const maze = join(__dirname, '../fixtures/typed/plain.txt');
  return inTurns(31, { ours: node(BIN, 'solve', maze), other: node('-e', '0') });
}

/** Milliseconds until Node, in a pseudo-terminal, has printed `text` or has ended. */
function untilShown(args, text) {
  const begun = performance.now();
  const child = require('@lydell/node-pty').spawn(process.execPath, args, { cols: 80, rows: 24 });
  let [seen, shown] = ['', undefined];
  child.onData((data) => {
    if (shown || !(seen += data).includes(text)) return;
    shown = performance.now();
    child.write('q');
  });
  return new Promise((done, fail) =>
    child.onExit(({ exitCode }) =>
      exitCode ? fail(new Error(seen)) : done((shown ?? performance.now()) - begun),
    ),
  );
}

function firstFrame() {
  return inTurns(21, {
    ours: () => untilShown([BIN], 'menu'),
    other: () => untilShown(['-e', '0'], 'menu'),
  });
}

module.exports = {
  tenSteps,
  timeATile,
  afterOthers,
  textbook,
  bundle,
  memory,
  startUp,
  firstFrame,
};
