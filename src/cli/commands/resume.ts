import type { Command } from 'commander';
import { checkWhole } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import { plural } from '../../maze/wording';
import type { Saveable } from '../../storage/save-kinds';
import type { Saves } from '../../storage/saves';
import { nameOfSave, progressOf } from '../../words/describe';
import { formatMoment } from '../../words/time';
import { addExamples, themeFlag, type ScreenFlags } from '../flags';
import { printNote, table, write, writeJson } from '../output';
import { needTerminal, runScreen } from '../screen';

const NO_GAME = 'There is no game to resume. Start one with maze-tui or maze-tui chase.';

export function addResume(program: Command): void {
  const command = program
    .command('resume')
    .description('go on with an unfinished game or lab board')
    .argument('[n]', 'its number in the list (default: 1, the last that was changed)', (value) =>
      checkWhole('number', value, 1e9),
    )
    .option('--list', 'print the unfinished games, newest first')
    .option('--json', 'print that list as JSON')
    .addOption(themeFlag())
    .action(
      async (
        number: number | undefined,
        flags: ScreenFlags & { list?: boolean; json?: boolean },
      ) => {
        if (flags.list || flags.json) {
          if (number !== undefined)
            throw new MazeError('--list prints every game. Leave out the number, or --list.');
          return list(flags.json ?? false);
        }
        needTerminal('resume');
        const { resumeSave } = await import('../../tui/navigator');
        return runScreen(flags, ({ saves }) => resumeSave(loadSave(saves, number ?? 1)));
      },
    );
  addExamples(command, ['maze-tui resume', 'maze-tui resume --list', 'maze-tui resume 2']);
}

function loadSave(saves: Saves, number: number): Saveable {
  // A game in another terminal may move on to a new file between the listing and the reading.
  for (let tries = 3; ; tries--) {
    const found = saves.summaries(number);
    if (found.length === 0) throw new MazeError(NO_GAME);
    if (found.length < number)
      throw new MazeError(
        `There is no game ${number}: you have ${plural(found.length, 'unfinished game')}. maze-tui resume --list shows them.`,
      );
    const saved = saves.load(found[number - 1].file);
    if (saved) return saved;
    if (tries === 0)
      throw new MazeError('That game cannot be opened. maze-tui resume --list shows the others.');
  }
}

async function list(json: boolean): Promise<void> {
  const { Store } = await import('../../storage/store');
  const { saves } = new Store(printNote);
  const found = saves.summaries();
  if (json) {
    const games = found.map(({ file, summary }, i) => ({
      number: i + 1,
      mode: summary.kind,
      seed: summary.seed ?? null,
      file: summary.file ?? null,
      daily: summary.daily ?? null,
      progress: progressOf(summary),
      ...summary.progress,
      date: new Date(saves.playedAt(file)).toISOString(),
    }));
    return writeJson(games);
  }
  if (found.length === 0) return printNote(NO_GAME);
  const rows = found.map(({ file, summary }, i) => [
    String(i + 1),
    summary.kind,
    nameOfSave(summary),
    progressOf(summary),
    formatMoment(saves.playedAt(file)),
  ]);
  return write(table(['n', 'mode', 'maze', 'progress', 'date'], rows, ['n']));
}
