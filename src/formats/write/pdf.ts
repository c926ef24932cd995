// Pages as a PDF of vectors and text, written by pdfkit.
import type { Font } from 'fontkit';
import { MazeError } from '../../maze/errors';
import { quoted } from '../../maze/escape';
import { HALF_CAPITAL, type Label, type Layer, type Line } from './figure';
import { strokesFor, textWidth } from './font';
import type { Page } from './page';

/** pdfkit keeps a buffer for each operator, so the shapes of a large maze are sent in batches. */
const BATCH_LENGTH = 1 << 16;

export class PdfWriter {
  private constructor(
    private readonly doc: PDFKit.PDFDocument,
    /** For text that Helvetica cannot show. */
    private readonly userFont?: Font,
  ) {}

  /** `fontFile` holds a TrueType or OpenType font, or a collection of them. */
  static async open(title: string, fontFile?: Buffer): Promise<PdfWriter> {
    const { default: PDFDocument } = await import('pdfkit');
    const info = { Title: title, Creator: 'maze-tui' };
    const doc = new PDFDocument({ autoFirstPage: false, displayTitle: true, info });
    const font = fontFile && (await readFont(fontFile));
    // pdfkit takes a font that fontkit has read, though its types do not say so.
    if (font) doc.registerFont('user', font as unknown as Buffer);
    return new PdfWriter(doc, font);
  }

  /** Refuses users' text that the fonts cannot show, before it is garbled. */
  checkLetters(what: string, text: string): void {
    const { userFont } = this;
    if (this.isInHelvetica(text)) return;
    const lacking = [...text].find((letter) =>
      userFont
        ? !userFont.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0)
        : !this.isInHelvetica(letter),
    );
    if (lacking === undefined) return;
    const font = userFont ? 'that font' : "a PDF's built-in font";
    throw new MazeError(
      `The ${what} has ${quoted(lacking)}, which ${font} lacks. Give --font a .ttf, .otf or .ttc file that has it.`,
    );
  }

  /** Yields the file a page at a time. */
  *write(pages: Iterable<Page>): Generator<Uint8Array> {
    const { doc } = this;
    for (const { width, height, placements } of pages) {
      doc.addPage({ size: [width, height], margin: 0 }).lineCap('round');
      for (const { layers, x, y, scale } of placements) {
        doc.save().translate(x, y).scale(scale);
        for (const layer of layers) this.draw(layer);
        doc.restore();
      }
      yield* this.drain();
    }
    doc.end();
    yield* this.drain();
  }

  private *drain(): Generator<Uint8Array> {
    for (let chunk; (chunk = this.doc.read());) yield chunk as Buffer;
  }

  private draw(layer: Layer): void {
    this.doc.fillColor(layer.colour).strokeColor(layer.colour);
    if ('labels' in layer) for (const label of layer.labels) this.writeLabel(label);
    else if ('lines' in layer) this.stroke(layer.lines, layer.pen);
    else if (this.addPath(layer.boxes, (box) => `${box.map(rounded).join(' ')} re`))
      this.doc.fill();
  }

  private stroke(lines: Iterable<Line>, pen: number): void {
    const operators = (line: Line): string => {
      const [fromX, fromY, toX, toY] = line.map(rounded);
      // Some viewers and printers drop a line of no length, which should be a disc.
      return `${fromX} ${fromY} m ${toX === fromX && toY === fromY ? rounded(toX + 0.01) : toX} ${toY} l`;
    };
    this.doc.lineWidth(pen);
    if (this.addPath(lines, operators)) this.doc.stroke();
  }

  /** Returns whether there was any shape. */
  private addPath<Shape>(shapes: Iterable<Shape>, operatorsOf: (shape: Shape) => string): boolean {
    let batch = '';
    for (const shape of shapes) {
      if (batch.length > BATCH_LENGTH) {
        this.doc.addContent(batch);
        batch = '';
      }
      batch += `${operatorsOf(shape)}\n`;
    }
    if (batch) this.doc.addContent(batch);
    return batch !== '';
  }

  private isInHelvetica(text: string): boolean {
    // pdfkit gives a letter that the font lacks no width.
    this.doc.font('Helvetica').fontSize(10);
    return [...text].every((letter) => this.doc.widthOfString(letter) > 0);
  }

  /** Signs that Helvetica lacks, such as √, are drawn with the stroke font. */
  private writeLabel({ text, x, y, size: wanted, anchor, bold, maxWidth = Infinity }: Label): void {
    const { doc } = this;
    const usesUserFont = this.userFont !== undefined && !this.isInHelvetica(text);
    const runs = (usesUserFont ? [text] : text.split(/([^ -ÿ])/u)).filter(Boolean).map((run) => ({
      run,
      isDrawn: !usesUserFont && !this.isInHelvetica(run),
    }));
    doc.font(usesUserFont ? 'user' : bold ? 'Helvetica-Bold' : 'Helvetica').fontSize(1);
    const widths = runs.map(({ run, isDrawn }) =>
      isDrawn ? textWidth(run, 1) : doc.widthOfString(run),
    );
    const width = widths.reduce((sum, each) => sum + each, 0);
    const size = Math.min(wanted, maxWidth / width);
    let left = x - size * width * (anchor === 'middle' ? 0.5 : anchor === 'end' ? 1 : 0);
    doc.fontSize(size);
    for (const [i, { run, isDrawn }] of runs.entries()) {
      if (isDrawn) this.stroke(strokesFor(run, left, y, size), size / 14);
      else
        doc.text(run, left, y + HALF_CAPITAL * size, { lineBreak: false, baseline: 'alphabetic' });
      left += size * widths[i];
    }
  }
}

async function readFont(file: Buffer): Promise<Font> {
  const { create } = await import('fontkit');
  try {
    const font = create(file);
    const first = 'fonts' in font ? font.fonts[0] : font;
    // fontkit reads a table only when it is asked to, so a damaged file would fail later.
    first.layout('A').glyphs[0].path.toSVG();
    return first;
  } catch {
    throw new MazeError('--font names no font that can be read. Give a .ttf, .otf or .ttc file.');
  }
}

function rounded(value: number): number {
  return Math.round(100 * value) / 100;
}
