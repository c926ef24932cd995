import chalk from 'chalk';
import type { Box, Canvas } from './canvas';
import { PALETTES, type Colour, type Role, type ThemeName } from './palettes';
import { BOLD, DESIGNS, type Design, type LookName } from './tiles';

/** blessed's number for the terminal's own colour. */
const DEFAULT_COLOUR = 0x1ff;

/** A design in one theme, ready to be put on the screen. */
export interface Look {
  text: string;
  attributes: number;
  /** Its colour on the overview map. Where tiles share a dot there, the highest rank wins. */
  dot: number;
  rank: number;
  repeats?: boolean;
  large?: readonly string[];
  /** Draws more over the tile, in as many colours as it likes. */
  overlay?(canvas: Canvas, box: Box): void;
}

/** blessed parses the escape codes itself, so chalk must write them whatever it thinks of stdout. */
const styles = new chalk.Instance({ level: 2 });
const SHARED_DESIGNS: Design[] = Object.values(DESIGNS);

export function packAttributes(ink: number, fill: number, style: number = 0): number {
  return (style << 18) | (ink << 9) | fill;
}

export class Theme {
  readonly isAscii: boolean;
  /** The designs that screens share. `look` gives any other. */
  readonly looks: Record<LookName, Look>;
  private readonly lookCache = new WeakMap<Design, Look>();
  private readonly tints = new WeakMap<object, Theme>();

  constructor(
    readonly name: ThemeName,
    readonly hasColour: boolean,
    private readonly tint: Partial<Record<Role, Colour>> = {},
  ) {
    this.isAscii = name === 'ascii';
    const looks = Object.entries(DESIGNS).map(([key, design]) => [key, this.look(design)]);
    this.looks = Object.fromEntries(looks);
  }

  /** This theme with other colours for some roles, such as the walls of a world. */
  tinted(tint: Partial<Record<Role, Colour>>): Theme {
    const theme = this.tints.get(tint) ?? new Theme(this.name, this.hasColour, tint);
    this.tints.set(tint, theme);
    return theme;
  }

  colour(wanted: Colour): number {
    if (!this.hasColour) return DEFAULT_COLOUR;
    const colour = typeof wanted === 'string' ? (this.tint[wanted] ?? wanted) : wanted;
    if (typeof colour === 'string') return PALETTES[this.name][colour];
    return colour[this.name === 'light' ? 1 : this.name === 'colorblind' ? 2 : 0];
  }

  attributes(ink: Colour, fill: Colour, style: number = 0): number {
    return packAttributes(this.colour(ink), this.colour(fill), style);
  }

  /** Text in a colour, for a blessed box. */
  ink(colour: Colour, text: string): string {
    return this.hasColour ? styles.ansi256(this.colour(colour))(text) : text;
  }

  strong(colour: Colour, text: string): string {
    return styles.bold(this.ink(colour, text));
  }

  /** Text on a coloured background. */
  badge(colour: Colour, text: string): string {
    if (!this.hasColour) return styles.inverse(text);
    return styles.bgAnsi256(this.colour(colour))(this.strong('background', text));
  }

  /** A tile as text, for a legend. */
  sample(design: Design | LookName): string {
    const { text, attributes } =
      typeof design === 'string' ? this.looks[design] : this.look(design);
    if (!this.hasColour) return text;
    return styles.ansi256((attributes >> 9) & 0x1ff).bgAnsi256(attributes & 0x1ff)(text);
  }

  look(design: Design): Look {
    const known = this.lookCache.get(design);
    if (known) return known;
    const { glyphs, ink, fill, dot, style, repeats, large } = design;
    const text = glyphs[this.isAscii ? 2 : this.hasColour ? 0 : 1];
    const flags = (style ?? 0) & (this.hasColour ? BOLD : ~0);
    // A block on its own colour has no seams, whatever the font's line height.
    const ground = fill ?? (text === '██' ? ink : text === '##' ? 'shade' : 'floor');
    const rank = SHARED_DESIGNS.indexOf(design);
    const look = {
      text,
      attributes: this.attributes(ink, ground, flags),
      dot: this.colour(dot ?? fill ?? ink),
      rank: rank < 0 ? SHARED_DESIGNS.length : rank,
      repeats,
      large: this.hasColour && !this.isAscii ? large : undefined,
    };
    this.lookCache.set(design, look);
    return look;
  }
}
