import type { Section } from './table';

export interface LessonProgress {
  /** Counted from 1. */
  lesson: number;
  title: string;
  done: boolean;
}

/** The course's part of the records, with which a student can show what is done. */
export function courseScores(lessons: LessonProgress[]): { sections: Section[]; json: object } {
  const done = lessons.filter((lesson) => lesson.done).length;
  const isComplete = done === lessons.length;
  const section = {
    title: `A* course: ${done} of ${lessons.length} lessons done${isComplete ? '. Complete!' : ''}`,
    table: {
      head: ['lesson', 'title', 'done'],
      rows: lessons.map((row) => [String(row.lesson), row.title, row.done ? 'yes' : 'no']),
      right: ['lesson'],
    },
  };
  return {
    sections: done > 0 ? [section] : [],
    json: { course: { done, total: lessons.length, complete: isComplete, lessons } },
  };
}
