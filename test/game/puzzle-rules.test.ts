import { fromLetters } from '../../src/game/engine/actions';
import { NOWHERE } from '../../src/game/engine/level';
import { formatLevel, parseLevel } from '../../src/game/engine/level-text';
import { routeOf } from '../../src/game/engine/monsters';
import { playTurn } from '../../src/game/engine/turn';
import { puzzleOn } from '../support/chase';

/** Plays the letters, and tells of the last turn: its events but the steps, and each monster's tile. */
function play(map: string, letters: string) {
  const { board, state: start } = puzzleOn(map);
  let [state, events] = [start, ''];
  for (const action of fromLetters(letters)) {
    const turn = playTurn(board, state, action);
    const types = turn?.events.map(({ type }) => type).filter((type) => type !== 'stepped');
    [state, events] = [turn?.state ?? state, types?.join(' ') ?? 'refused'];
  }
  const plan = () => Array.from(routeOf(board, state, state.monsters[0]));
  return { events, monsters: state.monsters.map(({ tile }) => tile), state, plan };
}

test('a monster takes one step a turn, the hound too, and a minotaur two', () => {
  const after = (symbol: string) => play(`G@${'.'.repeat(28)}${symbol}`, '.'.repeat(12)).monsters;
  expect([...'MHYC'].flatMap(after)).toEqual([18, 18, 6, 6]);
});

test('the hero has no stun but those that it picks up', () => {
  const events = (letters: string) => play('@xx.G', letters).events;
  expect(['x', 'ddx', 'ddxx', 'ddxxx'].map(events)).toEqual([
    'refused',
    'stunned',
    'stunned',
    'refused',
  ]);
});

describe('a pit', () => {
  test('stops the hero until a monster has fallen in', () => {
    expect(play('@O.GM', 'd').events).toBe('refused');
    expect(play('@O.GM', '...')).toMatchObject({ events: 'fell', monsters: [NOWHERE] });
    expect(play('@O.GM', '...ddd').events).toBe('won');
  });

  test('is planned across, though there is a way round', () => {
    expect(play('@OM\n..G', '').plan()).toEqual([2, 1, 0]);
  });

  test('takes one monster, and the next walks over', () => {
    expect(play('G@.OMM', '..').monsters).toEqual([NOWHERE, 3]);
  });

  test('stops a minotaur in mid-charge', () => {
    expect(play('G@OY', '.').events).toBe('fell');
  });

  test('is filled by a crate', () => {
    expect(['d', 'ddd'].map((letters) => play('@BOG', letters).events)).toEqual([
      'pushed fell',
      'won',
    ]);
  });
});

describe('a crate', () => {
  test.each(['@B#G', '@BB.G', '@BM.G', '@Bk.G', '@BG.', '@B1.1G', '@B=_G', 'G@B'])(
    'is not pushed in %s',
    (map) => {
      expect(play(map, 'd').events).toBe('refused');
    },
  );

  test('is a wall to A*, which replans when it is pushed', () => {
    const map = '#.@##\n#.B.#\n#...M\n#G###';
    expect(play(map, '').plan()).toEqual([14, 13, 12, 11, 6, 1, 2]);
    expect(play(map, 's').plan()).toEqual([13, 8, 7]);
  });

  test.each([...'MHYC'])('holds %s back', (symbol) => {
    expect(play(`G@B..${symbol}`, '.....').state.catches).toBe(0);
  });

  test('cuts the trail of a hound', () => {
    expect(play('H......\n#####B.\n#####@.\n#####G#', 'w......')).toMatchObject({ monsters: [4] });
  });

  test('keeps a door from being shut', () => {
    expect(play('@B+.G', 'dc').events).toBe('refused');
  });
});

describe('a gate', () => {
  test('is shut to the hero, who is too light for the plate', () => {
    expect(play('@_=G', 'dd').events).toBe('refused');
  });

  test('opens for as long as a monster is on the plate', () => {
    expect(['.a', '.aa', '..a'].map((letters) => play('G=@..._M', letters).events)).toEqual([
      '',
      'won',
      'refused',
    ]);
  });

  test('opens for a crate, once every plate is pressed', () => {
    const map = '_B@B_\n##=##\n##G##';
    expect(['adss', 'addass'].map((letters) => play(map, letters).events)).toEqual([
      'refused',
      'won',
    ]);
  });

  test('is a wall to A* while it is shut', () => {
    expect(play('@=M\n.#.\n..G\n_##', '').plan()).toHaveLength(7);
  });

  test('stays open round the hero, so it gives no shelter', () => {
    expect(play('G=@.._M', '.a...').events).toBe('caught');
  });
});

describe('a crusher', () => {
  test('destroys the monster that a minotaur would queue behind', () => {
    expect(play('G@.......MC', '.')).toMatchObject({ events: 'crushed', monsters: [NOWHERE, 8] });
    expect(play('G@.......MY', '.').monsters).toEqual([8, 9]);
  });

  test('crushes a sleeper', () => {
    expect(play('G@.......ZC', '.').monsters).toEqual([NOWHERE, 8]);
  });
});

describe('the text of a level', () => {
  test('is written as it was read', () => {
    const rows = ['############', '#@kk$bTx ~ #', '#MZAYHC 112#', '#+OB_=233 G#', '############'];
    expect(formatLevel(parseLevel(rows))).toEqual(rows);
  });

  test('keeps floor at the edge, where spaces would be lost', () => {
    expect(formatLevel(parseLevel(['@ G', ' #', '']))).toEqual(['@.G', '.#.', '...']);
  });

  test.each([
    [['@G', '#?'], /"\?" in column 2/, 1],
    [['#G'], /no hero/, 0],
    [['@.'], /no exit/, 0],
    [['@G', '.@'], /second hero/, 1],
    [['@G', '.2'], /Portal 2 has one end/, 1],
    [['@G1', '.1', '1'], /Portal 1 has 3 ends/, 2],
    [['@GT', 'T'], /only 1 pick/, 1],
    [['@G', 'k'.repeat(31)], /more than 30 items/, 1],
  ])('is refused with its row: %j', (rows, message, row) => {
    expect(() => parseLevel(rows)).toThrow(
      expect.objectContaining({ message: expect.stringMatching(message), row }),
    );
  });
});
