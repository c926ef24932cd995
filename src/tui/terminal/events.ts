// What one whole sequence from the terminal means. Each character of a sequence is one byte.
/* eslint-disable no-control-regex */

export interface Key {
  /** A character in lower case, or a name such as `enter`, `up`, `S-up`, `C-c` or `M-b` (Alt). */
  name: string;
  /** What the key types, if anything. */
  text: string;
}

export interface Mouse {
  action: 'press' | 'drag' | 'release' | 'wheel-up' | 'wheel-down';
  right: boolean;
  x: number;
  y: number;
}

export type Input =
  | { kind: 'key'; key: Key }
  | { kind: 'mouse'; mouse: Mouse }
  | { kind: 'paste'; text: string }
  | { kind: 'focus'; hasFocus: boolean }
  | { kind: 'cursor'; x: number; y: number };

export const ESC = '\x1b';

const CHARACTERS: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  [ESC]: 'escape',
};

/** By the letter that ends `ESC [ A` or `ESC O A`, or by the number in `ESC [ 3 ~`. */
const NAMES: Record<string, string> = {
  ...{ A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end', Z: 'S-tab' },
  ...{ 1: 'home', 2: 'insert', 3: 'delete', 4: 'end', 5: 'pageup', 6: 'pagedown' },
  ...{ 7: 'home', 8: 'end', P: 'f1', Q: 'f2', R: 'f3', S: 'f4' },
  ...{ 11: 'f1', 12: 'f2', 13: 'f3', 14: 'f4', 15: 'f5', 17: 'f6', 18: 'f7', 19: 'f8' },
  ...{ 20: 'f9', 21: 'f10', 23: 'f11', 24: 'f12' },
  // The middle of the number pad, with Num Lock off.
  ...{ E: '5', G: '5' },
};

/** The first pattern that matches decides. A sequence that matches none is dropped. */
const DECODERS: [RegExp, (...parts: string[]) => Input | undefined][] = [
  [/^\x1b\[([IO])$/, (end): Input => ({ kind: 'focus', hasFocus: end === 'I' })],
  [/^\x1b\[(\d+);(\d+)R$/, (y, x): Input => ({ kind: 'cursor', x: +x - 1, y: +y - 1 })],
  [
    /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/,
    (code, x, y, end): Input | undefined => mouse(+code, +x, +y, end === 'm'),
  ],
  // The X10 form adds 32 to each number, and calls any release button 3.
  [
    /^\x1b\[M([^])([^])([^])$/,
    (...bytes): Input | undefined => {
      const [code, x, y] = bytes.map((byte) => byte.charCodeAt(0) - 32);
      return mouse(code, x, y, (code & ~MOUSE_MODIFIERS) === 3);
    },
  ],
  // In application mode, the keypad sends the code of its character plus 64.
  [/^\x1bO\d*([IMj-y])$/, (end): Input | undefined => typedKey(offsetCharacter(end, -64))],
  [
    /^\x1b[[O](?:1;)?(\d*)([A-Z])$/,
    (modifiers, end): Input | undefined => namedKey(NAMES[end], modifiers),
  ],
  [
    /^\x1b\[(\d+)(?:;(\d+))?~$/,
    (code, modifiers): Input | undefined => namedKey(NAMES[code], modifiers),
  ],
  // The Linux console's Shift+Tab.
  [/^\x1b\t$/, (): Input | undefined => namedKey('S-tab')],
  // rxvt's Shift+arrow, and the Linux console's F1 to F5.
  [/^\x1b\[([a-d])$/, (end): Input | undefined => namedKey(NAMES[end.toUpperCase()], '2')],
  [/^\x1b\[\[([A-E])$/, (end): Input | undefined => namedKey(`f${offsetCharacter(end, -16)}`)],
  [/^\x1b(\x1b.+|[^]|[\x80-\xff]+)$/, withAlt],
  [/^(\x1b|[^\x1b]+)$/, (bytes): Input | undefined => typedKey(decodeUtf8(bytes))],
];

export function decodeSequence(sequence: string): Input | undefined {
  for (const [form, meaning] of DECODERS) {
    const parts = form.exec(sequence);
    if (parts) return meaning(...parts.slice(1));
  }
  return undefined;
}

export function decodeUtf8(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString();
}

function offsetCharacter(character: string, by: number): string {
  return String.fromCharCode(character.charCodeAt(0) + by);
}

function typedKey(text: string): Input | undefined {
  if (CHARACTERS[text]) return namedKey(CHARACTERS[text]);
  if (/[\x01-\x1a]/.test(text)) return namedKey(`C-${offsetCharacter(text, 96)}`);
  if (/[\p{Cc}\ufffd]/u.test(text)) return undefined;
  // Neither Caps Lock nor an input method's full-width ｗ or ２ makes it another key.
  const name = text.normalize('NFKC').toLowerCase();
  return { kind: 'key', key: { name: name === ' ' ? 'space' : name, text } };
}

/** `modifiers` is one more than the sum of Shift 1, Alt 2, Ctrl 4 and Meta 8. */
function namedKey(name: string | undefined, modifiers?: string): Input | undefined {
  if (!name) return undefined;
  const bits = Number(modifiers || 1) - 1;
  const prefix = `${bits & 10 ? 'M-' : ''}${bits & 4 ? 'C-' : ''}${bits & 1 ? 'S-' : ''}`;
  return { kind: 'key', key: { name: prefix + name, text: '' } };
}

function withAlt(sequence: string): Input | undefined {
  const input = decodeSequence(sequence);
  return input?.kind === 'key' ? namedKey(`M-${input.key.name}`) : undefined;
}

const MOUSE_MODIFIERS = 4 | 8 | 16;
const RIGHT_BUTTON = 2;

/** The middle button, a sideways wheel and further buttons are left out. */
const MOUSE_ACTIONS: Record<number, Mouse['action']> = {
  0: 'press',
  2: 'press',
  3: 'release',
  32: 'drag',
  34: 'drag',
  64: 'wheel-up',
  65: 'wheel-down',
};

function mouse(code: number, column: number, row: number, isUp: boolean): Input | undefined {
  const button = code & ~MOUSE_MODIFIERS;
  const action = MOUSE_ACTIONS[button];
  if (!action || column < 1 || row < 1) return undefined;
  const right = (button & 3) === RIGHT_BUTTON;
  return {
    kind: 'mouse',
    mouse: { action: isUp ? 'release' : action, right, x: column - 1, y: row - 1 },
  };
}
