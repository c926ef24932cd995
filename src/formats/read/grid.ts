// A character grid: one character a tile.
import { MAX_SIDE } from '../../maze/maze';
import { anyOf, type Alphabet } from './alphabet';
import type { Layout } from './body';
import { errorAt, strayAt, tooLarge } from './draft';
import { typed } from './flags';
import { charactersOf, countOf, indentOf, type Line, type Page } from './lines';
import { BLANK, commonest, Table } from './table';
import { OTHER_GOALS, OTHER_STARTS, PLAIN_MARKS } from './vocabulary';

const MARKS = [
  ...PLAIN_MARKS,
  'F',
  ...[...OTHER_STARTS, ...OTHER_GOALS].filter((mark) => /\p{Extended_Pictographic}/u.test(mark)),
];
/** A title such as "Page" happens to be all marks. */
const WORD = /^[SAPGEBF][sapgeb]{2,}$/;

const widthOf = ({ text }: Line): number => charactersOf(text).length;

export class CharacterGrid implements Layout {
  private readonly row: RegExp;
  private readonly tile: RegExp;
  private readonly wall: RegExp;
  private readonly usualWidth: number | undefined;

  /** With `spacesAreTiles`, only spaces that could be nothing but separators are taken for such. */
  constructor(
    private readonly page: Page,
    private readonly alphabet: Alphabet,
    private readonly spacesAreTiles: boolean,
  ) {
    this.row = new RegExp(`^${anyOf([...alphabet.tiles, ...MARKS, BLANK])}+$`, 'u');
    this.tile = new RegExp(anyOf(alphabet.tiles), 'gu');
    this.wall = new RegExp(anyOf(alphabet.walls), 'gu');
    this.usualWidth = commonest(page.lines.filter((line) => this.isRow(line)).map(widthOf));
  }

  isRow(line: Line): boolean {
    const { text } = line;
    if (!this.row.test(text.trimStart())) return false;
    // A title, an underline or a size is a row only if it is all wall, or as wide as the others.
    const isDoubtful = WORD.test(text) || /^\s*(-{3,}|={3,}|\d+(\s\d+)?)$/.test(text);
    if (!isDoubtful || text.replace(this.wall, '').trim() === '') return true;
    return this.fits(line) && text.search(this.tile) >= 0;
  }

  fits(line: Line): boolean {
    return widthOf(line) === this.usualWidth;
  }

  isCaption(line: Line, row: Line): boolean {
    const letters = countOf(line.text.replace(this.tile, ''), /[\p{L}\p{N}]/gu);
    const mostlyLetters =
      letters > 0 && letters >= countOf(line.text.replace(/\d/g, ''), this.tile);
    const hasWord = /(\p{L})(?!\1)\p{L}\p{L}/u.test(line.text);
    if (Math.abs(line.number - row.number) > 1) return mostlyLetters || hasWord;
    const asWide = widthOf(line) === widthOf(row);
    // Beside an open edge, a line could well be one more row of the maze.
    if (!this.isBorder(row)) return mostlyLetters && hasWord && !asWide;
    return mostlyLetters && (hasWord || !asWide);
  }

  read(lines: Line[]): Table {
    const rows = this.withFirstIndent(lines).map(withWideBlanks(lines));
    const indent = Math.min(...rows.map(indentOf));
    const end = Math.max(...rows.map(widthOf));
    const texts = rows.map(({ text }) => text.slice(indent));
    const pitch = this.pitchOf(texts);
    const table = new Table(Math.ceil((end - indent) / pitch));
    const add = (line: number, text: string): void => {
      const characters = charactersOf(text);
      const symbols = pitch === 1 ? characters : [...characters].filter((_, i) => i % pitch === 0);
      table.add({ line, symbols, columnOf: (x) => indent + x * pitch + 1 });
    };
    const hasBlanks = texts.some((text) => new RegExp(`^(?:.{${pitch}})*? `, 'u').test(text));
    const [above, below] = hasBlanks ? this.blankEdges(rows, end, table.notes) : [0, 0];
    const blankRows = [
      above,
      ...this.blankRowsBetween(rows, end, pitch === 1 ? undefined : hasBlanks),
      below,
    ];
    blankRows.forEach((count, i) => {
      if (count > MAX_SIDE) throw tooLarge('tall');
      const first = i === 0 ? rows[0].number - count : rows[i - 1].number + 1;
      for (let line = first; line < first + count; line++)
        add(
          line,
          BLANK.repeat(Math.max(0, Math.min(end, this.page.blanks.get(line) ?? 0) - indent)),
        );
      if (i === rows.length) return;
      const tab = texts[i].indexOf('\t');
      if (tab >= 0)
        throw strayAt(rows[i].number, indent + tab + 1, '\t', 'Use a space for each tile.');
      add(rows[i].number, texts[i] + BLANK.repeat(Math.min(end, rows[i].padding)));
    });
    if (pitch > 1 && hasBlanks) {
      const walls = this.alphabet.walls.filter((wall) => table.count(wall) > 0);
      table.notes.push(
        `Read the spaces between the characters as separators. If they are tiles, say ${typed('wall', walls.length > 0 ? walls : ['#'])}.`,
      );
    }
    return table;
  }

