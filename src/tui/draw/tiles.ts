// How each thing on a board looks, two columns wide.
import type { Colour } from './palettes';

export const BOLD = 1;
export const UNDERLINE = 2;
export const INVERSE = 8;

export interface Design {
  /** With colour, without colour, and in the ascii theme. */
  glyphs: [colour: string, plain: string, ascii: string];
  ink: Colour;
  /** The background; `ink` is the foreground. By default it is the floor's. */
  fill?: Colour;
  /** Its colour on the overview map, if it needs a stronger one there. */
  dot?: Colour;
  /** What stands in for colour when there is none. */
  style?: number;
  /** Ground, which repeats to fill a large tile. Anything else is drawn once, in the middle. */
  repeats?: boolean;
  /** Two rows of four columns, for large tiles where there is colour. */
  large?: [string, string];
}

/** Where several tiles share a dot of the overview, the one listed later wins, and a
 * screen's own design wins over all these. */
export const DESIGNS = {
  outside: { glyphs: ['  ', '  ', '  '], ink: 'background', fill: 'background' },
  unseen: { glyphs: ['  ', '  ', '  '], ink: 'dark', fill: 'dark' },
  wall: { glyphs: ['██', '▒▒', '##'], ink: 'wall', repeats: true },
  faintWall: { glyphs: ['██', '░░', '##'], ink: 'faintWall', repeats: true },
  mixture: { glyphs: ['██', '░░', '::'], ink: 'shade', repeats: true },
  floor: { glyphs: ['  ', '  ', '  '], ink: 'dim', fill: 'floor' },
  litFloor: { glyphs: ['  ', '  ', '  '], ink: 'dim', fill: 'lit' },
  mud: { glyphs: ['~~', '~~', '~~'], ink: 'mudMark', fill: 'mud', repeats: true },
  water: { glyphs: ['≈≈', '≈≈', '=='], ink: 'ambusher', fill: 'water', repeats: true },
  retraced: { glyphs: ['× ', '× ', ': '], ink: 'retracedMark', fill: 'retraced', dot: 'trail' },
  trail: { glyphs: ['• ', '• ', '. '], ink: 'trailMark', fill: 'trail', dot: 'trailMark' },
  closed: { glyphs: ['· ', '· ', '. '], ink: 'dim', fill: 'closed', dot: [240, 249, 238] },
  closedBack: { glyphs: ['∘ ', '∘ ', ', '], ink: 'dim', fill: 'closedBack', dot: [95, 181, 95] },
  searched: { glyphs: ['· ', '· ', '. '], ink: 'trailMark', fill: 'searched' },
  open: { glyphs: ['○ ', '○ ', 'o '], ink: 'onTile', fill: 'open', dot: 'trailMark' },
  openBack: { glyphs: ['◇ ', '◇ ', 'c '], ink: 'onTile', fill: 'openBack', dot: 'guard' },
  best: { glyphs: ['☆ ', '☆ ', '- '], ink: 'onTile', fill: 'best', style: BOLD },
  star: { glyphs: ['★ ', '★ ', '* '], ink: 'star', style: BOLD, large: ['★ ★ ', ' ★ ★'] },
  route: { glyphs: ['• ', '★ ', '* '], ink: 'routeMark', fill: 'route', style: BOLD },
  ghost: { glyphs: ['ºº', 'ºº', '& '], ink: 'onBright', fill: 'ghost', large: [' ºº ', '╲╱╲╱'] },
  current: { glyphs: ['◆ ', '◆ ', '@ '], ink: 'onBright', fill: 'current', style: BOLD },
  start: { glyphs: ['»»', 'S ', 'S '], ink: 'onBright', fill: 'start', style: BOLD },
  goal: {
    glyphs: ['▚▚', 'G ', 'G '],
    ink: 'onDeep',
    fill: 'goal',
    style: BOLD,
    large: ['▀▄▀▄', '▀▄▀▄'],
  },
  hero: {
    glyphs: ['••', '@@', '@ '],
    ink: 'onBright',
    fill: 'hero',
    style: BOLD | INVERSE,
    large: [' ●● ', ' ╰╯ '],
  },
} satisfies Record<string, Design>;

export type LookName = keyof typeof DESIGNS;
