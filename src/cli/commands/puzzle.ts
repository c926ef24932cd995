import { Option, type Command } from 'commander';
import { toLetters } from '../../game/engine/actions';
import { Board } from '../../game/engine/board';
import { formatLevel } from '../../game/engine/level-text';
import type { Verdict } from '../../game/engine/solver';
import { startState } from '../../game/engine/turn';
import { Adviser } from '../../game/puzzles/adviser';
import { campaignRooms } from '../../game/puzzles/campaign';
import { parsePack } from '../../game/puzzles/pack';
import type { Room } from '../../game/puzzles/room';
import { tidy } from '../../formats/read/lines';
import { checkWhole } from '../../maze/checks';
import { MazeError } from '../../maze/errors';
import { printable } from '../../maze/escape';
import { fileError, tryStat } from '../../storage/files';
import { decodeRoom, encodeRoom, looksLikeRoomCode } from '../../storage/room-code';
import { readTextFile } from '../../storage/text-file';
import { addExamples, themeFlag, type ScreenFlags } from '../flags';
import { printNote, write, writeJson } from '../output';
import { withProgress } from '../progress';
import { needTerminal, runScreen } from '../screen';

interface PuzzleFlags extends ScreenFlags {
  check?: boolean;
  json?: boolean;
  edit?: boolean;
}

/** What the argument names. `index` is a room's place in the campaign. */
interface ChosenRooms {
  rooms: Room[];
  isCampaign?: boolean;
  index?: number;
}

export function addPuzzle(program: Command): void {
  const command = program
    .command('puzzle')
    .description('small rooms that you win only by steering A*')
    .argument('[room]', "a number in the campaign, a puzzle file, or a friend's code")
    .option('--check', "print each puzzle's title, par and solution, and exit")
    .option('--json', 'the same as JSON, with each board and its code')
    .addOption(
      new Option('--edit', 'open it, or your last draft, in the editor').conflicts([
        'check',
        'json',
      ]),
    )
    .addOption(themeFlag())
    .action((room: string | undefined, flags: PuzzleFlags) =>
      (flags.check || flags.json ? check : flags.edit ? edit : play)(room, flags),
    );
  addExamples(command, [
    'maze-tui puzzle',
    'maze-tui puzzle 12',
    'maze-tui puzzle 3 --check',
    'maze-tui puzzle mine.txt --edit',
  ]);
}

function isNumber(argument: string): boolean {
  return /^\d+$/.test(argument);
}

function isCode(argument: string): boolean {
  return looksLikeRoomCode(argument) && !tryStat(argument);
}

async function choose(argument: string | undefined): Promise<ChosenRooms> {
  if (argument === undefined || isNumber(argument)) {
    const rooms = campaignRooms();
    if (argument === undefined) return { rooms, isCampaign: true };
    const index = checkWhole('puzzle', argument, rooms.length) - 1;
    return { rooms: [rooms[index]], isCampaign: true, index };
  }
  if (isCode(argument)) return { rooms: [decodeRoom(argument)] };
  const isPiped = argument === '-';
  try {
    return { rooms: parsePack(tidy(await readTextFile(isPiped ? process.stdin : argument))) };
  } catch (error) {
    throw fileError(isPiped ? 'standard input' : argument, error);
  }
}

async function play(argument: string | undefined, flags: PuzzleFlags): Promise<void> {
  if (argument === '-')
    throw new MazeError('A game reads its keys from standard input. Name a file, or add --check.');
  const { rooms, isCampaign, index } = await choose(argument);
  needTerminal('puzzle');
  const { openCampaign, openRooms } = await import('../../tui/puzzle/open');
  await runScreen(flags, () => (isCampaign ? openCampaign(index) : openRooms(rooms)));
}

/** A file need not exist yet, and its rooms need not make sense. */
async function edit(argument: string | undefined, flags: PuzzleFlags): Promise<void> {
  needTerminal('puzzle --edit');
  const { openEditor, openEditorOn } = await import('../../tui/editor/open');
  const opening =
    argument === undefined
      ? openEditor()
      : isNumber(argument) || isCode(argument)
        ? openEditor((await choose(argument)).rooms[0])
        : await openEditorOn(argument);
  await runScreen(flags, () => opening);
}

async function check(argument: string | undefined, { json }: PuzzleFlags): Promise<void> {
  const { rooms, isCampaign } = await choose(argument);
  if (!isCampaign) await noteHelp(rooms);
  const reports = [];
  for (const room of rooms) {
    const board = new Board(room.level);
    const verdict = withProgress('Solving', new Adviser(board).verdict(startState(board)));
    reports.push(reportOn(room, verdict));
    if (!json) await write(`${printable(room.title)}: ${wordsFor(verdict)}\n`);
  }
  if (json) await writeJson(reports);
  const outcomes = reports.map(({ outcome }) => outcome);
  process.exitCode = outcomes.includes('lost') ? 1 : outcomes.includes('undecided') ? 2 : 0;
}

/** The solution of today's puzzle counts as a hint. Nothing is written for any other room. */
async function noteHelp(rooms: Room[]): Promise<void> {
  const { Store } = await import('../../storage/store');
  const { noteHint } = await import('../../storage/daily-puzzles');
  const store = new Store(printNote);
  for (const { level } of rooms) noteHint(store, level);
  await store.close();
}

function wordsFor(verdict: Verdict): string {
  if (verdict.outcome === 'won')
    return `par ${verdict.actions.length}\n${toLetters(verdict.actions)}`;
  return verdict.outcome === 'lost'
    ? 'cannot be won'
    : `too large to decide (stopped after ${verdict.states} positions)`;
}

/** `par` and `solution` are null only for a room that cannot be won. An undecided one has neither. */
function reportOn(
  room: Room,
  verdict: Verdict,
): { outcome: Verdict['outcome'] } & Record<string, unknown> {
  const answer =
    verdict.outcome === 'won'
      ? { par: verdict.actions.length, solution: toLetters(verdict.actions) }
      : verdict.outcome === 'lost' && { par: null, solution: null };
  const { title, level } = room;
  return {
    title,
    rows: formatLevel(level),
    ...answer,
    code: encodeRoom(room),
    outcome: verdict.outcome,
  };
}
