// A headless terminal's screen as an SVG.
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

function screenToSvg(terminal) {
  const fills = [];
  const marks = [];
  for (let row = 0; row < terminal.rows; row++) {
    const line = terminal.buffer.active.getLine(row);
    const y = MARGIN + row * HEIGHT;
    for (let column = 0; column < terminal.cols; column++) {
      const cell = line.getCell(column);
      const [x, text, fill, ink] = [
        MARGIN + column * WIDTH,
        cell.getChars(),
        colour(cell.getBgColor()),
        colour(cell.getFgColor()),
      ];
      if (column > 0 && fills.at(-1).fill === fill) fills.at(-1).width += WIDTH;
      else fills.push({ x, y, width: WIDTH, fill });
      const arms = ARMS[text] ?? HEAVY_ARMS[text];
      if (text === '▀') {
        marks.push(
          `<rect x="${x}" y="${y}" width="${WIDTH}" height="${HEIGHT / 2}" fill="${ink}" shape-rendering="crispEdges"/>`,
        );
      } else if (arms) {
        const outline = [...arms]
          .map((arm) => `M${x + WIDTH / 2} ${y + HEIGHT / 2}${REACH[arm]}`)
          .join('');
        marks.push(`<path d="${outline}" stroke="${ink}" stroke-width="${text in ARMS ? 1 : 2}"/>`);
      } else if (text.trim() && ink !== fill) {
        const safe = text.replace(/[<&]/g, (character) => `&#${character.charCodeAt(0)};`);
        marks.push(
          `<text x="${x + WIDTH / 2}" y="${y + 15}" fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}>${safe}</text>`,
        );
      }
    }
  }
  const [width, height] = [terminal.cols * WIDTH + 2 * MARGIN, terminal.rows * HEIGHT + 2 * MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<rect width="${width}" height="${height}" rx="8" fill="#121212"/>
<g shape-rendering="crispEdges">${fills.map(({ x, y, width: across, fill }) => `<rect x="${x}" y="${y}" width="${across}" height="${HEIGHT}" fill="${fill}"/>`).join('')}</g>
<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16" text-anchor="middle">${marks.join('')}</g>
</svg>
`;
}

module.exports = { screenToSvg };
