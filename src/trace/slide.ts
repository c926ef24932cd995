// A picture of a search at one round: a heading, the board and its panel, and the rules below.
import { COLOURS, INK } from '../formats/write/colours';
import type { Figure, Label } from '../formats/write/figure';
import { sizeToFit } from '../formats/write/font';
import { SOLVERS } from '../solve/solvers';
import type { BoardPainter } from './board-painter';
import { MARGIN } from './slide-layout';
import { legendFor, SlidePanel, type SlideLegend } from './panel';
import { detailText, guaranteeText, roundText, rulesText } from './words';

/** Finding the legend looks at every tile, so a GIF does that once. */
export function slideOf(board: BoardPainter, legend: SlideLegend = legendFor(board)): Figure {
  const { run, layout } = board;
  const { subject, search, outcome } = run;
  const { width, height, scale } = layout;
  const line = (text: string, y: number, size: number, bold: boolean = false): Label => {
    const room = width - 2 * MARGIN * scale;
    return { text, x: MARGIN * scale, y, size: sizeToFit(text, size * scale, room), bold };
  };
  const title = `${SOLVERS[subject.settings.solver].label}, round ${search.round}`;
  const heading = [line(title, 38 * scale, 32, true), line(roundText(run), 76 * scale, 20)];
  const rules = line(rulesText(subject).join(' '), height - 46 * scale, 15);
  const warning = outcome && guaranteeText(outcome);
  const warnings = warning ? [line(warning, height - 23 * scale, 15, true)] : [];
  const details = warning ? [] : [line(detailText(subject), height - 23 * scale, 15)];
  return {
    title,
    width,
    height,
    layers: [
      { name: 'heading', colour: INK, labels: heading },
      ...board.layers(),
      ...new SlidePanel(board, legend).layers,
      { name: 'search-rules', colour: COLOURS.note, labels: [rules, ...details] },
      { name: 'warning', colour: INK, labels: warnings },
    ],
  };
}
