// The lab's key o: the board as a maze file, or the search as it stands as a trace.
import { MazeError } from '../../maze/errors';
import { positionOf } from '../../maze/maze';
import { traceFormatOfFile } from '../../trace/formats';
import { traceNote, writeTrace } from '../../trace/trace';
import { mazeContents, saveAs, suggestedName, type Contents } from '../play/save-as';
import type { Lab } from './lab';

const HINT =
  'The board: .txt or .json. The search up to this round: .svg, .png, .gif, .md, .csv, .trace.txt or .trace.json. At round 0, a picture is a blank worksheet.';

function traceContents(name: string, { sourcedMaze, settings, experiment }: Lab): Contents {
  const [{ timeline, warning }] = experiment.runners;
  if (!timeline) throw new MazeError(`${warning} So there is no search to save.`);
  const format = traceFormatOfFile(name);
  const { grid, goal } = timeline.problem;
  const request = {
    maze: { ...sourcedMaze.maze, goal: positionOf(grid, goal) },
    settings,
    rowFirst: settings.rowFirst,
    format,
    // At round 0, only a still picture has anything to show.
    round: timeline.round > 0 || format === 'svg' || format === 'png' ? timeline.round : undefined,
  };
  return { pieces: writeTrace(request), loss: traceNote(request) };
}

/** `onSaved` is called when a file holds the whole board. */
export function saveFromLab(lab: Lab, onSaved: () => void): void {
  const { maze, source } = lab.sourcedMaze;
  const isText = /\.(txt|json)$/i.test(source.file ?? '');
  const suggestion = isText ? source.file : suggestedName(maze, 'txt');
  saveAs(lab.host, { suggestion, hint: HINT }, (name) => {
    if (/\.(svg|png|gif|md|markdown|csv|trace\.(txt|json))$/i.test(name))
      return traceContents(name, lab);
    const contents = mazeContents(name, maze, undefined, source);
    return { ...contents, onSaved: contents.loss ? undefined : onSaved };
  });
}
