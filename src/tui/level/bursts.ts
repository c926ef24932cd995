// A level's effects: a ring that spreads from where something happened.
import type { Board } from '../../game/engine/board';
import type { TurnEvent } from '../../game/engine/events';
import { STUN_REACH } from '../../game/engine/items';
import type { GameState } from '../../game/engine/state';
import type { Turn } from '../../game/engine/turn';
import { abandonedSteps, forecast } from '../../game/forecast';
import { tilesApart } from '../../maze/maze';
import type { Scene } from '../draw/board';
import type { Colour } from '../draw/palettes';
import { packAttributes, type Look, type Theme } from '../draw/theme';
import { BOLD, type Design } from '../draw/tiles';
import { fillOf, lookOf, withFill, withOverlay, type Piece } from './look';
import { ITEM_LOOKS, LOOKS, STEEL } from './looks';
import { colourOf, monsterDesign } from './pieces';

export const BURST_MS = 360;

export interface Burst {
  tile: number;
  colour: Colour;
  /** In tiles. */
  radius: number;
  spark: string;
  /** A monster that is gone, and is still seen for a moment. */
  figure?: Design;
  /** A new plan. A light runs along it, in place of the ring. */
  path?: number[];
}

function ringOf(event: TurnEvent): Omit<Burst, 'tile'> | undefined {
  switch (event.type) {
    case 'stunned':
      return { colour: 'trailMark', radius: STUN_REACH, spark: '✦ ' };
    case 'took':
      return {
        colour: ITEM_LOOKS[event.item].design.ink,
        radius: event.item === 'key' ? 3 : 2,
        spark: '✦ ',
      };
    case 'shut':
    case 'broke':
    case 'dug':
      return { colour: LOOKS.rubble.ink, radius: event.type === 'shut' ? 1 : 2, spark: '··' };
    case 'fell':
      return { colour: 'text', radius: 3, spark: '∴∵' };
    case 'crushed':
      return { colour: 'warning', radius: 4, spark: '**' };
    case 'pressed':
      return { colour: STEEL, radius: 2, spark: '○ ' };
    case 'warped':
      return { colour: 'accent', radius: 2, spark: '○ ' };
    case 'dropped':
      return { colour: ITEM_LOOKS.decoy.design.ink, radius: 7, spark: '· ' };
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

/** The gates that a turn has opened or shut. */
export function gatesChanged(
  { fixtureTiles }: Board,
  before: GameState,
  after: GameState,
): number[] {
  return fixtureTiles.gate.filter(
    (gate) => before.walls.includes(gate) !== after.walls.includes(gate),
  );
}

/** With the state before the turn, gates are seen to move, plans to change, and a monster to meet its end. */
export function burstsOfTurn(board: Board, before: GameState, { state, events }: Turn): Burst[] {
  const gates = gatesChanged(board, before, state);
  return [
    ...gates.map((tile): Burst => ({ tile, colour: STEEL, radius: 2, spark: '✦ ' })),
    ...state.monsters.flatMap(({ tile }, index): Burst[] => {
      if (abandonedSteps(board, before, state, index).length === 0) return [];
      const path = forecast(board, state)[index].steps.map((step) => step.tile);
      return [{ tile, colour: colourOf(state, index), radius: 0, spark: '', path }];
    }),
    ...events.flatMap((event) => {
      const victim = event.type === 'fell' || event.type === 'crushed' ? event.monster : undefined;
      const figure = victim === undefined ? undefined : monsterDesign(before, victim);
      return burstsOf([event]).map((burst) => ({ ...burst, figure }));
    }),
  ];
}

/** A figure sinks out of its tile. */
function sinking(theme: Theme, figure: Design, progress: number): Look {
  return withOverlay(lookOf(theme, figure), (canvas, box) => {
    const gone = { ...box, height: Math.floor(progress * (box.height + 1)) };
    canvas.fill(gone, theme.attributes('dark', 'onBright'));
  });
}

/** The rings pass under the pieces, the plans and the warnings. */
export function withBursts(
  scene: Scene,
  theme: Theme,
  playing: { data: Burst[]; progress: number } | undefined,
): Scene {
  if (!playing) return scene;
  const { data: bursts, progress } = playing;
  const lookOfTile = (tile: number): Look => {
    const look = scene.lookOfTile(tile);
    const lit = bursts.find(({ path }) => path?.[Math.floor(progress * path.length)] === tile);
    if (lit) return withFill(theme, look, lit.colour);
    const burst = bursts.find(
      ({ tile: centre, radius, path }) =>
        !path && tilesApart(scene.grid, tile, centre) === Math.ceil(progress * radius),
    );
    if (!burst) return look;
    const attributes = packAttributes(theme.colour(burst.colour), fillOf(look), BOLD);
    return { ...look, text: burst.spark, attributes, repeats: false, large: undefined };
  };
  const figures = bursts.flatMap(({ tile, figure }): Piece[] =>
    figure && progress < 0.7 ? [[tile, sinking(theme, figure, progress)]] : [],
  );
  return { ...scene, lookOfTile, pieces: [...scene.pieces, ...figures] };
}
