import { Board } from '../../src/game/engine/board';
import type { Level } from '../../src/game/engine/level';
import { formatLevel } from '../../src/game/engine/level-text';
import { rate } from '../../src/game/puzzles/difficulty';
import { isDense, parOf, piecesOf, solveRoom, withoutPiece } from '../../src/game/puzzles/proofs';
import { winsHoweverTiesBreak } from '../../src/game/puzzles/ties';
import { finish } from '../../src/maze/work';

export const BUDGET = 50_000;
/** A hint searches all of a room's states at worst, and this many take well under a tenth of a second. */
const MAX_STATES = 3000;

/** Expects what must hold of every room that is shipped. */
export function prove(level: Level) {
  const verdict = finish(solveRoom(level, { budget: BUDGET }));
  if (verdict.outcome !== 'won') throw new Error(`The room is ${verdict.outcome}`);
  const par = verdict.actions.length;
  expect(par).toBeLessThanOrEqual(40);
  const pars = piecesOf(level).map((piece) =>
    finish(parOf(withoutPiece(level, piece), { budget: BUDGET })),
  );
  expect(pars.filter((other) => other === par || Number.isNaN(other))).toEqual([]);
  expect(winsHoweverTiesBreak(level, verdict.actions)).toBe(true);
  const rating = finish(rate(new Board(level), { budget: MAX_STATES }));
  expect(rating?.turns).toHaveLength(par);
  return { par, bits: rating!.bits, isDense: finish(isDense(level, par, BUDGET)) };
}

export function median(numbers: number[]) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}

/** The same for a room however it is turned or mirrored. */
export function shapeOf(level: Level) {
  const rows = formatLevel(level).map((row) => [...row]);
  const turned = rows[0].map((_, x) => rows.map((row) => row[x]));
  return [rows, turned]
    .flatMap((grid) => [grid, grid.toReversed()])
    .flatMap((grid) => [grid, grid.map((row) => row.toReversed())])
    .map((grid) => grid.map((row) => row.join('')).join('\n'))
    .sort()[0];
}