  /** Programs often print spaces between tiles. Taken for floor, those would breach every wall. */
  private pitchOf(texts: string[]): number {
    const isPitch = (pitch: number): boolean => {
      const gap = ` {${pitch - 1}}`;
      const spaced = (tile: string): RegExp => new RegExp(`^(?:${tile}${gap})*${tile}$`, 'u');
      const [full, any] = [spaced('\\S'), spaced('.')];
      if (!texts.every((text) => any.test(text))) return false;
      const repeat = new RegExp(
        `(${anyOf(this.alphabet.tiles)})${gap}\\1${gap}\\1|\\.${gap}\\.`,
        'u',
      );
      const isFull = texts.every(
        (text) => full.test(text) && widthOf({ text } as Line) === charactersOf(texts[0]).length,
      );
      const isVaried =
        new Set(texts.join('').replace(this.wall, '').replace(/[ SG]/g, '')).size > 0;
      if (isFull && isVaried) return true;
      return !this.spacesAreTiles && texts.some((text) => repeat.test(text));
    };
    return (texts.length > 1 && [2, 3].find(isPitch)) || 1;
  }

  /** A row of wall, save for a gap or two. */
  private isBorder({ text }: Line): boolean {
    const row = text.trim();
    const [walls, width] = [row.match(this.wall)?.length ?? 0, charactersOf(row).length];
    return walls >= 3 && walls >= Math.max(width - 2, 0.7 * width);
  }

  /** Copying indented text often loses the indent of the first line alone. */
  private withFirstIndent(rows: Line[]): Line[] {
    const [first, ...rest] = rows;
    const indent = Math.min(...rest.map(indentOf));
    const lostIndent =
      indent > 0 &&
      indentOf(first) === 0 &&
      this.isBorder(first) &&
      rest.at(-1)?.text.length === indent + first.text.length;
    return lostIndent ? [{ ...first, text: BLANK.repeat(indent) + first.text }, ...rest] : rows;
  }

  /** How many lines of spaces above and below are rows: those as wide as the maze, at an open edge. */
  private blankEdges(rows: Line[], end: number, notes: string[]): number[] {
    return [-1, 1].map((step) => {
      const row = rows[step < 0 ? 0 : rows.length - 1];
      const spaces = (distance: number): number =>
        this.page.blanks.get(row.number + step * distance) ?? 0;
      const isOpen =
        !this.isBorder({ ...row, text: row.text.replace(/(\S) (?=\S)/g, '$1') }) &&
        !this.isBorder(row);
      if (!isOpen || spaces(1) <= Math.min(...rows.map(indentOf))) return 0;
      const isRow = (width: number): boolean =>
        width === end || (width === widthOf(row) + row.padding && width > end);
      let count = 0;
      while (isRow(spaces(count + 1))) count++;
      const role =
        count > 0
          ? 'as a row of floor. If it is none, delete it'
          : 'as no row. If it is one, write it as dots';
      notes.push(`Read line ${row.number + step}, which holds only spaces, ${role}.`);
      return count;
    });
  }

  /** How many rows of floor follow each row but the last. A blank line is floor, spacing or an error. */
  private blankRowsBetween(rows: Line[], end: number, hasBlanks: boolean | undefined): number[] {
    const gaps = rows.slice(1).map((row, i) => Math.max(0, row.number - rows[i].number - 1));
    if (gaps.every((gap) => gap === 0)) return gaps;
    const doubleSpaced = gaps.length > 1 && gaps.every((gap) => gap === 1);
    const floor = new RegExp(
      anyOf(
        this.alphabet.tiles.filter(
          (tile) => !this.alphabet.walls.includes(tile) && !'*~≈'.includes(tile),
        ),
      ),
      'u',
    );
    const dotted =
      rows.some(({ text }) => floor.test(text)) &&
      !(hasBlanks ?? rows.some(({ text }) => text.trim().includes(BLANK)));
    const walled =
      rows.every(({ text }) => text.trim().search(this.wall) === 0) ||
      rows.some((row) => this.isBorder(row));
    return gaps.map((gap, i) => {
      const [above, below] = [rows[i], rows[i + 1]];
      const isFull = (this.page.blanks.get(above.number + 1) ?? 0) >= end;
      const isFloor = !dotted && (isFull || (!walled && !doubleSpaced));
      const isSpacing = doubleSpaced
        ? walled || dotted
        : dotted && !(this.isBorder(above) && this.isBorder(below));
      if (gap > 0 && !isFloor && !isSpacing) {
        throw errorAt(
          above.number + 1,
          undefined,
          'a blank line splits the maze. Keep one maze to a file, and write an open row as dots.',
        );
      }
      return isFloor ? gap : 0;
    });
  }
}

/** An emoji is two columns wide, so between emoji a tile of floor is two spaces. */
function withWideBlanks(rows: Line[]): (row: Line) => Line {
  const isWide = rows.every(({ text }) => /^(?:\p{Emoji_Presentation}| {2})+$/u.test(text));
  return (row) => (isWide ? { ...row, text: row.text.replaceAll('  ', BLANK) } : row);
}
