// The ways into the lab.
import { classicBoard } from '../../game/lab/boards';
import { drawingOn } from '../../game/lab/editor';
import { moveEnds, type EndOptions } from '../../solve/ends';
import { settingsFrom, type SearchSettings } from '../../solve/solve';
import { fillsTerminal, puzzleFor, type MazeRequest } from '../play/mazes';
import type { Opening } from '../shell/screen';
import { LAB_INSET } from './lab';
import { LabScreen } from './lab-screen';

export function classicRequest(ends: EndOptions = {}): MazeRequest {
  return { puzzle: { maze: moveEnds(classicBoard().maze, ends), source: {} } };
}

export function openLab(
  request: MazeRequest,
  settings: SearchSettings = settingsFrom({}),
  isBrought: boolean = false,
): Opening {
  return function* (host) {
    const drawing = drawingOn(yield* puzzleFor(host, request, LAB_INSET));
    return new LabScreen(host, drawing, settings, { fills: fillsTerminal(request), isBrought });
  };
}
