// How fair and how hard the chase's levels are. docs/performance.md has the method and the figures.
// `--first-seed 101` takes other seeds, and `--seeds 5` fewer.
// `--only play` or `--only wait` prints one of the tables.
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { parseArgs } = require('node:util');
const pty = require('@lydell/node-pty');
const { Board } = require('../../dist/game/engine/board');
const { makeLevel } = require('../../dist/game/chase/maker/make-level');
const { designOf, LAST_LEVEL, LEVELS_IN_A_WORLD, WORLDS } = require('../../dist/game/chase/worlds');
const { finish } = require('../../dist/maze/work');
const { fewestTurns, lookAhead, oneTrick, playOut, winsWithout } = require('./chase-bots');
const { median, percentile, printTable } = require('./measure');

const { values: flags } = parseArgs({
  options: {
    'first-seed': { type: 'string', default: '1' },
    seeds: { type: 'string', default: '20' },
    only: { type: 'string' },
  },
});
const SEEDS = Number(flags.seeds);
const LEVELS = 30;
const COMMAND = join(__dirname, '../../bin/maze-tui.js');
/** The states that the exact search may keep. In the first world it must finish. */
const [EXACT_STATES, FIRST_WORLD_STATES] = [50_000, 3_000_000];

const REQUESTS = Array.from({ length: SEEDS * LEVELS }, (_, i) => ({
  seed: String(Number(flags['first-seed']) + Math.floor(i / LEVELS)),
  number: (i % LEVELS) + 1,
}));
const BANDS = [
  ...WORLDS.map((_, i) => [i * LEVELS_IN_A_WORLD + 1, (i + 1) * LEVELS_IN_A_WORLD]),
  [LAST_LEVEL + 1, LEVELS],
  [4, LEVELS],
  [1, LEVELS],
];

/** Prints a row for each band of levels. A column is a function of the band's results. */
function printBands(results, columns) {
  const rows = BANDS.map(([first, last]) => {
    const band = results.filter(({ number }) => number >= first && number <= last);
    return [`${first}–${last}`, ...Object.values(columns).map((column) => column(band))];
  });
  printTable(['levels', ...Object.keys(columns)], rows);
}

const known = (band, name) => band.flatMap((result) => result[name] ?? []);

const share = (name) => (band) => {
  const all = known(band, name);
  return all.length > 0 ? `${Math.round((100 * all.filter(Boolean).length) / all.length)}%` : '';
};

function judge(request) {
  const { number } = request;
  const level = finish(makeLevel(request));
  const design = designOf(number);
  const board = new Board(level);
  const par = level.solution.length;
  const bot = playOut(board, par, lookAhead(board));
  const isInLaterWorld = number > LEVELS_IN_A_WORLD && number <= LAST_LEVEL;
  const needs = (tool) => !winsWithout(tool, board, Math.ceil(1.15 * par) - 1);
  const fewest = fewestTurns(level, number > LEVELS_IN_A_WORLD ? EXACT_STATES : FIRST_WORLD_STATES);
  return {
    number,
    par,
    solved: playOut(board, par, (state) => level.solution[state.turn]).flawless,
    trick: playOut(board, par, oneTrick(board)).flawless,
    needsIdea: isInLaterWorld ? needs(design.idea) : undefined,
    needsDecoy: isInLaterWorld && design.decoys > 0 ? needs('decoy') : undefined,
    botWins: bot.won,
    botFlawless: bot.flawless,
    excess: fewest && par / fewest - 1,
  };
}

function printPlay() {
  const results = REQUESTS.map(judge);
  printBands(results, {
    'median par': (band) => median(known(band, 'par')),
    'one trick wins': share('trick'),
    'idea needed': share('needsIdea'),
    'bot wins': share('botWins'),
    'with no life lost': share('botFlawless'),
    'par over best'(band) {
      const excess = known(band, 'excess');
      return `${(100 * percentile(excess, 0.9)).toFixed(1)}% (${excess.length} of ${band.length})`;
    },
  });
  console.log(`\nThe decoy is needed in ${share('needsDecoy')(results)} of the Rift's levels.`);
  console.log(`The solution wins ${known(results, 'solved').filter(Boolean).length} levels.\n`);
  if (!results.every(({ solved }) => solved)) process.exitCode = 1;
}

/** Milliseconds from the command to the level's first frame, in a pseudo-terminal. */
function waitFor({ seed, number }, home) {
  const args = [COMMAND, 'chase', '--seed', seed, '--level', String(number)];
  // Extra certificates slow the start of any Node program.
  const env = { ...process.env, MAZE_TUI_HOME: home };
  delete env.NODE_EXTRA_CA_CERTS;
  const begun = performance.now();
  const game = pty.spawn(process.execPath, args, { cols: 80, rows: 24, env });
  let [seen, ms] = ['', undefined];
  game.onData((data) => {
    if (ms || !(seen += data).includes('Lives')) return;
    ms = performance.now() - begun;
    game.kill('SIGKILL');
  });
  return new Promise((done, fail) => game.onExit(() => (ms ? done(ms) : fail(new Error(seen)))));
}

async function printWaits() {
  const home = mkdtempSync(join(tmpdir(), 'maze-tui-bench-'));
  const results = [];
  for (const request of REQUESTS) results.push({ ...request, ms: await waitFor(request, home) });
  rmSync(home, { recursive: true });
  const at = (rank) => (band) => `${Math.round(percentile(known(band, 'ms'), rank))} ms`;
  printBands(results, { 'median wait': at(0.5), '95th percentile': at(0.95), longest: at(1) });
}

if (flags.only !== 'wait') printPlay();
if (flags.only !== 'play') void printWaits();
