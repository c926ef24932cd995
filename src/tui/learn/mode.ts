import { plainScene } from '../draw/plain-scene';
import { drawThumbnail } from '../draw/thumbnail';
import { FormScreen, type FormPage } from '../shell/form';
import type { Mode } from '../mode';
import type { Host } from '../shell/screen';
import { boardOf } from './course';
import { openCourse } from './lesson-screen';
import { LESSONS } from './lessons';
import { countDone, isDone, placeLeft } from './progress';

function coursePage(host: Host): FormPage {
  const { settings } = host.store;
  const left = placeLeft(settings);
  let selected = left.lesson;
  return {
    title: 'Learn',
    firstRow: left.lesson,
    status: () => [['Lessons done', `${countDone(settings)} of ${LESSONS.length}`]],
    update: (_, row) => (selected = row),
    rows: () =>
      LESSONS.map(({ title, about }, lesson) => ({
        label: `${isDone(settings, lesson) ? '✓' : '·'} ${lesson + 1} ${title}`,
        about,
        choose: () => host.launch(openCourse(lesson === left.lesson ? left : { lesson, step: 0 })),
      })),
    drawPicture: (frame, box) =>
      drawThumbnail(frame, box, plainScene(boardOf(LESSONS[selected]), frame.theme)),
  };
}

export const LEARN: Mode = {
  about({ store }): string {
    const done = countDone(store.settings);
    return `How A* thinks, in ${LESSONS.length} short lessons that ask you.${done > 0 ? ` You have done ${done}.` : ''}`;
  },
  page: (host) => new FormScreen(coursePage(host)),
};
