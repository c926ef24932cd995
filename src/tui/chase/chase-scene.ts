// A moment of a chase as tiles and pieces.
import { DOOR_BLOWS, type Board } from '../../game/chase/board';
import { stunMatters, threatsIn } from '../../game/chase/danger';
import { isActive, routeOf } from '../../game/chase/monsters';
import {
  catcherOf,
  doorToShut,
  isWon,
  keysLeft,
  STUN_REACH,
  type Turn,
} from '../../game/chase/rules';
import { membersOf, NOWHERE, type ChaseState, type Monster } from '../../game/chase/state';
import { LAST_LEVEL, worldOf } from '../../game/chase/worlds';
import { positionOf, tileAt, tilesApart, type Grid } from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import { arrowFor, groundAt, markAt, type Scene } from '../draw/board';
import { isInside, type Box } from '../draw/canvas';
import type { Fog } from '../draw/fog';
import type { Colour } from '../draw/palettes';
import type { Look, Theme } from '../draw/theme';
import { BOLD, INVERSE } from '../draw/tiles';
import {
  DANGER,
  ITEM_LOOKS,
  LOOKS,
  MONSTER_LOOKS,
  PORTAL_LOOKS,
  REACH,
  SCENERY,
  type Scenery,
} from './looks';

type Piece = Scene['pieces'][number];

export interface Showing {
  /** Already tinted for the world. */
  theme: Theme;
  scenery: Scenery;
  plans: boolean;
  fog?: Fog;
  /** The tiles on the screen, if some may be off it. */
  view?: Box;
}

export function sceneryOf(level: number): Scenery {
  return SCENERY[level > LAST_LEVEL ? SCENERY.length - 1 : worldOf(level)];
}

/** Some text in a colour, on the ground or on a fill. */
export function mark(theme: Theme, text: string, ink: Colour, fill: Colour = 'floor'): Look {
  const { rank } = theme.looks.star;
  return { text, attributes: theme.attributes(ink, fill, BOLD), dot: theme.colour(ink), rank };
}

function withFill(theme: Theme, look: Look, fill: Colour): Look {
  return { ...look, attributes: (look.attributes & ~0x1ff) | theme.colour(fill) };
}

export function chaseScene(board: Board, { state, events }: Turn, showing: Showing): Scene {
  const { theme, fog, view } = showing;
  const { maze } = board.layout;
  const grid = board.gridOf({ hole: state.hole, shut: 0 });
  const sees = (tile: number): boolean => fog?.sees(tile) ?? true;
  const knows = (tile: number): boolean => fog?.knows(tile) ?? true;
  const isLive = catcherOf(state) < 0 && !isWon(board, state);
  const monsters = state.monsters.filter(({ tile }) => sees(tile));
  const plans = showing.plans && isLive ? plansOf(board, state, monsters, theme) : undefined;
  // Even a monster in the dark shows where it may step into sight: no catch comes unannounced.
  const threats = new Set(isLive ? [...threatsIn(board, state).keys()].filter(sees) : []);
  const showsReach = isLive && stunMatters(board, state, sees);
  const warned = (tile: number, look: Look): Look => {
    // A shut door shows its own count.
    if (!threats.has(tile) || state.shut & board.doorAt(tile)) return look;
    return theme.hasColour && !theme.isAscii
      ? withFill(theme, look, DANGER)
      : { ...withFill(theme, look, DANGER), text: `${look.text[0]}!` };
  };

  const exit: Piece = [
    board.exit,
    theme.look(keysLeft(board, state) ? LOOKS.lockedExit : LOOKS.openExit),
  ];
  const items = membersOf(board.layout.items, state.lying);
  const keys = items
    .filter(({ kind }) => kind === 'key')
    .map(({ tile }): Piece => [tile, theme.look(ITEM_LOOKS.key)]);
  const things: Piece[] = [
    ...fittings(board, state, theme, isLive),
    exit,
    ...items.map(({ kind, tile }): Piece => [tile, theme.look(ITEM_LOOKS[kind])]),
  ];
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
          state.swinging && tilesApart(maze, tile, state.hero) === 1 && board.isDiggable(tile);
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
      ...alerts,
      ...monsters.map((monster) =>
        inView(grid, view, [monster.tile, monsterLook(theme, monster)], theme),
      ),
      [state.hero, hero ? theme.look(hero) : theme.looks.hero],
    ],
    targets: (keys.length > 0 ? keys : [exit]).filter(([tile]) => knows(tile)),
  };
}

