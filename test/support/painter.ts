// Draws mazes as other programs do. It shares no code with the reader or with our own sheets.
import { PNG } from 'pngjs';
import { generate, solve, WALL, type Maze } from '../../src';
import { Random } from '../../src/maze/random';

/** 0xrrggbb, or CLEAR. */
type Colour = number;
export const CLEAR = -1;

export class Canvas {
  readonly data: Buffer;

  constructor(
    readonly width: number,
    readonly height: number,
    paper: Colour = 0xffffff,
  ) {
    this.data = Buffer.alloc(4 * width * height);
    this.fill(0, 0, width, height, paper);
  }

  /** Edges that fall within a pixel are soft. */
  fill(left: number, top: number, right: number, bottom: number, colour: Colour) {
    if (colour === CLEAR) return;
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(bottom, this.height); y++) {
      const down = Math.min(bottom, y + 1) - Math.max(top, y);
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(right, this.width); x++)
        this.blend(x, y, colour, down * (Math.min(right, x + 1) - Math.max(left, x)));
    }
  }

  disc(centreX: number, centreY: number, radius: number, colour: Colour) {
    for (let y = Math.floor(centreY - radius); y <= centreY + radius; y++) {
      for (let x = Math.floor(centreX - radius); x <= centreX + radius; x++) {
        const depth = radius + 0.5 - Math.hypot(x + 0.5 - centreX, y + 0.5 - centreY);
        if (depth > 0 && x >= 0 && x < this.width) this.blend(x, y, colour, Math.min(1, depth));
      }
    }
  }

  private blend(x: number, y: number, colour: Colour, share: number) {
    const { data } = this;
    const at = 4 * (y * this.width + x);
    const under = (data[at + 3] / 255) * (1 - share);
    for (let i = 0; i < 3; i++)
      data[at + i] = Math.round(
        (((colour >> (16 - 8 * i)) & 255) * share + data[at + i] * under) / (share + under),
      );
    data[at + 3] = Math.round(255 * (share + under));
  }

  png() {
    return PNG.sync.write(this as unknown as PNG, { deflateLevel: 1, filterType: 0 });
  }
}

export interface Style {
  /** The widths of even and of odd columns, in pixels. */
  even: number;
  odd: number;
  /** Of rows to columns. */
  aspect?: number;
  wall?: Colour;
  floor?: Colour;
  paper?: Colour;
  margin?: number;
  rule?: Colour;
  marks?: 'squares' | 'dots';
  solution?: Colour;
  caption?: boolean;
  /** Round the margin. */
  frame?: boolean;
}

export function paint(maze: Maze, style: Style): Canvas {
  const { even, odd, aspect = 1, wall = 0, floor = 0xffffff, paper = floor, margin = 0 } = style;
  const offset = (index: number) => Math.ceil(index / 2) * even + Math.floor(index / 2) * odd;
  const inset = margin + (style.frame ? 12 : 0);
  const xOf = (x: number) => inset + offset(x);
  const yOf = (y: number) => inset + offset(y) * aspect;
  const [right, bottom] = [xOf(maze.width), yOf(maze.height)];
  const canvas = new Canvas(
    Math.round(right + inset),
    Math.round(bottom + inset) + (style.caption ? 24 : 0),
    paper,
  );
  if (style.frame) {
    canvas.fill(4, 4, right + inset - 4, bottom + inset - 4, wall);
    canvas.fill(6, 6, right + inset - 6, bottom + inset - 6, paper);
  }
  canvas.fill(inset, inset, right, bottom, floor);

  // Runs across and down overlap, so that no seam shows between two walls.
  const isWall = (x: number, y: number) =>
    x < maze.width && maze.tiles[y * maze.width + x] === WALL;
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      if (!isWall(x, y)) continue;
      canvas.fill(xOf(x), yOf(y), xOf(x + (isWall(x + 1, y) ? 2 : 1)), yOf(y + 1), wall);
      if (isWall(x, y + 1))
        canvas.fill(
          xOf(x),
          yOf(y + 0) + (yOf(y + 1) - yOf(y)) / 2,
          xOf(x + 1),
          (yOf(y + 1) + yOf(y + 2)) / 2,
          wall,
        );
    }
  }

  const centre = ({ x, y }: Maze['start']) => [
    (xOf(x) + xOf(x + 1)) / 2,
    (yOf(y) + yOf(y + 1)) / 2,
  ];
  const room = odd * Math.min(1, aspect);
  if (style.solution !== undefined) {
    const pen = Math.max(0.5, room / 8);
    const path = solve(maze).path.map(centre);
    path.slice(1).forEach(([x, y], i) => {
      const [xs, ys] = [
        [x, path[i][0]],
        [y, path[i][1]],
      ];
      canvas.fill(
        Math.min(...xs) - pen,
        Math.min(...ys) - pen,
        Math.max(...xs) + pen,
        Math.max(...ys) + pen,
        style.solution!,
      );
    });
  }
  for (const [end, colour] of [
    [maze.start, 0x10b030],
    [maze.goal, 0xe02020],
  ] as const) {
    const [x, y] = centre(end);
    if (style.marks === 'dots') canvas.disc(x, y, 0.35 * room, colour);
    if (style.marks === 'squares')
      canvas.fill(xOf(end.x), yOf(end.y), xOf(end.x + 1), yOf(end.y + 1), colour);
  }
  if (style.rule !== undefined) {
    for (let x = 0; x <= maze.width; x++)
      canvas.fill(xOf(x) - 1, inset, xOf(x), bottom, style.rule);
    for (let y = 0; y <= maze.height; y++)
      canvas.fill(inset, yOf(y) - 1, right, yOf(y), style.rule);
  }
  for (let x = inset + 3; style.caption && x < 0.7 * right; x += 7 + (x % 5))
    canvas.disc(x, canvas.height - 10, 2 + (x % 3), wall);
  return canvas;
}

