import fc from 'fast-check';
import { answerTo, isRight, questionsAfter } from '../../src/game/lab/quiz';
import { SearchTimeline } from '../../src/game/lab/timeline';
import { positionOf } from '../../src/maze/maze';
import { finish } from '../../src/maze/work';
import { problemFor, settingsFrom } from '../../src/solve/solve';
import { explanation, questionText } from '../../src/tui/lab/quiz-words';
import { ALL_KINDS, anyMaze, anyRules, mazeOf, runs } from '../support/mazes';

const timelineOf = (maze, options) => {
  const settings = settingsFrom(options);
  return new SearchTimeline(settings.solver, problemFor(maze, settings));
};

test('under any rules, the right answers are what the search goes on to do', () => {
  const solvers = fc.constantFrom('astar', 'dijkstra', 'greedy');
  fc.assert(
    fc.property(anyMaze(ALL_KINDS, 5), anyRules, solvers, (maze, rules, solver) => {
      const timeline = timelineOf(maze, { ...rules, solver });
      const topic = { timeline, name: (tile) => Object.values(positionOf(maze, tile)).join() };
      const tiles = [...maze.tiles.keys()];
      const all = () => tiles.map((tile) => timeline.search.inspect(tile));
      while (!timeline.done) {
        const before = all();
        finish(timeline.seek(timeline.round + 1));
        const now = all();
        for (const question of questionsAfter(timeline)) {
          const answer = answerTo(question, timeline);
          const accepted = tiles.filter((tile) => isRight(question, timeline, tile));
          const open = now.filter((reached) => reached && !reached.closed);
          const lowest = Math.min(...open.map(({ f }) => f));
          if (question.kind === 'next')
            expect(accepted).toEqual(open.filter(({ f }) => f === lowest).map(({ tile }) => tile));
          else if (question.kind === 'parent')
            expect(accepted).toEqual(tiles.filter((i) => before[i] && before[i].g > now[i].g));
          else {
            expect([before[question.tile], answer]).toEqual([
              undefined,
              now[question.tile][question.kind],
            ]);
            expect(isRight(question, timeline, answer)).toBe(true);
          }
          const said = tiles.map((any) =>
            explanation(question, topic, any, accepted.includes(any)),
          );
          expect(questionText(question, topic) + said.join()).not.toMatch(/NaN|undefined|Infinity/);
        }
      }
    }),
    runs(40),
  );
});

test('a value with a root in it may be worked out from rounded ones, and any other is exact', () => {
  const maze = mazeOf('@....\n.....\n.....\n.....\n....G');
  const accepted = (options) => {
    const timeline = timelineOf(maze, options);
    finish(timeline.seek(4));
    return [5.5, 5.6, 5.66, 5.7, 6].filter((g) => isRight({ kind: 'g', tile: 24 }, timeline, g));
  };
  expect(accepted({ diagonal: true })).toEqual([5.6, 5.66, 5.7]);
  expect(accepted({ stepCosts: [1, 1.4] })).toEqual([5.6]);
});

test('a sum of rounded numbers says so', () => {
  const timeline = timelineOf(mazeOf(`@......\n${'.......\n'.repeat(3)}......G`), {
    diagonal: true,
  });
  finish(timeline.seek(3));
  expect(explanation({ kind: 'f', tile: 24 }, { timeline, name: String }, 7.66, true)).toContain(
    'G is ≈4.24 and H is ≈3.41. That makes ≈7.66.',
  );
});
