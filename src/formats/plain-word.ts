// A way to write any text, such as a seed, that every shell and every font can carry.
import { MazeError } from '../maze/errors';
import { onScreen, quoted } from '../maze/escape';

/** Whether text needs no quoting in bash, dash, fish, PowerShell or cmd. */
export function isPlainWord(text: string): boolean {
  return /^\w[\w./-]*$/.test(text);
}

/** Whether all those shells leave text alone between double quotes. */
export function isQuotable(text: string): boolean {
  return /^[^"$`\\%!^&|<>“”„]+$/.test(text) && onScreen(text) === text;
}

/** A flag with its text, in ASCII and with no quoting. */
export function textFlag(name: string, text: string): string {
  if (!isPlainWord(text)) return `--${name}-hex=${hexOf(text)}`;
  // As a word of its own, 007, 1e3 or 2kb would be a number to PowerShell.
  const mayChange = /^\d/.test(text) && !/^(0|[1-9]\d{0,14})$/.test(text);
  return `--${name}${mayChange ? '=' : ' '}${text}`;
}

/** `--wall` or `--floor`, in quotes where that keeps the symbols readable. */
export function symbolsFlag(name: string, symbols: string): string {
  // It takes two % to name a variable in cmd.
  const needsHex = !isQuotable(symbols.replace('%', ' '));
  return isPlainWord(symbols) || needsHex ? textFlag(name, symbols) : `--${name} "${symbols}"`;
}

/** The bytes of text in UTF-8, two digits each. */
export function hexOf(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

export function textFromHex(name: string, digits: string): string {
  try {
    if (/^([\da-f]{2})*$/i.test(digits)) return decodeURIComponent(digits.replace(/../g, '%$&'));
  } catch {
    // The bytes are not UTF-8.
  }
  throw new MazeError(
    `${quoted(digits)} is not a ${name} in hex. Check that every digit was copied.`,
  );
}
