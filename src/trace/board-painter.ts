// The board in a picture of a search: its ground, what the search has done to it, and its axes.
import { COLOURS, INK, WHITE } from '../formats/write/colours';
import { centreOf, linesAlong, outline, runsOf } from '../formats/write/figure';
import type { Box, Label, Layer, Line } from '../formats/write/figure';
import { textWidth } from '../formats/write/font';
import { NO_PATH } from '../formats/write/write';
import { goalTiles, positionOf, tileAt, type Maze } from '../maze/maze';
import { costAt, isSolid, OUTSIDE, WALL, WATER } from '../maze/terrain';
import { layoutFor, type SlideLayout, type Medium } from './slide-layout';
import { PAUSE, ROUNDS_PER_PAUSE, type ChunkStream, type TracedSearch } from './traced-search';
import { BEST_PATH_COLOUR, FILLS, TileMarks, type Fill } from './tiles';

const KINDS = Object.keys(FILLS) as Fill[];
const CODES = Object.fromEntries(KINDS.map((fill, code) => [fill, code])) as Record<Fill, number>;

/** The smallest square, on a slide, that has room for arrows and grid lines. */
const MIN_ARROW_TILE = 16;

function groundOf(maze: Maze, tile: number): Fill {
  const kind = maze.tiles[tile];
  if (isSolid(kind)) return kind === WALL ? 'wall' : 'outside';
  if (kind === WATER) return 'water';
  return costAt(maze, tile) > 1 ? 'costly' : 'floor';
}

export class BoardPainter {
  /** The fill of each square, as its place in FILLS. */
  private readonly fills: Uint8Array;
  private readonly maze: Maze;
  readonly layout: SlideLayout;
  readonly hasArrows: boolean;

  constructor(
    readonly run: TracedSearch,
    medium: Medium,
  ) {
    const { maze } = run.subject;
    const layout = (this.layout = layoutFor(maze, medium));
    const { width, height } = layout.squares;
    const unset = 0xff;
    this.maze = maze;
    this.hasArrows = layout.side >= MIN_ARROW_TILE * layout.scale;
    this.fills = new Uint8Array(width * height).fill(unset);
    for (let tile = 0; tile < maze.tiles.length; tile++) {
      const [square, code] = [this.squareOf(tile), CODES[groundOf(maze, tile)]];
      const old = this.fills[square];
      if (old === unset) this.fills[square] = code;
      else if (old !== code && (old === CODES.wall || code === CODES.wall))
        this.fills[square] = CODES.partWall;
    }
  }

  private squareOf(tile: number): number {
    const { block, squares } = this.layout;
    const { x, y } = positionOf(this.maze, tile);
    return Math.floor(y / block) * squares.width + Math.floor(x / block);
  }

  /** Runs the search on to a round, and colours the squares as it goes. */
  *advance(round: number): ChunkStream {
    const { run } = this;
    while (run.search.round < round && run.step()) {
      const { added, taken } = run;
      this.fills[this.squareOf(taken.tile)] = taken.backward ? CODES.closedBack : CODES.closed;
      for (const tile of added)
        this.fills[this.squareOf(tile)] = taken.backward ? CODES.openBack : CODES.open;
      if (run.search.round % ROUNDS_PER_PAUSE === 0) yield PAUSE;
    }
  }

  /** Pale colours where there are numbers or arrows on top, and strong ones for tiny tiles. */
  colourOf(fill: Fill): string {
    const { colour, strong = colour } = FILLS[fill];
    const isPale = fill === 'path' ? this.hasArrows : this.layout.hasNumbers;
    return isPale ? colour : strong;
  }

  layers(): Layer[] {
    const { search, improved, outcome } = this.run;
    const { squares, ruler } = this.layout;
    const path = outcome?.path ?? NO_PATH;
    const best = outcome?.better?.path ?? NO_PATH;
    const taken = search.round > 0 && !outcome ? Int32Array.of(search.current) : NO_PATH;
    const fills = this.fills.slice();
    if (this.hasArrows) {
      for (const tile of improved) fills[tile] = CODES.improved;
      for (const tile of taken) fills[tile] = CODES.taken;
      for (const tile of path) fills[tile] = CODES.path;
    }
    const layerOf = (fill: Fill): Layer => {
      const code = CODES[fill];
      const isSeen = this.colourOf(fill) !== WHITE && fills.includes(code);
      const boxes = isSeen ? runsOf(squares, ruler, (square) => fills[square] === code) : [];
      return { name: fill, colour: this.colourOf(fill), boxes };
    };
    return [
      ...KINDS.filter((fill) => fill !== 'wall').map(layerOf),
      { name: 'rules', colour: '#a9a4b8', boxes: this.gridLines() },
      layerOf('wall'),
      ...(this.hasArrows
        ? [
            this.frames('best', BEST_PATH_COLOUR, best),
            this.frames('taken', INK, taken),
            ...this.marks(fills),
          ]
        : [this.line('best', BEST_PATH_COLOUR, best), this.line('path', COLOURS.path, path)]),
      ...this.ends(),
      { name: 'axes', colour: COLOURS.note, labels: this.axes() },
    ];
  }

