// How each thing on a board looks, two columns wide.
import type { Role } from './palettes';

export const BOLD = 1;
export const UNDERLINE = 2;
export const INVERSE = 8;

export interface Design {
  /** With colour, without colour, and in the ascii theme. */
  glyphs: [colour: string, plain: string, ascii: string];
  ink: Role;
  /** Without one, the mark lies on the ground and the overview shows its ink. */
  fill?: Role;
  /** Its colour on the overview, where that has to be stronger. */
  dot?: Role;
  /** What stands in for colour when there is none. */
  style?: number;
}

/** Where several tiles share a dot of the overview, the one listed later wins. */
export const DESIGNS = {
  unseen: { glyphs: ['  ', '  ', '  '], ink: 'dark', fill: 'dark' },
  wall: { glyphs: ['██', '▒▒', '##'], ink: 'wall' },
  faintWall: { glyphs: ['██', '░░', '##'], ink: 'faintWall' },
  mixture: { glyphs: ['██', '░░', '::'], ink: 'shade' },
  floor: { glyphs: ['  ', '  ', '  '], ink: 'dim', fill: 'floor' },
  litFloor: { glyphs: ['  ', '  ', '  '], ink: 'dim', fill: 'lit' },
  mud: { glyphs: ['~~', '~~', '~~'], ink: 'mudMark', fill: 'mud' },
  water: { glyphs: ['≈≈', '≈≈', '=='], ink: 'ambusher', fill: 'water' },
  flash: { glyphs: ['··', '··', '+ '], ink: 'onTile', fill: 'flash' },
  retraced: { glyphs: ['× ', '× ', ': '], ink: 'retracedMark', fill: 'retraced', dot: 'trail' },
  trail: { glyphs: ['• ', '• ', '. '], ink: 'trailMark', fill: 'trail', dot: 'trailMark' },
  closed: { glyphs: ['· ', '· ', '. '], ink: 'dim', fill: 'closed', dot: 'open' },
  closedBack: { glyphs: ['∘ ', '∘ ', ', '], ink: 'dim', fill: 'closedBack', dot: 'openBack' },
  open: { glyphs: ['○ ', '○ ', 'o '], ink: 'onTile', fill: 'open', dot: 'trailMark' },
  openBack: { glyphs: ['◇ ', '◇ ', 'c '], ink: 'onTile', fill: 'openBack', dot: 'guard' },
  hunterPlan: { glyphs: ['• ', '• ', '* '], ink: 'hunter' },
  ambusherPlan: { glyphs: ['› ', '› ', '* '], ink: 'ambusher' },
  guardPlan: { glyphs: ['∘ ', '∘ ', '* '], ink: 'guard' },
  star: { glyphs: ['★ ', '★ ', '* '], ink: 'star', style: BOLD },
  current: { glyphs: ['◆ ', '◆ ', '@ '], ink: 'onBright', fill: 'current', style: BOLD },
  start: { glyphs: ['»»', 'S ', 'S '], ink: 'onBright', fill: 'start', style: BOLD },
  lockedExit: { glyphs: ['╬╬', '╬╬', 'G '], ink: 'onDeep', fill: 'locked' },
  goal: { glyphs: ['▚▚', 'G ', 'G '], ink: 'onDeep', fill: 'goal', style: BOLD },
  key: { glyphs: ['O╖', 'O╖', 'k '], ink: 'key', style: BOLD },
  caught: { glyphs: ['╳╳', '╳╳', 'X '], ink: 'star', style: BOLD },
  stunned: { glyphs: ['xx', 'xx', 'm '], ink: 'onBright', fill: 'stunned' },
  asleep: { glyphs: ['zZ', 'zZ', 'M '], ink: 'guard', fill: 'button', style: UNDERLINE },
  guard: { glyphs: ['ÔÔ', 'ÔÔ', 'M '], ink: 'onBright', fill: 'guard', style: BOLD | UNDERLINE },
  ambusher: { glyphs: ['><', '><', 'M '], ink: 'onBright', fill: 'ambusher', style: INVERSE },
  hunter: { glyphs: ['òó', 'òó', 'M '], ink: 'onBright', fill: 'hunter', style: BOLD },
  hero: { glyphs: ['••', '@@', '@ '], ink: 'onBright', fill: 'hero', style: BOLD | INVERSE },
} satisfies Record<string, Design>;

export type LookName = keyof typeof DESIGNS;
