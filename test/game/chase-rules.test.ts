import { planOf } from '../../src/game/chase/monsters';
import { isWon, play, RECHARGE_TURNS, STUN_TURNS, type Move } from '../../src/game/chase/rules';
import { Steering } from '../../src/game/chase/steering';
import { chaseOn } from '../support/chase';

type Chase = ReturnType<typeof chaseOn>;
const go = ({ layout, state }: Chase, moves: string) =>
  [...moves].map((move) => play(layout, state, move as Move).event).at(-1);
const place = ({ layout }: Chase, tile: number) =>
  `${tile % layout.maze.width},${Math.floor(tile / layout.maze.width)}`;
const monsters = (chase: Chase) => chase.state.monsters.map(({ tile }) => place(chase, tile));

test('the hero and a monster never swap places', () => {
  const chase = chaseOn('@M..G');
  expect([go(chase, 'd'), chase.state.lives]).toEqual(['caught', 2]);
});

test('the exit opens only with every key', () => {
  const chase = chaseOn('k@G.k');
  expect([go(chase, 'd'), go(chase, 'dd'), go(chase, 'aaaa'), go(chase, 'dd')]).toEqual([
    'moved',
    'key',
    'key',
    'won',
  ]);
  expect(isWon(chase.layout, chase.state)).toBe(true);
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

test('after a catch all go back to their places, and the keys are kept', () => {
  const chase = chaseOn('@k....MG');
  expect(go(chase, 'ddd')).toBe('caught');
  expect([chase.state.hero, chase.state.keysLeft, monsters(chase)]).toEqual([0, 0, ['6,0']]);
});

test('the third catch ends the game', () => {
  const chase = chaseOn('@M.G');
  expect([go(chase, 'ddd'), chase.state.lives, go(chase, 'd')]).toEqual(['caught', 0, 'refused']);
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
  const [hunter, ambusher] = ['M', 'A']
    .map(ring)
    .map((chase) =>
      place(chase, planOf(chase.layout, chase.state, chase.state.monsters[0]).at(-1)!),
    );
  expect([hunter, ambusher]).toEqual(['2,0', '8,2']);
});

test('a guard sleeps until the hero is near, and goes home when the hero is far', () => {
  const chase = chaseOn('G............@......Zk', 50);
  const [guard] = chase.state.monsters;
  expect([go(chase, '..d') && guard.asleep, go(chase, 'd') && guard.asleep]).toEqual([true, false]);
  go(chase, 'aaaa');
  expect(guard.tile).toBeLessThan(20);
  go(chase, 'aaaaaa..........');
  expect([guard.tile, guard.asleep]).toEqual([20, true]);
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
    expect([go(chase, `x${'.'.repeat(RECHARGE_TURNS - 1)}x`), go(chase, '.x')]).toEqual([
      'refused',
      'stun',
    ]);
  });
});

describe('steering in real time', () => {
  /** Each item is the keys pressed before one tick. */
  function drive(map: string, ticks: string[]) {
    const chase = chaseOn(map);
    const steering = new Steering();
    return ticks
      .map((keys) => {
        for (const key of keys) steering.press(key as Move);
        const move = steering.next(chase.layout, chase.state);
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
  test('stops on a dot, and goes on after a stun', () =>
    expect(drive(BEND, ['d', 'x', '', '.', ''])).toBe('dxd..'));
});
