import type { Chase } from '../../game/chase/chase';
import type { Turn } from '../../game/engine/turn';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import type { Panel } from '../draw/panel';
import { widthOf } from '../draw/text';
import type { BoardView } from '../play/board-view';
import type { Effect } from '../shell/effect';
import type { View } from '../shell/screen';
import { withBursts, type Burst } from '../level/bursts';
import { dangerBanner, drawBanner } from '../level/banner';
import { levelScene, type SceneOptions } from '../level/scene';
import { headerLine, legendLines, NARROW } from './hud';
import { sceneryOf } from './scenery';

/** Lays out and draws a chase's board, with a header above and a legend below where they fit. */
export class Stage {
  private rows!: { header?: Box; legend: Box[]; danger: Box };

  constructor(
    private readonly view: BoardView,
    private readonly bursts: Effect<Burst[]>,
  ) {}

  update({ area, theme }: View, chase: Chase, hero: number, panel?: Panel): void {
    const { maze } = chase.level;
    const spare = panel ? 0 : area.height - maze.height;
    const above = Number(!panel && (spare !== 0 || area.width < NARROW));
    const below = legendLines(chase, theme, area.width, Math.max(0, spare - 1)).length;
    const room = { ...area, y: area.y + above, height: area.height - above - below };
    this.view.update({ area: room, theme }, maze, hero, panel && { panel, keepClear: [hero] });
    const { y, height } = this.view.placement.box;
    const gap = Number(room.height - height >= 2);
    const rowAt = (top: number): Box => ({ ...area, y: top, height: 1 });
    const header = above ? rowAt(y - 1 - gap) : undefined;
    const legend = Array.from({ length: below }, (_, i) => rowAt(y + height + gap + i));
    // Where the board fills the area, the warning covers the edge that is farther from the hero.
    const edge = rowAt(hero < maze.tiles.length / 2 ? y + height - 1 : y);
    this.rows = { header, legend, danger: legend[0] ?? header ?? edge };
  }

  draw(
    frame: Frame,
    chase: Chase,
    turn: Turn,
    options: Pick<SceneOptions, 'plans' | 'fog' | 'before'>,
  ): void {
    const { view, rows } = this;
    const scenery = sceneryOf(chase.level.number);
    const theme = frame.theme.tinted(scenery.tint);
    const scene = levelScene(chase.board, turn, {
      theme,
      scenery,
      ...options,
      view: view.placement.view,
    });
    view.draw(frame, withBursts(scene, theme, this.bursts.playing), theme);
    const write = (row: Box, text: string): void =>
      frame.text(centred(row, widthOf(text), 1), [text]);
    const { width } = frame.box;
    if (rows.header) write(rows.header, headerLine(chase, turn.state, theme, width));
    const danger = dangerBanner(chase.board, turn.state);
    if (danger) return drawBanner(frame, rows.danger, danger);
    const legend = legendLines(chase, theme, width, rows.legend.length);
    legend.forEach((line, i) => write(rows.legend[i], line));
  }
}
