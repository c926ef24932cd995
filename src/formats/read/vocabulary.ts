// The symbols that people use. The plain ones need no word on how they were read.
import { quoted } from '../../maze/escape';

/** A maze has one family of walls. An X among # walls may mark a path or an exit. */
export const PLAIN_WALLS = [['#'], ['█'], ['X', 'x'], ['%'], ['1', 'true']];
export const BOX_LINES = Array.from({ length: 0x80 }, (_, i) => String.fromCharCode(0x2500 + i));
const OTHER_WALLS = [
  ...[...'■▓▒◼▪▇▉▆▀▄●⬛🧱🟫🌲🌳@WwH'].map((symbol) => [symbol]),
  ['-1'],
  ['inf'],
  ['wall'],
  BOX_LINES,
];

export const PLAIN_FLOORS = [' ', '.', '0', 'false'];
/** Never taken for wall, unless they are plainly the border of a maze. */
export const OTHER_FLOORS = [...'-_Oo□◻▫░·•○⬜'];

export const PLAIN_STARTS = [...'SsAaPp'];
export const PLAIN_GOALS = [...'GgEeBb'];
export const PLAIN_MARKS = [...PLAIN_STARTS, ...PLAIN_GOALS];
/** Each marks an end only if it occurs once, and no plain mark does. */
export const OTHER_STARTS = [...'@IM🟩🟢🐭🐁🚶🏃🤖😀🙂', 'start'];
export const OTHER_GOALS = [...'9FfTDZ$🟥🔴🏁🚩🧀🎯🚪⭐', 'goal', 'end', 'exit', 'finish'];

export const STAR = '*';
export const MUD_SYMBOL = '~';
export const WATER_SYMBOL = '≈';

export const WALLS = [...PLAIN_WALLS, ...OTHER_WALLS];
export const FLOORS = [...PLAIN_FLOORS, ...OTHER_FLOORS];
export const MARKS = [...PLAIN_MARKS, ...OTHER_STARTS, ...OTHER_GOALS, '2', '3'];
/** We write these ourselves, so they mean the same however many there are. */
export const OURS = [' ', '.', 'S', 'G', MUD_SYMBOL, WATER_SYMBOL];

const COLOURS = new Map(
  Object.entries({
    '⬛': 'black',
    '⬜': 'white',
    '🟫': 'brown',
    '🟩': 'green',
    '🟢': 'green',
    '🟥': 'red',
    '🔴': 'red',
  }),
);

/** A symbol as a note names it. A game's screen cannot show emoji, so those of a colour go by it. */
export function nameOf(symbol: string): string {
  return COLOURS.get(symbol) ?? quoted(symbol);
}
