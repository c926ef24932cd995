// How far the student has come. It is kept among the settings.
import type { Settings } from '../../storage/settings';
import type { LessonProgress } from '../../words/course-scores';
import { LESSONS } from './lessons';

/** Both are counted from 0. */
export interface Place {
  lesson: number;
  step: number;
}

export function isDone(settings: Settings, lesson: number): boolean {
  return settings.get(`course.done.${lesson + 1}`, false);
}

export function markDone(settings: Settings, lesson: number): void {
  settings.set(`course.done.${lesson + 1}`, true);
}

export function countDone(settings: Settings): number {
  return LESSONS.filter((_, lesson) => isDone(settings, lesson)).length;
}

export function courseProgress(settings: Settings): LessonProgress[] {
  return LESSONS.map(({ title }, i) => ({ lesson: i + 1, title, done: isDone(settings, i) }));
}

export function keepPlace(settings: Settings, { lesson, step }: Place): void {
  settings.set('course.place', `${lesson + 1}.${step + 1}`);
}

export function placeLeft(settings: Settings): Place {
  const [lesson, step] = settings
    .get('course.place', '1.1')
    .split('.')
    .map((part) => Number(part) - 1);
  const steps = LESSONS[lesson]?.steps;
  if (!steps?.[step]) return { lesson: 0, step: 0 };
  // What the student drew is not saved, so go back to the first step that asks for a drawing.
  const drawn = steps.findIndex(({ task }) => task);
  return { lesson, step: drawn < 0 ? step : Math.min(step, drawn) };
}
