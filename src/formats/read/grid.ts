// A character grid: one character a tile.
import type { Alphabet } from './alphabet';
import { withBlankRows } from './blank-rows';
import type { Layout } from './body';
import { strayAt } from './draft';
import { typed } from './flags';
import { charactersOf, countOf, indentOf, widthOf, type Line, type Page } from './lines';
import { BLANK, commonest, Table } from './table';

/** A title such as "Page" happens to be all marks, and an underline or a size may be all tiles. */
const DOUBTFUL = /^[SAPGEBF][sapgeb]{2,}$|^\s*(-{3,}|={3,}|\d+(\s\d+)?)$/;
const WIDE_TILES = /^(?:\p{Emoji_Presentation}| {2})+$/u;

export class CharacterGrid implements Layout {
  private readonly usualWidth: number | undefined;

  /** With `spacesAreTiles`, only spaces that could be nothing but separators are taken for such. */
  constructor(
    private readonly page: Page,
    private readonly alphabet: Alphabet,
    private readonly spacesAreTiles: boolean,
  ) {
    this.usualWidth = commonest(page.lines.filter((line) => this.isRow(line)).map(widthOf));
  }

  isRow(line: Line): boolean {
    const { row, wall, tile } = this.alphabet;
    const { text } = line;
    if (!row.test(text.trimStart())) return false;
    if (!DOUBTFUL.test(text) || text.replace(wall, '').trim() === '') return true;
    return this.fits(line) && text.search(tile) >= 0;
  }

  fits(line: Line): boolean {
    return widthOf(line) === this.usualWidth;
  }

  isCaption(line: Line, row: Line): boolean {
    const { tile } = this.alphabet;
    const letters = countOf(line.text.replace(tile, ''), /[\p{L}\p{N}]/gu);
    const mostlyLetters = letters > 0 && letters >= countOf(line.text.replace(/\d/g, ''), tile);
    const hasWord = /(\p{L})(?!\1)\p{L}\p{L}/u.test(line.text);
    if (Math.abs(line.number - row.number) > 1) return mostlyLetters || hasWord;
    const asWide = widthOf(line) === widthOf(row);
    // Beside an open edge, a line could well be one more row of the maze.
    if (!this.alphabet.isBorder(row.text)) return mostlyLetters && hasWord && !asWide;
    return mostlyLetters && (hasWord || !asWide);
  }

  read(lines: Line[]): Table {
    const rows = withNarrowBlanks(this.withFirstIndent(lines));
    const indent = Math.min(...rows.map(indentOf));
    const end = Math.max(...rows.map(widthOf));
    const texts = rows.map(({ text }) => text.slice(indent));
    const pitch = [2, 3].find((step) => this.isSpacedOut(texts, step)) ?? 1;
    const table = new Table(Math.ceil((end - indent) / pitch));
    const blankTile = new RegExp(`^(?:.{${pitch}})*? `, 'u');
    const hasBlanks = texts.some((text) => blankTile.test(text));
    const all = withBlankRows({ rows, end, hasBlanks }, this.page, this.alphabet, table.notes);
    for (const { number, text, padding } of all) {
      const tab = text.indexOf('\t', indent);
      if (tab >= 0) throw strayAt(number, tab + 1, '\t', 'Use a space for each tile.');
      const characters = charactersOf((text + BLANK.repeat(Math.min(end, padding))).slice(indent));
      const symbols = pitch === 1 ? characters : [...characters].filter((_, i) => i % pitch === 0);
      table.add({ line: number, symbols, columnOf: (x) => indent + x * pitch + 1 });
    }
    if (pitch > 1 && hasBlanks) {
      const wall = this.alphabet.walls.find((symbol) => table.count(symbol) > 0) ?? '#';
      table.notes.push(
        `Read the spaces between the characters as separators. If they are tiles, say ${typed('wall', [wall])}.`,
      );
    }
    return table;
  }

  /** Programs often print spaces between tiles. Taken for floor, those would breach every wall. */
  private isSpacedOut(texts: string[], pitch: number): boolean {
    const { tile, wall } = this.alphabet;
    const gap = BLANK.repeat(pitch - 1);
    const areAll = (cell: string): boolean => {
      const spaced = new RegExp(`^(?:${cell}${gap})*${cell}$`, 'u');
      return texts.every((text) => spaced.test(text));
    };
    if (texts.length < 2 || !areAll('.')) return false;
    const hasFloor = texts.some((text) => /[^ SG]/.test(text.replace(wall, '')));
    const isEven = new Set(texts.map((text) => charactersOf(text).length)).size === 1;
    if (hasFloor && isEven && areAll('\\S')) return true;
    const run = new RegExp(`(${tile.source})${gap}\\1${gap}\\1|\\.${gap}\\.`, 'u');
    return !this.spacesAreTiles && texts.some((text) => run.test(text));
  }

  /** Copying indented text often loses the indent of the first line alone. */
  private withFirstIndent(rows: Line[]): Line[] {
    const [first, ...rest] = rows;
    const indent = Math.min(...rest.map(indentOf));
    const lostIndent =
      indent > 0 &&
      indentOf(first) === 0 &&
      this.alphabet.isBorder(first.text) &&
      rest.at(-1)?.text.length === indent + first.text.length;
    return lostIndent ? [{ ...first, text: BLANK.repeat(indent) + first.text }, ...rest] : rows;
  }
}

/** An emoji is two columns wide, so between emoji a tile of floor is two spaces. */
function withNarrowBlanks(rows: Line[]): Line[] {
  if (!rows.every(({ text }) => WIDE_TILES.test(text))) return rows;
  return rows.map((row) => ({ ...row, text: row.text.replaceAll('  ', BLANK) }));
}
