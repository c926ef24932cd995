// The layout of a printed maze.
import { printable } from '../../maze/escape';
import { goalTiles, positionOf, tileAt, type Grid, type Maze } from '../../maze/maze';
import { costAt, isSolid, MUD, OUTSIDE, ROUGH, WALL, WATER } from '../../maze/terrain';
import { COLOURS, roughColour, WHITE } from './colours';
import { centreOf, linesAlong, outline, runsOf } from './figure';
import type { Box, Figure, Label, Layer, Ruler } from './figure';
import { sizeToFit, textWidth } from './font';
import { MARGIN, RULED, tileSides } from './layout';

const SMALL_TYPE = { size: 20, least: 10 };

export function sheetFor(maze: Maze, path: Int32Array): Figure {
  const { tiles } = maze;
  const isRough = tiles.includes(ROUGH);
  // Thin walls leave room for a pencil, but none for the cost of a tile between two cells.
  const thin = !isRough && isLattice(maze);
  const { even, odd } = tileSides(maze.width, maze.height, thin);
  const edge = (index: number): number =>
    MARGIN + Math.ceil(index / 2) * even + Math.floor(index / 2) * odd;
  const ruler: Ruler = { x: edge, y: edge };
  const [width, height] = [edge(maze.width) + MARGIN, edge(maze.height) + MARGIN];

  const runs = (kind: number): Iterable<Box> =>
    tiles.includes(kind) ? runsOf(maze, ruler, (tile) => tiles[tile] === kind) : [];

  const squareAt = (tile: number, side: number): Box => {
    const [x, y] = centreOf(maze, ruler, tile);
    return [Math.floor(x) - (side >> 1), Math.floor(y) - (side >> 1), side, side];
  };

  function* costing(cost: number, costs: Uint8Array): Generator<Box> {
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
        boxes: costing(cost, costs),
      })),
      { name: 'rules', colour: COLOURS.rule, boxes: rules() },
      { name: 'outside', colour: WHITE, boxes: outside() },
    ];
  }

  /** In a corner, where the path does not cover them. */
  function* costs(): Generator<Label> {
    const size = Math.round(0.3 * odd);
    for (let tile = 0; isRough && size >= 6 && tile < tiles.length; tile++) {
      if (tiles[tile] !== ROUGH && tiles[tile] !== MUD) continue;
      const { x, y } = positionOf(maze, tile);
      const text = String(costAt(maze, tile));
      yield { text, x: edge(x) + 0.07 * odd, y: edge(y) + 0.22 * odd, size };
    }
  }

  /** Without rules, nobody could count the tiles of an open board or see where it ends. */
  function* rules(): Generator<Box> {
    const [across, down] = [width - 2 * MARGIN, height - 2 * MARGIN];
    if (thin) return;
    if (odd < RULED)
      return yield* tiles.includes(OUTSIDE) ? [] : outline([MARGIN, MARGIN, across, down], -2);
    for (let x = 0; x <= maze.width; x++) yield [edge(x) - 1, MARGIN, 2, down];
    for (let y = 0; y <= maze.height; y++) yield [MARGIN, edge(y) - 1, across, 2];
  }

  /** Rubs out the rules round a shaped maze, up to their outer edge. */
  function* outside(): Generator<Box> {
    if (thin || odd < RULED) return;
    for (const [x, y, across, down] of runs(OUTSIDE)) yield [x - 1, y - 1, across + 2, down + 2];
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
    return [x, y, side, Math.min(side, height - MARGIN + 6 - y)];
  });
  // An even margin on each side of the line keeps its edges sharp.
  const pen = odd - 2 * Math.floor((odd - Math.max(Math.min(odd, 5), odd / 5)) / 2);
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
      { name: 'walls', colour: COLOURS.wall, boxes: runs(WALL) },
      { name: 'costs', colour: COLOURS.cost, labels: costs() },
      ...badge('goal', 'G', goalTiles(maze)),
      ...badge('start', 'S', [tileAt(maze, maze.start)]),
      { name: 'caption', colour: COLOURS.note, labels: caption(maze, width, height) },
    ],
  };
}

/** The seed and the grade, which match a puzzle with its answer. A long seed is cut to fit. */
function caption({ seed, grade }: Maze, width: number, height: number): Label[] {
  const letters = [...printable(seed ?? '')];
  const textOf = (length: number): string => {
    const shown = letters.slice(0, length).join('') + (length < letters.length ? '...' : '');
    const parts = [seed === undefined ? '' : `Seed ${shown}`, printable(grade ?? '')];
    return parts.filter(Boolean).join(' · ');
  };
  const room = width - 1.5 * MARGIN;
  let length = Math.min(letters.length, 200);
  while (length > 1 && textWidth(textOf(length), SMALL_TYPE.least) > room) length--;
  const text = textOf(length);
  const size = sizeToFit(text, SMALL_TYPE.size, room);
  return text ? [{ text, x: MARGIN, y: height - 22, size }] : [];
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
