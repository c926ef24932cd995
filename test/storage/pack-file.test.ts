import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NEW_DRAFT, place, resize } from '../../src/game/puzzles/draft';
import { parsePack } from '../../src/game/puzzles/pack';
import { draftsIn, readPackFile, withDraft } from '../../src/storage/pack-file';
import { newFolder } from '../support/files';

const FIRST = 'author: me\nTitle: One\nhint: Walk.\n\n#####\n#@.G#\n#####\n';
const BROKEN = 'title: No hero yet\n#####\n#  G#\n#####\n';
const LAST = '#####\n#G @#\n#####\n';
const PACK = [FIRST, BROKEN, LAST].join('\n');

test.each(['\n', '\r\n'])('saving a room changes only its own lines, which end in %j', (end) => {
  const text = PACK.replaceAll('\n', end);
  const [first, broken, last] = draftsIn(text);
  const saved = (draft, old) => withDraft(text, draft, old).split(end).join('\n');
  expect(saved({ ...first, title: 'Uno', hint: '' }, first)).toBe(
    PACK.replace('Title: One\nhint: Walk.', 'title: Uno\nhint:').replace('@.G', '@ G'),
  );
  expect(saved(place(broken, { x: 1, y: 1 }, '@'), broken)).toBe(PACK.replace('#  G', '#@ G'));
  expect(saved({ ...last, hint: 'Left.' }, last)).toBe(PACK.replace(LAST, `hint: Left.\n${LAST}`));
});

test('a room that is new, or whose old self has changed in the file, is added, and only once', () => {
  const text = withDraft(PACK.trimEnd(), NEW_DRAFT, { ...NEW_DRAFT, title: 'Gone' });
  expect(text.startsWith(PACK)).toBe(true);
  expect(draftsIn(text)).toEqual([...draftsIn(PACK), NEW_DRAFT]);
  expect(withDraft(text, NEW_DRAFT, undefined)).toBe(text);
});

test('a room with no wall round it keeps its size in a file', () => {
  const draft = resize({ title: 'Open', hint: '', rows: ['...', '@G.', '...'] }, 5, 4);
  expect(parsePack(withDraft('', draft, undefined))[0].level.maze).toMatchObject({
    width: 5,
    height: 4,
  });
});

test.each([
  ['Dear Sam,\n# Notes\nwrite to me@home\n', 'not a puzzle file'],
  [Buffer.from(`title: café\n${LAST}`, 'latin1'), 'not UTF-8'],
  [`title: Wide\n@${'#'.repeat(64)}\n`, 'line 2'],
])('a file that saving would spoil is refused: %j', async (contents, message) => {
  const path = join(newFolder(), 'file.txt');
  writeFileSync(path, contents);
  await expect(readPackFile(path)).rejects.toThrow(message);
});

test('a room of a Markdown page keeps its indent, and a hint below it stays there', () => {
  const page = (hint, row) =>
    `# My rooms\n\nSome words.\n\n    title: One\n    #####\n    ${row}\n    #####\n    hint: ${hint}\n\n${FIRST}`;
  const [old] = draftsIn(page('Walk.', '#@ G#'));
  const draft = { ...place(old, { x: 2, y: 1 }, 'k'), hint: 'Take it.' };
  expect(withDraft(page('Walk.', '#@ G#'), draft, old)).toBe(page('Take it.', '#@kG#'));
});
