// The chapters of the campaign, or a file's rooms as one chapter, with the player's progress.
import type { Chapter } from '../../game/puzzles/campaign';
import { openRoomsOf } from '../../game/puzzles/progress';
import type { Room } from '../../game/puzzles/room';
import { puzzleProgress, roomKey, type SolvedRoom } from '../../storage/puzzle-progress';
import type { Store } from '../../storage/store';
import { roomScenery } from '../level/room-view';
import type { Scenery } from '../level/scenery';

const sparse = (...marks: string[]): string[] => marks.flatMap((mark) => [mark, '  ', '  ']);

/** By chapter: the colours of its name, its walls and their shaded side, and the walls' texture. */
const SCENERY: Scenery[] = [
  roomScenery([114, 28, 152], [65, 108, 66], [22, 65, 23], sparse('" ', ' ,', '♣ ')),
  roomScenery([223, 94, 223], [137, 180, 144], [94, 137, 101], sparse('. ', ' .')),
  roomScenery([147, 60, 153], [103, 146, 246], [60, 103, 242], sparse('┴┬', '┬┴')),
  roomScenery([117, 25, 117], [67, 110, 67], [24, 67, 24], sparse('· ', ' ·')),
  roomScenery([152, 23, 152], [66, 109, 109], [23, 66, 66], sparse('┴┬', '─┬')),
  roomScenery([183, 91, 147], [97, 140, 61], [54, 97, 18], sparse('· ', ' +')),
  roomScenery([187, 58, 187], [101, 144, 101], [58, 101, 58], sparse('┐└', '─┐')),
  roomScenery([80, 30, 117], [30, 73, 31], [23, 30, 24], sparse('∘ ', ' °')),
  roomScenery([252, 240, 252], [245, 249, 245], [240, 244, 240], sparse('┴┬', '┴─')),
  roomScenery([218, 89, 183], [132, 175, 97], [89, 132, 54], sparse('· ', ' *')),
  roomScenery([215, 130, 180], [95, 138, 95], [52, 95, 238], sparse('▖ ', ' ▘')),
  roomScenery([220, 130, 227], [136, 179, 143], [94, 136, 100], sparse('· ', ' +')),
];

export function chapterScenery(chapter: number): Scenery {
  return SCENERY[chapter % SCENERY.length];
}

/** A room, with its place in the campaign or the file, and the player's progress in it. */
export interface RoomEntry {
  room: Room;
  key: string;
  /** Among all the rooms, from 0. */
  index: number;
  chapter: number;
  solved?: SolvedRoom;
  isOpen: boolean;
}

export function entriesOf(store: Store, chapters: readonly Chapter[]): RoomEntry[] {
  const progress = puzzleProgress(store).read();
  const wins = new Map(progress.solved.map((win) => [win.room, win]));
  const keys = chapters.map(({ rooms }) => rooms.map(({ level }) => roomKey(level)));
  const open = openRoomsOf(keys.map((row) => row.map((key) => wins.has(key))));
  const begun = new Set([progress.current, ...progress.attempts.map(({ room }) => room)]);
  let index = 0;
  return chapters.flatMap(({ rooms }, chapter) =>
    rooms.map((room, place) => {
      const key = keys[chapter][place];
      const isOpen = open[chapter][place] || begun.has(key);
      return { room, key, index: index++, chapter, solved: wins.get(key), isOpen };
    }),
  );
}

/** The first room after one, going round, that is open and not solved. */
export function nextUnsolved(entries: RoomEntry[], after: number): RoomEntry | undefined {
  return [...entries.slice(after + 1), ...entries].find(({ isOpen, solved }) => isOpen && !solved);
}

/** Of the rooms that are begun, the one that was played last. */
export function entryInProgress(store: Store, entries: RoomEntry[]): RoomEntry | undefined {
  const { attempts } = puzzleProgress(store).read();
  return attempts
    .flatMap(({ room, played }) => entries.filter(({ key }) => key === room && played > 0))
    .at(-1);
}

/** Where the player left the campaign: the room last opened, or the next if that one is over. */
export function entryToResume(store: Store, entries: RoomEntry[]): RoomEntry | undefined {
  const { current } = puzzleProgress(store).read();
  const entry = entries.find(({ key }) => key === current);
  if (entry && (!entry.solved || entryInProgress(store, [entry]))) return entry;
  return nextUnsolved(entries, entry?.index ?? -1);
}

export function totalsOf(entries: RoomEntry[]): { solved: number; stars: number } {
  return {
    solved: entries.filter(({ solved }) => solved).length,
    stars: entries.filter(({ solved }) => solved?.atPar).length,
  };
}
