// How the chase's things look, and each world's walls.
import type { ItemKind, MonsterKind } from '../../game/engine/level';
import { LAST_LEVEL, worldOf } from '../../game/chase/worlds';
import type { Colour, Role } from '../draw/palettes';
import { BOLD, INVERSE, UNDERLINE, type Design } from '../draw/tiles';

const WOOD: Colour = [179, 130, 180];
const MINOTAUR: Colour = [196, 160, 166];
const HOUND: Colour = [156, 70, 152];
export const DANGER: Colour = [88, 217, 94];
export const REACH: Colour = [24, 153, 18];
const NOTES: Design['large'] = [' ┏━┓', '●┛●┛'];

interface MonsterLook {
  awake: Design;
  colour: Colour;
  /** What it does, for the legend. */
  about: string;
}

function monster(
  colour: Colour,
  face: string,
  letter: string,
  large: [string, string],
  about: string,
  ink: Colour = 'onBright',
): MonsterLook {
  const glyphs: Design['glyphs'] = [face, face, `${letter} `];
  return {
    awake: { glyphs, ink, fill: colour, style: BOLD | UNDERLINE, large },
    colour,
    about,
  };
}

export const MONSTER_LOOKS: Record<MonsterKind, MonsterLook> = {
  hunter: monster('hunter', 'òó', 'M', [' òó ', ' VV '], 'heads for you'),
  ambusher: monster('ambusher', '><', 'A', [' >< ', ' ww '], 'heads you off'),
  guard: monster('guard', 'ÔÔ', 'Z', [' ÔÔ ', ' ══ '], 'wakes when you are near'),
  minotaur: monster(MINOTAUR, 'ŸŸ', 'Y', ['ŸòóŸ', ' oo '], 'only steps toward you', 'onDeep'),
  hound: monster(HOUND, '^^', 'H', ['^°°^', ' ww '], 'follows your trail'),
  crusher: monster(
    [129, 91, 141],
    'ĦĦ',
    'C',
    ['ĦòóĦ', ' oo '],
    'a minotaur that crushes monsters',
    'onDeep',
  ),
};

export const ITEM_LOOKS: Record<ItemKind, Design> = {
  key: { glyphs: ['O╖', 'O╖', 'k '], ink: 'key', style: BOLD, large: ['┏┓  ', '┗┻┳┳'] },
  gem: { glyphs: ['◆ ', '◆ ', '$ '], ink: [87, 31, 123], style: BOLD, large: [' ╱╲ ', ' ╲╱ '] },
  decoy: { glyphs: ['♪ ', '♪ ', 'b '], ink: [219, 127, 225], style: BOLD, large: NOTES },
  pick: { glyphs: ['╤ ', '╤ ', 'T '], ink: [231, 16, 231], style: BOLD, large: ['╭─┬╮', '  │ '] },
  stun: { glyphs: ['✦ ', '✦ ', 'x '], ink: 'trailMark', style: BOLD, large: [' ╲╱ ', ' ╱╲ '] },
};

export const PORTAL_LOOKS = (
  [
    [48, 42, 37],
    [231, 231, 231],
    [214, 214, 221],
  ] as const
).map((fill, i): Design => ({
  glyphs: [`○${i + 1}`, `○${i + 1}`, `O${i + 1}`],
  ink: fill,
  fill: [236, 238, 236],
  dot: fill,
  style: BOLD,
  large: ['╭──╮', `╰─${i + 1}╯`],
}));

export const LOOKS = {
  lockedExit: {
    glyphs: ['╬╬', '╬╬', 'G '],
    ink: [220, 220, 227],
    fill: [240, 240, 238],
    large: ['╬╬╬╬', '╬╬╬╬'],
  },
  openExit: {
    glyphs: ['▚▚', 'GO', 'GO'],
    ink: 'onBright',
    fill: [84, 84, 117],
    style: BOLD,
    large: ['▀▄▀▄', '▀▄▀▄'],
  },
  start: { glyphs: ['· ', 'S ', 'S '], ink: 'dim' },
  scared: {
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
  asleep: { glyphs: ['zZ', 'zZ', 'Zz'], ink: 'guard', fill: 'button', style: UNDERLINE },
  openDoor: { glyphs: ['[]', '[]', '[]'], ink: WOOD, style: BOLD, large: ['┌  ┐', '└  ┘'] },
  shutDoor: {
    glyphs: ['╪╪', '╪╪', '++'],
    ink: 'onDeep',
    fill: [130, 94, 130],
    style: BOLD,
    repeats: true,
  },
  rubble: { glyphs: ['∴ ', '∴ ', ',.'], ink: WOOD },
  bait: {
    glyphs: ['♫♪', '♫♪', 'bb'],
    ink: 'onBright',
    fill: [219, 219, 225],
    style: BOLD,
  },
  rock: { glyphs: ['▒▒', '╳╳', '%%'], ink: 'key', fill: 'wall', repeats: true },
  // On the board these two take the colour of their monster.
  planEnd: { glyphs: ['× ', '× ', 'x '], ink: 'hunter', style: BOLD },
  replanned: { glyphs: ['??', '??', '??'], ink: 'hunter', fill: 'bar', style: BOLD },
  threat: { glyphs: ['! ', '! ', '! '], ink: 'onTile', fill: DANGER, style: BOLD },
  reach: { glyphs: ['  ', '· ', ': '], ink: 'onTile', fill: REACH },
} satisfies Record<string, Design>;

export interface Scenery {
  /** For its name. */
  accent: Colour;
  tint: Partial<Record<Role, Colour>>;
  /** Marks that are scattered over its walls, and their colour. */
  grain: string[];
  ink: Colour;
}

function scenery(
  accent: Colour,
  wall: Colour,
  faintWall: Colour,
  ink: Colour,
  grain: string[],
): Scenery {
  return { accent, tint: { wall, faintWall }, grain, ink };
}

/** By world, and last for the endless levels. */
export const SCENERY: readonly Scenery[] = [
  scenery(
    [114, 28, 152],
    [22, 71, 66],
    [235, 151, 238],
    [28, 28, 109],
    ['" ', ' "', '  ', ' ,', '  ', '♣ ', '  '],
  ),
  scenery([147, 60, 153], [60, 103, 244], [238, 189, 239], [103, 60, 240], ['┴┬']),
  scenery(
    [177, 91, 147],
    [54, 97, 61],
    [236, 183, 238],
    [135, 183, 147],
    ['  ', '· ', '  ', '  ', ' ·', '  ', '  ', ' +', '  '],
  ),
  scenery([223, 94, 223], [137, 180, 144], [95, 223, 240], [95, 137, 101], ['┐└', '─┐', '└─']),
  scenery(
    [215, 130, 180],
    [239, 95, 240],
    [235, 181, 236],
    [130, 138, 137],
    ['  ', '▖ ', '  ', ' ▘', '. ', '  ', ' ▗'],
  ),
  scenery([80, 30, 117], [30, 30, 31], [23, 152, 23], [37, 73, 74], ['  ', '~ ', '  ', '  ', ' ~']),
];

export function sceneryOf(level: number): Scenery {
  return SCENERY[level > LAST_LEVEL ? SCENERY.length - 1 : worldOf(level)];
}