/** The same maze with its ends in two gaps of the outer wall. */
export function withGaps(maze: Maze, random: Random): Maze {
  const { width, height } = maze;
  const odd = (limit: number) => 1 + 2 * random.below((limit - 1) / 2);
  const [start, goal] = (
    random.below(2)
      ? [
          { x: odd(width), y: 0 },
          { x: odd(width), y: height - 1 },
        ]
      : [
          { x: 0, y: odd(height) },
          { x: width - 1, y: odd(height) },
        ]
  ).sort((a, b) => a.y - b.y || a.x - b.x);
  const tiles = maze.tiles.slice();
  for (const { x, y } of [start, goal]) tiles[y * width + x] = 0;
  return { width, height, tiles, start, goal };
}

/** Walls scattered at random, with or without a border. */
export function obstacles(random: Random, width: number, height: number, bordered: boolean): Maze {
  const share = 0.15 + 0.15 * random.next();
  const tiles = Uint8Array.from({ length: width * height }, (_, tile) => {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    const isEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    return (bordered && isEdge) || random.next() < share ? WALL : 0;
  });
  const [start, goal] = [
    { x: 1, y: 1 },
    { x: width - 2, y: height - 2 },
  ];
  for (const { x, y } of [start, goal]) tiles[y * width + x] = 0;
  return { width, height, tiles, start, goal };
}

const SCHEMES = [
  { wall: 0x000000, floor: 0xffffff },
  { wall: 0x000000, floor: 0xffffff },
  { wall: 0x333333, floor: 0xf4f1e8, paper: 0xffffff },
  { wall: 0x1a2a6c, floor: 0xffffff },
  { wall: 0x7a4a21, floor: 0xf5deb3 },
  { wall: 0xffffff, floor: 0x000000 },
  { wall: 0x66ccff, floor: 0x101828 },
  { wall: 0x000000, floor: CLEAR },
];

export const KINDS = ['pixels', 'blocks', 'thin', 'ruled', 'obstacles'] as const;

/** A random maze of a kind, and a random way to draw it. */
export function randomCase(kind: (typeof KINDS)[number], seed: string, cells = 14) {
  const random = new Random(`${kind} ${seed}`);
  const between = (least: number, most: number) => least + random.below(most - least + 1);
  const maybe = <T>(odds: number, value: T) => (random.next() < odds ? value : undefined);
  const [width, height] = [between(5, cells), between(5, cells)];
  const algorithm = random.pick([
    'backtracker',
    'prim',
    'kruskal',
    'wilson',
    'division',
    'binary-tree',
  ] as const);
  const isOpen = kind === 'obstacles' || (kind === 'ruled' && random.below(2) === 0);
  const bordered = !isOpen || random.below(2) === 0;
  let maze = isOpen
    ? obstacles(random, 2 * width, 2 * height, bordered)
    : generate({ width, height, seed, generator: algorithm, loops: random.pick([0, 0, 30]) });
  const hasGaps = !isOpen && random.below(2) === 0;
  if (hasGaps) maze = withGaps(maze, random);

  const fraction = kind === 'pixels' ? 0 : (maybe(0.4, random.next()) ?? 0);
  const odd =
    {
      pixels: 1,
      blocks: between(4, 16),
      thin: between(7, 24),
      ruled: between(10, 22),
      obstacles: between(5, 16),
    }[kind] + fraction;
  const scheme = random.pick(SCHEMES);
  const margin = maybe(bordered ? 0.6 : 0, kind === 'pixels' ? between(1, 5) : between(3, 40));
  const style: Style = {
    ...scheme,
    even: kind === 'thin' ? between(1, Math.floor(odd / 3)) + fraction / 2 : odd,
    odd,
    aspect: kind === 'pixels' || isOpen ? 1 : maybe(0.15, 0.8 + 0.7 * random.next()),
    margin,
    rule: kind === 'ruled' ? random.pick([scheme.wall, 0x888888, 0xbbbbbb]) : undefined,
    marks: hasGaps && random.below(2) ? undefined : odd < 8 || random.below(2) ? 'squares' : 'dots',
    solution: odd < 6 ? undefined : maybe(0.25, random.pick([0x2040ff, 0xff9900])),
    caption: !!margin && kind !== 'pixels' && random.next() < 0.3,
    frame: !!margin && kind !== 'pixels' && scheme.floor !== CLEAR && random.next() < 0.15,
  };
  return { maze, style, random };
}
