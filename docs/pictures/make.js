// Plays the real game in a pseudo-terminal, and saves its screen as the pictures in the docs.
const { execFileSync } = require('node:child_process');
const { mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const pty = require('@lydell/node-pty');
const { Terminal } = require('@xterm/headless');
const { generate, solve, FLOOR, WALL } = require('../../dist');
const { campaign } = require('../../dist/game/puzzles/campaign');
const { framesToSvg, snapshot } = require('./svg');

const BIN = join(__dirname, '../../bin/maze-tui.js');
/** The room of the campaign that is solved at the top of the README. */
const SHOWN_ROOM = 'Who falls?';
const print = (args) =>
  execFileSync(process.execPath, [BIN, ...args.split(' ')], { encoding: 'utf8' });
const pause = (ms) => new Promise((done) => setTimeout(done, ms));

/** `play` gets a way to press keys and a way to look, and returns the frames. */
async function record(name, args, play) {
  const home = mkdtempSync(join(tmpdir(), 'maze-tui-picture-'));
  const terminal = new Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const env = { ...process.env, MAZE_TUI_HOME: home, FORCE_COLOR: '2', TERM: 'xterm-256color' };
  const game = pty.spawn(process.execPath, [BIN, ...args.split(' ')], { cols: 80, rows: 24, env });
  game.onData((data) => terminal.write(data));
  terminal.onData((answer) => game.write(answer));
  while (!terminal.buffer.active.getLine(0).translateToString().includes('quit')) await pause(50);
  await pause(700);
  const frames = await play(
    (key) => game.write(key),
    () => snapshot(terminal),
  );
  writeFileSync(join(__dirname, `${name}.svg`), framesToSvg(frames));
  game.write('\x03');
  await new Promise((done) => game.onExit(done));
  rmSync(home, { recursive: true });
}

function picture(name, args, keys, ms = 1000) {
  return record(name, args, async (press, look) => {
    for (const key of keys) {
      press(key);
      await pause(80);
    }
    await pause(ms);
    return [{ cells: look(), ms }];
  });
}

/** A frame for each key, with time at the start to read the board, and at the end the result. */
function movie(name, args, keys) {
  return record(name, args, async (press, look) => {
    const frames = [{ cells: look(), ms: 1800 }];
    for (const key of keys) {
      press(key);
      await pause(300);
      frames.push({ cells: look(), ms: 450 });
    }
    await pause(2500);
    return [...frames, { cells: look(), ms: 3000 }];
  });
}

/** Keys that follow the best path for a while, then go into a dead end and come back out. */
function keysWithDetour(maze) {
  const best = solve(maze).path;
  const isOnBest = ({ x, y }) => best.some((step) => step.x === x && step.y === y);
  const isDeadEnd = (tile) =>
    [-1, 1, -maze.width, maze.width].filter((step) => maze.tiles[tile + step] === WALL).length ===
    3;
  const detours = [...maze.tiles.keys()]
    .filter((tile) => maze.tiles[tile] === FLOOR && isDeadEnd(tile))
    .map(
      (tile) =>
        solve(maze, { goal: { x: tile % maze.width, y: Math.floor(tile / maze.width) } }).path,
    )
    .map((path) => ({ path, fork: path.findLastIndex(isOnBest) }))
    .filter(
      ({ path, fork }) =>
        path.length - fork > 6 && path.length - fork < 20 && fork < best.length / 2,
    );
  const { path, fork } = detours.sort((a, b) => b.fork - a.fork)[0];
  const tiles = [...path, ...path.slice(fork, -1).reverse(), ...best.slice(fork + 1, fork + 7)];
  return tiles
    .slice(1)
    .map(({ x, y }, i) =>
      x > tiles[i].x ? 'd' : x < tiles[i].x ? 'a' : y > tiles[i].y ? 's' : 'w',
    );
}

async function main() {
  const rooms = campaign().flatMap((chapter) => chapter.rooms);
  const room = `puzzle ${rooms.findIndex(({ title }) => title === SHOWN_ROOM) + 1}`;
  await movie('puzzle', room, JSON.parse(print(`${room} --check --json`))[0].solution);

  await picture('menu', 'menu', [], 2600);

  const maze = generate({ seed: 'fern', shape: 'heart', difficulty: 'medium' });
  await picture('walk', '--seed fern --shape heart --difficulty medium', [
    ...keysWithDetour(maze),
    ' ',
  ]);

  const level = 'chase --seed owl --level 8';
  await picture('chase', level, print(`${level} --solution`).slice(0, 14));
  await picture('lab', 'lab --ties oldest', '......');
  const gif = join(__dirname, 'search.gif');
  execFileSync(
    process.execPath,
    [BIN, ...'solve ../boards/trap.txt --step-costs 10,14 --trace -o'.split(' '), gif],
    { cwd: __dirname },
  );
}

main();
