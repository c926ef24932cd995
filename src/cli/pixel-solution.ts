// Prints the answer to a picture that has no grid.
import { drawPath, pathInPixels, preview } from '../formats/picture/pixels/answer';
import { encodePng } from '../formats/picture/image/decode';
import type { PixelReading } from '../formats/picture/pixels/pixel-maze';
import { rulesFrom } from '../solve/rules';
import { bestSearch, complete, problemFor, type SearchSettings } from '../solve/solve';
import { colours, writeOutput, printNote } from './output';
import type { Destination } from './output-flags';
import { withProgress } from './progress';

/** The notes and the prompt. */
const ROWS_KEPT_FREE = 5;

/** Whether the answer can go there as pixels. Any other format is given the maze in coarse tiles. */
export function showsPixels({ format, file }: Destination): boolean {
  const isScreen = format === 'text' && file === undefined && process.stdout.isTTY;
  return isScreen || format === 'json' || format === 'png';
}

export async function printPixelSolution(
  reading: PixelReading,
  { diagonal, stepCosts }: SearchSettings,
  { format, file }: Destination,
): Promise<void> {
  // Diagonal steps make for a smoother line, and become two straight ones unless they were asked for.
  const problem = problemFor(reading.maze, rulesFrom({ diagonal: true }));
  const search = withProgress('Solving', complete(bestSearch(problem)));
  const path = pathInPixels(reading, search.path(), diagonal);
  const steps = path.length - 1;
  const diagonals = path.filter(
    ({ x, y }, i) => i > 0 && x !== path[i - 1].x && y !== path[i - 1].y,
  ).length;
  const [straight, slanting = straight * Math.SQRT2] = stepCosts;
  const cost = (steps - diagonals) * straight + diagonals * slanting;

  if (format === 'json') {
    const solution = { found: true, unit: 'pixel', cost, steps, expanded: search.round, path };
    return writeOutput(file, [`${JSON.stringify(solution)}\n`]);
  }
  if (format === 'png') await writeOutput(file, [await encodePng(drawPath(reading, path))]);
  else {
    const { columns, rows } = process.stdout;
    const room = { columns: columns || 80, rows: Math.max(8, (rows || 24) - ROWS_KEPT_FREE) };
    const lines = preview(reading, search.path(), room, colours()?.red.bold);
    await writeOutput(undefined, [`${lines.join('\n')}\n`]);
  }
  const advice = format === 'text' ? ' -o answer.png draws it on the picture.' : '';
  if (process.stderr.isTTY) printNote(`The path is ${steps} pixels long.${advice}`);
}
