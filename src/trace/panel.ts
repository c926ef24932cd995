// Beside the board in a picture of a search: the legend, and the head of the open list.
import { COLOURS, INK } from '../formats/write/colours';
import { outline, type Box, type Label, type Layer } from '../formats/write/figure';
import { sizeToFit } from '../formats/write/font';
import { formatCost } from '../maze/steps';
import { hasCosts } from '../maze/terrain';
import type { Reached } from '../solve/search';
import { warningFor } from '../solve/solvers';
import type { BoardPainter } from './board-painter';
import { PANEL } from './slide-layout';
import { BEST_PATH_COLOUR, TileMarks, type Fill } from './tiles';
import { formulaText, markedCost, placeText } from './words';

export type SlideLegend = { fill: Fill | 'best'; name: string }[];

const LEGEND_TILE = 88;
const SWATCH = 20;
const ROW = 27;
const GAP = 30;

/** The colours that may appear in any round, so that the legend does not change in a GIF. */
export function legendFor({ run, hasArrows }: BoardPainter): SlideLegend {
  const { maze, settings } = run.subject;
  const isTwoWay = settings.solver === 'bidirectional';
  const entries: [Fill | 'best', string, boolean][] = [
    ['open', 'Open', true],
    ['closed', 'Closed', true],
    ['openBack', 'Open, from G', isTwoWay],
    ['closedBack', 'Closed, from G', isTwoWay],
    ['taken', 'Just taken', hasArrows],
    ['improved', 'Just improved', hasArrows],
    ['path', 'Path', true],
    ['best', 'Best path', warningFor(settings.solver, run.search.problem) !== undefined],
    ['costly', 'Costs more', hasCosts(maze)],
  ];
  return entries.filter(([, , isUsed]) => isUsed).map(([fill, name]) => ({ fill, name }));
}

function centreOfBox([x, y, width, height]: Box): [x: number, y: number] {
  return [x + width / 2, y + height / 2];
}

/** The panel of one round. Places in it are given as on a slide, from its top left. */
export class SlidePanel {
  private readonly texts: Label[] = [];
  private readonly notes: Label[] = [];
  private readonly rules: Box[] = [];
  readonly layers: Layer[] = [];

  constructor(
    private readonly board: BoardPainter,
    legend: SlideLegend,
  ) {
    const legendTop =
      GAP + (board.layout.hasNumbers ? this.addLegendTile() : this.addTooLargeNote());
    this.addSwatches(legend, legendTop);
    this.addOpenList(legendTop + Math.ceil(legend.length / 2) * ROW + GAP);
    this.layers.push(
      { name: 'lines', colour: COLOURS.rule, boxes: this.rules },
      { name: 'texts', colour: INK, labels: this.texts },
      { name: 'notes', colour: COLOURS.note, labels: this.notes },
    );
  }

  private box(x: number, y: number, width: number, height: number): Box {
    const { panel, scale } = this.board.layout;
    return [panel.x + x * scale, panel.y + y * scale, width * scale, height * scale];
  }

  private label(text: string, x: number, y: number, room: number, size: number = 16): Label {
    const [left, top, width] = this.box(x, y, room, 0);
    return { text, x: left, y: top, size: sizeToFit(text, size * this.board.layout.scale, width) };
  }

  /** Returns its height, as does `addTooLargeNote`. */
  private addLegendTile(): number {
    const { layout, run } = this.board;
    const box = this.box(0, 0, LEGEND_TILE, LEGEND_TILE);
    const marks = new TileMarks(LEGEND_TILE * layout.scale);
    marks.corners(centreOfBox(box), 'F', 'G', 'H');
    marks.arrow(centreOfBox(box), -1, 0, false);
    this.layers.push(...marks.layers());
    this.rules.push(...outline(box, layout.scale));
    const lines = [
      formulaText(run.subject),
      'G: cost so far',
      'H: guess of the rest',
      'Arrow: to the parent',
    ];
    const left = LEGEND_TILE + 12;
    for (const [i, text] of lines.entries())
      this.texts.push(this.label(text, left, 10 + 23 * i, PANEL.width - left));
    return LEGEND_TILE;
  }

  private addTooLargeNote(): number {
    this.notes.push(
      this.label('This board is too large to show', 0, 8, PANEL.width),
      this.label('F, G and H on its tiles.', 0, 30, PANEL.width),
    );
    return 36;
  }

  private addSwatches(legend: SlideLegend, top: number): void {
    const { board } = this;
    const { scale, hasNumbers } = board.layout;
    const column = PANEL.width / 2;
    const marks = new TileMarks(LEGEND_TILE * scale);
    for (const [i, { fill, name }] of legend.entries()) {
      const [x, y] = [(i % 2) * column, top + (i >> 1) * ROW];
      const box = this.box(x, y - SWATCH / 2, SWATCH, SWATCH);
      const colour = fill === 'best' ? BEST_PATH_COLOUR : board.colourOf(fill);
      const boxes = fill === 'best' && board.hasArrows ? outline(box, 3 * scale) : [box];
      this.layers.push({ name: 'key', colour, boxes });
      this.texts.push(this.label(name, x + SWATCH + 6, y, column - SWATCH - 8, 15));
      if (hasNumbers && /^(open|closed)/.test(fill))
        marks.stateAt(centreOfBox(box), fill.startsWith('closed'));
    }
    this.layers.push(...marks.layers());
  }

  /** In the order in which it will be taken. A worksheet has empty rows. */
  private addOpenList(top: number): void {
    const { subject, search } = this.board.run;
    const room = Math.floor((PANEL.height - top) / ROW) - 1;
    const isBlank = search.round === 0;
    const cellsOf = ({ tile, f, g, h }: Reached): string[] => [
      placeText(subject, tile),
      markedCost(f, 1),
      formatCost(g, 1),
      formatCost(h, 1),
    ];
    const rows: string[][] = isBlank ? new Array(room).fill([]) : search.open(room).map(cellsOf);
    const title = isBlank ? 'Open list' : `Open list: ${search.openCount}`;
    this.texts.push({ ...this.label(title, 0, top, PANEL.width, 18), bold: true });

    for (const [i, [place, ...values]] of [['Next first', 'F', 'G', 'H'], ...rows].entries()) {
      const y = top + (i + 1) * ROW;
      const labels = i === 0 ? this.notes : this.texts;
      this.rules.push(this.box(0, y + (ROW >> 1), PANEL.width, 1));
      if (place) labels.push(this.label(place, 0, y, 76));
      for (const [column, text] of values.entries()) {
        const label = this.label(text, PANEL.width - 58 * (2 - column), y, 50);
        labels.push({ ...label, anchor: 'end', bold: column === 0 && i > 0 });
      }
    }
  }
}
