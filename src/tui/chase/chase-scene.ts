import type { Chase } from '../../game/chase/chase';
import { planOf } from '../../game/chase/monsters';
import { isOver, STUN_REACH, type Outcome } from '../../game/chase/rules';
import { keysIn, type Monster } from '../../game/chase/state';
import { tileAt, tilesApart } from '../../maze/maze';
import { FLOOR } from '../../maze/terrain';
import { groundAt, markAt, type Scene } from '../draw/board';
import { Fog } from '../draw/fog';
import type { Look, Theme } from '../draw/theme';

export function fogOf(chase: Chase): Fog {
  return new Fog(chase, chase.level.maze, chase.state.hero, isOver(chase.level, chase.state));
}

export function chaseScene(
  chase: Chase,
  last: Outcome | undefined,
  showsPlans: boolean,
  theme: Theme,
): Scene {
  const { looks } = theme;
  const { level, state } = chase;
  const { maze } = level;
  const fog = fogOf(chase);
  const monsters = state.monsters.filter(({ tile }) => fog.sees(tile));
  const plans = new Map<number, Look>();
  // Where plans overlap, the monster that gets there first colours the tile.
  const steps = (showsPlans ? monsters : []).flatMap((monster) =>
    Array.from(planOf(level, state, monster), (tile, turn) => ({ tile, turn, monster })),
  );
  for (const { tile, monster } of steps.sort((a, b) => b.turn - a.turn)) {
    if (fog.knows(tile)) plans.set(tile, looks[`${monster.kind}Plan`]);
  }

  const exit: Scene['pieces'] = [
    [tileAt(maze, maze.goal), state.keysLeft === 0 ? looks.goal : looks.lockedExit],
  ];
  const keys = keysIn(level, state).map((tile): [number, Look] => [tile, looks.key]);
  const known = (pieces: Scene['pieces']): Scene['pieces'] =>
    pieces.filter(([tile]) => fog.knows(tile));
  const lookOf = ({ stunned, asleep, kind }: Monster): Look =>
    stunned > 0 ? looks.stunned : asleep ? looks.asleep : looks[kind];
  return {
    grid: maze,
    lookAt(tile: number): Look {
      const plan = plans.get(tile);
      if (plan) return markAt(plan, maze, tile);
      const flashes =
        last?.event === 'stun' &&
        maze.tiles[tile] === FLOOR &&
        tilesApart(maze, tile, state.hero) <= STUN_REACH;
      return flashes && fog.knows(tile)
        ? looks.flash
        : fog.over(theme, groundAt(theme, maze, tile), tile);
    },
    pieces: [
      [tileAt(maze, maze.start), looks.start],
      ...known([...exit, ...keys]),
      ...monsters.map((monster): [number, Look] => [monster.tile, lookOf(monster)]),
      ...(last?.event === 'caught' ? [[last.at, looks.caught] as [number, Look]] : []),
      [state.hero, state.lives > 0 ? looks.hero : looks.caught],
    ],
    targets: known(keys.length > 0 ? keys : exit),
  };
}
