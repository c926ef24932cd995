import type { Chase } from '../../game/chase/chase';
import type { Turn } from '../../game/engine/turn';
import { centred, type Box } from '../draw/canvas';
import type { Fog } from '../draw/fog';
import type { Frame } from '../draw/frame';
import type { Panel } from '../draw/panel';
import { widthOf } from '../draw/text';
import type { BoardView } from '../play/board-view';
import type { Effect } from '../shell/effect';
import type { View } from '../shell/screen';
import { withBursts, type Burst } from './bursts';
import { chaseScene } from './chase-scene';
import { banner, legendLine, NARROW } from './hud';
import { sceneryOf } from './looks';

/** Lays out and draws a chase's board, with a banner above and a legend below where they fit. */
export class Stage {
  private rows: { banner?: Box; legend?: Box } = {};

  constructor(
    private readonly view: BoardView,
    private readonly bursts: Effect<Burst[]>,
  ) {}

  update({ area, theme }: View, { level: { maze } }: Chase, hero: number, panel?: Panel): void {
    const spare = panel ? 0 : area.height - maze.height;
    const above = Number(!panel && (spare !== 0 || area.width < NARROW));
    const below = Number(spare >= 2);
    const room = { ...area, y: area.y + above, height: area.height - above - below };
    this.view.update({ area: room, theme }, maze, hero, panel && { panel, keepClear: [hero] });
    const { y, height } = this.view.placement.box;
    const gap = Number(room.height - height >= 2);
    this.rows = {
      banner: above ? { ...area, y: y - 1 - gap, height: 1 } : undefined,
      legend: below ? { ...area, y: y + height + gap, height: 1 } : undefined,
    };
  }

  draw(frame: Frame, chase: Chase, turn: Turn, plans: boolean, fog?: Fog): void {
    const { view, rows } = this;
    const scenery = sceneryOf(chase.level.number);
    const theme = frame.theme.tinted(scenery.tint);
    const scene = chaseScene(chase.board, turn, {
      theme,
      scenery,
      plans,
      fog,
      view: view.placement.view,
    });
    view.draw(frame, withBursts(scene, theme, this.bursts.playing), theme);
    const write = (row: Box, text: string): void =>
      frame.text(centred(row, widthOf(text), 1), [text]);
    if (rows.banner) write(rows.banner, banner(chase, turn.state, theme, rows.banner.width));
    if (rows.legend) write(rows.legend, legendLine(chase, theme, rows.legend.width));
  }
}
