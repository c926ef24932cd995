// Each world's walls.
import { LAST_LEVEL, worldOf } from '../../game/chase/worlds';
import { scenery, type Scenery } from '../level/scenery';

/** By world, and last for the endless levels. */
export const SCENERY: readonly Scenery[] = [
  scenery(
    [114, 28, 152],
    [22, 71, 66],
    [235, 151, 238],
    [28, 28, 109],
    ['" ', ' "', '  ', ' ,', '  ', '♣ ', '  '],
  ),
  scenery([147, 60, 153], [60, 103, 244], [238, 189, 239], [103, 60, 240], ['┴┬']),
  scenery(
    [177, 91, 147],
    [54, 97, 61],
    [236, 183, 238],
    [135, 183, 147],
    ['  ', '· ', '  ', '  ', ' ·', '  ', '  ', ' +', '  '],
  ),
  scenery([223, 94, 223], [137, 180, 144], [95, 223, 240], [95, 137, 101], ['┐└', '─┐', '└─']),
  scenery(
    [215, 130, 180],
    [239, 95, 240],
    [235, 181, 236],
    [130, 138, 137],
    ['  ', '▖ ', '  ', ' ▘', '. ', '  ', ' ▗'],
  ),
  scenery([80, 30, 117], [30, 30, 31], [23, 152, 23], [37, 73, 74], ['  ', '∘ ', '  ', '  ', ' °']),
];

export function sceneryOf(level: number): Scenery {
  return SCENERY[level > LAST_LEVEL ? SCENERY.length - 1 : worldOf(level)];
}
