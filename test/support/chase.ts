import { startState } from '../../src/game/chase/rules';
import type { Layout } from '../../src/game/chase/state';
import { mazeOf } from './mazes';

/** A little map, where `k` is a key, `M` a hunter, `A` an ambusher and `Z` a guard. */
export function layoutOf(map: string, pace = 100): Layout {
  const marks = [...map.replace(/^\s+|\s+$/gm, '').replaceAll('\n', '')];
  const kinds = { M: 'hunter', A: 'ambusher', Z: 'guard' } as const;
  return {
    maze: mazeOf(map),
    keys: marks.flatMap((mark, tile) => (mark === 'k' ? [tile] : [])),
    posts: marks.flatMap((mark, tile) => (mark in kinds ? [{ kind: kinds[mark], tile }] : [])),
    pace,
  };
}

export function chaseOn(map: string, pace?: number) {
  const layout = layoutOf(map, pace);
  return { layout, state: startState(layout) };
}
