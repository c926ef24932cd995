// The code that a player pastes to a friend: a maze, a run through it, and a checksum.
import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { readMaze } from '../formats/read/read';
import { jsonLines } from '../formats/write/text';
import type { Ghost } from '../game/ghost';
import { checkRunLength, unpackRun } from '../game/ghost-run';
import { generateSourcedMaze, type SourcedMaze, type Source } from '../game/sourced-maze';
import { cellLayoutOf } from '../generate/cell-layout';
import { storedRecipe, type Recipe } from '../generate/generate';
import { MazeError } from '../maze/errors';
import { formatPosition, type Position } from '../maze/maze';
import { checkPosition } from '../maze/checks';
import type { Work } from '../maze/work';
import { placeEnds } from '../solve/ends';

/** It fits the command line of any shell. */
const MAX_CODE_LENGTH = 8000;
const MAX_MAZE_BYTES = 1 << 20;
/** A master maze of this size takes over a second to build. */
const MAX_MASTER_CELLS = 10_000;
/** The first character gives the code's version, and keeps it from looking like a flag. */
const RECIPE = 'g';
const DRAWN = 'm';
const CHECK_BYTES = 4;
/** The fields of a recipe, in the order in which a code lists them. Never change that order. */
const FIELDS = [
  'seed',
  'width',
  'height',
  'generator',
  'loops',
  'mud',
  'difficulty',
  'shape',
  'outline',
  'redrawn',
] as const;

export interface Race {
  sourcedMaze: SourcedMaze;
  fog: boolean;
  ghost: Ghost;
}

function checksum(form: string, bytes: Uint8Array): Buffer {
  return createHash('sha256').update(form).update(bytes).digest().subarray(0, CHECK_BYTES);
}

/** A generated maze is stored as its recipe, and any other tile by tile. */
function describe({ maze, source }: SourcedMaze, fog: boolean): unknown[] {
  const { recipe, start, goal } = source;
  if (!recipe) return [Number(fog), [...jsonLines(maze, new Int32Array(0))].join('')];
  const ends = [start, goal].map((end) => (end ? formatPosition(end) : 0));
  const values = [Number(fog), ...ends, ...FIELDS.map((field) => recipe[field] ?? 0)];
  return values.slice(0, 1 + values.findLastIndex((value) => value !== 0));
}

/** Undefined if the code would be too long, or its maze too large. `run` is from packRun. */
export function writeGhostCode(
  sourcedMaze: SourcedMaze,
  fog: boolean,
  run: Buffer,
): string | undefined {
  const { recipe } = sourcedMaze.source;
  if (recipe && isTooSlowToBuild(recipe)) return undefined;
  const form = recipe ? RECIPE : DRAWN;
  if (form === DRAWN && sourcedMaze.maze.tiles.length > MAX_MAZE_BYTES / 8) return undefined;
  const maze = deflateRawSync(JSON.stringify(describe(sourcedMaze, fog)), { level: 9 });
  if (maze.length > MAX_CODE_LENGTH) return undefined;
  const body = Buffer.concat([Buffer.of(maze.length >> 8, maze.length), maze, run]);
  const code = form + Buffer.concat([checksum(form, body), body]).toString('base64url');
  return code.length <= MAX_CODE_LENGTH ? code : undefined;
}

/** Checks the code, builds its maze and replays its run. */
export function* readGhostCode(typed: string): Work<Race> {
  if (typed.length > 2 * MAX_CODE_LENGTH) throw tooLarge();
  // Mail and chat programs break long words, and people paste the whole command.
  const code = typed.replace(/^.*--ghost[ =]/s, '').replace(/[\s\\]/g, '');
  if (code.length > MAX_CODE_LENGTH) throw tooLarge();
  const [form, bytes] = [code.slice(0, 1), Buffer.from(code.slice(1), 'base64url')];
  const body = bytes.subarray(CHECK_BYTES);
  const isWhole = form + bytes.toString('base64url') === code && body.length > 2;
  if (!isWhole || !checksum(form, body).equals(bytes.subarray(0, CHECK_BYTES)))
    throw new MazeError('The ghost code is mistyped or cut short. Copy all of it again.');
  if (form !== RECIPE && form !== DRAWN)
    throw new MazeError('The ghost code is from a newer maze-tui. Update to race it.');

  const end = 2 + body.readUInt16BE(0);
  const [fog, ...values] = valuesIn(body.subarray(2, end));
  const run = body.subarray(end);
  const sourcedMaze =
    form === DRAWN
      ? { maze: placeEnds(readMaze(String(values[0]))).maze, source: {} }
      : yield* generateFor(sourceFrom(values), run);
  return { sourcedMaze, fog: fog === 1, ghost: unpackRun(sourcedMaze.maze, run) };
}

/** A huge maze takes many seconds to build, so what can be refused without it is refused first. */
function* generateFor(source: Source & { recipe: Recipe }, run: Buffer): Work<SourcedMaze> {
  if (isTooSlowToBuild(source.recipe))
    throw new MazeError(
      `The ghost code names too large a maze. A master maze in a code has at most ${MAX_MASTER_CELLS} cells.`,
    );
  const { columns, start, goal } = yield* cellLayoutOf(source.recipe);
  // A layout numbers its cells with a border of one cell all round.
  const positionOfCell = (cell: number): Position => ({
    x: 2 * (cell % (columns + 2)) - 1,
    y: 2 * Math.floor(cell / (columns + 2)) - 1,
  });
  checkRunLength(run, source.start ?? positionOfCell(start), source.goal ?? positionOfCell(goal));
  return yield* generateSourcedMaze(source);
}

function isTooSlowToBuild({ difficulty, width, height }: Recipe): boolean {
  return difficulty === 'master' && width * height > MAX_MASTER_CELLS;
}

function tooLarge(): MazeError {
  return new MazeError(
    `The ghost code is too large. A code has at most ${MAX_CODE_LENGTH} characters.`,
  );
}

function valuesIn(packed: Buffer): unknown[] {
  try {
    return [...JSON.parse(inflateRawSync(packed, { maxOutputLength: MAX_MAZE_BYTES }).toString())];
  } catch {
    throw new MazeError('The ghost code holds no maze, or too large a one. Ask for it again.');
  }
}

function sourceFrom([start, goal, ...values]: unknown[]): Source & { recipe: Recipe } {
  const given = FIELDS.map((field, i) => [field, values[i]]).filter(([, value]) => value);
  return {
    recipe: storedRecipe({ seed: '', ...Object.fromEntries(given) }),
    ...(start ? { start: checkPosition('start', start) } : {}),
    ...(goal ? { goal: checkPosition('goal', goal) } : {}),
  };
}
