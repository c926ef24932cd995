import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { generate, parseMaze } from '../../src';
import { pngBytes } from '../../src/formats/write/png';
import { withOpenings } from '../../src/generate/openings';
import { fixture } from '../support/files';
import { expectMaze } from '../support/pictures';

test.each(['mud', 'heart', 'costs'])('the %s sheet that 0.2.0 printed reads back', (name) => {
  const [png, text] = ['png', 'txt'].map((kind) =>
    readFileSync(fixture(`sheets-0.2.0/${name}.${kind}`)),
  );
  return expectMaze(png, parseMaze(text.toString()));
});

const forwards = generate({ width: 4, height: 3, seed: 'sheet', mud: 20 });
const maze = { ...forwards, start: forwards.goal, goal: forwards.start };

test.each([
  ['badges', maze],
  ['arrows', withOpenings(maze)],
])('a sheet with %s reads back, in grey too', async (_, printed) => {
  const sheet = pngBytes(printed, new Int32Array(0));
  await expectMaze(sheet, printed);
  await expectMaze(await sharp(sheet).greyscale().png().toBuffer(), printed);
});
