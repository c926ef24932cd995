// Writes a maze as other programs and people do, independently of our own writers.

/** Rows of `#` and `.`, with S and G where a style has marks. */
export type Rows = string[];

const swap = (row: string, wall: string, floor: string, start = 'S', goal = 'G') =>
  [...row].map((tile) => ({ '#': wall, '.': floor, S: start, G: goal })[tile]!);

const tiled =
  (symbols: string | string[], between = '', wrap = (row: string) => row) =>
  (rows: Rows) =>
    rows
      .map((row) => wrap(swap(row, ...([...symbols] as [string, string])).join(between)))
      .join('\n');

const cellRows = (rows: Rows) => rows.filter((_, y) => y % 2 === 1);
const isWall = (rows: Rows, x: number, y: number) => rows[y]?.[x] === '#';

function boxed(glyphs: string, width: number, height: number, post?: string) {
  const [across, upright] = [glyphs[10], glyphs[5]];
  return (rows: Rows) =>
    rows
      .flatMap((row, y) => {
        const line = [...row].map((tile, x) => {
          const mark = tile === '.' ? ' ' : tile;
          if (x % 2 === 1) return tile === '#' ? across.repeat(width) : mark.padEnd(width);
          if (y % 2 === 1) return tile === '#' ? upright : mark;
          const arms = [[0, -1], [1, 0], [0, 1], [-1, 0]]; // prettier-ignore
          return (
            post ??
            glyphs[arms.reduce((n, [dx, dy], i) => n + (+isWall(rows, x + dx, y + dy) << i), 0)]
          );
        });
        const text = line.join('');
        const blank = text.replace(/[SG]/g, ' ');
        return y % 2 === 0 ? [text] : Array.from({ length: height }, (_, i) => (i ? blank : text));
      })
      .join('\n');
}

function underscored(width: number, post: (left: boolean, right: boolean) => string) {
  return (rows: Rows) =>
    rows
      .filter((_, y) => y % 2 === 0)
      .map((below, i) =>
        [...below]
          .map((tile, x) => {
            if (x % 2 === 1) return (tile === '#' ? '_' : ' ').repeat(width);
            if (isWall(rows, x, 2 * i - 1)) return '|';
            return post(below[x - 1] === '#', below[x + 1] === '#');
          })
          .join(''),
      )
      .join('\n');
}

function hex(digit: (bits: number) => string, between: string) {
  return (rows: Rows) => {
    const sides = [[0, -1], [1, 0], [0, 1], [-1, 0]]; // prettier-ignore
    const lines = cellRows(rows).map((row, i) =>
      Array.from({ length: row.length >> 1 }, (_, x) =>
        sides.reduce(
          (n, [dx, dy], bit) => n + (+isWall(rows, 2 * x + 1 + dx, 2 * i + 1 + dy) << bit),
          0,
        ),
      ),
    );
    const end = (mark: string) => {
      const y = rows.findIndex((row) => row.includes(mark));
      return `${rows[y].indexOf(mark) >> 1},${y >> 1}`;
    };
    return `${lines.map((line) => line.map(digit).join(between)).join('\n')}\n\n${end('S')}\n${end('G')}\nEESSWN`;
  };
}

const LIGHT = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';
const listed = (write: (rows: Rows) => string) => (rows: Rows) => `maze = [\n${write(rows)}\n]`;

