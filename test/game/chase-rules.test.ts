import { actionOf, LETTERS, type Action } from '../../src/game/engine/actions';
import { filterByBits } from '../../src/game/engine/bits';
import { fatalSteps, nextRunStep, stunMatters } from '../../src/game/engine/danger';
import { findEvent, type TurnEvent } from '../../src/game/engine/events';
import { DECOY_TURNS, STUN_TURNS } from '../../src/game/engine/items';
import { routeOf } from '../../src/game/engine/monsters';
import { DOOR_BLOWS } from '../../src/game/engine/pathfinder';
import { afterCatch, isOver, isWon, playTurn } from '../../src/game/engine/turn';
import { nextUnevenTurn } from '../../src/game/chase/pace';
import { scored } from '../../src/game/chase/score';
import { Steering } from '../../src/game/chase/steering';
import { chaseOn } from '../support/chase';

type Chase = ReturnType<typeof chaseOn> & { events?: TurnEvent[] };

/** Plays the moves, and names the last one's events, apart from the monsters' steps. */
function go(chase: Chase, moves: string) {
  let names = '';
  for (const move of moves) {
    const turn = playTurn(chase.board, chase.state, actionOf(move)!);
    Object.assign(chase, turn);
    if (turn && findEvent(turn.events, 'caught')) chase.state = afterCatch(chase.board, turn.state);
    const types = turn?.events.map(({ type }) => type).filter((type) => type !== 'stepped');
    names = types ? types.join(' ') || 'moved' : 'refused';
  }
  return names;
}
const wait = (turns: number) => '.'.repeat(turns);
const place = ({ board }: Chase, tile: number) =>
  `${tile % board.level.maze.width},${Math.floor(tile / board.level.maze.width)}`;
const plan = (chase: Chase) =>
  Array.from(routeOf(chase.board, chase.state, chase.state.monsters[0]), (tile) =>
    place(chase, tile),
  );
const monsters = (chase: Chase) => chase.state.monsters.map(({ tile }) => place(chase, tile));

test('the hero and a monster never swap places', () => {
  const chase = chaseOn('@M..G');
  expect([go(chase, 'd'), chase.state.lives]).toEqual(['caught', 2]);
});

test('the exit opens only with every key', () => {
  const chase = chaseOn('k@G.k');
  expect([go(chase, 'd'), go(chase, 'dd'), go(chase, 'aaaa'), go(chase, 'dd')]).toEqual([
    'moved',
    'took',
    'took',
    'won',
  ]);
  expect(isWon(chase.board, chase.state)).toBe(true);
});

test('a bump takes no turn, and a wait does', () => {
  const chase = chaseOn('@...MG');
  expect([go(chase, 'w'), monsters(chase), go(chase, '.'), monsters(chase)]).toEqual([
    'refused',
    ['4,0'],
    'moved',
    ['3,0'],
  ]);
});

test('a catch puts all back, and the hero keeps its gems and all but its last key', () => {
  const chase = chaseOn('@k$kT........MG');
  expect(go(chase, 'ddddddd')).toBe('caught');
  const { hero, itemsOnFloor, itemsHeld, turn } = chase.state;
  const left = filterByBits(chase.board.level.items, itemsOnFloor).map(({ tile }) => tile);
  expect([hero, left, itemsHeld, turn, monsters(chase)]).toEqual([0, [3, 4], 0, 7, ['13,0']]);
});

test('a key and a catch in one turn are two events', () => {
  expect(go(chaseOn('@kMG'), 'd')).toBe('took caught');
});

test('a turn leaves the state before it as it was', () => {
  const { board, state } = chaseOn('H...@k+..MG');
  const before = structuredClone(state);
  playTurn(board, state, 'right');
  expect(state).toEqual(before);
});

test('the third catch ends the game', () => {
  const chase = chaseOn('@M.G');
  expect([go(chase, 'ddd'), isOver(chase.board, chase.state)]).toEqual(['caught', true]);
});

test('a hunter finds its way round walls, at its pace', () => {
  const chase = chaseOn(
    `
    @#M
    .#.
    ...
    G##`,
    50,
  );
  go(chase, '........');
  expect(monsters(chase)).toEqual(['0,2']);
});

