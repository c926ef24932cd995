// Plays the real game in a pseudo-terminal, and saves its screen as the pictures in the docs.
const { execFileSync } = require('node:child_process');
const { mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const pty = require('@lydell/node-pty');
const { Terminal } = require('@xterm/headless');
const { screenToSvg } = require('./svg');

const BIN = join(__dirname, '../../bin/maze-tui.js');
const print = (args) =>
  execFileSync(process.execPath, [BIN, ...args.split(' ')], { encoding: 'utf8' });
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

async function picture(name, args, keys) {
  const home = mkdtempSync(join(tmpdir(), 'maze-tui-picture-'));
  const terminal = new Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const env = { ...process.env, MAZE_TUI_HOME: home, FORCE_COLOR: '2', TERM: 'xterm-256color' };
  const game = pty.spawn(process.execPath, [BIN, ...args.split(' ')], { cols: 80, rows: 24, env });
  game.onData((data) => terminal.write(data));
  await pause(1000);
  for (const key of keys) {
    game.write(key);
    await pause(80);
  }
  await pause(300);
  writeFileSync(join(__dirname, `${name}.svg`), screenToSvg(terminal));
  game.write('q');
  await new Promise((done) => game.onExit(done));
  rmSync(home, { recursive: true });
}

/** The keys that walk from a maze's start to a tile. */
function keysTo(maze, goal) {
  const { path } = JSON.parse(print(`solve ${maze} --goal ${goal} --format json`));
  return path
    .slice(1)
    .map(({ x, y }, i) => (x > path[i].x ? 'd' : x < path[i].x ? 'a' : y > path[i].y ? 's' : 'w'));
}

async function main() {
  const maze = '--seed lantern --generator backtracker --loops 15 --mud 3';
  // Into a dead end, back out of it, and then ask A* for the way.
  const detour = keysTo(maze, '13,5');
  const back = detour
    .slice(-10)
    .reverse()
    .map((key) => ({ a: 'd', d: 'a', w: 's', s: 'w' })[key]);
  await picture('walk', maze, [...detour, ...back, ' ']);

  const level = 'chase --seed owl --level 5';
  await picture('chase', level, [...print(`${level} --solution`).slice(0, 14), ' ']);
  await picture('lab', 'lab --ties oldest', '......');
}

main();
