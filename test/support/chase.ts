import { Board } from '../../src/game/chase/board';
import { startState } from '../../src/game/chase/rules';
import type { Layout } from '../../src/game/chase/state';
import { mazeOf } from './mazes';

const MONSTERS = { M: 'hunter', A: 'ambusher', Z: 'guard', B: 'minotaur', H: 'hound' };
const ITEMS = { k: 'key', $: 'gem', b: 'decoy', p: 'pick' };

/** A little map with the marks above, where `+` is a door and a digit is an end of a portal. */
export function layoutOf(map: string, pace = 100): Layout {
  const marks = [...map.replace(/^\s+|\s+$/gm, '').replaceAll('\n', '')];
  const tilesOf = (wanted: string) =>
    marks.flatMap((mark, tile) => (mark === wanted ? [tile] : []));
  const placed = (kinds) =>
    marks.flatMap((mark, tile) => (mark in kinds ? [{ kind: kinds[mark], tile }] : []));
  return {
    maze: mazeOf(map.replace(/[^\s#~@G]/g, '.')),
    items: placed(ITEMS).sort((a, b) => Number(b.kind === 'key') - Number(a.kind === 'key')),
    posts: placed(MONSTERS),
    doors: tilesOf('+'),
    portals: ['1', '2'].map(tilesOf).filter((ends) => ends.length > 0) as Layout['portals'],
    pace,
    recharge: 24,
  };
}

export function chaseOn(map: string, pace?: number) {
  const board = new Board(layoutOf(map, pace));
  return { board, state: startState(board) };
}
