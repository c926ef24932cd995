// The ways into the lab.
import { classicBoard } from '../../game/lab/boards';
import { drawingOn, type LabSettings } from '../../game/lab/editor';
import { moveEnds, type EndOptions } from '../../solve/ends';
import { settingsFrom } from '../../solve/solve';
import { fillsTerminal, mazeFor, type MazeRequest } from '../play/mazes';
import type { ScreenFactory } from '../shell/screen';
import { LAB_INSET } from './lab';
import { LabScreen, type Arrival } from './lab-screen';
import { savedRules } from './saved-rules';

export function classicRequest(ends: EndOptions = {}): MazeRequest {
  return { sourcedMaze: { maze: moveEnds(classicBoard().maze, ends), source: {} } };
}

export function openLab(
  request: MazeRequest,
  given?: LabSettings,
  { arrival, round = 0 }: { arrival?: Arrival; round?: number } = {},
): ScreenFactory {
  return function* (host) {
    const settings = given ?? savedRules(host.store.settings) ?? settingsFrom({});
    const drawing = drawingOn(yield* mazeFor(host, request, LAB_INSET));
    const screen = new LabScreen(host, drawing, settings, {
      fills: fillsTerminal(request),
      arrival,
    });
    yield* screen.lab.experiment.seek(round);
    return screen;
  };
}
