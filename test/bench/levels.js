// How fair and how hard the chase's levels are. docs/chase.md has the method and the figures.
// `node test/bench/levels.js 101` takes the seeds from 101 on.
const { execFileSync } = require('node:child_process');
const { join } = require('node:path');
const { Board } = require('../../dist/game/chase/board');
const { makeLevel } = require('../../dist/game/chase/level');
const { designOf, LAST_LEVEL, LEVELS_IN_A_WORLD, WORLDS } = require('../../dist/game/chase/worlds');
const { finish } = require('../../dist/maze/work');
const { fewestTurns, lookAhead, oneTrick, playOut, winsWithout } = require('./chase-bots');
const { timed, median, percentile, printTable } = require('./measure');

const FIRST_SEED = Number(process.argv[2] ?? 1);
const SEEDS = 20;
const LEVELS = 30;
const COMMAND = join(__dirname, '../../bin/maze-tui.js');

function judge(seed, number) {
  const level = finish(makeLevel({ seed, number }));
  const board = new Board(level);
  const par = level.solution.length;
  const args = [COMMAND, 'chase', '--seed', seed, '--level', String(number), '--solution'];
  const [ms, printed] = timed(() => execFileSync(process.execPath, args, { encoding: 'utf8' }));
  const bot = playOut(board, lookAhead(board));
  const hasIdea = number > LEVELS_IN_A_WORLD && number <= LAST_LEVEL;
  return {
    number,
    par,
    ms,
    solved: playOut(board, (state) => printed[state.turn]).unhurt,
    trick: playOut(board, oneTrick(board)).unhurt,
    needsIdea: hasIdea
      ? !winsWithout(designOf(number).idea, board, Math.ceil(1.15 * par) - 1)
      : undefined,
    botWins: bot.won,
    botUnhurt: bot.unhurt,
    fewest: fewestTurns(board),
  };
}

const results = [];
for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
  for (let number = 1; number <= LEVELS; number++) results.push(judge(String(seed), number));
}
const worlds = WORLDS.map((_, i) => [i * LEVELS_IN_A_WORLD + 1, (i + 1) * LEVELS_IN_A_WORLD]);
const percent = (share) => `${Math.round(100 * share)}%`;
const rows = [...worlds, [LAST_LEVEL + 1, LEVELS], [4, LEVELS], [1, LEVELS]].map(
  ([first, last]) => {
    const band = results.filter(({ number }) => number >= first && number <= last);
    const known = (name) => band.filter((result) => result[name] !== undefined);
    const share = (name, all = known(name)) =>
      all.length > 0 ? percent(all.filter((result) => result[name]).length / all.length) : '';
    const excess = known('fewest').map(({ par, fewest }) => par / fewest - 1);
    return [
      `${first}–${last}`,
      median(band.map(({ par }) => par)),
      ...['solved', 'trick', 'needsIdea', 'botWins', 'botUnhurt'].map((name) => share(name)),
      `${(100 * percentile(excess, 0.9)).toFixed(1)}% (${excess.length} of ${band.length})`,
      `${Math.round(
        percentile(
          band.map(({ ms }) => ms),
          0.95,
        ),
      )} ms`,
    ];
  },
);
printTable(
  [
    'levels',
    'median par',
    'solution wins',
    'one trick wins',
    'idea needed',
    'bot wins',
    'with no life lost',
    'par over best',
    'wait',
  ],
  rows,
);
if (!results.every(({ solved }) => solved)) process.exitCode = 1;