test('mud costs five turns, for the hero and for a monster', () => {
  const hero = chaseOn('@~G');
  expect([go(hero, 'ddddd'), go(hero, 'd')]).toEqual(['moved', 'won']);
  const monster = chaseOn('@...~MG');
  expect([
    go(monster, '.....') && monsters(monster),
    go(monster, '.') && monsters(monster),
  ]).toEqual([['4,0'], ['3,0']]);
});

test('a monster goes round mud when that is cheaper', () => {
  const chase = chaseOn('@~MG\n....');
  go(chase, '.');
  expect(monsters(chase)).toEqual(['2,1']);
});

test('an ambusher heads for where the hero is going, and a hunter for the hero', () => {
  const ring = (monster: string) =>
    chaseOn(`
    ..@......
    .#######.
    ...${monster}...G.`);
  const [hunter, ambusher] = ['M', 'A'].map(ring).map((chase) => plan(chase).at(-1));
  expect([hunter, ambusher]).toEqual(['2,0', '8,2']);
});

test('a guard sleeps until the hero is near, and goes home when the hero is far', () => {
  const chase = chaseOn('G............@......Zk', 50);
  const guard = () => chase.state.monsters[0];
  expect([go(chase, '..d'), go(chase, 'd')]).toEqual(['moved', 'woke']);
  go(chase, 'aaaa');
  expect(guard().tile).toBeLessThan(20);
  go(chase, 'aaaaaa..........');
  expect([guard().tile, guard().asleep]).toEqual([20, true]);
});

test('a guard does not hear through a wall', () => {
  const chase = chaseOn('@#Zk\n.#.#\n.#.#\n...G');
  go(chase, '...');
  expect(chase.state.monsters[0].asleep).toBe(true);
});

test('monsters queue rather than pile up, and squeeze past a sleeper', () => {
  const queue = chaseOn('@.......~MMG');
  go(queue, '...');
  expect(monsters(queue)).toEqual(['8,0', '9,0']);
  const past = chaseOn('@..........ZMG');
  go(past, '...');
  expect(monsters(past)).toEqual(['12,0', '9,0']);
});

test.each([
  ['H', 110],
  ['M', 55],
  ['M', 93],
])('it is known when %s at pace %i next gains or loses a step', (monster, pace) => {
  const chase = chaseOn(`${monster}${wait(60)}@G`, pace);
  const turns = Array.from({ length: 45 }, () => {
    const told = nextUnevenTurn(chase.board.level, chase.state.monsters[0])!;
    go(chase, '.');
    return { told, steps: chase.events!.filter(({ type }) => type === 'stepped').length };
  });
  turns.slice(0, 25).forEach(({ told }, now) => {
    const ahead = turns.slice(now, now + told.turnsAway).map(({ steps }) => steps);
    expect(ahead).toEqual([...Array(told.turnsAway - 1).fill(1), told.isExtraStep ? 2 : 0]);
  });
});

describe('the stun', () => {
  test('lets the hero pass a monster that is close, but not one that is far', () => {
    expect(go(chaseOn('@..M.G'), 'xddddd')).toBe('won');
    const far = chaseOn('@...M.G');
    go(far, 'x');
    expect(far.state.monsters[0].stunned).toBe(0);
  });

  test('wears off, even under the hero', () => {
    const chase = chaseOn('@M.G');
    expect([go(chase, `xd${'.'.repeat(STUN_TURNS - 2)}`), go(chase, '.')]).toEqual([
      'moved',
      'caught',
    ]);
  });

  test('has to recharge', () => {
    const chase = chaseOn('@.G');
    expect([go(chase, `x${'.'.repeat(23)}x`), go(chase, '.x')]).toEqual(['refused', 'stunned']);
  });
});

