// Packs a ghost's run into few bits. Most steps are forced, so only the choices are written.
import { MazeError } from '../maze/errors';
import { goalTiles, manhattan, tileAt, type Maze, type Position } from '../maze/maze';
import { exitsFrom, stepFrom } from '../maze/steps';
import { timeOf, type Ghost } from './ghost';

/** A longer run leaves no ghost. */
export const MAX_GHOST_STEPS = 100_000;
/** The time is stored at this many evenly spaced steps, and interpolated between them. */
const SPLITS = 24;
const TENTH_MS = 100;

/** Bits as a string of 0 and 1, which is plain and quick enough for a few thousand. */
class Bits {
  private at = 0;

  constructor(public text: string = '') {}

  static widthFor(options: number): number {
    return 32 - Math.clz32(options - 1);
  }

  putChoice(index: number, options: number): void {
    if (options > 1) this.text += index.toString(2).padStart(Bits.widthFor(options), '0');
  }

  /** Elias gamma code: small numbers take few bits. */
  putCount(count: number): void {
    const binary = (count + 1).toString(2);
    this.text += '0'.repeat(binary.length - 1) + binary;
  }

  choice(options: number): number {
    return this.take(Bits.widthFor(options));
  }

  count(): number {
    const zeros = this.text.indexOf('1', this.at) - this.at;
    if (zeros < 0 || zeros > 30) throw notARun();
    return this.take(2 * zeros + 1) - 1;
  }

  private take(width: number): number {
    if ((this.at += width) > this.text.length) throw notARun();
    return parseInt(`0${this.text.slice(this.at - width, this.at)}`, 2);
  }
}

function notARun(): MazeError {
  return new MazeError('The ghost code holds no run that reaches the goal. Ask for it again.');
}

function waysOn(maze: Maze, tile: number, before: number): number[] {
  return exitsFrom(maze, tile)
    .map((direction) => stepFrom(maze, tile, direction))
    .filter((next) => next !== before);
}

/** The steps at which the time is kept, the last among them. */
function splitsOf(steps: number): number[] {
  const count = Math.min(SPLITS, steps);
  return Array.from({ length: count }, (_, i) => Math.round(((i + 1) * steps) / count));
}

/** Undefined for a run that is too long, or that takes back a step which has no way back. */
export function packRun(maze: Maze, { tiles, times }: Ghost): Buffer | undefined {
  const steps = tiles.length - 1;
  if (steps > MAX_GHOST_STEPS) return undefined;
  const choices = new Bits();
  const turnsBack: number[] = [];
  for (let i = 0; i < steps; i++) {
    if (!waysOn(maze, tiles[i], -1).includes(tiles[i + 1])) return undefined;
    const ways = waysOn(maze, tiles[i], tiles[i - 1]);
    if (ways.includes(tiles[i + 1])) choices.putChoice(ways.indexOf(tiles[i + 1]), ways.length);
    else if (ways.length > 0) turnsBack.push(i);
  }
  const bits = new Bits();
  const putRising = (values: number[]): void =>
    values.forEach((value, i) => bits.putCount(value - (values[i - 1] ?? 0)));
  bits.putCount(steps);
  bits.putCount(turnsBack.length);
  putRising(turnsBack);
  putRising(splitsOf(steps).map((step) => Math.floor(times[step] / TENTH_MS)));
  const bytes = (bits.text + choices.text).match(/.{1,8}/g) ?? [];
  return Buffer.from(bytes.map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
}

function bitsOf(bytes: Uint8Array): Bits {
  return new Bits(Array.from(bytes, (byte) => byte.toString(2).padStart(8, '0')).join(''));
}

/** Throws if a run has too few steps to get from the start to the goal. It needs no maze. */
export function checkRunLength(bytes: Uint8Array, start: Position, goal: Position): void {
  const steps = bitsOf(bytes).count();
  if (steps < manhattan(start, goal) || steps > MAX_GHOST_STEPS) throw notARun();
}

/** Replays the run, and throws unless it goes from the start to a goal by legal steps. */
export function unpackRun(maze: Maze, bytes: Uint8Array): Ghost {
  const bits = bitsOf(bytes);
  const rising = (length: number): number[] => {
    let sum = 0;
    return Array.from({ length }, () => (sum += bits.count()));
  };
  const [steps, turnCount] = [bits.count(), bits.count()];
  if (steps > MAX_GHOST_STEPS || turnCount > steps) throw notARun();
  const turnsBack = new Set(rising(turnCount));
  const splits = splitsOf(steps);
  const tenths = rising(splits.length);

  const goals = new Set(goalTiles(maze));
  const ghost = { tiles: [tileAt(maze, maze.start)], times: [0] };
  for (let i = 0; i < steps; i++) {
    const [tile, before] = [ghost.tiles[i], ghost.tiles[i - 1]];
    const ways = turnsBack.has(i) ? [] : waysOn(maze, tile, before);
    const next = ways.length > 0 ? ways[bits.choice(ways.length)] : before;
    if (goals.has(tile) || !waysOn(maze, tile, -1).includes(next)) throw notARun();
    ghost.tiles.push(next);
  }
  if (!goals.has(ghost.tiles[steps])) throw notARun();
  splits.forEach((split, i) => {
    const [from, since] = [ghost.times.length - 1, timeOf(ghost)];
    const pace = (TENTH_MS * tenths[i] - since) / (split - from);
    for (let step = 1; step < split - from; step++) ghost.times.push(since + pace * step);
    ghost.times.push(TENTH_MS * tenths[i]);
  });
  return ghost;
}
