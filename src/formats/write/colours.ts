// The colours of a maze in every picture. The picture reader knows our sheets by them.
import { MUD_COST } from '../../maze/terrain';

export const WHITE = '#ffffff';
/** For text. */
export const INK = '#1d1a2b';

export const COLOURS = {
  wall: '#2d1b4e',
  mud: roughColour(MUD_COST),
  cost: '#6b4a1c',
  water: '#bcdcf5',
  rule: '#c9c4d4',
  halo: '#ffd94a',
  path: '#e5384f',
  start: '#178a45',
  goal: '#c81e3a',
  note: '#666666',
};

/** Tan, darker for a higher cost: visibly up to 10, and beyond that just enough to read it back. */
export function roughColour(cost: number): string {
  const [step, more] = [Math.min(cost, 10) - MUD_COST, Math.max(0, cost - 10)];
  const channels = [
    227 - 5 * step - (more >> 4),
    203 - 9 * step - (more >> 4),
    165 - 17 * step - (more & 15),
  ];
  return `#${channels.map((channel) => channel.toString(16)).join('')}`;
}

/** `#rrggbb` as the number 0xrrggbb. */
export function parseColour(colour: string): number {
  return parseInt(colour.slice(1), 16);
}

export function channelsOf(colour: number): [red: number, green: number, blue: number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}
