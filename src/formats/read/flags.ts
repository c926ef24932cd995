// Between the value of --wall or --floor and the symbols that it names.
import { printable } from '../../maze/escape';
import type { ReadOptions } from './reading';
import { plainSymbols } from './lines';

/** `#@` names two characters, and `10,-1` two values. `isSymbol` says which values a file has. */
export function namedBy(
  flag: string | undefined,
  isSymbol: (value: string) => boolean = () => false,
): string[] {
  if (flag === undefined) return [];
  const text = plainSymbols(flag);
  const parts = text.split(',').flatMap((part) => {
    const value = [part, part.toLowerCase()].find((word) => word.length > 1 && isSymbol(word));
    return value ?? (/^-\d+$/.test(part) ? part : [...part]);
  });
  return /^,|,$/.test(text) ? [...parts, ','] : parts;
}

/** Whether either flag names a value. */
export function isNamed(value: string, { wall, floor }: ReadOptions): boolean {
  return [wall, floor].some((flag) => namedBy(flag, (word) => word === value).includes(value));
}

/** A flag as it would be typed in a shell. */
export function typed(flag: 'wall' | 'floor', symbols: readonly string[]): string {
  const value = printable(
    symbols.join(symbols.some((symbol) => [...symbol].length > 1) ? ',' : ''),
  );
  return `--${flag} ${/^[\w.,-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`}`;
}
