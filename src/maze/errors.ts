/** Bad usage or input. The message names the cause and the remedy, and is shown as it is. */
export class MazeError extends Error {
  override name = 'MazeError';
}

/** Control characters, and those that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu;

export function escapeCharacter(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

/** Users' text with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escapeCharacter);
}

/** A value as an error message quotes it. */
export function quoted(value: unknown): string {
  const text = String(value);
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}...` : text)}"`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
