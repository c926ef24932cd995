// How each piece looks, and what the legend says of it. The compiler asks for a row for every kind.
import type { Board } from '../../game/engine/board';
import { hasWeight, isFilledPit, isShutDoor } from '../../game/engine/fixtures';
import { DECOY_TURNS, STUN_TURNS } from '../../game/engine/items';
import type { FixtureKind, ItemKind, MonsterKind, PieceKind } from '../../game/engine/level';
import { DOOR_BLOWS } from '../../game/engine/pathfinder';
import type { GameState } from '../../game/engine/state';
import type { Colour } from '../draw/palettes';
import { BOLD, DESIGNS, INVERSE, UNDERLINE } from '../draw/tiles';
import type { PieceDesign } from './look';
import { SPRITES, type Sprite } from './sprites';

const WOOD: Colour = [179, 130, 180];
export const STEEL: Colour = [123, 31, 153];
export const DANGER: Colour = [124, 217, 130];
export const SUCCESS: Colour = [84, 84, 117];
export const ALERT: Colour = [215, 215, 215];
export const REACH: Colour = [24, 153, 18];
const EARSHOT: Colour = [17, 189, 53];

export interface PieceLook {
  design: PieceDesign;
  /** What it does. It follows the name, in the legend and in the room that teaches the piece. */
  about: string;
}

interface MonsterLook extends PieceLook {
  colour: Colour;
  /** For the second of its kind in a level, so that their plans can be told apart. */
  secondColour: Colour;
}

interface FixtureLook extends PieceLook {
  /** What the player is told when it refuses a step. */
  refusal?: string;
  /** Where it is, if it moves. */
  tiles?(state: GameState): readonly number[];
  /** How it looks once its state has changed. */
  changed?(board: Board, state: GameState, tile: number): PieceDesign | false;
}

/** States of pieces, and marks that are no piece. */
export const LOOKS = {
  hero: { ...DESIGNS.hero, sprite: SPRITES.hero },
  lockedExit: {
    sprite: SPRITES.lockedExit,
    glyphs: ['╬╬', '╬╬', 'Gk'],
    ink: [220, 220, 227],
    fill: [240, 240, 238],
    large: ['EXIT', '╬╬╬╬'],
  },
  openExit: {
    sprite: SPRITES.openExit,
    glyphs: ['▚▚', 'GO', 'GO'],
    ink: 'onBright',
    fill: SUCCESS,
    style: BOLD,
    large: ['EXIT', '▀▄▀▄'],
  },
  start: { glyphs: ['· ', 'S ', 'S '], ink: 'dim' },
  scared: {
    sprite: SPRITES.scared,
    glyphs: ['°°', '@!', '@!'],
    ink: 'goal',
    fill: 'hero',
    style: BOLD | INVERSE,
    large: [' ●● ', ' ╭╮ '],
  },
  caught: {
    glyphs: ['╳╳', '╳╳', 'XX'],
    ink: 'onDeep',
    fill: 'goal',
    style: BOLD | INVERSE,
    large: [' ╳╳ ', ' ╭╮ '],
  },
  asleep: {
    sprite: SPRITES.asleep,
    glyphs: ['zZ', 'zZ', 'Zz'],
    ink: 'onBright',
    fill: [137, 180, 139],
    style: UNDERLINE,
    large: [' -- ', ' zZ '],
  },
  openDoor: {
    sprite: SPRITES.openDoor,
    glyphs: ['[]', '[]', '[]'],
    ink: WOOD,
    style: BOLD,
    large: ['┌  ┐', '└  ┘'],
  },
  shutDoor: {
    sprite: SPRITES.shutDoor,
    glyphs: ['╪╪', '╪╪', '++'],
    ink: 'onDeep',
    fill: [130, 94, 130],
    style: BOLD,
    repeats: true,
  },
  rubble: { glyphs: ['∴ ', '∴ ', ',.'], ink: WOOD },
  filledPit: {
    sprite: SPRITES.filledPit,
    glyphs: ['::', '::', '::'],
    ink: 'dim',
    large: [' .. ', " '' "],
  },
  openGate: {
    sprite: SPRITES.openGate,
    glyphs: ['╵╵', '╵╵', "''"],
    ink: STEEL,
    large: ['╵╵╵╵', '╷╷╷╷'],
  },
  bait: {
    sprite: SPRITES.decoy,
    glyphs: ['♫♪', '♫♪', 'bb'],
    ink: 'onBright',
    fill: [219, 219, 225],
    style: BOLD,
  },
  rock: { glyphs: ['▒▒', '╳╳', '%%'], ink: 'key', fill: 'wall', repeats: true },
  // On the board these three take the colour of their monster.
  plan: { glyphs: ['→3', '→3', '>3'], ink: 'hunter', style: BOLD },
  planEnd: { glyphs: ['×3', '×3', 'x3'], ink: 'hunter', style: BOLD },
  replanned: { glyphs: ['??', '??', '??'], ink: 'hunter', fill: 'bar', style: BOLD },
  noPath: { glyphs: [' ?', ' ?', ' ?'], ink: 'onBright', fill: ALERT, style: BOLD },
  abandoned: { glyphs: ['∙∙', '∙∙', '..'], ink: 'dim' },
  threat: { glyphs: ['! ', '! ', '! '], ink: 'onTile', fill: DANGER, style: BOLD },
  reach: { glyphs: ['  ', '· ', ': '], ink: 'onTile', fill: REACH },
  earshot: { glyphs: ['z ', 'z ', 'z '], ink: [61, 104, 139], fill: EARSHOT },
} satisfies Record<string, PieceDesign>;

