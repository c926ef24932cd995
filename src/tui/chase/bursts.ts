// The chase's effects: a ring that spreads from where something happened.
import type { TurnEvent } from '../../game/engine/events';
import { STUN_REACH } from '../../game/engine/items';
import { tilesApart } from '../../maze/maze';
import type { Scene } from '../draw/board';
import type { Colour } from '../draw/palettes';
import type { Look, Theme } from '../draw/theme';
import { ITEM_LOOKS, LOOKS } from './looks';
import { mark } from './pieces';

export const BURST_MS = 360;

export interface Burst {
  tile: number;
  colour: Colour;
  /** In tiles. */
  radius: number;
  spark: string;
}

function ringOf(event: TurnEvent): Omit<Burst, 'tile'> | undefined {
  switch (event.type) {
    case 'stunned':
      return { colour: 'trailMark', radius: STUN_REACH, spark: '✦ ' };
    case 'took':
      return {
        colour: ITEM_LOOKS[event.item].ink,
        radius: event.item === 'key' ? 3 : 2,
        spark: '✦ ',
      };
    case 'shut':
    case 'broke':
    case 'dug':
      return { colour: LOOKS.rubble.ink, radius: event.type === 'shut' ? 1 : 2, spark: '··' };
    case 'warped':
      return { colour: 'accent', radius: 2, spark: '○ ' };
    case 'dropped':
      return { colour: ITEM_LOOKS.decoy.ink, radius: 7, spark: '· ' };
    case 'caught':
      return { colour: 'star', radius: 6, spark: '× ' };
    case 'won':
      return { colour: 'gold', radius: 40, spark: '★ ' };
  }
  return undefined;
}

export function burstsOf(events: readonly TurnEvent[]): Burst[] {
  return events.flatMap((event) => {
    const ring = ringOf(event);
    return ring ? [{ ...ring, tile: event.tile }] : [];
  });
}

/** The rings pass under the pieces, and over no warning. */
export function withBursts(
  scene: Scene,
  theme: Theme,
  playing: { data: Burst[]; progress: number } | undefined,
): Scene {
  if (!playing) return scene;
  const { data: bursts, progress } = playing;
  const lookAt = (tile: number): Look => {
    const look = scene.lookAt(tile);
    const burst = bursts.find(
      ({ tile: centre, radius }) =>
        tilesApart(scene.grid, tile, centre) === Math.ceil(progress * radius),
    );
    if (!burst || look.text[0] === '!') return look;
    return mark(
      theme,
      burst.spark,
      burst.colour,
      look.rank === theme.looks.wall.rank ? 'wall' : 'floor',
    );
  };
  return { ...scene, lookAt };
}
