import { writeFileSync } from 'node:fs';
import { checkPin, PINS, PINS_FILE } from '../support/levels';

// PIN_LEVELS=1 writes the file anew. That changes what seeds give, so the changelog must say so.
test('every pinned level keeps its layout and par, has all its monsters, fits 80×24 and can be won', () => {
  const pins = PINS.map(checkPin);
  if (process.env.PIN_LEVELS) writeFileSync(PINS_FILE, `${pins.join('\n')}\n`);
  else expect(pins).toEqual(PINS);
}, 600_000);
