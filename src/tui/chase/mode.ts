import type { Chase } from '../../game/chase/chase';
import { FormScreen, switchRow, type Page } from '../shell/form';
import type { Mode } from '../shell/mode';
import type { Host } from '../shell/screen';
import { chaseScene } from './chase-scene';
import { enterChase, openChase, resumeChase } from './open';

function chasePage(host: Host): Page {
  const { settings, records } = host.store;
  const { highestLevel } = records.read();
  let number = highestLevel;
  const play = (): void =>
    host.launch(
      openChase(
        undefined,
        { number },
        { fog: settings.get('chase.fog', false), realtime: settings.get('chase.realtime', false) },
      ),
    );
  return {
    title: 'Chase',
    rows: () => [
      {
        label: 'Level',
        value: String(number),
        about: 'Any level that you have reached. Enter plays it.',
        change: (by) => (number = Math.max(1, Math.min(highestLevel, number + by))),
        choose: play,
      },
      switchRow(
        settings,
        'chase.realtime',
        'Real time',
        'Monsters move on a clock, and not only when you do.',
      ),
      switchRow(settings, 'chase.fog', 'Fog', 'In fog you see only what is in sight.'),
    ],
    drawPicture: (): void => {},
  };
}

export const CHASE: Mode<Chase> = {
  about: () => 'Outwit monsters that hunt you by A*, and watch them replan.',
  page: (host) => new FormScreen(chasePage(host)),
  enter: enterChase,
  hasOwnMazes: true,
  resume: resumeChase,
  picture: (chase, theme) => chaseScene(chase, undefined, false, theme),
};
