import { formatLevel, PIECES } from '../../src/game/engine/level-text';
import { dailyRooms } from '../../src/game/puzzles/daily-rooms';
import { needsEvent, USE_EVENTS } from '../../src/game/puzzles/proofs';
import { finish } from '../../src/maze/work';
import { BUDGET, median, prove } from '../support/rooms';

test('every daily room is proved and needs its pieces, and each week gets harder by the day', () => {
  const proofs = dailyRooms().map(({ level }) => {
    const text = formatLevel(level).join('');
    for (const [kind, event] of Object.entries(USE_EVENTS)) {
      const isPresent =
        kind === 'portal' ? level.portals.length > 0 : text.includes(PIECES[kind].symbol);
      if (isPresent) expect(finish(needsEvent(level, event, BUDGET))).toBe(true);
    }
    return prove(level);
  });
  expect(proofs.filter(({ isDense }) => !isDense)).toEqual([]);
  expect(median(proofs.map(({ par }) => par))).toBeLessThanOrEqual(25);
  const easier = proofs.filter(({ bits }, day) => day % 7 > 0 && bits < proofs[day - 1].bits);
  expect(easier).toEqual([]);
});
