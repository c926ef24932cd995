// A room as one word of letters and digits. Codes are stored data: docs/making-puzzles.md has the
// format, and nothing in this file may change for version 1.
import { createHash } from 'node:crypto';
import { formatLevel, LevelError, parseLevel } from '../game/engine/level-text';
import type { Room } from '../game/puzzles/room';
import { MazeError } from '../maze/errors';

const VERSION = '1';
/** Base 58, which has none of 0, O, I and l. */
const DIGITS = '123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz';
const BASE = BigInt(DIGITS.length);
/** In every version: mz, the version, the length of the whole code, a checksum, and then the room. */
const PARTS = /^mz(\d)(.{0,2})(.{0,5})(.*)$/i;
const [HEAD_LENGTH, LENGTH_DIGITS, CHECK_DIGITS] = [10, 2, 5];
/** Every room fits in it, and it fits the command line of any shell. */
const MAX_CODE_LENGTH = 3300;
const MAX_TITLE_LENGTH = 200;

/** The tiles with a short form. Any other is written as its symbol, so a new piece needs no entry. */
const COMMON_TILES = '# ~';
const COMMON_LETTERS = "abcdefghijklmnopqrstuvwxyz ,.'-T";
const [SIDE_BITS, SYMBOL_BITS] = [6, 7];
/** A letter of the title is common, or in the same block of 128 as the last that was not, or any other. */
const LETTER_BITS = [5, 7, 16, 21];

export function encodeRoom({ title, level }: Room): string {
  const { width, height } = level.maze;
  const tiles = [...formatLevel(level).join('').replaceAll('.', ' ')].map((symbol) => {
    const form = COMMON_TILES.indexOf(symbol);
    return form >= 0 ? formBits(form) : formBits(3) + bitsOf(symbol.charCodeAt(0), SYMBOL_BITS);
  });
  const size = bitsOf(width - 1, SIDE_BITS) + bitsOf(height - 1, SIDE_BITS);
  // The leading 1 keeps the zeros after it.
  const body = toDigits(BigInt(`0b1${size}${tiles.join('')}${titleBits(title)}`));
  return withHeader(VERSION, body);
}

/** Takes a code, or any text with one in it. Throws a MazeError that says what is wrong with it. */
export function decodeRoom(text: string): Room {
  const bits = new BitReader(fromDigits(checkedBody(text)).toString(2).slice(1));
  const [width, height] = [bits.read(SIDE_BITS) + 1, bits.read(SIDE_BITS) + 1];
  const readTile = (): string =>
    COMMON_TILES[bits.readForm()] ?? String.fromCharCode(bits.read(SYMBOL_BITS));
  const rows = Array.from({ length: height }, () =>
    Array.from({ length: width }, readTile).join(''),
  );
  try {
    return { level: parseLevel(rows), title: readTitle(bits) };
  } catch (error) {
    // The checksum is right, so the room must use something that only a newer release has.
    throw error instanceof LevelError ? fromNewerRelease() : error;
  }
}

/** Whether a text is meant as a code, whole or not. Check first that no file has that name. */
export function looksLikeRoomCode(text: string): boolean {
  const hasLostItsStart = /^(?=.*[a-z])(?=.*[A-Z])[a-zA-Z\d]{24,}$/.test(text.trim());
  return hasLostItsStart || /(?<![\w/\\-])mz\d[a-z\d]*(?![a-z\d]|[./\\]\w)/i.test(text);
}

/** The line that plays a room. */
export function roomCommand(room: Room): string {
  return `maze-tui puzzle ${encodeRoom(room)}`;
}

/** Exported so that tests can make the codes of other releases. */
export function withHeader(version: string, body: string): string {
  const hash = createHash('sha256').update(`${version}${body}`).digest().readBigUInt64BE();
  const length = toDigits(BigInt(HEAD_LENGTH + body.length)).padStart(LENGTH_DIGITS, DIGITS[0]);
  const checksum = toDigits(hash).padStart(CHECK_DIGITS, DIGITS[0]).slice(-CHECK_DIGITS);
  return `mz${version}${length}${checksum}${body}`;
}

