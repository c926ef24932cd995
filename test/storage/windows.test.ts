// What Windows is documented to do, acted out by a stand-in for `fs`.
import * as fs from 'node:fs';
import { writeAtomically } from '../../src/storage/files';
import { replaceFile } from '../../src/storage/replace';
import { fileWith } from '../support/files';

let mockRefusals = 0;
jest.mock('node:fs', () => {
  const real = jest.requireActual('node:fs');
  const fail = (code: string) => {
    throw Object.assign(new Error(code), { code });
  };
  return {
    ...real,
    renameSync: (from, to) => (mockRefusals-- > 0 ? fail('EPERM') : real.renameSync(from, to)),
    realpathSync: Object.assign((path) => real.realpathSync(path), {
      native: () => fail('EISDIR'),
    }),
  };
});

const { platform } = process;
beforeAll(() => Object.defineProperty(process, 'platform', { value: 'win32' }));
afterAll(() => Object.defineProperty(process, 'platform', { value: platform }));

test.each([
  ["a user's file", async (path: string) => void [...writeAtomically(path, ['new'])]],
  ['saved data', (path: string) => replaceFile(path, 'new')],
])('%s is written on a RAM disk, once a scanner lets go of it', async (_, write) => {
  const file = fileWith('old');
  mockRefusals = 2;
  await write(file);
  expect(fs.readFileSync(file, 'utf8')).toBe('new');
});
