import { classicBoard } from '../../game/lab/boards';
import type { Drawing } from '../../game/lab/editor';
import { settingsFrom } from '../../solve/solve';
import { plainScene } from '../draw/plain-scene';
import { drawThumbnail } from '../draw/thumbnail';
import { askForFile } from '../play/mazes';
import { FormScreen, type FormPage, type FormRow } from '../shell/form';
import type { Mode } from '../mode';
import { immediateScreen, type Host } from '../shell/screen';
import { LabScreen } from './lab-screen';
import { saveRules, savedRules } from './saved-rules';
import { classicRequest, openLab } from './open';

function labPage(host: Host): FormPage {
  const forget: FormRow = {
    label: 'Forget my rules',
    hasGapAbove: true,
    about: 'These boards open with the rules that you last set with r.',
    choose: () => saveRules(host.store.settings, undefined),
  };
  return {
    title: 'Lab',
    rows: () => [
      {
        label: 'The classic board',
        about: 'Seven tiles by five, with F, G and H on each.',
        choose: () => host.launch(openLab(classicRequest())),
      },
      {
        label: 'A new maze',
        about: 'Watch a search work through a whole maze.',
        choose: () => host.launch(openLab({})),
      },
      {
        label: 'Open a file or picture…',
        about: 'Search a maze of your own.',
        choose: () => askForFile(host, (request) => host.launch(openLab(request))),
      },
      ...(savedRules(host.store.settings) ? [forget] : []),
    ],
    drawPicture: (frame, box) =>
      drawThumbnail(frame, box, plainScene(classicBoard().maze, frame.theme)),
  };
}

export const LAB: Mode<Drawing> = {
  about: () => 'Step through a search, draw walls, and race two solvers.',
  page: (host) => new FormScreen(labPage(host)),
  enter: (sourcedMaze) =>
    openLab(sourcedMaze ? { sourcedMaze } : classicRequest(), undefined, {
      arrival: sourcedMaze ? 'brought' : 'empty-handed',
    }),
  resume: (drawing) =>
    immediateScreen((host) => new LabScreen(host, drawing, drawing.settings ?? settingsFrom({}))),
  picture: ({ sourcedMaze }, theme) => plainScene(sourcedMaze.maze, theme),
};
