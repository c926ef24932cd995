// How a tile looks in a picture of a search. F, G and H have the corners that they have in the lab.
import { COLOURS, INK, WHITE } from '../formats/write/colours';
import type { Label, Layer, Line } from '../formats/write/figure';
import { sizeToFit } from '../formats/write/font';
import { formatCost } from '../maze/steps';
import type { Reached } from '../solve/search';
import { markedCost } from './words';

/** The best path, where the search missed it. */
export const BEST_PATH_COLOUR = '#1560d4';

const fills = {
  floor: { colour: WHITE },
  outside: { colour: WHITE },
  wall: { colour: COLOURS.wall },
  /** A square of several tiles, some of them wall. */
  partWall: { colour: '#dedbe6' },
  costly: { colour: COLOURS.mud },
  water: { colour: COLOURS.water },
  open: { colour: '#c4f2e6', strong: '#1fd1b2' },
  closed: { colour: '#d3d6e0', strong: '#aebfec' },
  openBack: { colour: '#fde3c0', strong: '#f08c00' },
  closedBack: { colour: '#ddcdee', strong: '#dba6e6' },
  improved: { colour: '#9fd2ff', strong: '#3aa5ff' },
  taken: { colour: '#ffe066' },
  path: { colour: '#ffd3d6', strong: COLOURS.path },
};

export type Fill = keyof typeof fills;
export const FILLS: Record<Fill, { colour: string; strong?: string }> = fills;

type Point = [x: number, y: number];

/** Collects what is written and drawn on tiles of one size. Each tile is named by its centre. */
export class TileMarks {
  private readonly values: Label[] = [];
  private readonly guesses: Label[] = [];
  private readonly costs: Label[] = [];
  private readonly arrows: Line[] = [];
  private readonly pathArrows: Line[] = [];
  private readonly discs: Line[] = [];
  private readonly holes: Line[] = [];

  constructor(private readonly side: number) {}

  numbers(centre: Point, { f, g, h }: Reached): void {
    this.corners(centre, markedCost(f, 1), formatCost(g, 1), formatCost(h, 1));
  }

  corners([x, y]: Point, f: string, g: string, h: string): void {
    const { side } = this;
    const [left, right, bottom] = [x - 0.4 * side, x + 0.41 * side, y + 0.33 * side];
    const large = sizeToFit(f, Math.round(0.28 * side), 0.5 * side);
    const size = sizeToFit(`${g}  ${h}`, Math.round(0.21 * side), 0.8 * side);
    this.values.push(
      { text: f, x: left, y: y - 0.3 * side, size: large, bold: true },
      { text: g, x: left, y: bottom, size },
    );
    this.guesses.push({ text: h, x: right, y: bottom, size, anchor: 'end' });
  }

  cost([x, y]: Point, cost: number): void {
    const text = `×${cost}`;
    const size = sizeToFit(text, Math.round(0.19 * this.side), 0.28 * this.side);
    this.costs.push({
      text,
      x: x + 0.45 * this.side,
      y: y + 0.03 * this.side,
      size,
      anchor: 'end',
      bold: true,
    });
  }

  /** A ring for open and a dot for closed, which a black and white printer keeps apart. */
  state([x, y]: Point, isClosed: boolean): void {
    this.stateAt([x + 0.33 * this.side, y - 0.32 * this.side], isClosed);
  }

  stateAt(place: Point, isClosed: boolean): void {
    this.discs.push([...place, ...place]);
    if (!isClosed) this.holes.push([...place, ...place]);
  }

  arrow([x, y]: Point, dx: number, dy: number, isOnPath: boolean, zoom: number = 1): void {
    const angle = Math.atan2(dy, dx);
    const reach = 0.14 * this.side * zoom;
    const from = ([x, y]: Point, turn: number, length: number): Point => [
      x + length * Math.cos(angle + turn),
      y + length * Math.sin(angle + turn),
    ];
    const tip = from([x, y + (zoom === 1 ? 0.02 * this.side : 0)], 0, reach);
    (isOnPath ? this.pathArrows : this.arrows).push(
      [...tip, ...from(tip, 0, -2 * reach)],
      [...tip, ...from(tip, 0.65, -0.9 * reach)],
      [...tip, ...from(tip, -0.65, -0.9 * reach)],
    );
  }

  layers(): Layer[] {
    const { side } = this;
    const pen = Math.max(1.4, side / 36);
    return [
      { name: 'numbers', colour: INK, labels: this.values },
      // In a colour of its own, H is not taken for the G of the next tile.
      { name: 'guesses', colour: '#6a3fb5', labels: this.guesses },
      { name: 'costs', colour: COLOURS.cost, labels: this.costs },
      { name: 'arrows', colour: '#55506b', pen, lines: this.arrows },
      { name: 'path-arrows', colour: COLOURS.goal, pen: 1.9 * pen, lines: this.pathArrows },
      { name: 'states', colour: '#55506b', pen: 0.13 * side, lines: this.discs },
      { name: 'open-rings', colour: WHITE, pen: 0.085 * side, lines: this.holes },
    ];
  }
}
