// The colours that a maze has in every picture. A sheet is read back by them.
import { MUD_COST } from '../../maze/terrain';

export const WHITE = '#ffffff';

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

/** Tan, and darker the more it costs: plainly up to 9, and then just enough to differ. */
export function roughColour(cost: number): string {
  const [step, more] = [Math.min(cost, 10) - MUD_COST, Math.max(0, cost - 10)];
  const channels = [
    227 - 5 * step - (more >> 4),
    203 - 9 * step - (more >> 4),
    165 - 17 * step - (more & 15),
  ];
  return `#${channels.map((channel) => channel.toString(16)).join('')}`;
}
