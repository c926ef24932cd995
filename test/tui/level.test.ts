// What is drawn of a level, held against its rules.
import { makeLevel } from '../../src/game/chase/maker/make-level';
import { fromLetters, STEPS } from '../../src/game/engine/actions';
import { Board } from '../../src/game/engine/board';
import { parseLevel } from '../../src/game/engine/level-text';
import { safeTurns } from '../../src/game/engine/solver';
import { isCaught, isWon, playTurn, playTurns, startState } from '../../src/game/engine/turn';
import { Random } from '../../src/maze/random';
import { finish } from '../../src/maze/work';
import { SCENERY } from '../../src/tui/chase/scenery';
import { Canvas } from '../../src/tui/draw/canvas';
import { Theme } from '../../src/tui/draw/theme';
import { BOLD } from '../../src/tui/draw/tiles';
import { dangerBanner } from '../../src/tui/level/banner';
import { DANGER } from '../../src/tui/level/looks';
import { RoomView } from '../../src/tui/level/room-view';

const THEMES = [new Theme('classic', true), new Theme('ascii', true), new Theme('light', false)];
const boardOf = (...rows: string[]) => new Board(parseLevel(rows));

/** Draws with tiles of so many rows, and returns a function that reads a tile's text. */
function drawn(board: Board, state = startState(board), size = 2, theme = THEMES[0], before?) {
  const { maze } = board.level;
  const box = { x: 0, y: 0, width: 2 * size * maze.width, height: size * maze.height };
  const rows = Array.from({ length: box.height }, () =>
    Array.from({ length: box.width }, () => [0, ' ']),
  );
  const view = new RoomView();
  view.update(box, maze, 0);
  const frame = { theme, canvas: (area) => new Canvas(rows, area) };
  view.draw(frame, board, { state, events: [] }, { before });
  // With `attributes`, it reads the colours of the tile's first cell.
  return (tile: number, part?: 'attributes') => {
    const { x, y, width, height } = view.boxOf(tile);
    if (part === 'attributes') return String(rows[y][x][0]);
    const lines = rows.slice(y, y + height).map((row) => row.slice(x, x + width));
    return lines.map((cells) => cells.map(([, text]) => text).join('')).join('/');
  };
}

const after = (board: Board, keys: string) =>
  playTurns(board, startState(board), fromLetters(keys)).at(-1)!.state;

function expectFatalStepsMarked(board: Board, state, size: number, theme: Theme) {
  const textOf = drawn(board, state, size, theme);
  const isFatal = (action) => isCaught(playTurn(board, state, action)?.state ?? state);
  const fatal = state.mudTurns > 0 ? [] : STEPS.filter(isFatal);
  const red = String(theme.attributes('onTile', DANGER, BOLD));
  const isMarked = (tile: number) =>
    textOf(tile).includes('!') || (theme.hasColour && textOf(tile, 'attributes') === red);
  const marked = STEPS.filter((_, way) => isMarked(state.hero + board.offsets[way]));
  expect([state, marked]).toEqual([state, fatal]);
  expect(dangerBanner(board, state) !== undefined).toBe(isFatal('wait'));
  return fatal.length;
}

test('a step is marked if and only if it is a catch, whatever is on its tile', () => {
  const random = new Random(`marks ${process.env.TEST_SEED}`);
  let marks = 0;
  for (let room = 0; room < 60; room++) {
    const monsters = ['MAZ', 'YHC'].map((kinds) => kinds[random.below(3)]);
    const left = [...'@GkT11+bxOB_=~$####       ', ...monsters];
    const cells = [...left].map(() => left.splice(random.below(left.length), 1)[0]);
    const rows = [0, 7, 14, 21].map((at) => `#${cells.slice(at, at + 7).join('')}#`);
    const board = boardOf('#########', ...rows, '#########');
    let state = { ...startState(board), itemsHeld: board.itemBitsOf.pick };
    for (let turn = 0; turn < 10 && !isWon(board, state); turn++) {
      marks += expectFatalStepsMarked(board, state, 1 + (turn % 3), THEMES[room % 3]);
      const turns = safeTurns(board, state);
      if (turns.length === 0) break;
      state = random.pick(turns)[1].state;
    }
  }
  expect(marks).toBeGreaterThan(30);
});

test.each([
  ['a shut door', ['#######', '#G@+M##', '#######'], 'c'],
  ['a wall that can be dug', ['#######', '#@T#MG#', '#######'], 'de'],
  ['a portal', ['########', '#@1#1MG#', '########'], ''],
  ['a crate', ['######', '#@B G#', '##M###', '######'], ''],
  ['the exit', ['######', '#@GMk#', '######'], ''],
])('the mark shows on %s in every size and theme', (_, rows, keys) => {
  const board = boardOf(...rows);
  const state = keys ? after(board, keys) : startState(board);
  for (const theme of THEMES)
    for (const size of [1, 2, 3, 4, 6])
      expect(expectFatalStepsMarked(board, state, size, theme)).toBe(1);
});