/** These show the start and the goal. */
export const MARKED_STYLES: Record<string, (rows: Rows) => string> = {
  stars: tiled('* '),
  'stars and dots': tiled('*.'),
  'at signs': tiled('@ '),
  pluses: tiled('+ '),
  'letter Os': tiled('O '),
  'W and dots': tiled('W.'),
  'a finish': tiled('#.SF'),
  'dashes, spaced': tiled('#-', ' '),
  'underscores for floor': tiled('#_'),
  'two spaces between': tiled('#.', '  '),
  'b for floor': tiled('XbpG'),
  'X and O': tiled('XOAB'),
  'X and O, spaced': tiled('XO', ' '),
  'X and O in a CSV': tiled('XOAB', ','),
  'hashes in a CSV': tiled('#.', ','),
  'hashes and zeros': tiled('#0'),
  'ones and dots': tiled('1.'),
  'ones and blanks': tiled('1 '),
  'empty cells': tiled(['X', ''], ';'),
  'empty cells and ones': tiled(['1', ''], ','),
  'empty cells and tabs': tiled(['#', ''], '\t'),
  words: tiled(['wall', 'path', 'start', 'end'], ', '),
  shades: tiled('▓░'),
  squares: tiled('■□', ' '),
  emoji: tiled('⬛⬜🟩🟥'),
  'emoji with selectors': tiled(['⬛\ufe0f', '⬜\ufe0f', '🐭', '🧀']),
  'dark-mode emoji': tiled('⬜⬛🟢🏁'),
  bricks: tiled(['🧱', '  ', '🚶', '🚪']),
  'Pac-Man': tiled('% P.'),
  so_long: (rows) => tiled('10PE')(rows).replace('0', 'C'),
  '2 and 3, packed': tiled('1023'),
  '2 and 3, spaced': tiled('1023', ' '),
  '2 and 3 in a list': listed(tiled('1023', ', ', (row) => `  [${row}],`)),
  'a list of characters': listed(tiled(["'#'", "' '", "'S'", "'E'"], ', ', (row) => `  [${row}],`)),
  'printed lists of characters': tiled(["'#'", "' '", "'S'", "'E'"], ', ', (row) => `[${row}]`),
  'strings on one line': (rows) => JSON.stringify({ rows }),
  '0 and 255': tiled(['255', '0'], ','),
  'box lines': boxed(LIGHT, 3, 1),
  'narrow box lines': boxed(LIGHT, 1, 1),
  'tall double lines': boxed(' ║═╚║║╔╠═╝═╩╗╣╦╬', 4, 2),
  hex: hex((bits) => bits.toString(16).toUpperCase(), ''),
  'spaced hex': hex((bits) => bits.toString(16), ' '),
  'walls as numbers': hex(String, ','),
  'blank posts': boxed(' '.repeat(5) + '|' + ' '.repeat(4) + '-' + ' '.repeat(5), 1, 1, ' '),
  '0 for wall': tiled('0123'),
  'false for wall': (rows) => tiled(['false', 'true'], ', ')(rows),
};

/** These have no room for marks, and may have gaps in the border. */
export const UNMARKED_STYLES: Record<string, (rows: Rows) => string> = {
  zeros: tiled('0 '),
  'stars and zeros': tiled('*0'),
  'close box lines': boxed(LIGHT, 1, 0),
  'wide, close box lines': boxed(' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋', 3, 0),
  underscores: underscored(1, () => ' '),
  'joined underscores': underscored(1, (left, right) => (left && right ? '_' : ' ')),
  'wide underscores': underscored(2, () => '.'),
  'a pandas export': (rows) =>
    [
      `,${[...rows[0]].map((_, x) => x)}`,
      ...rows.map((row, y) => `${y},${swap(row, '1', '0')}`),
    ].join('\n'),
};

/** What may stand round a maze, or happen to it on the way. */
export const WRAPPINGS: Record<string, (text: string) => string> = {
  nothing: (text) => text,
  'a last line end': (text) => `${text}\n`,
  Windows: (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
  'trimmed lines': (text) => text.replace(/ +$/gm, ''),
  'a title': (text) => `Level 12: the old mine\n\n${text}\n`,
  Markdown: (text) => `## My puzzle\n\nTry this one.\n\n\`\`\`\n${text}\n\`\`\`\n\nGood luck!\n`,
  'an indent': (text) => text.replace(/^/gm, '    '),
};
