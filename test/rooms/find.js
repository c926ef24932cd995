// Searches for rooms, and prints each as a puzzle with its rating. See docs/architecture.md.
const { readFileSync } = require('node:fs');
const { Command } = require('commander');
const { Board } = require('../../dist/game/engine/board');
const { formatLevel, parseLevel, PIECES } = require('../../dist/game/engine/level-text');
const { rate } = require('../../dist/game/puzzles/difficulty');
const { parsePack } = require('../../dist/game/puzzles/pack');
const { USE_EVENTS } = require('../../dist/game/puzzles/proofs');
const { countFlaws, improveRoom } = require('../../dist/game/puzzles/room-search');
const { Random } = require('../../dist/maze/random');
const { finish } = require('../../dist/maze/work');

const STARTS = 6;

const program = new Command()
  .argument('<start...>', 'the pieces of a room, such as MOk, or a puzzle file to improve on')
  .option('--size <WxH>', 'inside the outer wall', '7x5')
  .option('--par <n>', 'the longest par that is wanted', Number, 22)
  .option('--steps <n>', 'rooms to try in each search', Number, 3000)
  .option('--budget <n>', 'the most states that a room may have', Number, 2500)
  .option('--count <n>', 'searches from each start', Number, 1)
  .option('--seed <text>', 'the same seed finds the same rooms', '1')
  .parse();
const options = program.opts();

function scatter(pieces, random) {
  const [width, height] = options.size.split('x').map(Number);
  const cells = Array.from(
    { length: width * height },
    (_, i) => `@G${pieces}`[i] ?? random.pick('#  '),
  );
  cells.forEach((_, i) => random.draw(cells, i));
  const wall = '#'.repeat(width + 2);
  const rows = cells.join('').match(new RegExp(`.{${width}}`, 'g'));
  return parseLevel([wall, ...rows.map((row) => `#${row}#`), wall]);
}

/** Every piece in the room has to be used. */
function needsOf(level) {
  const text = formatLevel(level).join('');
  const kinds = Object.keys(USE_EVENTS).filter((kind) =>
    text.includes(PIECES[kind]?.symbol ?? '1'),
  );
  return kinds.map((kind) => USE_EVENTS[kind]);
}

/** Fills the floor that no piece can walk to, and cuts off all but one ring of wall. */
function trim(level) {
  const grid = formatLevel(level).map((row) => [...row]);
  const kept = grid.map((row) => row.map(() => '#'));
  const keep = (x, y) => {
    if (kept[y][x] === grid[y][x]) return;
    kept[y][x] = grid[y][x];
    for (const side of [-1, 1]) {
      keep(x + side, y);
      keep(x, y + side);
    }
  };
  grid.forEach((row, y) => row.forEach((cell, x) => '# '.includes(cell) || keep(x, y)));
  const rows = kept.map((row) => row.join(''));
  const open = rows.filter((row) => /[^#]/.test(row));
  const left = Math.min(...open.map((row) => row.search(/[^#]/)));
  const right = Math.max(...open.map((row) => row.search(/#*$/)));
  const [top, bottom] = [rows.indexOf(open[0]), rows.lastIndexOf(open.at(-1))];
  return parseLevel(rows.slice(top - 1, bottom + 2).map((row) => row.slice(left - 1, right + 1)));
}

/** Many searches get stuck early, so several short ones compete for the long one. */
function search(starts, name, random) {
  const goals = { ...options, needs: needsOf(starts[0]) };
  const short = { ...goals, steps: goals.steps / 8 };
  const [leader] = starts
    .flatMap((start) => finish(improveRoom(start, short, random)) ?? [])
    .sort((a, b) => b.score - a.score);
  const found = leader && finish(improveRoom(leader.level, goals, random));
  if (!found) return;
  // A pick may dig into floor that was cut off, so the trimmed room is proved again.
  const level = trim(found.level);
  const rating = finish(rate(new Board(level), goals));
  if (!rating || finish(countFlaws(level, rating.turns.length, goals)) > 0) return;
  const { turns, bits, states, walk } = rating;
  const facts = `score ${found.score.toFixed(1)}, par ${turns.length}, walk ${walk}, bits ${bits.toFixed(1)}, states ${states}`;
  console.log([`title: ${name}`, `rating: ${facts}`, ...formatLevel(level), ''].join('\n'));
}

for (let run = 0; run < options.count; run++) {
  for (const start of program.args) {
    const seed = `${options.seed}-${run}`;
    const random = new Random(`${start}/${seed}`);
    if (start.endsWith('.txt')) {
      for (const { title, level } of parsePack(readFileSync(start, 'utf8')))
        search([level], `${title} ${seed}`, random);
    } else {
      const starts = Array.from({ length: STARTS }, () => scatter(start, random));
      search(starts, `${start} ${seed}`, random);
    }
  }
}
