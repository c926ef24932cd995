// The measurements that need no peer: scaling, memory, start-up and frames.
const { spawnSync } = require('node:child_process');
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { PassThrough, Writable } = require('node:stream');
const { generate, solve } = require('../../dist');
const { median, percentile, timed } = require('./measure');

const BIN = join(__dirname, '../../bin/maze-tui.js');
const home = mkdtempSync(join(tmpdir(), 'maze-tui-bench-'));
process.env.MAZE_TUI_HOME = home;
process.on('exit', () => rmSync(home, { recursive: true, force: true }));

const repeat = (count, measure) => Array.from({ length: count }, (_, i) => measure(i));

/** Nanoseconds a tile at both sizes: for generating, or with `solving` for each tile expanded. */
function scaling(generator, solving) {
  const perTile = (cells, runs) =>
    median(
      repeat(runs, (seed) => {
        const [ms, maze] = timed(() => generate({ width: cells, height: cells, seed, generator }));
        if (!solving) return (1e6 * ms) / maze.tiles.length;
        const [solvingMs, { expanded }] = timed(() => solve(maze));
        return (1e6 * solvingMs) / expanded;
      }),
    );
  return { other: perTile(200, 61), ours: perTile(2000, 5) };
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

const runNode = (...args) => timed(() => spawnSync(process.execPath, args))[0];

function startUp() {
  const maze = join(__dirname, '../fixtures/typed/plain.txt');
  const pairs = repeat(31, () => [runNode(BIN, 'solve', maze), runNode('-e', '0')]);
  return { ours: median(pairs.map(([ms]) => ms)), other: median(pairs.map(([, ms]) => ms)) };
}

async function firstFrame() {
  const pty = require('@lydell/node-pty');
  const times = [];
  for (let i = 0; i < 21; i++) {
    const begun = performance.now();
    const game = pty.spawn(process.execPath, [BIN], { cols: 80, rows: 24, env: process.env });
    let seen = '';
    await new Promise((done) => game.onData((data) => (seen += data).includes('Undo') && done()));
    times.push(performance.now() - begun);
    game.write('q');
    await new Promise((done) => game.onExit(done));
  }
  return { ours: median(times), other: median(repeat(21, () => runNode('-e', '0'))) };
}

/** The time from each key to its finished frame at 200×50, along the best path, with saving on. */
async function keyTimes(width, height) {
  const { App } = require('../../dist/tui/shell/app');
  const { Theme } = require('../../dist/tui/draw/theme');
  const { openWalk } = require('../../dist/tui/openings');
  const { Store } = require('../../dist/storage/store');
  const flags = { width, height, seed: 'bench', generator: 'backtracker' };
  const { path } = solve(generate(flags));
  const input = new PassThrough();
  const output = Object.assign(new Writable({ write: (chunk, _, done) => done() }), {
    columns: 200,
    rows: 50,
    isTTY: true,
  });
  const app = new App(
    { input, output },
    {
      theme: new Theme('classic', true),
      store: new Store(console.error),
      flags,
      open: openWalk({ flags, source: {} }, false),
    },
  );
  const settled = async () => {
    while (!app.isSettled) await new Promise(setImmediate);
  };
  app.start();
  await settled();
  const times = [];
  for (let i = 0; i < 2000; i++) {
    // Out for 250 steps and back again, so that both mazes get the same number of keys.
    const step = i % 250;
    const [from, to] =
      i % 500 < 250 ? [path[step], path[step + 1]] : [path[250 - step], path[249 - step]];
    const begun = performance.now();
    input.emit('data', to.x > from.x ? 'd' : to.x < from.x ? 'a' : to.y > from.y ? 's' : 'w');
    await settled();
    times.push(performance.now() - begun);
  }
  app.quit(0);
  await app.ended;
  return times;
}

async function frames(statistic) {
  const pick = (times) =>
    statistic === 'mean' ? times.reduce((a, b) => a + b) / times.length : percentile(times, 1);
  const runs = [];
  while (runs.length < 5)
    runs.push([pick(await keyTimes(49, 23)), pick(await keyTimes(2000, 2000))]);
  return { other: median(runs.map(([ms]) => ms)), ours: median(runs.map(([, ms]) => ms)) };
}

module.exports = { scaling, memory, startUp, firstFrame, frames };
