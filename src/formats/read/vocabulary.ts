// The symbols that people use. The plain ones need no word on how they were read.
import { quoted } from '../../maze/escape';

/** A maze has one family of walls. An X among # walls may mark a path or an exit. */
export const PLAIN_WALLS = [['#'], ['█'], ['X', 'x'], ['%'], ['1', 'true']];
export const BOX_LINES = Array.from({ length: 0x80 }, (_, i) => String.fromCharCode(0x2500 + i));
const OTHER_WALLS = [...'■▓▒◼▪▇▉▆▀▄●⬛🧱🟫🌲🌳@WwH', '-1', 'inf', 'wall'];
export const WALLS = [...PLAIN_WALLS, BOX_LINES, ...OTHER_WALLS.map((symbol) => [symbol])];

export const PLAIN_FLOORS = [' ', '.', '0', 'false'];
export const FLOORS = [...PLAIN_FLOORS, ...'-_Oo□◻▫░·•○⬜'];
/** A symbol that occurs more often than this is more likely a kind of tile than a mark. */
export const FEW = 9;

export const PLAIN_STARTS = [...'SsAaPp'];
export const PLAIN_GOALS = [...'GgEeBb'];
export const PLAIN_MARKS = [...PLAIN_STARTS, ...PLAIN_GOALS];
export const STARTS = [...PLAIN_STARTS, ...'@IM🟩🟢🐭🐁🚶🏃🤖😀🙂', 'start'];
export const GOALS = [
  ...PLAIN_GOALS,
  ...'9FfTDZ$🟥🔴🏁🚩🧀🎯🚪⭐',
  'goal',
  'end',
  'exit',
  'finish',
];

/** We write these ourselves, so they mean the same however many there are. */
export const OURS = [...' .SG~≈'];

/** A game's screen cannot show emoji, so notes name these by their colour. */
const COLOURS = new Map(
  Object.entries({ '⬛': 'black', '⬜': 'white', '🟩': 'green', '🟥': 'red' }),
);
export const nameOf = (symbol: string): string => COLOURS.get(symbol) ?? quoted(symbol);