/** A design with a number written over its right side. */
export function withCount(design: PieceDesign, count: number): PieceDesign {
  const glyphs = design.glyphs.map((text) =>
    String(count).padStart(2, text),
  ) as PieceDesign['glyphs'];
  const sprite = design.sprite && { ...design.sprite, label: String(count) };
  return { ...design, glyphs, sprite, repeats: false, large: undefined };
}

function monster(
  sprite: Sprite,
  [colour, secondColour]: [Colour, Colour],
  [face, letter]: [string, string],
  large: [string, string],
  about: string,
): MonsterLook {
  const glyphs: PieceDesign['glyphs'] = [face, face, `${letter} `];
  const design: PieceDesign = {
    glyphs,
    ink: 'onBright',
    fill: colour,
    style: BOLD | UNDERLINE,
    large,
    sprite,
  };
  return { design, colour, secondColour, about };
}

export const MONSTER_LOOKS: Record<MonsterKind, MonsterLook> = {
  hunter: monster(
    SPRITES.hunter,
    ['hunter', [147, 99, 229]],
    ['òó', 'M'],
    [' òó ', ' VV '],
    'heads for you by the shortest way',
  ),
  ambusher: monster(
    SPRITES.ambusher,
    ['ambusher', [158, 36, 195]],
    ['><', 'A'],
    [' >< ', ' ww '],
    'heads you off, aiming where you are going',
  ),
  guard: monster(
    SPRITES.guard,
    ['guard', [223, 136, 189]],
    ['ÔÔ', 'Z'],
    [' ÔÔ ', ' ══ '],
    'wakes when you step onto a tile with a z',
  ),
  minotaur: monster(
    SPRITES.minotaur,
    [
      [203, 196, 202],
      [217, 167, 180],
    ],
    ['ŸŸ', 'Y'],
    ['▚òó▞', ' oo '],
    '2 steps at you, sideways first; queues behind others',
  ),
  hound: monster(
    SPRITES.hound,
    [
      [156, 70, 152],
      [187, 100, 187],
    ],
    ['^^', 'H'],
    ['^°°^', ' ww '],
    'follows your trail',
  ),
  crusher: monster(
    SPRITES.crusher,
    [
      [251, 244, 250],
      [111, 69, 183],
    ],
    ['ĦĦ', 'C'],
    ['▙òó▟', ' ▼▼ '],
    'a minotaur that crushes any monster in its way',
  ),
};

function item(
  sprite: Sprite,
  glyph: string,
  letter: string,
  ink: Colour,
  large: [string, string],
): PieceDesign {
  return { glyphs: [glyph, glyph, `${letter} `], ink, style: BOLD, large, sprite };
}

