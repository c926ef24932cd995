// The ways into the puzzles, and from one room to the next.
import { campaign } from '../../game/puzzles/campaign';
import type { Room } from '../../game/puzzles/room';
import { capitalised } from '../../maze/wording';
import { puzzleProgress, roomKey } from '../../storage/puzzle-progress';
import { decodeRoom } from '../../storage/room-code';
import { openEditor } from '../editor/open';
import { PIECE_LOOKS } from '../level/looks';
import type { Command } from '../shell/commands';
import type { Host, ScreenFactory } from '../shell/screen';
import {
  chapterScenery,
  entriesOf,
  entryInProgress,
  entryToResume,
  nextUnsolved,
  totalsOf,
} from './chapters';
import { CampaignEnding } from './ending';
import { MapScreen } from './map-screen';
import { PuzzleScreen, type RoomSetup } from './puzzle-screen';

/** A room of more tiles may take a while to solve, so it opens before its par is known. */
const QUICK_TILES = 200;
const FIRST_LESSON = 'Reach the exit. The numbers show when the monster gets to each tile.';

function openRoom(setup: RoomSetup): ScreenFactory {
  return function* (host) {
    const screen = new PuzzleScreen(host, {
      ...setup,
      saveAs: roomKey(setup.room.level),
      commands: [...(setup.commands ?? []), EDIT_COMMAND],
    });
    if (setup.room.level.maze.tiles.length <= QUICK_TILES) yield* screen.game.analyse();
    if (screen.attempt.state.turn > 0)
      host.say('You are where you left off. r restarts.', 'accent');
    return screen;
  };
}

/** Without an index, it opens the campaign where it was left. */
export function openCampaign(index?: number): ScreenFactory {
  return function* (host) {
    const { store } = host;
    const entries = entriesOf(store, campaign());
    const entry = index === undefined ? entryToResume(store, entries) : entries[index];
    if (!entry) return mapScreen(host);
    const { name, rooms, piece } = campaign()[entry.chapter];
    const isLast =
      entry === entries.at(-1) ||
      (!entry.solved && totalsOf(entries).solved === entries.length - 1);
    const teaches = entry.room === rooms[0] && piece;
    void puzzleProgress(store).update((progress) => (progress.current = entry.key));

    const goOn = (): void => {
      const now = entriesOf(store, campaign());
      const next = nextUnsolved(now, entry.index);
      if (isLast) host.show(endingScreen(host));
      else if (next) host.launch(openCampaign(next.index));
      else host.show(mapScreen(host));
    };
    return yield* openRoom({
      room: entry.room,
      heading: `${entry.index + 1}/${entries.length} · ${name}${entry.solved ? (entry.solved.atPar ? ' ★' : ' ✓') : ''}`,
      scenery: chapterScenery(entry.chapter),
      lesson: entry.index === 0 ? FIRST_LESSON : teaches ? lessonOn(teaches) : undefined,
      next: { label: isLast ? 'The way out' : 'Next room', run: goOn },
      commands: CAMPAIGN_COMMANDS,
    })(host);
  };
}

function lessonOn(piece: keyof typeof PIECE_LOOKS): string {
  return `${capitalised(piece)}: ${PIECE_LOOKS[piece].about}.`;
}

/** The rooms of a file, or a friend's one. Without an index, it opens the one in progress, or the first unsolved. */
export function openRooms(rooms: Room[], index?: number): ScreenFactory {
  return function* (host) {
    const entries = entriesOf(host.store, [{ name: '', rooms }]);
    const at =
      index ??
      (entryInProgress(host.store, entries) ?? entries.find(({ solved }) => !solved))?.index ??
      0;
    const turnTo = (by: number): void =>
      host.launch(openRooms(rooms, (at + by + rooms.length) % rooms.length));
    const hasMore = rooms.length > 1;
    return yield* openRoom({
      room: rooms[at],
      heading: hasMore ? `${at + 1} of ${rooms.length}` : undefined,
      next:
        at + 1 < rooms.length
          ? { label: 'Next room', run: () => turnTo(1) }
          : { label: 'More puzzles', run: () => host.show(mapScreen(host)) },
      commands: hasMore ? packCommands(turnTo) : [],
    })(host);
  };
}

export function mapScreen(host: Host): MapScreen {
  const play = (index: number): void => host.launch(openCampaign(index));
  const paste = (text: string): void => host.launch(openRooms([decodeRoom(text)]));
  return new MapScreen(host, { play, paste, commands: MORE_MAP_COMMANDS });
}

function endingScreen(host: Host): CampaignEnding {
  const entries = entriesOf(host.store, campaign());
  return new CampaignEnding(host, entries, () => host.show(mapScreen(host)));
}

export const EDIT_COMMAND: Command<PuzzleScreen> = {
  keys: ['v'],
  help: 'vary it in the editor',
  run: ({ host, setup }) => host.launch(openEditor(setup.room)),
};

function packCommands(turnTo: (by: number) => void): Command<PuzzleScreen>[] {
  return [
    { keys: ['n'], help: "the file's next room", button: 'Next', run: () => turnTo(1) },
    { keys: ['p'], help: 'the room before', run: () => turnTo(-1) },
  ];
}

export const CAMPAIGN_COMMANDS: Command<PuzzleScreen>[] = [
  {
    keys: ['m'],
    help: 'the map of rooms',
    button: 'Map',
    run: ({ host }) => host.open(mapScreen(host)),
  },
  {
    keys: ['n'],
    help: 'another open room',
    run({ host, setup }): void {
      const entries = entriesOf(host.store, campaign());
      const at = entries.findIndex(({ room }) => room === setup.room);
      host.launch(openCampaign(nextUnsolved(entries, at)?.index));
    },
  },
];

export const MORE_MAP_COMMANDS: Command<MapScreen>[] = [
  {
    keys: ['v'],
    help: 'vary it in the editor',
    when: ({ selected }) => selected.isOpen,
    button: 'Edit a copy',
    run: ({ host, selected }) => host.launch(openEditor(selected.room)),
  },
  {
    keys: ['e'],
    help: 'see the ending again',
    when: ({ entries }) => entries.at(-1)?.solved !== undefined,
    button: 'Ending',
    run: ({ host }) => host.show(endingScreen(host)),
  },
];
