// Which rooms of the campaign a player may go to.

/** In a chapter, this many unsolved rooms are open at a time. */
const OPEN_AT_ONCE = 3;

/**
 * Takes whether each room of each chapter is solved, and tells whether it is open. A chapter opens
 * once half of the one before is solved.
 */
export function openRoomsOf(chapters: readonly (readonly boolean[])[]): boolean[][] {
  const countOf = (rooms: readonly boolean[]): number => rooms.filter(Boolean).length;
  return chapters.map((rooms, index) => {
    const before = chapters[index - 1] ?? [];
    const isOpen = countOf(rooms) > 0 || 2 * countOf(before) >= before.length;
    let unsolved = 0;
    return rooms.map((isSolved) => isSolved || (isOpen && unsolved++ < OPEN_AT_ONCE));
  });
}
