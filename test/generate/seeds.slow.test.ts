// A seed keeps its maze. A change to any fingerprint here breaks that promise.
import { createHash } from 'node:crypto';
import { formatMaze, generate, type GenerateOptions, type Maze } from '../../src';
import { GENERATOR_NAMES } from '../../src/generate/generators';
import { GRADE_NAMES } from '../../src/generate/grades';
import { SHAPE_NAMES } from '../../src/generate/shapes';
import { fingerprint, make } from './support';

const hash = (maze: Maze) =>
  createHash('sha256').update(formatMaze(maze)).digest('hex').slice(0, 12);

test('a seed keeps its maze with every generator, plain and with loops and mud', () => {
  const hashes = GENERATOR_NAMES.map((generator) => {
    const mazes = [
      generate({ generator, seed: '1' }),
      generate({ generator, width: 40, height: 33, seed: 'é 7', loops: 30, mud: 10 }),
    ];
    return `${generator} ${mazes.map(hash).join(' ')}`;
  });
  expect(hashes).toMatchInlineSnapshot(`
     [
       "prim c1b0fb4567a4 4b70763dac47",
       "backtracker 10c4a32947bc ce716f56de28",
       "kruskal 8f0f258415a6 78cddacc4144",
       "wilson 5e1a127fdb34 6f0aaeb2da45",
       "eller 4b6a44a87f81 a68cea710307",
       "division 0a5e4a1c391d ae258a77b71a",
       "hunt-and-kill 4618b2d8ea26 c6b32c6d0491",
       "binary-tree eaae7962b431 32e7482e310e",
     ]
    `);
});

test('a seed keeps its graded maze', () => {
  const prints = GRADE_NAMES.map((difficulty) => {
    const recipes: GenerateOptions[] = [
      {},
      { width: 40, height: 33, generator: 'wilson', loops: 30, mud: 10 },
      { shape: 'heart' },
    ];
    const mazes = recipes.map((options) => generate({ ...options, difficulty, seed: '1' }));
    return `${difficulty} ${mazes.map(fingerprint).join(' ')}`;
  });
  expect(prints).toMatchInlineSnapshot(`
   [
     "easy 587ec0cce6a1 58db536f27dd 03dd00f52148",
     "medium 9c31968ce3ba 3fe4a05e28b8 900544828f1e",
     "hard 7c3dc1803580 8934d58f6015 eb438012f583",
     "expert 2b2732ae2d22 c40f836fd6e2 4bde59f4507e",
     "master facd5003df35 331b500d07f9 d557a3519eb2",
   ]
  `);
});

test('a seed keeps its shaped maze', () => {
  const prints = GENERATOR_NAMES.map((generator) => {
    const shapes = [...SHAPE_NAMES.map((shape) => ({ shape })), { outline: '8x3:ACEFCFEC' }];
    const mazes = shapes.map((shape) =>
      make({ ...shape, generator, width: 27, height: 20, seed: '1', loops: 10 }),
    );
    return `${generator} ${mazes.map(fingerprint).join(' ')}`;
  });
  expect(prints).toMatchInlineSnapshot(`
   [
     "prim 1585cd68f5e7 5fcd2a9119d0 f47d5959c626 2560b838cdeb 7d9ff55505f5",
     "backtracker f218d705d004 65a7cf6ce7a7 1c5a89c8e2ee d7c3faebaca5 26dcc9c0b109",
     "kruskal 3e2524bc1313 f6180e18f176 3bde0d9faed4 b7a7a41d39fd 5d4bbd13dff8",
     "wilson 996628ec0dc1 d7da6ebe91e0 a37f8ed55252 be685ea15586 edf5a43a3475",
     "eller ad8dbc3f7134 38745e8307bf e159ca1ff1dc 0765935cbb93 20a6b45e3dc9",
     "division 5150213124d1 0690e9e1f5d0 f07a8fe80ebf 79be242b8028 8ead55c91354",
     "hunt-and-kill 26780694e706 a4c1f2c1421b 09764184da82 f44f0b4e1dae 1a718aa05795",
     "binary-tree 6dfc15c56857 25af03bc795c f6cf78df63a7 ce946e8ecbd6 0e1e6fa3f721",
   ]
  `);
});
