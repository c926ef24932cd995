import { LADDER } from '../../src/game/ladder';
import { openRung } from '../../src/tui/walk/open';
import { show } from '../support/screen';

test.each(LADDER.map((_, i) => i + 1))('rung %i opens', async (rung) => {
  expect((await show(openRung(rung))).text).toContain(LADDER[rung - 1].name);
});