function wallAt({ theme, scenery: { grain, ink } }: Showing, tile: number): Look {
  const { wall } = theme.looks;
  if (!theme.hasColour || theme.isAscii) return wall;
  const text = grain[(Math.imul(tile, 0x9e3779b1) >>> 12) % grain.length];
  return { ...wall, text, attributes: theme.attributes(ink, 'wall') };
}

/** The portals, the doors, the dug wall and the decoy. */
function fittings(board: Board, state: ChaseState, theme: Theme, isLive: boolean): Piece[] {
  const { portals, doors } = board.layout;
  const withinReach = isLive ? doorToShut(board, state) : NOWHERE;
  const doorLook = (tile: number): Look => {
    if (state.broken & board.doorAt(tile)) return theme.look(LOOKS.rubble);
    const open = theme.look(LOOKS.openDoor);
    if (!(state.shut & board.doorAt(tile)))
      return tile === withinReach ? withFill(theme, open, REACH) : open;
    const blows = Math.max(0, ...state.monsters.map((any) => (any.door === tile ? any.blows : 0)));
    const shut = theme.look(LOOKS.shutDoor);
    return blows > 0
      ? { ...shut, text: String(DOOR_BLOWS - blows).padStart(2, shut.text), repeats: false }
      : shut;
  };
  const pieces: Piece[] = [
    ...portals.flatMap((ends, i) =>
      ends.map((tile): Piece => [tile, theme.look(PORTAL_LOOKS[i % PORTAL_LOOKS.length])]),
    ),
    ...doors.map((tile): Piece => [tile, doorLook(tile)]),
    [state.hole, theme.look(LOOKS.rubble)],
    [state.decoy, theme.look(LOOKS.bait)],
  ];
  return pieces.filter(([tile]) => tile !== NOWHERE);
}

/** An arrow on each tile that a monster means to walk. Where plans overlap, the nearer one shows. */
function plansOf(
  board: Board,
  state: ChaseState,
  monsters: Monster[],
  theme: Theme,
): Map<number, Look> {
  const { maze } = board.layout;
  const steps = monsters.filter(isActive).flatMap((monster) => {
    const route = Array.from(routeOf(board, state, monster));
    const { colour } = MONSTER_LOOKS[monster.kind];
    return route.slice(1).map((tile, turn) => {
      const [from, to] = [tile, route[turn + 2] ?? tile].map((any) => positionOf(maze, any));
      const arrow = turn + 2 < route.length ? arrowFor(to.x - from.x, to.y - from.y) : '×';
      return { tile, turn, look: mark(theme, `${arrow} `, colour) };
    });
  });
  return new Map(steps.sort((a, b) => b.turn - a.turn).map(({ tile, look }) => [tile, look]));
}

/** A stunned one keeps half its face, beside the turns for which it is safe to stand on. */
function monsterLook(theme: Theme, { kind, asleep, stunned }: Monster): Look {
  const { awake, colour } = MONSTER_LOOKS[kind];
  const look = theme.look(asleep ? LOOKS.asleep : awake);
  return stunned > 0
    ? mark(theme, `${look.text[0].toLowerCase()}${stunned - 1}`, colour, 'button')
    : look;
}

/** A monster off the screen stands at the nearest edge, as half its face and an arrow. */
function inView(grid: Grid, view: Box | undefined, [tile, look]: Piece, theme: Theme): Piece {
  const { x, y } = positionOf(grid, tile);
  if (!view || isInside(view, x, y)) return [tile, look];
  const edge = {
    x: Math.max(view.x, Math.min(view.x + view.width - 1, x)),
    y: Math.max(view.y, Math.min(view.y + view.height - 1, y)),
  };
  const text = look.text[0] + arrowFor(x - edge.x, y - edge.y);
  const attributes = theme.hasColour ? look.attributes ^ (INVERSE << 18) : look.attributes;
  return [tileAt(grid, edge), { ...look, text, attributes }];
}
