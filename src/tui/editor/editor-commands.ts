import {
  asOneLine,
  FLOOR_SYMBOL,
  resize,
  roomOf,
  sizeOf,
  MIN_ROOM_SIDE,
} from '../../game/puzzles/draft';
import { MAX_ROOM_SIDE } from '../../game/puzzles/room';
import { MazeError } from '../../maze/errors';
import { DX, DY } from '../../maze/steps';
import { nextOf } from '../../maze/tables';
import { shareRoom } from '../play/share';
import { PuzzleScreen } from '../puzzle/puzzle-screen';
import { directionOf, MOVE_LABEL, SHIFTED_ARROWS, type Command } from '../shell/commands';
import { prompt } from '../shell/dialogs';
import { BRUSHES } from './palette';
import type { RoomEditor } from './room-editor';
import { RoomsPage } from './rooms-page';
import { saveToFile } from './save';

const SYMBOLS = BRUSHES.map(({ symbol }) => symbol);

const isEditing = ({ proposal }: RoomEditor): boolean => !proposal;

/** Every symbol of the palette is a key too, so no command has one of those. */
export const EDITOR_COMMANDS: Command<RoomEditor>[] = [
  {
    keys: ['enter'],
    help: 'keep the harder room',
    when: (editor) => !isEditing(editor),
    button: 'Keep',
    run: (editor) => editor.edit(editor.shown),
  },
  {
    keys: ['space', 'enter'],
    help: 'place or lift the piece',
    when: isEditing,
    button: 'Place',
    run: (editor) => editor.placeAtCursor(editor.brushStroke),
  },
  {
    keys: ['u'],
    help: 'undo',
    button: ({ proposal, search }) => (proposal ? 'Back to mine' : search ? 'Stop' : 'Undo'),
    run: (editor) => editor.undo(),
  },
  {
    keys: ['p'],
    help: 'play it; Esc comes back',
    button: 'Play',
    run: ({ host, shown }) =>
      host.open(new PuzzleScreen(host, { room: roomOf(shown), heading: 'Test' })),
  },
  {
    keys: ['h'],
    help: 'propose a harder room',
    button: ({ proposal }) => (proposal ? 'Another' : 'Harder'),
    run: (editor) => editor.findHarder(),
  },
  { keys: ['c', 'g'], help: 'share it as a line', when: isEditing, button: 'Share', run: share },
  { keys: ['o', 'C-s'], help: 'save to a file', when: isEditing, button: 'Save', run: saveToFile },
  {
    keys: ['l'],
    help: 'drafts and other rooms',
    when: isEditing,
    button: 'Rooms',
    run: (editor) => editor.host.open(new RoomsPage(editor.host, editor.open)),
  },
];

/** These have their buttons above the room, if anywhere. */
export const ROOM_COMMANDS: Command<RoomEditor>[] = (
  [
    { keys: ['n'], help: 'name the room', button: 'Name', run: (e) => askForText(e, 'title') },
    { keys: ['i'], help: 'write its hint', button: 'Hint', run: (e) => askForText(e, 'hint') },
    { keys: ['r'], help: 'resize it', button: 'Size', run: askForSize },
    {
      keys: SHIFTED_ARROWS,
      label: `Shift+${MOVE_LABEL}`,
      help: 'resize it by one',
      run: (editor, key) => editor.resizeBy(DX[directionOf(key)], DY[directionOf(key)]),
    },
    {
      keys: ['left', 'right', 'up', 'down', ...'adws'],
      label: MOVE_LABEL,
      help: 'move the cursor',
      run: (editor, key) => editor.moveCursor(DX[directionOf(key)], DY[directionOf(key)]),
    },
    {
      keys: ['tab', 'S-tab'],
      help: 'next piece, or type its symbol',
      button: 'Piece',
      run: (editor, key) => (editor.brush = nextOf(SYMBOLS, editor.brush, key === 'tab' ? 1 : -1)),
    },
    {
      keys: ['backspace', 'delete'],
      help: 'clear the tile',
      run: (editor) => editor.placeAtCursor(FLOOR_SYMBOL),
    },
    { keys: ['y'], help: 'redo', button: 'Redo', run: (editor) => editor.redo() },
  ] satisfies Command<RoomEditor>[]
).map((command) => ({ ...command, when: isEditing }));

const TEXT_QUESTIONS = {
  title: { title: 'Name the room', hint: 'Its code carries the name, so a short one is best.' },
  hint: {
    title: 'Its hint',
    hint: 'The idea in a sentence. A file keeps it, and a code does not.',
    mayBeEmpty: true,
  },
};

function askForText(editor: RoomEditor, field: keyof typeof TEXT_QUESTIONS): void {
  prompt(editor.host, { ...TEXT_QUESTIONS[field], suggestion: editor.draft[field] }, (text) =>
    editor.edit({ ...editor.draft, [field]: asOneLine(text) }),
  );
}

function askForSize(editor: RoomEditor): void {
  const { width, height } = sizeOf(editor.draft);
  const question = {
    title: 'Resize the room',
    hint: 'Width and height, walls included. Up to 15x9 has large tiles.',
    suggestion: `${width}x${height}`,
  };
  prompt(editor.host, question, (text) => {
    const sides = /^(\d+)\D+(\d+)$/.exec(text.normalize('NFKC'))?.slice(1).map(Number);
    if (!sides?.every((side) => side >= MIN_ROOM_SIDE && side <= MAX_ROOM_SIDE))
      throw new MazeError(`Give two numbers from ${MIN_ROOM_SIDE} to ${MAX_ROOM_SIDE}, like 13x7.`);
    editor.edit(resize(editor.draft, sides[0], sides[1]));
  });
}

function share({ host, draft, review }: RoomEditor): void {
  shareRoom(host, roomOf(draft), 'To play this room');
  if (review.verdict?.outcome === 'lost') host.say('Mind: this room cannot be won.', 'warning');
}
