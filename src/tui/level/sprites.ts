// Pictures of six by six pixels, for tiles that are large enough. A cell holds two pixels.
import { centred, type Box, type Canvas } from '../draw/canvas';
import { packAttributes, type Theme } from '../draw/theme';
import { BOLD } from '../draw/tiles';

export interface Sprite {
  /** Rows with a space between them. `#` is the piece's colour, `.` the floor, and a letter is in INKS. */
  pixels: string;
  /** It grows to the edges of a larger tile. Any other keeps its size, in the middle. */
  fills?: boolean;
  /** Text in its middle. */
  label?: string;
}

const SIDE = 6;
export const SPRITE_ROWS = SIDE / 2;
/** For each of eight pixels, the one of six that it repeats. */
const STRETCHED = [0, 1, 1, 2, 3, 4, 4, 5];
const INKS = {
  g: [220, 172, 227],
  y: 'hero',
  k: 'onBright',
  w: 'onDeep',
  s: [244, 246, 244],
  b: [94, 94, 94],
} as const;

export const SPRITES = {
  hero: { pixels: '.####. #k##k# ###### #k##k# #kkkk# .####.' },
  scared: { pixels: '.####. #k##k# ###### ##kk## ##kk## .####.' },
  hunter: { pixels: '#....# ###### #k##k# ###### #wkkw# .####.' },
  ambusher: { pixels: '.####. #k##k# ###### .#ww#. #.##.# #....#' },
  guard: { pixels: '..ww.. .####. #wkkw# ###### .####. .#..#.' },
  asleep: { pixels: '..ss.. .####. #kkkk# ###### .####. .#..#.', label: 'zZ' },
  minotaur: { pixels: 'w....w w####w .k##k. .####. .#ww#. ..##..' },
  hound: { pixels: '.####. bk##kb b####b b#kk#b .#ww#. ..##..' },
  crusher: { pixels: 'y....y yy##yy .k##k. .####. #kkkk# ######' },
  key: { pixels: '...... ###... #.#### ###.#. ....#. ......' },
  gem: { pixels: '...... .####. #w#### .####. ..##.. ......' },
  decoy: { pixels: '.##### .#...# .#...# .#..## ##..## ##....' },
  pick: { pixels: '.####. #.bb.# ..bb.. ..bb.. ..bb.. ..bb..' },
  stun: { pixels: '...##. ..##.. .####. ..##.. .##... .#....' },
  openDoor: { pixels: '###### #bb..# #bb..# #by..# #bb..# #b...#', fills: true },
  shutDoor: { pixels: 'ssssss s#b#bs s#b#bs s#b#ys s#b#bs s#b#bs', fills: true },
  pit: { pixels: '.ssss. skkkks kkkkkk kkkkkk kkkkkk .kkkk.', fills: true },
  filledPit: { pixels: '.#..#. #....# ...... ...... #....# .#..#.', fills: true },
  plate: { pixels: '...... .####. .#ww#. .####. .ssss. ......', fills: true },
  gate: { pixels: '###### #.##.# #.##.# #.##.# #.##.# ######', fills: true },
  openGate: { pixels: '#.##.# ...... ...... ...... ...... #.##.#', fills: true },
  crate: { pixels: 'bbbbbb b####b b#bb#b b#bb#b b####b bbbbbb', fills: true },
  portal: { pixels: '.####. #kkkk# #kkkk# #kkkk# #kkkk# .####.', fills: true },
  lockedExit: { pixels: '.gggg. gskksg gkkkkg gkkkkg gsggsg gsggsg', label: 'EXIT' },
  openExit: { pixels: '.####. #wkwk# #kwkw# #wkwk# #kwkw# #wkwk#', label: 'EXIT' },
} satisfies Record<string, Sprite>;

/** `colour` and `floor` are indexes into the terminal's colours. */
export function drawSprite(
  canvas: Canvas,
  box: Box,
  theme: Theme,
  { pixels, fills, label = '' }: Sprite,
  [colour, floor]: [number, number],
): void {
  const rows = pixels.split(' ');
  const scale = Math.floor(box.width / SIDE);
  const margin = (box.width - scale * SIDE) >> 1;
  const source = (at: number): number =>
    fills && margin > 0 ? STRETCHED[at] : Math.floor((at - margin) / scale);
  const colourAt = (x: number, y: number): number => {
    const pixel = rows[source(y)]?.[source(x)] ?? '.';
    if (pixel === '#' || pixel === '.') return pixel === '#' ? colour : floor;
    return theme.colour(INKS[pixel as keyof typeof INKS]);
  };
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) {
      const [upper, lower] = [colourAt(x, 2 * y), colourAt(x, 2 * y + 1)];
      canvas.put(box.x + x, box.y + y, upper === lower ? ' ' : '▄', packAttributes(lower, upper));
    }
  }
  const middle = centred(box, label.length, 1);
  canvas.put(middle.x, middle.y, label, theme.attributes(INKS.w, INKS.k, BOLD));
}
