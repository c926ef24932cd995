// The size that a line above a maze states.
import type { Size } from '../../maze/maze';
import { plural } from '../../maze/wording';
import { errorAt } from './errors';
import type { Line } from './lines';
import type { Table } from './table';

const NUMBERS = /^[\s,;"([]*\d{1,5}(([\s,;"()[\]]+|\s?[x×]\s?)\d{1,5}){0,5}[\s,;")\]]*$/i;

/** The numbers of a line that holds one, two, four or six, and nothing else. */
export function numbersIn(text: string): number[] {
  const numbers = NUMBERS.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : [];
  return numbers.length === 3 || numbers.length === 5 ? [] : numbers;
}

/** A size may be either way round, or give one side. */
export function fitsSize(size: number[], { width, height }: Size): boolean {
  return [`${width},${height}`, `${height},${width}`, `${height}`, `${width}`].includes(
    size.join(),
  );
}

/** The captions that begin with the size, in tiles or in a drawing's cells. A wrong size is an error. */
export function findSize(table: Table): Line[] {
  const { width, height, rows, context } = table;
  // A lone 0 or 1 is the number of the maze, or a count of mazes.
  const mayBeSize = ({ text }: Line): boolean => !['', '0', '1'].includes(numbersIn(text).join());
  const above = context.captions.filter((line) => line.number < rows[0].line && mayBeSize(line));
  const numbers = above.map(({ text }) => numbersIn(text));
  const lineCount = numbers[0]?.length === 1 && numbers[1]?.length === 1 ? 2 : 1;
  const size = numbers.slice(0, lineCount).flat();
  const cells = { width: (width - 1) / 2, height: (height - 1) / 2 };
  if (fitsSize(size.slice(0, 2), table) || fitsSize(size, cells)) return above.slice(0, lineCount);

  const areEnds = lineCount === 1 && numbers.flat().length === 4;
  if (above.length === 0 || areEnds) return [];
  // The size may follow a count of mazes, or the ends.
  const later = above.find((_, i) => fitsSize(numbers[i], table));
  if (later) return [later];
  const problem = `this line gives the size as ${size.join(' by ')}, but the maze below has ${plural(height, 'row')} of ${plural(width, 'tile')}.`;
  throw errorAt(above[0].number, `${problem} Correct one of them.`);
}