export const ITEM_LOOKS: Record<ItemKind, PieceLook> = {
  key: {
    design: item(SPRITES.key, 'O╖', 'k', 'key', ['▛▜▄▄', '▙▟▝▐']),
    about: 'you need all for the exit',
  },
  gem: {
    design: item(SPRITES.gem, '◆ ', '$', [87, 31, 123], [' ▟▙ ', ' ▜▛ ']),
    about: 'points in the chase',
  },
  decoy: {
    design: item(SPRITES.decoy, '♪ ', 'b', [219, 127, 225], [' ┏━┓', '●┛●┛']),
    about: `b drops it, to lure monsters ${DECOY_TURNS - 1} turns`,
  },
  pick: {
    design: item(SPRITES.pick, '╤ ', 'T', [231, 16, 231], ['╭─┬╮', '  │ ']),
    about: 'e takes a turn; then a step digs a thin wall',
  },
  stun: {
    design: item(SPRITES.stun, '✦ ', 'x', 'trailMark', [' ╲╱ ', ' ╱╲ ']),
    about: `x stops monsters near you, ${STUN_TURNS} turns`,
  },
};

export const FIXTURE_LOOKS: Record<FixtureKind, FixtureLook> = {
  door: {
    design: LOOKS.openDoor,
    about: `c shuts it; you pass, they need ${DOOR_BLOWS} blows`,
    changed(board, state, tile): PieceDesign | false {
      if (state.brokenDoors & board.fixtureBit(tile)) return LOOKS.rubble;
      const blows = Math.max(
        0,
        ...state.monsters.map((any) => (any.door === tile ? any.blows : 0)),
      );
      if (blows > 0) return withCount(LOOKS.shutDoor, DOOR_BLOWS - blows);
      return isShutDoor(board, state, tile) && LOOKS.shutDoor;
    },
  },
  pit: {
    design: {
      sprite: SPRITES.pit,
      glyphs: ['▟▙', '()', '()'],
      ink: 'onBright',
      fill: [242, 248, 242],
      large: ['▟██▙', '▜██▛'],
    },
    about: 'monsters walk in, fall, and fill it',
    refusal: 'You would fall in. Something has to fill it first.',
    changed: (board, state, tile) => isFilledPit(board, state, tile) && LOOKS.filledPit,
  },
  plate: {
    design: {
      sprite: SPRITES.plate,
      glyphs: ['▄▄', '__', '__'],
      ink: STEEL,
      large: ['▗▄▄▖', '▝▀▀▘'],
    },
    about: 'a monster or crate here opens gates',
  },
  gate: {
    design: {
      sprite: SPRITES.gate,
      glyphs: ['┃┃', '┃┃', '=='],
      ink: STEEL,
      style: BOLD,
      large: ['┳┳┳┳', '┻┻┻┻'],
    },
    about: 'open while all plates are pressed, or you are in it',
    refusal: 'The gate opens while every plate has a weight on it.',
    changed: (_, state, tile) =>
      (!state.walls.includes(tile) || hasWeight(state, tile)) && LOOKS.openGate,
  },
  // Last, so that it is drawn over the others.
  crate: {
    design: {
      sprite: SPRITES.crate,
      glyphs: ['╳╳', 'BB', 'BB'],
      ink: [94, 94, 94],
      fill: [180, 180, 180],
      style: BOLD | INVERSE,
      large: ['▛▀▀▜', '▙▄▄▟'],
    },
    about: 'you push it; monsters go round',
    refusal: 'The crate has no room to move.',
    tiles: ({ crates }) => crates,
  },
};

export const PORTAL_LOOKS = (
  [
    [48, 42, 37],
    [231, 231, 231],
    [214, 214, 221],
  ] as const
).map((ink, i): PieceDesign => ({
  glyphs: [`○${i + 1}`, `○${i + 1}`, `O${i + 1}`],
  ink,
  fill: [236, 238, 236],
  dot: ink,
  sprite: { ...SPRITES.portal, label: String(i + 1) },
  style: BOLD,
  large: ['╭──╮', `╰─${i + 1}╯`],
}));

export type LegendKind = PieceKind | 'portal' | 'mud';

export const PIECE_LOOKS: Record<LegendKind, PieceLook> = {
  ...MONSTER_LOOKS,
  ...FIXTURE_LOOKS,
  portal: { design: PORTAL_LOOKS[0], about: 'you must jump; a monster may, in one more step' },
  ...ITEM_LOOKS,
  mud: { design: DESIGNS.mud, about: 'takes anyone five turns to cross' },
};