/** Finds the code in a text, checks it, and returns its body. */
function checkedBody(text: string): string {
  // Chats break a long word, and put marks round it and other words after it.
  const start = text.search(/(?<![a-z\d])mz\d/i);
  const words = text.slice(Math.max(0, start)).match(/[a-z\d]+/gi) ?? [];
  const [, , stated = ''] = PARTS.exec(words.join('')) ?? [];
  const length = stated.length === LENGTH_DIGITS ? Number(fromDigits(stated)) : Infinity;
  let code = '';
  for (const word of words) if (code.length < Math.max(length, HEAD_LENGTH)) code += word;
  if (code.length > MAX_CODE_LENGTH)
    throw new MazeError(`The code is too large. One has at most ${MAX_CODE_LENGTH} characters.`);

  const [, version, , checksum, body] = PARTS.exec(code) ?? [];
  if (!version)
    throw new MazeError('The code is mistyped, or its start is missing. A code begins with mz1.');
  const expected = withHeader(version, body);
  if (expected.slice(2) === code.slice(2)) {
    if (version !== VERSION) throw fromNewerRelease();
    return body;
  }
  const onlyLengthIsWrong = expected.endsWith(checksum + body) && body !== '';
  throw new MazeError(
    code.length < length && !onlyLengthIsWrong
      ? 'The code is cut short, or has lost a character. Copy all of it again.'
      : 'The code is mistyped. Copy it again: capitals matter.',
  );
}

function fromNewerRelease(): MazeError {
  return new MazeError('The code is from a newer maze-tui. Update to play it.');
}

function titleBits(title: string): string {
  let block = 0;
  const letterBits = (letter: string): string => {
    const [common, point] = [COMMON_LETTERS.indexOf(letter), letter.codePointAt(0) ?? 0];
    const form = common >= 0 ? 0 : point >> 7 === block ? 1 : point < 1 << 16 ? 2 : 3;
    if (form > 0) block = point >> 7;
    return formBits(form) + bitsOf([common, point % 128, point, point][form], LETTER_BITS[form]);
  };
  return [...title].slice(0, MAX_TITLE_LENGTH).map(letterBits).join('');
}

function readTitle(bits: BitReader): string {
  let [title, block] = ['', 0];
  while (!bits.isAtEnd) {
    const form = bits.readForm();
    const value = bits.read(LETTER_BITS[form]);
    const point = Math.min(0x10ffff, form === 1 ? (block << 7) + value : value);
    if (form > 0) block = point >> 7;
    title += form === 0 ? COMMON_LETTERS[value] : String.fromCodePoint(point);
  }
  // A title is one line of text, on the screen and in a file.
  return title.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');
}

function bitsOf(value: number, count: number): string {
  return value.toString(2).padStart(count, '0');
}

/** Says which of four forms comes next. The commonest is the shortest. */
function formBits(form: number): string {
  return ['0', '10', '110', '111'][form];
}

class BitReader {
  private at = 0;

  constructor(private readonly bits: string) {}

  get isAtEnd(): boolean {
    return this.at >= this.bits.length;
  }

  read(count: number): number {
    return parseInt(`0${this.bits.slice(this.at, (this.at += count))}`, 2);
  }

  readForm(): number {
    let form = 0;
    while (form < 3 && this.read(1) === 1) form++;
    return form;
  }
}

function toDigits(value: bigint): string {
  let digits = '';
  for (let rest = value; rest > 0n; rest /= BASE) digits = DIGITS[Number(rest % BASE)] + digits;
  return digits;
}

function fromDigits(digits: string): bigint {
  return [...digits].reduce((sum, digit) => sum * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
}
