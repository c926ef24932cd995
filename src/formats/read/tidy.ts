import { MazeError } from '../../maze/errors';

export const MAX_FILE_BYTES = 128 * 1024 * 1024;

/** A byte-order mark, a terminal's colour codes, and DOS's end-of-file mark. */
// eslint-disable-next-line no-control-regex
const LITTER = /^\ufeff|\x1b(\[[\d;:?]{0,64}[A-Za-z]|\(B)|\x1a\r?\n?$/g;

export function fileTooLarge(): MazeError {
  return new MazeError('it is larger than 128 MB, which is the limit. Use a smaller file.');
}

/** Evens out what editors and terminals add to a text, and refuses what is not text. */
export function tidy(raw: string): string {
  if (raw.length > MAX_FILE_BYTES) throw fileTooLarge();
  const text = raw.replace(LITTER, '');
  // eslint-disable-next-line no-control-regex
  if (/[\0-\x08]/.test(text)) {
    throw new MazeError(
      'this is a binary file, or UTF-16 with no byte-order mark. Save it as UTF-8 text, or if it is a picture, as a PNG.',
    );
  }
  if (!/\S/.test(text)) throw new MazeError('it is empty.');
  return text;
}