describe('a door', () => {
  test('holds a monster for its blows, and is then broken for good', () => {
    const chase = chaseOn('G..@+M');
    expect(go(chase, 'c')).toBe('shut replanned struck');
    expect(findEvent(chase.events!, 'replanned')).toMatchObject({
      before: 2,
      after: 2 + DOOR_BLOWS,
      breaksDoor: true,
    });
    expect([go(chase, wait(DOOR_BLOWS - 1)), go(chase, 'c')]).toEqual(['broke', 'refused']);
  });

  test.each([
    [4, false],
    [6, true],
  ])('is weighed against the way round, %i rows down', (rows, breaksDoor) => {
    const chase = chaseOn(['G@+M', ...Array(rows - 1).fill('#.#.'), '#...'].join('\n'));
    go(chase, 'c');
    expect(findEvent(chase.events!, 'replanned')).toMatchObject({ breaksDoor });
    expect(monsters(chase)).toEqual([breaksDoor ? '3,0' : '3,1']);
  });

  test('opens for the hero, and cannot be shut on a monster or from afar', () => {
    expect([go(chaseOn('@+G'), 'cd'), go(chaseOn('@.+G'), 'c'), go(chaseOn('G@+M'), '.c')]).toEqual(
      ['opened', 'refused', 'refused'],
    );
  });

  test('keeps a guard from hearing', () => {
    expect(go(chaseOn('G@+.Z'), 'c..')).toBe('moved');
  });
});

describe('a portal', () => {
  test('takes the hero through in the same step', () => {
    const chase = chaseOn('@1#1G');
    expect([go(chase, 'd'), go(chase, 'd')]).toEqual(['warped', 'won']);
  });

  test('is in a plan, even where it lies away from the target', () => {
    const chase = chaseOn('1@G......M.1');
    expect(plan(chase)).toEqual(['9,0', '10,0', '11,0', '0,0', '1,0']);
    expect(go(chase, '...')).toBe('warped');
  });

  test('is deadly with a monster on its far end', () => {
    expect(go(chaseOn('@1#1MG'), '.d')).toBe('warped caught');
  });
});

test('a decoy holds the monsters until it fades', () => {
  const chase = chaseOn('G.....b@.........M');
  expect([go(chase, 'b'), go(chase, 'ab')]).toEqual(['refused', 'dropped']);
  go(chase, `aaa${wait(DECOY_TURNS - 4)}`);
  expect([monsters(chase), go(chase, 'b')]).toEqual([['6,0'], 'refused']);
  expect([go(chase, '.'), monsters(chase)]).toEqual(['faded', ['5,0']]);
});

describe('a minotaur', () => {
  test('takes two steps a turn, across before up or down', () => {
    const chase = chaseOn('@...G\n.....\n...Y.');
    expect([go(chase, '.') && monsters(chase), go(chase, '.') && monsters(chase)]).toEqual([
      ['1,2'],
      ['0,1'],
    ]);
  });

  test('never steps away, so a wall traps it until the hero moves', () => {
    const chase = chaseOn('G.@#Y\n##.#.\n##...');
    expect(go(chase, '....') && monsters(chase)).toEqual(['4,0']);
    expect(go(chase, 's') && monsters(chase)).toEqual(['4,1']);
  });
});

describe('a hound', () => {
  const RING = 'H.....@..\n######.#.\nG........';

  test('follows the trail, and not the shortest way', () => {
    const chase = chaseOn(RING);
    go(chase, 'ddssaa');
    expect(plan(chase)).toEqual(['6,0', '7,0', '8,0', '8,1', '8,2', '7,2', '6,2']);
  });

  test('skips what the hero has doubled back over', () => {
    const chase = chaseOn(RING);
    go(chase, 'dda');
    expect(plan(chase).at(-1)).toBe('7,0');
    expect(plan(chase)).not.toContain('8,0');
  });

  test('gains a step in ten turns, and ignores a decoy', () => {
    const chase = chaseOn(`H....@b${wait(12)}G`);
    go(chase, 'dbdddddddd');
    expect([chase.state.hero, monsters(chase)]).toEqual([14, ['11,0']]);
  });
});

describe('the pick', () => {
  const MINE = '#######\n@T#.#.G\n#######';

  test('digs one wall, in the step after it is raised', () => {
    const chase = chaseOn(MINE);
    expect(['e', 'dd', 'e.d', 'ed', 'de', 'd'].map((moves) => go(chase, moves))).toEqual([
      'refused',
      'refused',
      'refused',
      'dug',
      'refused',
      'refused',
    ]);
  });

  test('does not dig the edge', () => expect(go(chaseOn(MINE), 'dew')).toBe('refused'));

  test('opens the way for monsters too', () => {
    const chase = chaseOn('######\n@T#..M\nG#####');
    expect([go(chase, 'ded'), go(chase, 'aa') && monsters(chase)]).toEqual([
      'dug replanned',
      ['2,1'],
    ]);
  });
});

