// The refusals that several formats share.
import { MazeError } from '../../maze/errors';
import { MAX_SIDE } from '../../maze/maze';
import { MAX_COST } from '../../maze/terrain';
import { plural } from '../../maze/wording';

export const COST_REMEDY = `A cost is a whole number from 1 to ${MAX_COST}.`;

export function errorAt(line: number, problem: string, column?: number): MazeError {
  return new MazeError(`line ${line}${column ? `, column ${column}` : ''}: ${problem}`);
}

export function raggedRow(line: number, count: number, usual: number): MazeError {
  const problem = `this row has ${plural(count, 'value')}, but others have ${usual}.`;
  return errorAt(line, `${problem} Give every row the same number.`);
}

export function severalMazes(line: number): MazeError {
  const problem = 'this line splits the rows, as if the file held several mazes.';
  return errorAt(line, `${problem} Keep one to a file, with no words between or beside its rows.`);
}

export function noMaze(): MazeError {
  return new MazeError(
    'found no maze in it, since its lines are no grid. Write rows of # and spaces, a 0/1 matrix or a +--+ drawing.',
  );
}

export function tooLarge(side: 'wide' | 'tall'): MazeError {
  const problem = `the maze is more than ${MAX_SIDE} tiles ${side}, which is the limit.`;
  return new MazeError(`${problem} Use a smaller one.`);
}

export function fileTooLarge(): MazeError {
  return new MazeError('it is larger than 128 MB, which is the limit. Use a smaller file.');
}

export function checkSize(width: number, height: number): void {
  if (Math.max(width, height) > MAX_SIDE) throw tooLarge(width > MAX_SIDE ? 'wide' : 'tall');
}
