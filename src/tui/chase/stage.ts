import type { Chase } from '../../game/chase/chase';
import { isCaught, isWon, type Turn } from '../../game/engine/turn';
import { positionOf } from '../../maze/maze';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import type { Panel } from '../draw/panel';
import type { BoardView } from '../play/board-view';
import type { Effect } from '../shell/effect';
import type { View } from '../shell/screen';
import { withBursts, type Burst } from '../level/bursts';
import { dangerBanner, drawBanner, type Banner } from '../level/banner';
import { floorPainter } from '../level/look';
import { levelScene, type SceneOptions } from '../level/scene';
import { drawCaptionRow, monsterCaptions } from '../level/captions';
import { headerLine, legendLines, NARROW, threatNote, turnsToCatch } from './hud';
import { sceneryOf } from './scenery';

/** Lays out and draws a chase's board, and where they fit a header, the monsters' captions and a legend. */
export class Stage {
  private rows!: { header?: Box; captions?: Box; legend: Box[]; danger: Box };

  constructor(
    private readonly view: BoardView,
    private readonly bursts: Effect<Burst[]>,
  ) {}

  update({ area, theme }: View, chase: Chase, hero: number, panel?: Panel): void {
    const { maze } = chase.level;
    const spare = panel ? 0 : area.height - maze.height;
    const above = Number(!panel && (spare !== 0 || area.width < NARROW));
    const legendRows = legendLines(chase, theme, area.width, Math.max(0, spare - 1)).length;
    const captionRows = Number(spare - 1 > legendRows);
    const below = captionRows + legendRows;
    const room = { ...area, y: area.y + above, height: area.height - above - below };
    this.view.update({ area: room, theme }, maze, hero, panel && { panel, keepClear: [hero] });
    const { y, height } = this.view.placement.box;
    const gap = Number(room.height - height >= 2);
    const rowAt = (top: number): Box => ({ ...area, y: top, height: 1 });
    const header = above ? rowAt(y - 1 - gap) : undefined;
    const legend = Array.from({ length: below }, (_, i) => rowAt(y + height + gap + i));
    const captions = captionRows ? legend.shift() : undefined;
    // Where the board fills the area, the warning covers the edge that is farther from the hero.
    const edge = rowAt(hero < maze.tiles.length / 2 ? y + height - 1 : y);
    this.rows = { header, captions, legend, danger: captions ?? legend[0] ?? header ?? edge };
  }

  draw(
    frame: Frame,
    chase: Chase,
    turn: Turn,
    options: Pick<SceneOptions, 'plans' | 'fog' | 'before'>,
    notice?: Banner,
  ): void {
    const { view, rows } = this;
    const scenery = sceneryOf(chase.level.number);
    const theme = frame.theme.tinted(scenery.tint);
    const scene = levelScene(chase.board, turn, {
      theme,
      scenery,
      ...options,
      view: view.placement.view,
      restyle: (tile, look, floor = 'floor') =>
        floorPainter(theme, this.rowsOfPiece(chase, turn, tile))(theme, look, floor),
    });
    view.draw(frame, withBursts(scene, theme, this.bursts.playing), theme);

    const { width } = frame.box;
    const { state } = turn;
    const showsPlans = options.plans && !isCaught(state) && !isWon(chase.board, state);
    const isShown = (index: number): boolean =>
      showsPlans && (options.fog?.sees(state.monsters[index].tile) ?? true);
    // The most urgent comes first, as the last may find no room.
    const monsters = [...state.monsters.keys()]
      .filter(isShown)
      .sort((a, b) => turnsToCatch(chase, state, a) - turnsToCatch(chase, state, b));
    const threat =
      rows.captions || monsters.length === 0 ? [] : threatNote(chase, state, monsters[0], theme);
    if (rows.header) frame.centredText(rows.header, headerLine(chase, state, theme, width, threat));
    const legend = legendLines(chase, theme, width, rows.legend.length);
    legend.forEach((line, i) => frame.centredText(rows.legend[i], line));
    const banner = notice ?? dangerBanner(chase.board, state);
    if (banner) {
      drawBanner(frame, rows.danger, banner);
    } else if (rows.captions && showsPlans) {
      const captions = monsterCaptions(chase.board, state);
      drawCaptionRow(
        frame,
        rows.captions,
        monsters.map((index) => captions[index]),
        true,
      );
    }
  }

  /** Tiles may be of two sizes. What moves is drawn for the smaller, so that it keeps its shape. */
  private rowsOfPiece({ level }: Chase, { state }: Turn, tile: number): number {
    const [small, large] = this.view.placement.pitch ?? [1, 1];
    const { x, y } = positionOf(level.maze, tile);
    const moves = tile === state.hero || state.monsters.some((monster) => monster.tile === tile);
    return !moves && x % 2 === 1 && y % 2 === 1 ? large : small;
  }
}
