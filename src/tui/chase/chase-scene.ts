// A moment of a chase as tiles and pieces.
import { filterByBits } from '../../game/engine/bits';
import type { Board } from '../../game/engine/board';
import { dangerousTiles, stunMatters } from '../../game/engine/danger';
import { isShutDoor } from '../../game/engine/fixtures';
import { keysLeft, STUN_REACH } from '../../game/engine/items';
import { catcherOf } from '../../game/engine/state';
import { isWon, type Turn } from '../../game/engine/turn';
import { tileAt, tilesApart } from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import { groundAt, markAt, type Scene } from '../draw/board';
import type { Box } from '../draw/canvas';
import type { Fog } from '../draw/fog';
import type { Look, Theme } from '../draw/theme';
import { DANGER, ITEM_LOOKS, LOOKS, MONSTER_LOOKS, REACH, type Scenery } from './looks';
import { fittings, inView, mark, monsterLook, plansOf, withFill, type Piece } from './pieces';

export interface Showing {
  /** Already tinted for the world. */
  theme: Theme;
  scenery: Scenery;
  plans: boolean;
  fog?: Fog;
  /** The tiles on the screen, if some may be off it. */
  view?: Box;
}

export function chaseScene(board: Board, { state, events }: Turn, showing: Showing): Scene {
  const { theme, fog, view } = showing;
  const { maze } = board.level;
  const grid = board.groundOf(state);
  const sees = (tile: number): boolean => fog?.sees(tile) ?? true;
  const knows = (tile: number): boolean => fog?.knows(tile) ?? true;
  const isLive = catcherOf(state) < 0 && !isWon(board, state);
  const monsters = state.monsters.filter(({ tile }) => sees(tile));
  const plans = showing.plans && isLive ? plansOf(board, state, monsters, theme) : undefined;
  // Even a monster in the dark shows where it may step into sight: no catch comes unannounced.
  const threats = new Set(isLive ? [...dangerousTiles(board, state)].filter(sees) : []);
  const showsReach = isLive && stunMatters(board, state, sees);
  const warned = (tile: number, look: Look): Look => {
    // A shut door shows its own count.
    if (!threats.has(tile) || isShutDoor(board, state, tile)) return look;
    return theme.hasColour && !theme.isAscii
      ? withFill(theme, look, DANGER)
      : { ...withFill(theme, look, DANGER), text: `${look.text[0]}!` };
  };

  const exit: Piece = [
    board.exit,
    theme.look(keysLeft(board, state) ? LOOKS.lockedExit : LOOKS.openExit),
  ];
  const items = filterByBits(board.level.items, state.itemsOnFloor);
  const keys = items
    .filter(({ kind }) => kind === 'key')
    .map(({ tile }): Piece => [tile, theme.look(ITEM_LOOKS.key)]);
  const things: Piece[] = [
    ...fittings(board, state, theme, isLive),
    exit,
    ...items.map(({ kind, tile }): Piece => [tile, theme.look(ITEM_LOOKS[kind])]),
  ];
  const targets = (keys.length > 0 ? keys : [exit]).filter(
    ([tile]) => knows(tile) && !threats.has(tile),
  );
  const alerts = events.flatMap((event): Piece[] => {
    if ((event.type !== 'woke' && event.type !== 'replanned') || !isLive) return [];
    const { tile } = state.monsters[event.monster];
    const above = tile - maze.width;
    const { colour } = MONSTER_LOOKS[state.monsters[event.monster].kind];
    return sees(tile) && above >= 0 && isSolid(grid.tiles[above])
      ? [[above, mark(theme, event.type === 'woke' ? '!!' : '??', colour, 'bar')]]
      : [];
  });
  const hero =
    catcherOf(state) >= 0 ? LOOKS.caught : threats.has(state.hero) ? LOOKS.scared : undefined;

  return {
    grid,
    lookAt(tile: number): Look {
      const ground = groundAt(theme, grid, tile);
      const look = fog?.over(theme, ground, tile) ?? ground;
      if (look === theme.looks.wall) {
        const isRock =
          state.pickRaised && tilesApart(maze, tile, state.hero) === 1 && board.isDiggable(tile);
        return isRock ? theme.look(LOOKS.rock) : wallAt(showing, tile);
      }
      if (!knows(tile) || isSolid(grid.tiles[tile])) return look;
      if (threats.has(tile)) return markAt(theme.look(LOOKS.threat), grid, tile);
      const plan = plans?.get(tile);
      const isInReach = showsReach && tilesApart(maze, tile, state.hero) <= STUN_REACH;
      if (plan) return markAt(isInReach ? withFill(theme, plan, REACH) : plan, grid, tile);
      if (isInReach) return markAt(theme.look(LOOKS.reach), grid, tile);
      return tile === tileAt(maze, maze.start) ? theme.look(LOOKS.start) : look;
    },
    pieces: [
      ...things
        .filter(([tile]) => knows(tile))
        .map(([tile, look]): Piece => [tile, warned(tile, look)]),
      ...targets.map((target) => inView(grid, view, target, theme)),
      ...alerts,
      ...monsters.map((monster) =>
        inView(grid, view, [monster.tile, monsterLook(theme, monster)], theme),
      ),
      [state.hero, hero ? theme.look(hero) : theme.looks.hero],
    ],
  };
}

function wallAt({ theme, scenery: { grain, ink } }: Showing, tile: number): Look {
  const { wall } = theme.looks;
  if (!theme.hasColour || theme.isAscii) return wall;
  const text = grain[(Math.imul(tile, 0x9e3779b1) >>> 12) % grain.length];
  return { ...wall, text, attributes: theme.attributes(ink, 'wall') };
}