describe('danger', () => {
  const threats = (chase: Chase) => [...fatalSteps(chase.board, chase.state)].sort();

  test('is a step that ends in a catch', () => {
    const maps = ['G@..M', 'G@.M', 'G@..Y'];
    expect([...maps.map((map) => threats(chaseOn(map))), threats(chaseOn('G@.M', 50))]).toEqual([
      [],
      [2],
      [2],
      [],
    ]);
  });

  test('includes a portal whose far end is threatened', () => {
    expect([threats(chaseOn('@1#1.MG')), threats(chaseOn('@1#1MG'))]).toEqual([[], [1]]);
  });

  test('does not call for a stun through a wall', () => {
    const matters = (map: string) => stunMatters(chaseOn(map).board, chaseOn(map).state);
    expect([matters('@#M\n.#.\n.#.\nG..'), matters('@.MG')]).toEqual([false, true]);
  });

  test.each([
    ['a junction', '@..#\n##.#\nG...', 'ddss'],
    ['an item', '@.k...G', 'dd'],
    ['a monster', '@...........MG', 'dddd'],
    ['a door that can be shut', '@..+...G', 'dddd'],
    ['a portal', '@...1#1G', 'ddd'],
  ])('a run stops at %s', (_, map, expected) => {
    const chase: Chase = chaseOn(map);
    let moves = '';
    for (
      let move: Action | undefined = 'right';
      move;
      move = nextRunStep(chase.board, chase.state, chase.events!)
    ) {
      go(chase, LETTERS[move]);
      moves += LETTERS[move];
    }
    expect(moves).toBe(expected);
  });
});

describe('the score', () => {
  const win = (turn: number, catches: number, score = 0) => {
    const { board, state } = chaseOn('@G');
    return scored(playTurn(board, { ...state, turn: turn - 1, catches, score }, 'right')!, 50)
      .state;
  };

  test('pays for speed, but not after a catch', () => {
    const wins = [win(48, 0), win(50, 0), win(51, 0), win(200, 0), win(20, 1)];
    expect(wins.map(({ score }) => score)).toEqual([720, 700, 690, 300, 300]);
  });

  test('earns a life', () =>
    expect([win(50, 0, 1200).lives, win(50, 0, 1300).lives]).toEqual([3, 4]));
});

describe('steering in real time', () => {
  /** Each item is the keys pressed before one tick. */
  function drive(map: string, ticks: string[]) {
    const chase = chaseOn(map);
    const steering = new Steering();
    return ticks
      .map((keys) => {
        for (const key of keys) steering.press(actionOf(key)!);
        const move = LETTERS[steering.next(chase.board, chase.state)];
        go(chase, move);
        return move;
      })
      .join('');
  }
  const BEND = '@........\n###.###.#\n###G###.#';

  test('keeps going, and waits at a wall', () =>
    expect(drive('@..#G', ['d', '', '', ''])).toBe('dd..'));
  test('takes a turn that was pressed a little early', () =>
    expect(drive(BEND, ['d', 's', '', ''])).toBe('ddds'));
  test('forgets a turn that was pressed far too early', () =>
    expect(drive('@.....\n#####G', ['ds', '', '', '', '', '', ''])).toBe('ddddd..'));
  test('gains nothing from key repeat', () =>
    expect(drive(BEND, ['dddddd', 'dddd', 'dddds', ''])).toBe('ddds'));
  test('shuts a door behind the hero, not before it', () =>
    expect(drive('@.+..G', ['d', 'c', '', '', ''])).toBe('dddcd'));
  test('raises the pick when it comes to a wall', () =>
    expect(drive('######\n@T.#.G\n######', ['d', 'e', '', '', ''])).toBe('ddedd'));
  test('stops on a dot, and goes on after a stun', () =>
    expect(drive(BEND, ['d', 'x', '', '.', ''])).toBe('dxd..'));
});

test('a dug wall is told as what it saves a monster, and a hound has no plan to change', () => {
  const chase: Chase = chaseOn(
    `
    ###########
    #@T.#.M..G#
    #.#.#.###.#
    #........H#
    ###########`,
    1,
  );
  go(chase, 'dded');
  expect(chase.events!.filter(({ type }) => type === 'replanned')).toMatchObject([
    { monster: 0, before: 7, after: 3 },
  ]);
});
