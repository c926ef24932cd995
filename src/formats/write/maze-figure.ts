// A maze as a figure to print.
import { printable } from '../../maze/escape';
import { contains, goalTiles, positionOf, tileAt, type Grid, type Maze } from '../../maze/maze';
import { DX, DY, STRAIGHT, type Direction } from '../../maze/steps';
import { costAt, isSolid, MUD, OUTSIDE, ROUGH, WALL, WATER } from '../../maze/terrain';
import { COLOURS, roughColour, WHITE } from './colours';
import { arrowLines, centreOf, linesAlong, outline, runsOf, verticalRunsOf } from './figure';
import type { Box, Figure, Label, Layer, Line, Ruler } from './figure';
import { MARGIN, RULED, tileSides } from './sheet-sizes';

/** An arrow at a gap in the outer wall, in shares of the margin, which it must fit into. */
const ARROW = { length: 0.68, clearance: 0.17, pen: 0.14, head: 0.3 };

export interface MazeStyle {
  /** In pixels. The arrows grow with it. */
  margin?: number;
  /** The width of the path, as a share of a cell. */
  pathWidth?: number;
  wallColour?: string;
}

/** The maze, its ends and a path, with a blank margin. */
export function mazeFigure(
  maze: Maze,
  path: Int32Array,
  { margin = MARGIN, pathWidth = 1 / 5, wallColour = COLOURS.wall }: MazeStyle = {},
): Figure {
  const { tiles } = maze;
  const isRough = tiles.includes(ROUGH);
  // Thin walls leave room for a pencil, but none for the cost of a tile between two cells.
  const thin = !isRough && isLattice(maze);
  const { even, odd } = tileSides(maze.width, maze.height, thin);
  const edge = (index: number): number =>
    margin + Math.ceil(index / 2) * even + Math.floor(index / 2) * odd;
  const ruler: Ruler = { x: edge, y: edge };
  const [width, height] = [edge(maze.width) + margin, edge(maze.height) + margin];

  const runs = (kind: number): Iterable<Box> =>
    tiles.includes(kind) ? runsOf(maze, ruler, (tile) => tiles[tile] === kind) : [];

  const squareAt = (tile: number, side: number): Box => {
    const [x, y] = centreOf(maze, ruler, tile);
    return [Math.floor(x) - (side >> 1), Math.floor(y) - (side >> 1), side, side];
  };

  function* tilesCosting(cost: number, costs: Uint8Array): Generator<Box> {
    for (let tile = costs.indexOf(cost); tile >= 0; tile = costs.indexOf(cost, tile + 1))
      if (tiles[tile] === ROUGH) yield squareAt(tile, odd);
  }

  function ground(): Layer[] {
    const { costs = new Uint8Array(0) } = maze;
    const rough = [...new Set(costs)].filter((cost) => cost > 1);
    return [
      { name: 'mud', colour: COLOURS.mud, boxes: runs(MUD) },
      { name: 'water', colour: COLOURS.water, boxes: runs(WATER) },
      ...rough.map((cost) => ({
        name: 'rough',
        colour: roughColour(cost),
        boxes: tilesCosting(cost, costs),
      })),
      { name: 'rules', colour: COLOURS.rule, boxes: gridLines() },
      { name: 'outside', colour: WHITE, boxes: outside() },
    ];
  }

  /** In a corner, where the path does not cover them. */
  function* costLabels(): Generator<Label> {
    const size = Math.round(0.3 * odd);
    for (let tile = 0; isRough && size >= 6 && tile < tiles.length; tile++) {
      if (tiles[tile] !== ROUGH && tiles[tile] !== MUD) continue;
      const { x, y } = positionOf(maze, tile);
      const text = String(costAt(maze, tile));
      yield { text, x: edge(x) + 0.07 * odd, y: edge(y) + 0.22 * odd, size };
    }
  }

  /** Without grid lines, nobody could count the tiles of an open board or see where it ends. */
  function* gridLines(): Generator<Box> {
    const [across, down] = [width - 2 * margin, height - 2 * margin];
    if (thin) return;
    if (odd < RULED)
      return yield* tiles.includes(OUTSIDE) ? [] : outline([margin, margin, across, down], -2);
    for (let x = 0; x <= maze.width; x++) yield [edge(x) - 1, margin, 2, down];
    for (let y = 0; y <= maze.height; y++) yield [margin, edge(y) - 1, across, 2];
  }

  /** Covers the grid lines outside a shaped maze with white. */
  function* outside(): Generator<Box> {
    if (thin || odd < RULED) return;
    for (const [x, y, across, down] of runs(OUTSIDE)) yield [x - 1, y - 1, across + 2, down + 2];
  }

  /** Thin walls are whole strokes across and down, since stacked pieces would show seams. */
  function* walls(): Generator<Box> {
    if (!thin) return yield* runs(WALL);
    const isWall = (tile: number): boolean => tiles[tile] === WALL;
    const isAlone = (tile: number): boolean =>
      !isWall(tile - maze.width) && !isWall(tile + maze.width);
    const isAcross = (tile: number): boolean => {
      const x = tile % maze.width;
      return (
        (x > 0 && isWall(tile - 1)) || (x < maze.width - 1 && isWall(tile + 1)) || isAlone(tile)
      );
    };
    yield* runsOf(maze, ruler, (tile) => isWall(tile) && isAcross(tile));
    yield* verticalRunsOf(maze, ruler, isWall);
  }

  /** An arrow into the start's gap, or out of the goal's. An end that is no gap gets a badge. */
  function marks(name: 'start' | 'goal', letter: string, ends: number[]): Layer[] {
    const isGap = (end: number): boolean => thin && wayOut(maze, end) !== undefined;
    // A head much wider than its gap would touch the steps of a shape's outline.
    const head = Math.min(ARROW.head * margin, Math.max(ARROW.head * MARGIN, 0.45 * odd));
    const lines = ends.filter(isGap).flatMap((end): Line[] => {
      const [[x, y], way] = [centreOf(maze, ruler, end), wayOut(maze, end) as Direction];
      const [near, length] = [even / 2 + ARROW.clearance * margin, ARROW.length * margin];
      const [tail, tip] = name === 'start' ? [near + length, near] : [near, near + length];
      const shaft: Line = [
        x + tail * DX[way],
        y + tail * DY[way],
        x + tip * DX[way],
        y + tip * DY[way],
      ];
      return arrowLines(shaft, head / length);
    });
    return [
      ...badge(
        name,
        letter,
        ends.filter((end) => !isGap(end)),
      ),
      { name: `${name}-arrow`, colour: COLOURS[name], lines, pen: (ARROW.pen / ARROW.head) * head },
    ];
  }

  /** A badge with a letter on it, so that the ends differ on a black and white printer too. */
  function badge(name: 'start' | 'goal', text: string, ends: number[]): Layer[] {
    const side = Math.min(odd, 9 * Math.max(1, Math.floor(odd / 11)));
    const letters = (side < 9 ? [] : ends).map((end): Label => {
      const [x, y] = centreOf(maze, ruler, end);
      return { text, x, y, size: Math.round(0.85 * side), anchor: 'middle', bold: true };
    });
    return [
      { name, colour: COLOURS[name], boxes: ends.map((end) => squareAt(end, side)) },
      { name: `${name}-letter`, colour: WHITE, labels: letters },
    ];
  }

  // Where tiles are tiny, a patch under them shows where the ends are. It keeps off the caption.
  const halos = [maze.start, maze.goal].map((end): Box => {
    const [x, y, side] = squareAt(tileAt(maze, end), MARGIN);
    return [x, y, side, Math.min(side, height - margin + 6 - y)];
  });
  // An even margin on each side of the line keeps its edges sharp.
  const pen = odd - 2 * Math.floor((odd - Math.max(Math.min(odd, 5), odd * pathWidth)) / 2);
  const line: Layer = {
    name: 'path',
    colour: COLOURS.path,
    lines: linesAlong(maze, ruler, path),
    pen,
  };

  return {
    title: maze.seed === undefined ? 'Maze' : `Maze, seed ${printable(maze.seed)}`,
    width,
    height,
    layers: [
      { name: 'halos', colour: COLOURS.halo, boxes: odd < 12 ? halos : [] },
      // A line that fills its tiles must not hide what they are.
      ...(odd < 8 ? [line, ...ground()] : [...ground(), line]),
      { name: 'walls', colour: wallColour, boxes: walls() },
      { name: 'costs', colour: COLOURS.cost, labels: costLabels() },
      ...marks('goal', 'G', goalTiles(maze)),
      ...marks('start', 'S', [tileAt(maze, maze.start)]),
    ],
  };
}

/** Where an end is a gap in the outer wall, the direction that leads out of the maze. */
export function wayOut(maze: Maze, tile: number): Direction | undefined {
  const { x, y } = positionOf(maze, tile);
  return STRAIGHT.find((way) => {
    const beyond = { x: x + DX[way], y: y + DY[way] };
    return !contains(maze, beyond.x, beyond.y) || maze.tiles[tileAt(maze, beyond)] === OUTSIDE;
  });
}

/** Whether cells lie at odd positions, with a post at each even one. */
function isLattice({ width, height, tiles }: Grid): boolean {
  if (width % 2 === 0 || height % 2 === 0 || width < 3 || height < 3) return false;
  for (let y = 0; y < height; y++) {
    for (let x = y % 2; x < width; x += 2) {
      const kind = tiles[y * width + x];
      if (y % 2 === 0 ? !isSolid(kind) : kind === WALL) return false;
    }
  }
  return true;
}
