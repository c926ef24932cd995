// The things on a chase's board, as they look just now.
import type { Board } from '../../game/engine/board';
import { doorToShut, isShutDoor } from '../../game/engine/fixtures';
import { NOWHERE } from '../../game/engine/level';
import { routeOf } from '../../game/engine/monsters';
import { DOOR_BLOWS } from '../../game/engine/pathfinder';
import { isActive, type GameState, type Monster } from '../../game/engine/state';
import { positionOf, tileAt, type Grid } from '../../maze/maze';
import { arrowFor, type Scene } from '../draw/board';
import { isInside, type Box } from '../draw/canvas';
import type { Colour } from '../draw/palettes';
import { packAttributes, type Look, type Theme } from '../draw/theme';
import { BOLD } from '../draw/tiles';
import { LOOKS, MONSTER_LOOKS, PORTAL_LOOKS, REACH } from './looks';

export type Piece = Scene['pieces'][number];

/** Some text in a colour, on the ground or on a fill. */
export function mark(theme: Theme, text: string, ink: Colour, fill: Colour = 'floor'): Look {
  const { rank } = theme.looks.star;
  return { text, attributes: theme.attributes(ink, fill, BOLD), dot: theme.colour(ink), rank };
}

export function withFill(theme: Theme, look: Look, fill: Colour): Look {
  return { ...look, attributes: (look.attributes & ~0x1ff) | theme.colour(fill) };
}

/** The portals, the doors, the dug wall and the decoy. */
export function fittings(board: Board, state: GameState, theme: Theme, isLive: boolean): Piece[] {
  const { portals } = board.level;
  const withinReach = isLive ? doorToShut(board, state) : NOWHERE;
  const doorLook = (tile: number): Look => {
    if (state.brokenDoors & board.fixtureBit(tile)) return theme.look(LOOKS.rubble);
    const open = theme.look(LOOKS.openDoor);
    if (!isShutDoor(board, state, tile))
      return tile === withinReach ? withFill(theme, open, REACH) : open;
    const blows = Math.max(0, ...state.monsters.map((any) => (any.door === tile ? any.blows : 0)));
    const shut = theme.look(LOOKS.shutDoor);
    return blows > 0
      ? { ...shut, text: String(DOOR_BLOWS - blows).padStart(2, shut.text), repeats: false }
      : shut;
  };
  const bait = theme.look(LOOKS.bait);
  const pieces: Piece[] = [
    ...portals.flatMap((ends, i) =>
      ends.map((tile): Piece => [tile, theme.look(PORTAL_LOOKS[i % PORTAL_LOOKS.length])]),
    ),
    ...board.fixtureTiles.door.map((tile): Piece => [tile, doorLook(tile)]),
    [state.hole, theme.look(LOOKS.rubble)],
    [state.decoy, { ...bait, text: String(state.decoyTurns - 1).padStart(2, bait.text) }],
  ];
  return pieces.filter(([tile]) => tile !== NOWHERE);
}

/** An arrow on each tile that a monster means to walk. Where plans overlap, the nearer one shows. */
export function plansOf(
  board: Board,
  state: GameState,
  monsters: Monster[],
  theme: Theme,
): Map<number, Look> {
  const { maze } = board.level;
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
export function monsterLook(theme: Theme, { kind, asleep, stunned }: Monster): Look {
  const { awake, colour } = MONSTER_LOOKS[kind];
  const look = theme.look(asleep ? LOOKS.asleep : awake);
  return stunned > 0
    ? mark(theme, `${look.text[0].toLowerCase()}${stunned - 1}`, colour, 'button')
    : look;
}

/** A piece off the screen stands at the nearest edge, as half of itself and an arrow. */
export function inView(
  grid: Grid,
  view: Box | undefined,
  [tile, look]: Piece,
  theme: Theme,
): Piece {
  const { x, y } = positionOf(grid, tile);
  if (!view || isInside(view, x, y)) return [tile, look];
  const edge = {
    x: Math.max(view.x, Math.min(view.x + view.width - 1, x)),
    y: Math.max(view.y, Math.min(view.y + view.height - 1, y)),
  };
  const text = look.text[0] + arrowFor(x - edge.x, y - edge.y);
  const attributes = packAttributes(look.dot, theme.colour('bar'), BOLD);
  return [tileAt(grid, edge), { ...look, text, attributes, large: undefined }];
}
