// Between the value of --wall or --floor and the symbols that it names.
import { printable } from '../../maze/escape';
import { symbolsFlag } from '../plain-word';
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

/** A flag as it would be typed in any shell. */
export function typed(
  flag: 'wall' | 'floor' | 'start' | 'goal',
  symbols: readonly string[],
): string {
  const value = symbols.join(symbols.some((symbol) => [...symbol].length > 1) ? ',' : '');
  const text = symbolsFlag(flag, value);
  // Only --wall and --floor can be given in hex.
  return /^--(start|goal)-hex/.test(text) ? `--${flag} '${printable(value)}'` : text;
}
