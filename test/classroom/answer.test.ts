import { readAnswer } from '../../src/classroom/answer';

const read = (text: string, options = {}) => {
  const { tiles, unreadable } = readAnswer(text, { start: { x: 1, y: 2 }, ...options });
  return tiles.map(({ x, y }) => `${x},${y}`).join(' ') + (unreadable ? ` ${unreadable}` : '');
};

const TILES = [
  { x: 1, y: 2 },
  { x: 2, y: 2 },
  { x: 3, y: 0 },
];

test.each([
  '1,2\n2,2\n3,0',
  '1, 2\r\n2, 2\r\n\r\n3, 0\r\n',
  '1 2\n2 2\n3 0',
  '1;2\n2;2\n3;0',
  '1\t2\n2\t2\n3\t0',
  '1,2,\n2,2,\n3,0,\n,,',
  '"1","2"\n"2","2"\n"3","0"',
  '1.0,2.0\n2.0,2.0\n3.0,0.0',
  '１，２\n（２，２）\n３，０',
  '1.000e+00 2.000e+00\n2.000e+00 2.000e+00\n3.000e+00 0.000e+00',
  '"(1"," 2)"\n"(2"," 2)"\n"(3"," 0)"',
  '3\n1,2\n2,2\n3,0\n6.24',
  '1,2 2,2 3,0',
  '1,2, 2,2, 3,0',
  '1,2; 2,2; 3,0',
  '(1, 2) -> (2, 2) -> (3, 0)',
  '1,2->2,2->3,0',
  '(1,2) to (2,2) to (3,0)',
  '[(1, 2), (2, 2), (3, 0)]',
  'order = [(1, 2),\n (2, 2),\n (3, 0)]  # cost 3, 4 rounds',
  '[[1 2]\n [2 2]\n [3 0]]',
  '[(np.int64(1), np.int64(2)), (np.int64(2), np.int64(2)), (np.int64(3), np.int64(0))]',
  '[Node(x=1, y=2), Node(x=2, y=2), Node(x=3, y=0)]',
  'row 2, col 1\nrow 2, col 2\nrow 0, col 3',
  JSON.stringify(TILES, undefined, 2),
  JSON.stringify(
    TILES.map(({ x, y }) => [x, y]),
    undefined,
    2,
  ),
  'x,y\n1,2\n2,2\n3,0',
  'row,col\n2,1\n2,2\n0,3',
  '# (y, x)\n2,1\n2,2\n0,3',
  'Ada Lovelace, Jan 5, 2026\n2026-01-05\nExercise 7\n\n1,2\n2,2\n3,0\nCost: 12',
  '1. 1,2\n2. 2,2\n3. 3,0',
  '1) (1,2)\n2) (2,2)\n3) (3,0)',
  'Round 1: 1 2\nRound 2: 2 2\nRound 3: 3 0',
  '- 1,2\n- 2,2\n- 3,0',
  '1,1,2\n2,2,2\n3,3,0',
  '1,2,4\n2,2,4\n3,0,6',
  '1 1,2 0 4 4\n2 2,2 1 3 4\n3 3,0 2 4 6',
  '(1,2) g=0 h=4 f=4\n(2,2) g=1 h=3 f=4 parent=(1,2)\n(3,0) g=2 h=4 f=6 parent=(2,2)',
  'round,x,y,f\n1,1,2,4\n2,2,2,4\n3,3,0,6\nTotal,,,14',
  ',y,x\n0,2,1\n1,2,2\n2,0,3',
  'Round;X;Y;G\n1;1;2;0\n2;2;2;1,4\n3;3;0;2,8',
  'Round,Tile,Added\n1,"1,2","0,2"\n2,"2,2","2,1"\n3,"3,0",',
  '| Round | Tile taken | Added |\n|---|---|---|\n| 1 | (1,2) | (0,2) (2,2) |\n| 2 | (2,2) | (2,1) |\n| 3 | (3,0) | |',
  'take (1,2), add (0,2), (2,2)\ntake (2,2)\ntake (3,0)',
  'Current: (1, 2)\nOpen: [(0, 2), (2, 2)]\nClosed: [(1, 2)]\nCurrent: (2, 2)\nClosed: [(1, 2), (2, 2)]\nCurrent: (3, 0)',
  'Start: (1, 2)\nGoal: (3, 0)\n(1, 2)\n(2, 2)\n(3, 0)\nGoal reached at (3, 0)',
  '1,2 (start)\n2,2\n3,0 (goal)',
  'Start: 1,2\n2,2\nGoal: 3,0',
  'A* from (1,2) to (3,0)\nExpanded 3 tiles: [(1, 2), (2, 2), (3, 0)]\nPath: [(1, 2), (3, 0)]',
])('%j is read', (text) => expect(read(text)).toBe('1,2 2,2 3,0'));

test('of a file with both, a path is read only when it is wanted', () =>
  expect(read('Visited:\n1,2\n0,2\n2,2\nPath:\n1,2\n2,2', { isPath: true })).toBe('1,2 2,2'));

test('--row-first holds unless the file names its own order', () =>
  expect(['2,1', 'x,y\n1,2'].map((text) => read(text, { rowFirst: true }))).toEqual([
    '1,2',
    '1,2',
  ]));

test.each([
  ['1,2\n2.2\n3,0', '1,2 Line 2, "2.2"'],
  ['nan,2\n2,2', ' Line 1'],
  ['round,x,y\n1,1,2\n2,2,\n3,3,0', '1,2 Line 3'],
  ['1,2,2,2,3,0', ' Line 1'],
])('%j is not guessed at', (text, start) => expect(read(text).slice(0, start.length)).toBe(start));
