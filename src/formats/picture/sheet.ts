// Our own sheets, whose measures and colours are known. They show terrain, and need not look like a maze.
import { MazeError } from '../../maze/errors';
import { MAX_SIDE, positionOf, tileAt, type Grid } from '../../maze/maze';
import {
  FLOOR,
  isSolid,
  kindForCost,
  MAX_COST,
  MUD,
  OUTSIDE,
  ROUGH,
  WALL,
  WATER,
} from '../../maze/terrain';
import { channelsOf, COLOURS, parseColour, roughColour } from '../write/colours';
import { MARGIN, RULED, tileSides } from '../write/sheet-sizes';
import * as mask from '../mask';
import type { Box } from '../mask';
import type { Found } from './attempt';
import type { Board } from './board';
import {
  brightness,
  chroma,
  difference,
  median,
  MUD_COLOUR,
  rgb,
  WHITE,
  type Pixels,
} from './image/colour';
import type { Scene } from './scene/scene';
import { closeOff } from './grid/outer-wall';
import { coveredBy, boxOfTile, isThin, tileUnder, type Band, type Layout } from './layout';

const colourOf = (name: keyof typeof COLOURS): number => parseColour(COLOURS[name]);
const [WALL_COLOUR, RULE, START, GOAL] = (['wall', 'rule', 'start', 'goal'] as const).map(colourOf);

/** A sheet exactly as we wrote it. Few mazes give a picture of its size, and one of them fits. */
export function readSheet(pixels: Pixels): { grid: Grid; board: Board } | undefined {
  const { width, height, colours } = pixels;
  if (colours[0] !== WHITE || !colours.includes(START)) return undefined;
  const start = mask.boundsOf(pixels, (at) => colours[at] === START) ?? mask.boxOf(pixels);
  const hasRules = colours.includes(RULE);
  // A long caption makes the picture taller.
  const drawn = mask.boundsOf(pixels, (at) => colours[at] === WALL_COLOUR);
  for (const bottom of new Set([height - MARGIN, drawn?.bottom ?? 0])) {
    for (const thin of hasRules ? [false] : [true, false]) {
      for (let longer = 1; longer <= MAX_SIDE; longer++) {
        const { even, odd } = tileSides(longer, longer, thin);
        const columns = bandsOver(width - MARGIN, even, odd, thin);
        const rows = columns && bandsOver(bottom, even, odd, thin);
        if (!rows || Math.max(columns.length, rows.length) !== longer) continue;
        if (!thin && (odd < RULED ? mask.widthOf(start) !== odd : !hasRulesEvery(pixels, odd)))
          continue;
        const layout = { columns, rows };
        const grid = exactTiles(pixels, layout);
        if (grid) return { grid, board: boardOf(pixels, layout, grid, start) };
      }
    }
  }
  return undefined;
}

/** The bands from the margin to `end`, if they fill that exactly. */
function bandsOver(end: number, even: number, odd: number, thin: boolean): Band[] | undefined {
  if (end <= MARGIN || ![even, thin ? even : 0].includes((end - MARGIN) % (even + odd)))
    return undefined;
  const bands: Band[] = [];
  for (let from = MARGIN; from < end; from = bands[bands.length - 1].to) {
    const isEven = bands.length % 2 === 0;
    bands.push({ from, to: from + (isEven ? even : odd), isLine: thin && isEven });
  }
  return bands;
}

function hasRulesEvery({ width, colours }: Pixels, side: number): boolean {
  const isOnLine = (pixel: number): boolean => (pixel - MARGIN + 1) % side < 2;
  return (
    colours.includes(RULE) &&
    colours.every(
      (colour, at) => colour !== RULE || isOnLine(at % width) || isOnLine(Math.floor(at / width)),
    )
  );
}

/** Returns undefined unless the walls fill whole tiles. Each cost of ground has its own colour. */
function exactTiles({ width, colours }: Pixels, layout: Layout): Grid | undefined {
  const grounds = new Map([[colourOf('water'), { kind: WATER, cost: 0 }]]);
  for (let cost = 2; cost <= MAX_COST; cost++)
    grounds.set(parseColour(roughColour(cost)), { kind: kindForCost(cost), cost });
  const { columns, rows } = layout;
  const tiles = new Uint8Array(columns.length * rows.length);
  const costs = new Uint8Array(tiles.length);
  for (let tile = 0; tile < tiles.length; tile++) {
    const { left, top, right, bottom } = boxOfTile(layout, tile);
    const isWall = difference(colours[top * width + left], WALL_COLOUR) < 40;
    const isCell = columns[0].isLine && tile % 2 === 0 && (tile % columns.length) % 2 === 1;
    if (isWall && isCell) return undefined;
    if (isWall) tiles[tile] = WALL;
    // The last pixel of ground counts, as it is clear of the digits that give its cost.
    for (let y = top; y < bottom; y++) {
      for (let at = y * width + left; at < y * width + right; at++) {
        if ((colours[at] === WALL_COLOUR) !== isWall) return undefined;
        const ground = !isWall && colours[at] !== WHITE && grounds.get(colours[at]);
        if (!ground) continue;
        tiles[tile] = ground.kind;
        costs[tile] = ground.kind === ROUGH ? ground.cost : 0;
      }
    }
  }
  if (columns[0].isLine && !tiles.includes(WALL)) return undefined;
  return {
    width: columns.length,
    height: rows.length,
    tiles,
    ...(tiles.includes(ROUGH) && { costs }),
  };
}

