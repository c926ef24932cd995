// A draft as plain tiles, which it has whether or not it is a legal room.
import { sizeOf, WALL_SYMBOL, type Draft } from '../../game/puzzles/draft';
import type { Grid } from '../../maze/maze';
import { FLOOR, WALL } from '../../maze/terrain';
import type { Scene } from '../draw/board';
import type { Theme } from '../draw/theme';
import type { Design } from '../draw/tiles';
import { lookOf } from '../level/look';
import { brushFor } from './palette';

const UNKNOWN: Design = { glyphs: ['??', '??', '??'], ink: 'warning' };

export function gridOf(draft: Draft): Grid {
  const tiles = Uint8Array.from(draft.rows.join(''), (cell) =>
    cell === WALL_SYMBOL ? WALL : FLOOR,
  );
  return { ...sizeOf(draft), tiles };
}

export function draftScene(theme: Theme, draft: Draft): Scene {
  const cells = draft.rows.join('');
  return {
    grid: gridOf(draft),
    lookOfTile: (tile) =>
      cells[tile] === WALL_SYMBOL
        ? theme.looks.wall
        : lookOf(theme, brushFor(cells[tile])?.design ?? UNKNOWN),
    pieces: [],
  };
}
