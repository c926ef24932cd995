// A picture of a search at one round: the board, with its heading, key and open list.
import { COLOURS } from '../formats/write/colours';
import { outline } from '../formats/write/figure';
import type { Box, Figure, Label, Layer } from '../formats/write/figure';
import { sizeToFit } from '../formats/write/font';
import { hasCosts } from '../maze/terrain';
import { SOLVERS, warningFor } from '../solve/solvers';
import { Board } from './board';
import { layoutFor, MARGIN, PANEL, type Layout, type Medium } from './layout';
import type { Run } from './run';
import { BEST, INK, TileMarks, type Fill } from './tiles';
import { formulaText, guaranteeText, numberText, placeText, roundText, rulesText } from './words';

const KEY_TILE = 88;
const ROW = 27;

export class Page {
  readonly layout: Layout;
  readonly board: Board;
  private readonly key: [Fill | 'best', string][];
  // What is being put on the page round the board.
  private texts: Label[] = [];
  private notes: Label[] = [];
  private rules: Box[] = [];

  constructor(
    private readonly run: Run,
    medium: Medium,
  ) {
    this.layout = layoutFor(run.subject.maze, medium);
    this.board = new Board(run, this.layout);
    const { maze, settings } = run.subject;
    const isTwoWay = settings.solver === 'bidirectional';
    const entries: [Fill | 'best', string, boolean][] = [
      ['open', 'Open', true],
      ['closed', 'Closed', true],
      ['openBack', 'Open, from G', isTwoWay],
      ['closedBack', 'Closed, from G', isTwoWay],
      ['taken', 'Just taken', this.board.isRoomy],
      ['improved', 'Just improved', this.board.isRoomy],
      ['path', 'Path', true],
      ['best', 'Best path', warningFor(settings.solver, run.search.problem) !== undefined],
      ['costly', 'Costs more', hasCosts(maze)],
    ];
    this.key = entries.filter((entry) => entry[2]).map(([fill, name]) => [fill, name]);
  }

  figure(): Figure {
    const { subject, search } = this.run;
    const { width, height, scale, hasNumbers } = this.layout;
    [this.texts, this.notes, this.rules] = [[], [], []];
    const title = `${SOLVERS[subject.settings.solver].label}, round ${search.round}`;
    const line = (text: string, y: number, size: number): Label => ({
      text,
      x: MARGIN * scale,
      y,
      size: sizeToFit(text, size * scale, width - 2 * MARGIN * scale),
    });
    this.texts.push(
      { ...line(title, 38 * scale, 32), bold: true },
      line(roundText(this.run), 76 * scale, 20),
    );
    this.notes.push(line(rulesText(subject).join(' '), height - 46 * scale, 15));
    const { outcome } = this.run;
    const warning = outcome && guaranteeText(outcome);
    if (warning) this.texts.push({ ...line(warning, height - 23 * scale, 15), bold: true });

    const keyTop = hasNumbers ? KEY_TILE + 30 : 60;
    const layers = [
      ...this.board.layers(),
      ...this.swatches(keyTop),
      ...(hasNumbers ? this.keyTile() : this.excuse()),
    ];
    this.openList(keyTop + Math.ceil(this.key.length / 2) * ROW + 30);
    layers.push(
      { name: 'lines', colour: COLOURS.rule, boxes: this.rules },
      { name: 'texts', colour: INK, labels: this.texts },
      { name: 'notes', colour: COLOURS.note, labels: this.notes },
    );
    return { title, width, height, layers };
  }

  /** Places in the panel are given as on a slide, from its top left. */
  private box(x: number, y: number, width: number, height: number): Box {
    const { panel, scale } = this.layout;
    return [panel.x + x * scale, panel.y + y * scale, width * scale, height * scale];
  }

  private label(text: string, x: number, y: number, room: number, size: number = 16): Label {
    const [left, top, width] = this.box(x, y, room, 0);
    return { text, x: left, y: top, size: sizeToFit(text, size * this.layout.scale, width) };
  }

  private keyTile(): Layer[] {
    const { scale } = this.layout;
    const box = this.box(0, 0, KEY_TILE, KEY_TILE);
    const marks = new TileMarks(box[2]);
    const centre: [number, number] = [box[0] + box[2] / 2, box[1] + box[3] / 2];
    marks.corners(centre, 'F', 'G', 'H');
    marks.arrow(centre, -1, 0, false);
    this.rules.push(...outline(box, scale));
    const lines = [
      formulaText(this.run.subject),
      'G: cost so far',
      'H: guess of the rest',
      'Arrow: to the parent',
    ];
    const left = KEY_TILE + 12;
    this.texts.push(
      ...lines.map((text, i) => this.label(text, left, 10 + 23 * i, PANEL.width - left)),
    );
    return marks.layers();
  }

  private excuse(): Layer[] {
    const lines = ['This board is too large to show', 'F, G and H on its tiles.'];
    this.notes.push(...lines.map((text, i) => this.label(text, 0, 8 + 22 * i, PANEL.width)));
    return [];
  }

  private swatches(top: number): Layer[] {
    const { scale, hasNumbers } = this.layout;
    const side = 20;
    const marks = new TileMarks(4 * side * scale);
    const swatches = this.key.map(([fill, name], i): Layer => {
      const [x, y] = [(i % 2) * (PANEL.width / 2 - 2), top + (i >> 1) * ROW];
      const box = this.box(x, y - side / 2, side, side);
      this.texts.push(this.label(name, x + side + 6, y, PANEL.width / 2 - side - 6, 15));
      if (hasNumbers && /^(open|closed)/.test(fill))
        marks.stateAt([box[0] + box[2] / 2, box[1] + box[3] / 2], fill.startsWith('closed'));
      if (fill === 'best')
        return {
          name: 'key',
          colour: BEST,
          boxes: this.board.isRoomy ? outline(box, 3 * scale) : [box],
        };
      return { name: 'key', colour: this.board.colourOf(fill), boxes: [box] };
    });
    return [...swatches, ...marks.layers()];
  }

  /** The head of the list, in the order in which it will be taken. A worksheet has empty rows. */
  private openList(top: number): void {
    const { subject, search } = this.run;
    const room = Math.floor((PANEL.height - top) / ROW) - 1;
    const isBlank = search.round === 0;
    const open = isBlank ? [] : search.open(room);
    const count = isBlank ? '' : `: ${search.openCount}`;
    this.texts.push({ ...this.label(`Open list${count}`, 0, top, PANEL.width, 18), bold: true });
    const row = (cells: string[], i: number): Label[] => {
      const y = top + (i + 1) * ROW;
      this.rules.push(this.box(0, y + (ROW >> 1), PANEL.width, 1));
      return cells.map((text, column) =>
        column === 0
          ? this.label(text, 0, y, 76)
          : {
              ...this.label(text, 76 + 58 * column, y, 50),
              anchor: 'end',
              bold: column === 1 && i > 0,
            },
      );
    };
    this.notes.push(...row([isBlank ? 'Tile' : 'Next first', 'F', 'G', 'H'], 0));
    for (let i = 0; i < (isBlank ? room : open.length); i++) {
      const cells = isBlank
        ? []
        : [
            placeText(subject, open[i].tile),
            ...[open[i].f, open[i].g, open[i].h].map((value) => numberText(value, 1)),
          ];
      this.texts.push(...row(cells, i + 1));
    }
  }
}
