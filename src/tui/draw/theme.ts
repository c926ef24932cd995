import chalk from 'chalk';
import { PALETTES, type Role, type ThemeName } from './palettes';
import { BOLD, DESIGNS, type Design, type LookName } from './tiles';

/** blessed's number for the terminal's own colour. */
export const DEFAULT_COLOUR = 0x1ff;

/** A design in one theme, ready to be put on the screen. */
export interface Look {
  text: string;
  attributes: number;
  /** Its colour on the overview map, and its claim to a dot there. */
  dot: number;
  rank: number;
  /** The same mark where it lies on mud. */
  onMud?: Look;
}

/** blessed parses the escape codes itself, so chalk must write them whatever it thinks of stdout. */
const styles = new chalk.Instance({ level: 2 });

export function packAttributes(ink: number, fill: number, style: number = 0): number {
  return (style << 18) | (ink << 9) | fill;
}

export class Theme {
  readonly isAscii: boolean;
  readonly looks: Record<LookName, Look>;

  constructor(
    readonly name: ThemeName,
    readonly hasColour: boolean,
  ) {
    this.isAscii = name === 'ascii';
    const looks = Object.entries(DESIGNS).map(([key, design], rank) => [
      key,
      this.lookOf(design, rank),
    ]);
    this.looks = Object.fromEntries(looks);
  }

  colour(role: Role): number {
    return this.hasColour ? PALETTES[this.name][role] : DEFAULT_COLOUR;
  }

  attributes(ink: Role, fill: Role, style: number = 0): number {
    return packAttributes(this.colour(ink), this.colour(fill), style);
  }

  /** Text in a colour, for a blessed box. */
  ink(role: Role, text: string): string {
    return this.hasColour ? styles.ansi256(this.colour(role))(text) : text;
  }

  strong(role: Role, text: string): string {
    return styles.bold(this.ink(role, text));
  }

  /** Text on a bright patch. */
  badge(role: Role, text: string): string {
    if (!this.hasColour) return styles.inverse(text);
    return styles.bgAnsi256(this.colour(role))(this.strong('background', text));
  }

  /** A tile as text, for a legend. */
  sample(name: LookName): string {
    const { text, attributes } = this.looks[name];
    if (!this.hasColour) return text;
    return styles.ansi256((attributes >> 9) & 0x1ff).bgAnsi256(attributes & 0x1ff)(text);
  }

  private lookOf({ glyphs, ink, fill, dot, style }: Design, rank: number): Look {
    const text = glyphs[this.isAscii ? 2 : this.hasColour ? 0 : 1];
    const flags = (style ?? 0) & (this.hasColour ? BOLD : ~0);
    // A block on its own colour has no seams, whatever the font's line height.
    const ground = fill ?? (text === '██' ? ink : text === '##' ? 'shade' : 'floor');
    const look = {
      text,
      attributes: this.attributes(ink, ground, flags),
      dot: this.colour(dot ?? fill ?? ink),
      rank,
    };
    return text[1] === ' ' && !this.isAscii
      ? { ...look, onMud: { ...look, text: `${text[0]}~` } }
      : look;
  }
}