  /** Round each tile but those outside a shaped maze, or round the board if tiles are small. */
  private *gridLines(): Generator<Box> {
    const { maze } = this;
    const { squares, ruler, side, scale } = this.layout;
    if (!this.hasArrows) {
      const whole: Box = [ruler.x(0), ruler.y(0), squares.width * side, squares.height * side];
      if (!maze.tiles.includes(OUTSIDE)) yield* outline(whole, -scale);
      return;
    }
    for (const [x, y, width] of runsOf(maze, ruler, (tile) => !isSolid(maze.tiles[tile]))) {
      yield [x, y, width, scale];
      yield [x, y + side, width + scale, scale];
      for (let left = x; left <= x + width; left += side) yield [left, y, scale, side];
    }
  }

  private marks(fills: Uint8Array): Layer[] {
    const { maze, run } = this;
    const { ruler, side, hasNumbers } = this.layout;
    const ends = [tileAt(maze, maze.start), ...goalTiles(maze)];
    const marks = new TileMarks(side);
    for (let tile = 0; tile < maze.tiles.length; tile++) {
      if (isSolid(maze.tiles[tile])) continue;
      const centre = centreOf(maze, ruler, tile);
      const fill = KINDS[fills[tile]];
      const isBackward = KINDS[this.fills[tile]].endsWith('Back');
      // The worksheet leaves even the start to the student.
      const reached = run.search.round > 0 ? run.search.inspect(tile, isBackward) : undefined;
      if (hasNumbers && costAt(maze, tile) > 1) marks.cost(centre, costAt(maze, tile));
      if (!reached) continue;
      if (reached.parent >= 0) {
        const [from, to] = [positionOf(maze, tile), positionOf(maze, reached.parent)];
        marks.arrow(centre, to.x - from.x, to.y - from.y, fill === 'path', hasNumbers ? 1 : 1.9);
      }
      if (!hasNumbers) continue;
      marks.numbers(centre, reached);
      if (!ends.includes(tile)) marks.state(centre, reached.closed);
    }
    return marks.layers();
  }

  private frames(name: string, colour: string, tiles: Int32Array): Layer {
    const { ruler, side, scale } = this.layout;
    const boxes = [...tiles].flatMap((tile) => {
      const { x, y } = positionOf(this.maze, tile);
      return outline(
        [ruler.x(x), ruler.y(y), side + scale, side + scale],
        Math.max(2 * scale, Math.round(side / 26)),
      );
    });
    return { name: `${name}-frame`, colour, boxes };
  }

  private line(name: string, colour: string, path: Int32Array): Layer {
    const { ruler, side, block, scale } = this.layout;
    const inTiles = {
      x: (column: number): number => ruler.x(column / block),
      y: (row: number): number => ruler.y(row / block),
    };
    const pen = Math.max(Math.min(side, 3 * scale), 1.5 * scale, side / 2);
    return { name, colour, pen, lines: linesAlong(this.maze, inTiles, path) };
  }

  /** A disc with a letter: in the corner of a tile that has numbers, and otherwise over the tile. */
  private ends(): Layer[] {
    const { maze } = this;
    const { ruler, side, block, hasNumbers, scale } = this.layout;
    const size = hasNumbers ? 0.32 * side : Math.max(0.9 * side, 18 * scale);
    const shift = hasNumbers ? 0.29 * side : 0;
    const ends = [
      { name: 'goal', text: 'G', places: maze.goals ?? [maze.goal] },
      { name: 'start', text: 'S', places: [maze.start] },
    ] as const;
    return ends.flatMap(({ name, text, places }) => {
      const centres = places.map(({ x, y }) => ({
        x: ruler.x((x + 0.5) / block) + shift,
        y: ruler.y((y + 0.5) / block) - shift,
      }));
      const letter = { text, size: 0.7 * size, anchor: 'middle', bold: true } as const;
      return [
        {
          name,
          colour: COLOURS[name],
          pen: size,
          lines: centres.map(({ x, y }): Line => [x, y, x, y]),
        },
        {
          name: `${name}-letter`,
          colour: WHITE,
          labels: centres.map((at) => ({ ...letter, ...at })),
        },
      ];
    });
  }

  /** Every column and row is numbered or, without room for that, every 2nd, 5th, 10th... */
  private *axes(): Generator<Label> {
    const { width, height } = this.maze;
    const { ruler, side, block, scale, hasNumbers } = this.layout;
    const size = Math.round(Math.min(18 * scale, hasNumbers ? 0.45 * side : 14 * scale));
    const room = textWidth(`${Math.max(width, height, 10) - 1} `, size);
    const steps = [1, 10, 100].flatMap((power) => [power, 2 * power, 5 * power]);
    const step =
      steps.find(
        (tiles) => (tiles * side) / block >= room * (tiles > 1 || !hasNumbers ? 1.5 : 1),
      ) ?? 1000;
    const [left, top] = [ruler.x(0) - 10 * scale, ruler.y(0) - 18 * scale];
    for (let x = 0; x < width; x += step)
      yield { text: String(x), x: ruler.x((x + 0.5) / block), y: top, size, anchor: 'middle' };
    for (let y = 0; y < height; y += step)
      yield { text: String(y), x: left, y: ruler.y((y + 0.5) / block), size, anchor: 'end' };
    const text = this.run.subject.rowFirst ? 'row \\ col' : 'y \\ x';
    yield { text, x: left - (hasNumbers ? 0 : 4 * scale), y: top, size: 14 * scale, anchor: 'end' };
  }
}
