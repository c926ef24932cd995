// Warnings about how a file was read that need a search: another reading fits as well, or the path
// rests on a guess.
import { typed } from '../formats/read/flags';
import type { Reading, Swap } from '../formats/read/reading';
import { MazeError } from '../maze/errors';
import { quoted } from '../maze/escape';
import { positionOf, type Maze } from '../maze/maze';
import type { Work } from '../maze/work';
import { placeEnds, type EndOptions } from '../solve/ends';
import { rulesFrom } from '../solve/rules';
import { bestSearch, complete, problemFor } from '../solve/solve';

/** The best path, or nothing if there is none. */
function* pathIn(maze: Maze, options: EndOptions): Work<Int32Array | undefined> {
  const search = yield* complete(bestSearch(problemFor(maze, rulesFrom(options))));
  return search.found ? search.path() : undefined;
}

/** Sentences on what the user should check. `maze` is the reading with its ends. */
export function* warningsAbout(reading: Reading, maze: Maze, options: EndOptions): Work<string[]> {
  const { swap, shortRows = [] } = reading;
  if (!swap && shortRows.length === 0) return [];
  const path = yield* pathIn(maze, options);
  const warnings: string[] = [];
  if (swap && (!path || swap.isLikely)) {
    const hasOther = yield* hasPath(swap, options);
    const finding = path
      ? 'There is also a path'
      : `There is no path with ${quoted(swap.wall)} as the wall, but there is one`;
    if (hasOther) warnings.push(`${finding} ${otherWay(swap)}`);
    else if (!path || swap.isDense)
      warnings.push(
        `Read ${quoted(swap.wall)} as the wall. If it is the floor, say ${typed('wall', [swap.floor])}.`,
      );
  }
  const byRow = new Map(shortRows.map((row) => [row.y, row]));
  // An end may well be a gap in the right side, which an editor has trimmed.
  for (const tile of path?.slice(1, -1) ?? []) {
    const { x, y } = positionOf(maze, tile);
    const row = byRow.get(y);
    if (!row || x < row.length) continue;
    warnings.push(
      `The path runs past the end of line ${row.line}, which is short. What it lacks was read as floor: if that is wrong, fill it in.`,
    );
    break;
  }
  return warnings;
}

/** If swapping wall and floor would give a path, adds that to an error about the ends. */
export function* withSwappedAdvice(
  error: unknown,
  { swap }: Reading,
  options: EndOptions,
): Work<unknown> {
  if (!(error instanceof MazeError) || !swap || !(yield* hasPath(swap, options))) return error;
  return new MazeError(`${error.message} There is a path ${otherWay(swap)}`);
}

function otherWay({ wall, floor }: Swap): string {
  return `if ${quoted(wall)} is the floor and ${quoted(floor)} the wall. For that, say ${typed('wall', [floor])}.`;
}

function* hasPath(swap: Swap, options: EndOptions): Work<boolean> {
  const reading = swap.read();
  if (reading.endsError) return false;
  try {
    return ((yield* pathIn(placeEnds(reading, options).maze, options))?.length ?? 0) > 1;
  } catch (error) {
    // The ends that the user chose are walls in that reading.
    if (error instanceof MazeError) return false;
    throw error;
  }
}