/** An end is a badge on its tile, or an arrow outside its gap. */
function boardOf(pixels: Pixels, layout: Layout, grid: Grid, start: Box): Board {
  const { colours } = pixels;
  const tiles = { ...grid, data: grid.tiles };
  const area = coveredBy(layout);
  const frame = mask.ringOf(mask.grow(area, 1), pixels.width);
  const isFramed = frame.filter((at) => colours[at] === WHITE).length <= 4;
  if (!isFramed) markOutside(grid, tileAt(grid, tileUnder(layout, mask.centreOf(start))));
  const gaps = isThin(layout) ? closeOff(tiles, true, true) : undefined;

  const goalTiles = new Set<number>();
  colours.forEach(
    (colour, at) =>
      colour === GOAL && goalTiles.add(tileAt(grid, tileUnder(layout, positionOf(pixels, at)))),
  );
  const goal = mask.boundsOf(pixels, (at) => colours[at] === GOAL);
  const isArrow =
    goal &&
    (!mask.encloses(area, goal) || [...goalTiles].some((tile) => isSolid(grid.tiles[tile])));
  // Where the two ends share a tile, the start's badge covers the goal's.
  const goals =
    !goal || isArrow ? [goal ?? start] : [...goalTiles].map((tile) => boxOfTile(layout, tile));
  const marks = [start, ...goals].map((box, i) => ({
    ...box,
    name: i === 0 ? 'green' : 'red',
    colour: i === 0 ? START : GOAL,
  }));
  return { ...layout, tiles, passage: 1, gaps, marks };
}

/** Ground without posts lies round a shape, or is a hole in it, as is all else that is walled off. */
function markOutside(grid: Grid, start: number): void {
  const { width, tiles } = grid;
  const isPost = (tile: number): boolean =>
    (tile % width) % 2 === 0 && Math.floor(tile / width) % 2 === 0;
  if (!tiles.some((kind, tile) => kind !== WALL && isPost(tile))) return;
  const { labels } = mask.regionsWhere(grid, (tile) => tiles[tile] !== WALL);
  const withoutPosts = new Set(labels.filter((label, tile) => label > 0 && isPost(tile)));
  if (withoutPosts.has(labels[start]) || labels[start] === 0) return;
  labels.forEach((label, tile) => label > 0 && label !== labels[start] && (tiles[tile] = OUTSIDE));
}

/** How far a colour is from our wall's. Thin walls fade in a copy, but keep their hue. */
function offHue(wall: number): number {
  const fade = (255 - brightness(WALL_COLOUR)) / (255 - brightness(wall));
  const [r, g, b] = channelsOf(wall).map((channel) => Math.max(0, 255 - fade * (255 - channel)));
  return difference(rgb(r, g, b), WALL_COLOUR);
}

/** Compression tints the walls with the mud beside them, so the mud itself must tell. */
function isMuddyCopy(scene: Scene): boolean {
  const [wall, { colours }] = [scene.tones.dark, scene.tones.pixels];
  const isMud = (colour: number): boolean => difference(colour, MUD_COLOUR) <= 6;
  return offHue(wall) <= 36 && colours.filter(isMud).length > 0.01 * colours.length;
}

/** Whether a copy has mud that its reading lacks: it shows no grid, or the mud was taken for the walls. */
export const hasLostMud = ({ board, scene }: Found): boolean =>
  board.drawnWalls ? isMuddyCopy(scene) : difference(scene.tones.dark, MUD_COLOUR) <= 8;

/** Adds mud and water to a copy of a sheet that was rescaled, saved as JPEG or turned grey. */
export function groundOfCopy({ board, scene, start, goals }: Found): Grid {
  const { dark: wall, pixels } = scene.tones;
  const { marks, columns } = board;
  const grid = { width: board.tiles.width, height: board.tiles.height, tiles: board.tiles.data };
  const inGrey = [start, goals[0]].every(
    (end) => end?.colour !== undefined && chroma(end.colour) === 0,
  );
  const isOurs = inGrey ? brightness(wall) >= 24 : offHue(wall) <= 16 || isMuddyCopy(scene);
  if (!isOurs || !scene.darkWalls) return grid;

  // Rough ground looks like mud, but never has thin walls. In grey, a halo looks like water.
  const hasHalos = columns[1].to - columns[1].from < 12;
  const grounds = [
    [WHITE, FLOOR],
    ...(inGrey && !isThin(board)
      ? []
      : [[MUD_COLOUR, MUD], hasHalos ? [colourOf('halo'), FLOOR] : [colourOf('water'), WATER]]),
  ];
  const distance = (a: number, b: number): number =>
    inGrey ? 2 * Math.abs(brightness(a) - brightness(b)) : difference(a, b);
  const tiles = grid.tiles.map((kind, tile) => {
    if (kind !== FLOOR) return kind;
    const box = boxOfTile(board, tile);
    const bare = mask
      .indicesIn(box, pixels.width)
      .map((at) => pixels.colours[at])
      .filter((colour) => 255 - brightness(colour) < 0.43 * (255 - brightness(wall)));
    // A badge hides a small tile, and its soft edge may look like water.
    const hasBadge = marks.some((mark) => mask.encloses(box, mask.boxAt(mask.centreOf(mark))));
    if (2 * bare.length < mask.areaOf(box) || (hasBadge && mask.extentOf(box) < 16)) return kind;
    const seen = median(bare, brightness);
    const [[colour, ground]] = grounds.toSorted(
      (a, b) => distance(a[0], seen) - distance(b[0], seen),
    );
    if (distance(colour, seen) <= (isThin(board) || ground === FLOOR ? 28 : 11)) return ground;
    const { x, y } = positionOf(grid, tile);
    throw new MazeError(
      `this copy of a sheet has lost too much detail to tell the ground at ${x},${y}. Use the original PNG.`,
    );
  });
  return { ...grid, tiles };
}
