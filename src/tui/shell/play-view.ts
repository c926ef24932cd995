// What a walk and a chase share on screen: the board or its map, and the panel at the end.
import type { Session } from '../../game/session';
import type { Verdict } from '../../storage/records';
import { drawBoard, drawPointer, outlineIfOpen, type Scene } from '../draw/board';
import { Camera } from '../draw/camera';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { drawOverview } from '../draw/overview';
import { drawPanel, panelRoom, type Panel } from '../draw/panel';
import { widthOf } from '../draw/text';
import type { Command } from './commands';

export interface Playing {
  readonly view: PlayView;
  readonly game: Session;
  save(): void;
}

export const VIEW_COMMANDS: Command<Playing>[] = [
  {
    keys: ['f'],
    help: 'fog',
    run(mode): void {
      mode.game.fog = !mode.game.fog;
      mode.save();
    },
  },
  { keys: ['m'], help: 'overview map', run: ({ view }) => (view.overview = !view.overview) },
];

export interface PlayScene extends Scene {
  /** Pieces to point toward while they are off the screen. */
  targets: Scene['pieces'];
}

export class PlayView {
  overview = false;
  panelHidden = false;
  private readonly camera = new Camera();

  draw(frame: Frame, area: Box, scene: PlayScene, hero: number, panel: Panel | undefined): void {
    const shown = this.panelHidden ? undefined : panel;
    // A small maze moves up, so that the panel covers none of it.
    const panelHeight = shown ? shown.lines.length + 4 : 0;
    const spare = area.height - scene.grid.height - panelHeight;
    const canvas = frame.canvas(spare >= 0 ? { ...area, height: area.height - panelHeight } : area);
    const placement = this.overview
      ? drawOverview(canvas, scene, frame.theme)
      : drawBoard(canvas, scene, this.camera, hero, 'calm');
    outlineIfOpen(canvas, frame.theme, scene.grid, placement.box);
    for (const [tile, look] of scene.targets)
      drawPointer(canvas, placement, scene.grid, tile, look);
    if (shown)
      drawPanel(
        frame,
        area,
        shown,
        spare >= 0 ? placement.box.y + placement.box.height + 1 : undefined,
      );
  }
}

/** What a win did to the record for this maze or level. Empty until the records are written. */
export function recordLine<Record>(
  { theme }: Frame,
  verdict: Verdict<Record> | undefined,
  subject: 'maze' | 'level',
  describe: (record: Record) => string,
): string {
  if (!verdict?.stored) return '';
  if (!verdict.before) return theme.strong('good', `New record: your first on this ${subject}.`);
  const record = describe(verdict.before);
  return verdict.beaten
    ? theme.strong('good', `New record! It was ${record}.`)
    : theme.ink('dim', `Your record stands: ${record}.`);
}

/** A command for a panel, broken so that its lines still paste into a shell. */
export function commandLines(frame: Frame, words: string[] | undefined): string[] {
  const { theme } = frame;
  if (!words) return [theme.ink('dim', 'To play this maze again, save it with o.')];
  const lines = [words[0]];
  for (const word of words.slice(1)) {
    const longer = `${lines.pop()} `;
    lines.push(
      ...(widthOf(longer + word) + 2 <= panelRoom(frame) ? [longer + word] : [`${longer}\\`, word]),
    );
  }
  return [
    theme.ink('dim', 'To play this very maze again:'),
    ...lines.map((line) => theme.ink('accent', line)),
  ];
}
