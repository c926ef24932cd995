// Users' text stays text, in a message and on the screen.

/** Control characters, and those that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu;

/** Emoji and invisible characters. blessed miscounts their width, and the rest of the line slips. */
const MISMEASURED = /[\p{Emoji_Presentation}\p{Cf}\ufe0f\u{1f000}-\u{1faff}]/gu;

function escapeCharacter(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

/** Users' text with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, escapeCharacter);
}

/** Users' text, safe to put on the game's screen. */
export function onScreen(text: string): string {
  return printable(text).replace(MISMEASURED, escapeCharacter);
}

/** `String` can throw on an object, and overflows the stack on a deeply nested list. */
function shallowText(value: unknown): string {
  if (Object(value) !== value) return String(value);
  return Array.isArray(value) ? '[...]' : '{...}';
}

/** A value as an error message quotes it. */
export function quoted(value: unknown): string {
  const text = Array.isArray(value)
    ? value.slice(0, 41).map(shallowText).join()
    : shallowText(value);
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}...` : text)}"`;
}
