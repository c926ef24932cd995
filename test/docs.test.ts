import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseMaze, solve } from '../src';
import { CHASE_COMMANDS } from '../src/tui/chase/chase-commands';
import { QUESTION_COMMANDS } from '../src/tui/lab/question-prompt';
import { QUIZ_KEY } from '../src/tui/lab/lab-screen';
import { LESSON_COMMANDS } from '../src/tui/learn/lesson-screen';
import { EDIT_COMMANDS, LAB_COMMANDS, SETTING_COMMANDS } from '../src/tui/lab/lab-commands';
import { EDITOR_COMMANDS, ROOM_COMMANDS } from '../src/tui/editor/editor-commands';
import { MAP_COMMANDS } from '../src/tui/puzzle/map-screen';
import { CAMPAIGN_COMMANDS, MORE_MAP_COMMANDS } from '../src/tui/puzzle/open';
import { PUZZLE_COMMANDS } from '../src/tui/puzzle/puzzle-screen';
import { EDIT_COMMAND } from '../src/tui/puzzle/open';
import { labelOf } from '../src/tui/shell/commands';
import { SHARED_COMMANDS } from '../src/tui/navigator';
import { WALK_COMMANDS } from '../src/tui/walk/walk-commands';
import { PAGES, read, testCommandsIn } from './support/docs';
import { ROOT } from './support/files';

test.each([
  ['On every screen', SHARED_COMMANDS],
  ['A puzzle', [...PUZZLE_COMMANDS, ...CAMPAIGN_COMMANDS, EDIT_COMMAND]],
  ['The map of puzzles', [...MAP_COMMANDS, ...MORE_MAP_COMMANDS]],
  ['The editor', [...EDITOR_COMMANDS, ...ROOM_COMMANDS]],
  ['The walk', WALK_COMMANDS],
  ['The chase', CHASE_COMMANDS],
  ['The lab', [...LAB_COMMANDS, ...SETTING_COMMANDS, QUIZ_KEY, ...EDIT_COMMANDS]],
  ['The course and the quiz', [...QUESTION_COMMANDS, ...LESSON_COMMANDS]],
])('the key table "%s" is the one in the game', (title, commands) => {
  const rows = commands.map(
    (command) => `| \`${labelOf(command)}\` | ${command.help.replace('*', '\\*')} |\n`,
  );
  expect(`${read('docs/keys.md')}\n`).toContain(
    `## ${title}\n\n| key | action |\n| --- | --- |\n${rows.join('')}\n`,
  );
});

testCommandsIn(['README.md']);

test('the example of the JSON format works', () => {
  expect(solve(parseMaze(read('docs/formats.md').match(/```json\n([^`]*)/)![1])).cost).toBe(6);
});

test('every link leads to a file, and to a heading in it', () => {
  const anchorsIn = (page: string) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsIn(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