test('the fatal shut door of a chase is marked, and keeps its count', () => {
  const board = new Board(finish(makeLevel({ seed: '5', number: 6 })));
  expect(expectFatalStepsMarked(board, after(board, 'ddwwddwwwwaawwc'), 1, THEMES[0])).toBe(1);
  const small = boardOf('######', '#G@+M#', '######');
  expect(drawn(small, after(small, 'c'), 1)(9)).toBe('!9');
});

test('twins differ in ASCII', () => {
  const textOf = drawn(boardOf('MM  @G'), undefined, 1, THEMES[1]);
  expect([textOf(0), textOf(1)]).toEqual(['M ', "M'"]);
});

test('a monster beside the hero keeps its whole face', () => {
  expect(drawn(boardOf('G@M'), undefined, 1)(2)).toBe('òó');
});

describe('a plan', () => {
  const turnsAlong = (row: string, keys = '', pace?: number) => {
    const board = new Board({ ...parseLevel([row]), pace });
    const textOf = drawn(board, keys ? after(board, keys) : startState(board));
    return [...row].map((_, tile) => textOf(tile).match(/[←→×▼](\d+)/)?.[1] ?? '-').join(' ');
  };

  test.each([
    ['one step a turn', 'M   @G', '', undefined, '- 1 2 3 - -'],
    ['two steps a turn', 'Y     @G', '', undefined, '- 1 1 2 2 3 - -'],
    ['mud', 'M ~  @G', '', undefined, '- 1 2 7 8 - -'],
    ['a fractional pace', 'M      @G', '', 150, '- 1 2 2 3 4 4 - -'],
    ['a shut door', 'M +@  G', 'cdd', undefined, '- - 9 10 11 - -'],
    ['a pit, where it ends', 'M  O @G', '', undefined, '- 1 2 3 - - -'],
  ])('tells when, with %s', (_, row, keys, pace, turns) => {
    expect(turnsAlong(row, keys, pace)).toBe(turns);
  });

  test('shows a fall and a turn on small tiles too', () => {
    const textOf = drawn(boardOf('M  O @G'), undefined, 1);
    expect([1, 2, 3, 4].map((tile) => textOf(tile))).toEqual(['→1', '→2', '▼3', '  ']);
  });

  test.each([6, 9])('never runs into another number on small tiles, in level %i', (number) => {
    const board = new Board(finish(makeLevel({ seed: '7', number })));
    const textOf = drawn(board, undefined, 1);
    const touching = [...board.level.maze.tiles.keys()].filter(
      (tile) => tile > 0 && /\d$/.test(textOf(tile - 1)) && /^\d/.test(textOf(tile)),
    );
    expect(touching).toEqual([]);
  });

  test('leaves a pit in sight in ASCII', () => {
    const pitAt = (size: number) => drawn(boardOf('M  O @G'), undefined, size, THEMES[1])(3);
    expect([pitAt(1), pitAt(2), pitAt(3)]).toEqual([
      '(3',
      ...Array(2).fill(expect.stringContaining('(3)')),
    ]);
  });

  test('can be followed where another overlaps it', () => {
    const board = boardOf('M A    @G');
    expect(drawn(board)(4)).toMatch(/→4.*\/.*→2/);
    expect(drawn(board, undefined, 2, THEMES[2])(4)).toMatch(/M→4.*\/.*A→2/);
    expect(drawn(board, undefined, 1)(4)).toBe('→2');
  });

  test('leaves a trace when it is given up', () => {
    const shut = boardOf('   M    ', ' ###### ', ' +@     ', '#######G');
    expect(drawn(shut, after(shut, '.'), 2, THEMES[0], startState(shut))(8)).not.toContain('∙');
    expect(drawn(shut, after(shut, 'c'), 2, THEMES[0], startState(shut))(8)).toContain('∙');
  });

  test('is a question mark on a monster that has no path', () => {
    expect(drawn(boardOf('M B@G'))(0)).toContain('?');
    expect(drawn(boardOf('M  @G'))(0)).not.toContain('?');
  });
});

test("a guard's range is drawn on just the tiles that wake it", () => {
  const board = boardOf('Z       @G');
  const textOf = drawn(board);
  for (let steps = 1; steps <= 3; steps++) {
    const { hero, monsters } = after(board, 'a'.repeat(steps));
    expect(textOf(hero).includes('z')).toBe(!monsters[0].asleep);
  }
});

test('no wall of the chase is decorated with the marks of mud', () => {
  expect(SCENERY.flatMap(({ wallTexture }) => wallTexture).join('')).not.toMatch(/[~≈]/);
});
