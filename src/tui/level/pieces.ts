// The pieces of a level, as they look just now.
import { filterByBits } from '../../game/engine/bits';
import type { Board } from '../../game/engine/board';
import { doorToShut } from '../../game/engine/fixtures';
import { keysLeft } from '../../game/engine/items';
import { NOWHERE, type FixtureKind } from '../../game/engine/level';
import { MONSTERS, routeOf } from '../../game/engine/monsters';
import { isActive, type GameState, type Monster } from '../../game/engine/state';
import { clamp } from '../../maze/clamp';
import { positionOf, tileAt, type Grid } from '../../maze/maze';
import { arrowFor } from '../draw/board';
import { isInside, type Box } from '../draw/canvas';
import type { Colour } from '../draw/palettes';
import { packAttributes, type Look, type Theme } from '../draw/theme';
import { BOLD, INVERSE } from '../draw/tiles';
import {
  lookOf,
  mark,
  withBadge,
  withFill,
  withOverlay,
  type Piece,
  type PieceDesign,
} from './look';
import {
  FIXTURE_LOOKS,
  ITEM_LOOKS,
  LOOKS,
  MONSTER_LOOKS,
  PORTAL_LOOKS,
  REACH,
  STEEL,
  withCount,
} from './looks';

type PlacedDesign = [tile: number, design: PieceDesign];

export function exitDesign(board: Board, state: GameState): PieceDesign {
  return keysLeft(board, state) ? LOOKS.lockedExit : LOOKS.openExit;
}

/** Everything but the hero and the monsters, the topmost last. */
export function objectsOf(board: Board, state: GameState, theme: Theme): Piece[] {
  const { portals, items } = board.level;
  const designs: PlacedDesign[] = [
    [state.hole, LOOKS.rubble],
    ...portals.flatMap((ends, i) =>
      ends.map((tile): PlacedDesign => [tile, PORTAL_LOOKS[i % PORTAL_LOOKS.length]]),
    ),
    ...Object.entries(FIXTURE_LOOKS).flatMap(([kind, { design, tiles, changed }]) =>
      (tiles?.(state) ?? board.fixtureTiles[kind as FixtureKind]).map((tile): PlacedDesign => [
        tile,
        changed?.(board, state, tile) || design,
      ]),
    ),
    [board.exit, exitDesign(board, state)],
    ...filterByBits(items, state.itemsOnFloor).map(({ kind, tile }): PlacedDesign => [
      tile,
      ITEM_LOOKS[kind].design,
    ]),
    [state.decoy, withCount(LOOKS.bait, state.decoyTurns - 1)],
  ];
  const door = doorToShut(board, state);
  return designs
    .filter(([tile]) => tile !== NOWHERE)
    .map(([tile, design]): Piece => {
      const look = lookOf(theme, design);
      if (state.crates.includes(tile)) return [tile, onPlate(board, theme, tile, look)];
      return [tile, tile === door ? withFill(theme, look, REACH) : look];
    });
}

/** Written after the letter of a second monster of the same kind. */
export const TWIN_MARK = "'";

/** Every second monster of a kind has a look of its own, so that the two can be told apart. */
export function isTwin({ monsters }: GameState, index: number): boolean {
  const { kind } = monsters[index];
  return monsters.slice(0, index).filter((other) => other.kind === kind).length % 2 === 1;
}

export function colourOf(state: GameState, index: number): Colour {
  const { colour, secondColour } = MONSTER_LOOKS[state.monsters[index].kind];
  return isTwin(state, index) ? secondColour : colour;
}

export function monsterDesign(state: GameState, index: number): PieceDesign {
  const { kind, asleep } = state.monsters[index];
  if (asleep) return LOOKS.asleep;
  const { design, secondColour } = MONSTER_LOOKS[kind];
  if (!isTwin(state, index)) return design;
  const [face, plainFace, ascii] = design.glyphs;
  return { ...design, fill: secondColour, glyphs: [face, plainFace, ascii[0] + TWIN_MARK] };
}

/** Whether a monster is on its feet and finds no step toward its target. */
export function hasNoPath(board: Board, state: GameState, monster: Monster): boolean {
  if (!isActive(monster) || [state.hero, state.decoy].includes(monster.tile)) return false;
  // A route of one tile is an arrival for A*, and a dead end for the others.
  return routeOf(board, state, monster).length <= Number(MONSTERS[monster.kind].ignoresAStar ?? 0);
}

/** A stunned one keeps half its face, beside the turns for which it is safe to stand on. */
export function monsterLook(board: Board, state: GameState, index: number, theme: Theme): Look {
  const monster = state.monsters[index];
  const colour = colourOf(state, index);
  let look = lookOf(theme, monsterDesign(state, index));
  if (monster.stunned > 0) {
    const left = monster.stunned - 1;
    const large = look.large && [look.large[0], ` ✦${left} `];
    const sprite = look.sprite && { ...look.sprite, label: `✦${left}` };
    const small = mark(theme, `${look.text[0].toLowerCase()}${left}`, colour, 'grid');
    look = { ...small, large, sprite, dot: theme.colour('stunned') };
  }
  if (hasNoPath(board, state, monster))
    look = withBadge(look, '?', theme.look(LOOKS.noPath).attributes);
  return onPlate(board, theme, monster.tile, look);
}

/** On a large tile, a plate shows its edges under whatever presses it. */
function onPlate(board: Board, theme: Theme, tile: number, look: Look): Look {
  if (!board.fixtureTiles.plate.includes(tile)) return look;
  const attributes = theme.attributes(STEEL, 'floor', INVERSE);
  return withOverlay(look, (canvas, { x, y, width, height }) => {
    for (const side of width > 2 ? [x, x + width - 1] : [x + 1])
      canvas.put(side, y + height - 1, '_', attributes);
  });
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
    x: clamp(x, view.x, view.x + view.width - 1),
    y: clamp(y, view.y, view.y + view.height - 1),
  };
  const text = look.text[0] + arrowFor(x - edge.x, y - edge.y);
  const attributes = packAttributes(look.dot, theme.colour('bar'), BOLD);
  return [tileAt(grid, edge), { text, attributes, dot: look.dot, rank: look.rank }];
}
