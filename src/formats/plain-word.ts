// A way to write any text, such as a seed, that every shell and every font can carry.
import { MazeError } from '../maze/errors';
import { quoted } from '../maze/escape';

/** Whether text needs no quoting in bash, dash, fish, PowerShell or cmd. */
export function isPlainWord(text: string): boolean {
  return /^\w[\w./-]*$/.test(text);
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
