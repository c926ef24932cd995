import { readFileSync } from 'node:fs';
import { parseMaze, solve, formatMaze } from '../../src';
import { readMaze } from '../../src/formats/read/read';
import { placeEnds } from '../../src/solve/ends';
import { decodeText } from '../../src/storage/text-file';
import { fixture } from '../support/files';

const drawn = (text: string) => formatMaze(parseMaze(text)).replaceAll(' ', '.').trim().split('\n');
const MAP = 'type octile\nheight 2\nwidth 3\nmap\n';
const json = (change: object) =>
  JSON.stringify({ ...JSON.parse(formatMaze(parseMaze('S.G'), { format: 'json' })), ...change });

test.each(
  readFileSync(fixture('typed.tsv'), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t')),
)('%s costs %s', (name, cost) => {
  expect(solve(parseMaze(decodeText(readFileSync(fixture(`typed/${name}`))))).cost).toBe(
    Number(cost),
  );
});

describe('a character grid', () => {
  const rows = ['#####', '#S~ #', '### #', '#G  #', '#####'];
  const grid = rows.join('\n');

  test.each([
    ['old Mac line ends', rows.join('\r')],
    ['doubled carriage returns', rows.join('\r\r\n')],
    ['double spacing', rows.join('\n\n')],
    ['a code fence', `Try this:\n\`\`\`text\n${grid}\n\`\`\`\nGood luck!`],
    ['a tilde fence', `~~~\n${grid}\n~~~`],
    ['a Python string', `maze = """\n${grid}\n"""`],
    ['a heading', `# Maze 1\n${grid}`],
    ['a banner', `### Maze ###\n\n${grid}`],
    ['an underlined title as wide as the maze', `Maze1\n=====\n${grid}`],
    ['a title made of marks', `Page\n\n${grid}`],
    ['a legend', `${grid}\nS = start, G = goal, # = wall`],
    ['a space between tiles', `Maze 2\n${rows.map((row) => [...row].join(' ')).join('\n')}`],
    ['a list of positions below it', `${grid}\nPath so far: [(1, 1), (1, 0)]`],
    [
      'its rows in a list of strings',
      `maze = [\n${rows.map((row) => `    "${row}",`).join('\n')}\n]`,
    ],
    ['a size line', `5 5\n${grid}`],
    ['a tab indent', rows.map((row) => `\t${row}`).join('\n')],
    ['an indent lost from the first line', rows.join('\n    ')],
    ['no-break spaces', grid.replaceAll(' ', '\u00a0')],
    [
      'per cent walls and other marks',
      grid.replaceAll('#', '%').replace('S', 'p').replace('G', 'b'),
    ],
    ['a coloured path', grid.replaceAll(' ', '\x1b[31m*\x1b[39m')],
  ])('reads the same with %s', (_, text) => {
    expect(drawn(text)).toEqual(rows.map((row) => row.replaceAll(' ', '.')));
  });

  test('with no border keeps its short and its empty rows', () => {
    expect(drawn('S #\n\n#\n  G')).toEqual(['S.#', '...', '#..', '..G']);
  });

  test('keeps rows of mud', () => {
    expect(drawn('~~~\nS.G\n~~~')).toEqual(['~~~', 'S.G', '~~~']);
  });

  test('keeps an open row that runs from gap to gap', () => {
    expect(drawn('####\n    \n####')).toEqual(['####', 'S..G', '####']);
  });
});

test.each([
  ['quoted cells', '"0","1"\n"0","0"'],
  ['empty rows and a margin', ',,\n,0,1\n,,\n,0,0\n,,'],
  ['a title and headings', 'My maze,\na,b\n0,1\n0,0'],
  ['NumPy floats', '0.000e+00 1.000e+00\n0.0 0.0'],
  ['a printed NumPy array', '[[0 1]\n [0 0]]'],
  ['printed lists', '[0, 1]\n[0, 0]'],
  ['a C array', '/* 2 by 2 */\nint maze[2][2] = {\n  {0, 1}, // top\n  {0, 0},\n};'],
  ['tuples, with code after', 'maze = ((0, 1), (0, 0))\nstart = (0, 0)'],
  ['booleans', '[[False, True], [False, False]]'],
  [
    'indented JSON in an object',
    JSON.stringify(
      {
        maze: [
          [0, 1],
          [0, 0],
        ],
      },
      undefined,
      2,
    ),
  ],
  ['comments', '# my maze\n0 1  # top\n# middle\n0 0'],
  ['a size line as wide as the rows', '2 2\n0 1\n0 0'],
  ['a size on two lines', '2\n2\n01\n00'],
  ['our own listing', '*, 1, \n*, *, \n'],
  ['full-width digits and exponents', '０，１\n0E+00,0'],
  ['a stray blank line', '0,1\n\n0,0'],
  ['old Mac line ends in a list', '[\r[0, 1], # top\r[0, 0],\r]'],
  ['decimal commas', '0,0;1,0\n0,0;0,0'],
  ['marks', 'S,1\n0,G'],
  ['a Markdown table', '| a | b |\n|---|---|\n| 0 | 1 |\n| 0 | 0 |'],
])('a matrix reads with %s', (_, text) => {
  expect(drawn(text)).toEqual(['S#', '.G']);
});

test.each([
  ['+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+'],
  ['Contest 2019\n2 2\n  o---o---o\n  | S   * |\n  o---o   o\n  | G     |\n  o---o---o\n'],
])('a wall drawing becomes a tile a cell and a tile a wall (%#)', (text) => {
  expect(drawn(text)).toEqual(['#####', '#S..#', '###.#', '#G..#', '#####']);
});

test('in a Moving AI map, G and S are floor, and water cannot be entered from land', () => {
  expect(drawn(`${MAP}.GS\n@T.`)).toEqual(['S..', '##G']);
  const lake = parseMaze(`${MAP}.W.\n@W@`);
  expect(solve(lake, { goal: { x: 2, y: 0 } }).found).toBe(false);
  expect(solve(lake, { start: { x: 1, y: 1 }, goal: { x: 2, y: 0 } }).cost).toBe(2);
});

describe('the ends', () => {
  const ends = (text: string, options = {}) => {
    const { maze, note } = placeEnds(readMaze(text), options);
    return [`${maze.start.x},${maze.start.y} ${maze.goal.x},${maze.goal.y}`, note];
  };

  test('come from the flags before the marks', () => {
    expect(ends('S..G', { goal: { x: 1, y: 0 } })).toEqual(['0,0 1,0', undefined]);
  });

  test('take the goal that is cheapest to reach from the start in use', () => {
    expect(ends('G~S...G')).toEqual(['2,0 6,0', undefined]);
    expect(solve(parseMaze('G~S...G'), { start: { x: 1, y: 0 } }).cost).toBe(1);
    expect(ends('G#S.G')[0]).toBe('2,0 4,0');
  });

  test('are a lone mark and the one gap of a border', () => {
    expect(ends('#####\n#   #\n  # #\n# #G#\n#####')[0]).toBe('0,2 3,3');
    expect(ends('#####\n#S  #\n# #  \n#   #\n#####')[0]).toBe('1,1 4,2');
  });

  test('are the two gaps of a border, and we say so', () => {
    expect(ends('#####\n#   #\n    #\n# ###')).toEqual(['0,2 1,3', expect.stringContaining('gap')]);
    expect(ends('#####\n#   #\n    #\n#S###')).toEqual([
      '1,3 0,2',
      expect.stringContaining('goal 0,2'),
    ]);
  });

  test('are otherwise the first and last open tile, and we say so', () => {
    expect(ends('100\n001')).toEqual(['1,0 1,1', expect.stringMatching(/first open.*last open/)]);
  });
});

test.each([
  ['a stray inside', '#####\n#S?G#\n#####', /line 2, column 3: "\?"/],
  ['a stray in the first row', '##?##\n#S G#\n#####', /line 1, column 3/],
  ['a stray in the last row', '#####\n#S G#\n####k', /line 3, column 5/],
  ['a word in the first row of an open grid', '.oops.\nS....G', /line 1, column 2/],
  ['a last row of another letter', '#####\n#S G#\nWWWWW', /line 3, column 1/],
  ['a stray in every row', '#?#\n#?#', /line 1, column 2/],
  ['a tab', '#####\n#S\tG#\n#####', /line 2, column 3: a tab/],
  ['an emoji', '#####\n#S🐭G#\n#####', /line 2, column 3: "🐭"/],
  ['two starts', '#####\n#S G#\n#  S#\n#####', /line 3: a second start.*line 2/],
  ['two mazes', '####\n#SG#\n####\n\n####\n#  #\n####', /line 4: .*several mazes/],
  [
    'a label beside a row',
    '#####\n#   #\n# #   <--END\n#   #\n#####',
    /line 3: .*no words between or beside its rows/,
  ],
  ['two matrices', `${'0 1 0\n'.repeat(3)}\n${'0 0 0\n'.repeat(4)}`, /line 4: .*several mazes/],
  ['a list of matrices', '[[[0, 1], [0, 0]],\n [[0, 0], [0, 0]]]', /line 2: .*several mazes/],
  ['a wrong size line', '3 9\n####\n#SG#\n####', /line 1: .*3 by 9.*3 rows of 4/],
  ['a ragged matrix', '0,0,0\n0,0\n0,0,0', /line 2: .*2 values.*3/],
  ['a short first row', '0,0\n0,0,0\n0,0,0', /line 1: .*2 values.*others have 3/],
  ['a short last packed row', '000\n010\n00', /line 3/],
  ['a 2 in a matrix', '0,0,0\n0,2,0', /line 2, column 2: "2"/],
  ['a first row of other digits', '2,3,4\n0,0,0\n0,0,0', /line 1, column 1: "2"/],
  ['a word in a short first row', '0,oops,0\n0,0,0,0\n0,0,0,0', /line 1/],
  ['a letter O in a packed row', '1O1O\n0000\n0000', /line 1, column 2/],
  ['a first row of letter Os', 'O,O,O\n0,0,0\n0,0,0', /line 1, column 1/],
  [
    'a spreadsheet error that looks like a comment',
    '#N/A,0,0\n0,0,0\n0,0,0',
    /line 1, column 1: "#N\/A"/,
  ],
  ['an empty first cell', '\t0\t0\n0\t0\t0', /line 1, column 1: an empty cell/],
  ['an empty cell', '0,0,0\n0,,0', /line 2, column 2: an empty cell/],
  ['a ragged list', '[[0, 0],\n [0]]', /line 2: .*1 value/],
  [
    'a stray in a list with Windows line ends',
    '[ # [[1]]\r\n[0, 0],\r\n[0, 7]]',
    /line 3, column 2: "7"/,
  ],
  ['a list cut short', '[[0, 0],\n [0, 0],', /never closed/],
  ['a list closed early', '[[0, 0]],\n [0, 0]]', /line 1: .*brackets/],
  ['an expression in a list', '[[0] * 3, [0] * 3]', /line 1: .*no list of rows/],
  ['two lists', 'a = [[0]]\nb = [[0]]', /line 2: .*several mazes/],
  ['a half-drawn wall', '+--+--+\n|S   G|\n+- +--+', /line 3: .*partly/],
  ['a wall out of line', '+--+--+\n|S  |G|\n+--+--+', /line 2: .*out of line/],
  ['a drawing with no bottom', '+--+--+\n|S   G|', /line 2.*bottom/],
  ['too few map rows', `${MAP}...`, /height 2.*1 row/],
  ['a short map row', `${MAP}...\n..`, /line 6: .*2 values.*3/],
  ['a stray in a map', `${MAP}...\n.?.`, /line 6, column 2/],
  ['a map with no width', 'type octile\nheight 1\nmap\n...', /width N/],
  ['a map with no type', 'height 2\nwidth 3\nmap\n...\n...\n...', /height 2.*3 rows/],
  ['newer JSON', json({ version: 3 }), /version 3.*Update/],
  ['JSON of the wrong width', json({ width: 4 }), /3 tiles.*"width"/],
  ['JSON with an end outside', json({ goal: { x: 9, y: 0 } }), /outside/],
  ['broken JSON', '{"format": "maze-tui",\n "rows": ["."] "x"}', /line 2: the JSON is broken/],
  ['a solution', JSON.stringify(solve(parseMaze('SG'))), /no maze/],
  ['nothing', ' \n\n', /empty/],
  ['binary', '\x89PNG\r\n\x1a\n\0\0', /binary/],
  ['prose', 'Dear reader,\nthere is no maze here.', /no maze/],
  ['a maze flattened to one line of letters', 'RRWRRRWWRRRWRRRR', /no maze/],
  ['only wall', '###\n###', /all wall/],
  ['too wide a grid', '.'.repeat(4097), /more than 4096 tiles wide/],
  ['too tall a grid', '.\n'.repeat(4097), /more than 4096 tiles tall/],
  ['too tall a grid of blank rows', `S${'\n'.repeat(5000)}G`, /4096 tiles tall/],
  ['too wide a matrix', '0,'.repeat(4097), /4096 tiles wide/],
  ['too wide a list', `[[${'0,'.repeat(4097)}]]`, /4096 tiles wide/],
  ['too wide a drawing', `${'+-'.repeat(2049)}+\n${'| '.repeat(2049)}|`, /4096 tiles wide/],
  ['too large a map header', 'type octile\nheight 99999\nwidth 99999\nmap\n.', /4096/],
])('%s gets an error that names the place and the cause', (_, text, message) => {
  expect(() => parseMaze(text)).toThrow(message);
});

test('a maze at the limit is read', () => {
  expect(solve(parseMaze('.'.repeat(4096))).cost).toBe(4095);
  expect(solve(parseMaze('0\n'.repeat(4096))).cost).toBe(4095);
});

test.each([
  ['nested deep', `${'['.repeat(100000)}${']'.repeat(100000)}`, /nested more than 32 deep/],
  ['a flood of lists', `[${'[],'.repeat(200000)}0]`, /more than the largest maze/],
])('JSON whose start is %s is refused before it is parsed', (_, start, message) => {
  expect(() => parseMaze(json({ start: 'X' }).replace('"X"', start))).toThrow(message);
});

test('a long path in JSON does not count against its limits', () => {
  expect(drawn(json({ path: Array(100000).fill({ x: 0, y: 0 }) }))).toEqual(['S.G']);
});

test('tiles that did not decode are refused, whatever the flags say', () => {
  for (const options of [{}, { wall: '#' }])
    expect(() =>
      parseMaze('\ufffd\ufffd\ufffd\ufffd\n\ufffdSG\ufffd\n\ufffd\ufffd\ufffd\ufffd', options),
    ).toThrow(/as UTF-8/);
});
