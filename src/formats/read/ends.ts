// Which symbols of a table mark the start and the goal.
import { GOAL, START } from './builder';
import type { ReadOptions } from './reading';
import type { Table } from './table';
import * as known from './vocabulary';

const ENDS = [
  { name: 'start', meaning: START, plain: known.PLAIN_STARTS, usual: known.STARTS },
  { name: 'goal', meaning: GOAL, plain: known.PLAIN_GOALS, usual: known.GOALS },
] as const;

/** A visible character, a word or a whole number. A question mark is a character that was lost. */
const POSSIBLE_MARK = /^(?!false|[.0~≈?]$)([^\p{C}\s]|\p{L}+|-?\d+)$/u;

/** A usual start sorts first, and a usual goal last. */
const rank = (symbol: string): number =>
  Number(known.GOALS.includes(symbol)) - Number(known.STARTS.includes(symbol));

/** Beside a goal that occurs once, a letter that is repeated stands for enemies or boxes. G is always a goal. */
function withoutItems(letters: string[], table: Table): string[] {
  const occursOnce = (letter: string): boolean =>
    table.count(letter.toLowerCase(), letter.toUpperCase()) === 1;
  return letters.some(occursOnce)
    ? letters.filter((each) => occursOnce(each) || each === 'G')
    : letters;
}

/** Two symbols that each occur once are the ends, whatever they are. Returns what was assumed. */
export function findEnds(table: Table, options: ReadOptions): string[] {
  const isLone = (symbol: string): boolean =>
    table.count(symbol) === 1 && POSSIBLE_MARK.test(symbol);
  for (const { name, meaning } of ENDS) {
    // A strange symbol under an end that is given by position is the mark of that end.
    const { x = -1, y = -1 } = options[name] ?? {};
    const under = table.entries[table.rows[y]?.tiles[x]]?.symbol;
    if (isLone(under) && !known.PLAIN_MARKS.includes(under)) table.assign([under], meaning);
  }
  const missing = ENDS.filter(({ meaning }) => table.symbolsFor(meaning).length === 0);
  const marks = table.unknown.filter((symbol) => known.PLAIN_MARKS.includes(symbol));
  const lone = table.unknown.filter(isLone).sort((a, b) => rank(a) - rank(b) || +a - +b || 0);
  const isPair = lone.length === missing.length && marks.every(isLone);
  return missing.flatMap(({ name, meaning, plain, usual }, i) => {
    const letters = isPair ? [] : marks.filter((each) => plain.includes(each));
    const chosen = meaning === GOAL ? withoutItems(letters, table) : letters;
    table.assign(chosen, meaning);
    if (new Set(letters.map((each) => each.toUpperCase())).size > 1)
      return `${chosen.map(known.nameOf).join(' or ')} as the ${name}`;
    const [symbol, rival] = isPair ? [lone[i]] : lone.filter((each) => usual.includes(each));
    if (!symbol || rival || table.symbolsFor(meaning).length > 0) return [];
    table.assign([symbol], meaning);
    return plain.includes(symbol) ? [] : `${known.nameOf(symbol)} as the ${name}`;
  });
}
