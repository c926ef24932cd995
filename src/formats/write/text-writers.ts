// The formats that are text. The library offers these, so nothing here may need Node.
import { svgLines } from './svg';
import { jsonLines, matrixLines, textLines } from './text';

/** Each yields its text in pieces, so that a large maze can be streamed. */
export const TEXT_WRITERS = {
  text: textLines,
  matrix: matrixLines,
  json: jsonLines,
  svg: svgLines,
};

export type TextFormat = keyof typeof TEXT_WRITERS;
