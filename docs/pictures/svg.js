// A headless terminal's screen as an SVG, still or moving.
const { isDeepStrictEqual } = require('node:util');

const [WIDTH, HEIGHT, MARGIN] = [10, 20, 10];

/** The arms of each line character. Fonts leave gaps between them, so they are drawn. */
const ARMS = {
  '─': 'lr',
  '│': 'ud',
  '┼': 'lrud',
  '├': 'rud',
  '┤': 'lud',
  '┬': 'lrd',
  '┴': 'lru',
  '╭': 'rd',
  '╮': 'ld',
  '╰': 'ru',
  '╯': 'lu',
};
const HEAVY_ARMS = { '━': 'lr', '┃': 'ud', '┏': 'rd', '┓': 'ld', '┗': 'ru', '┛': 'lu' };
const REACH = {
  l: `h-${WIDTH / 2}`,
  r: `h${WIDTH / 2}`,
  u: `v-${HEIGHT / 2}`,
  d: `v${HEIGHT / 2}`,
};

/** The game uses only the colour cube and the greys of the 256-colour table. */
function colour(index) {
  const cube = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const parts =
    index >= 232
      ? new Array(3).fill(8 + 10 * (index - 232))
      : [36, 6, 1].map((unit) => cube(Math.floor((index - 16) / unit) % 6));
  return `#${parts.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/** What the terminal shows now, cell by cell. */
function snapshot(terminal) {
  return Array.from({ length: terminal.rows * terminal.cols }, (_, i) => {
    const [row, column] = [Math.floor(i / terminal.cols), i % terminal.cols];
    const cell = terminal.buffer.active.getLine(row).getCell(column);
    return {
      x: MARGIN + column * WIDTH,
      y: MARGIN + row * HEIGHT,
      text: cell.getChars(),
      fill: colour(cell.getBgColor()),
      ink: colour(cell.getFgColor()),
      isBold: Boolean(cell.isBold()),
    };
  });
}

function glyph({ x, y, text, fill, ink, isBold }) {
  if (/^[ ▀▄█]?$/.test(text) || ink === fill) return '';
  const arms = ARMS[text] ?? HEAVY_ARMS[text];
  if (arms) {
    const outline = [...arms].map((arm) => `M${x + WIDTH / 2} ${y + HEIGHT / 2}${REACH[arm]}`);
    return `<path d="${outline.join('')}" stroke="${ink}" stroke-width="${text in ARMS ? 1 : 2}"/>`;
  }
  const safe = text.replace(/[<&]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x + WIDTH / 2}" y="${y + 15}" fill="${ink}"${isBold ? ' class="b"' : ''}>${safe}</text>`;
}

/** The colours of a cell's upper and lower half. Fonts leave gaps around blocks, so they are drawn. */
function halves({ text, ink, fill }) {
  return ['▀█', '▄█'].map((blocks) => (text && blocks.includes(text) ? ink : fill));
}

/** One path for each colour, then the glyphs. */
function drawCells(cells) {
  const runsByColour = new Map();
  for (const half of [0, 1]) {
    for (const cell of cells) {
      const [fill, y] = [halves(cell)[half], cell.y + (half * HEIGHT) / 2];
      const runs = runsByColour.get(fill) ?? [];
      const last = runs.at(-1);
      if (last?.y === y && last.x + last.width === cell.x) last.width += WIDTH;
      else runs.push({ x: cell.x, y, width: WIDTH });
      runsByColour.set(fill, runs);
    }
  }
  const paths = [...runsByColour].map(([fill, runs]) => {
    const boxes = runs.map(({ x, y, width }) => `M${x} ${y}h${width}v${HEIGHT / 2}H${x}`);
    return `<path fill="${fill}" d="${boxes.join('')}"/>`;
  });
  return [...paths, ...cells.map(glyph)].join('');
}

/**
 * Frames are `{ cells, ms }`, and play in a loop. Each paints only what has changed, over those
 * before it. A viewer that does not animate shows the first.
 */
function framesToSvg(frames) {
  const total = frames.reduce((sum, { ms }) => sum + ms, 0);
  const styles = ['.b{font-weight:bold}', 'path{shape-rendering:crispEdges}'];
  const layers = [drawCells(frames[0].cells)];
  let time = 0;
  for (let i = 1; i < frames.length; i++) {
    const before = frames[i - 1];
    time += before.ms;
    const changed = frames[i].cells.filter((cell, j) => !isDeepStrictEqual(cell, before.cells[j]));
    const share = ((100 * time) / total).toFixed(2);
    styles.push(
      `@keyframes f${i}{${share}%,to{opacity:1}}#f${i}{animation:f${i} ${total}ms step-end infinite}`,
    );
    layers.push(`<g id="f${i}" opacity="0">${drawCells(changed)}</g>`);
  }
  const { x, y } = frames[0].cells.at(-1);
  const [width, height] = [x + WIDTH + MARGIN, y + HEIGHT + MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16" text-anchor="middle">
<style>${styles.join('')}</style>
<rect width="${width}" height="${height}" rx="8" fill="#121212"/>
${layers.join('\n')}
</svg>
`;
}

module.exports = { framesToSvg, snapshot };
