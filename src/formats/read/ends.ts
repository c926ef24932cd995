// Which symbols of a table mark the start and the goal.
import { GOAL, START } from './builder';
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

/** Two symbols that each occur once are the ends, whatever they are. Returns what was assumed. */
export function findEnds(table: Table): string[] {
  const isLone = (each: string): boolean => table.count(each) === 1 && POSSIBLE_MARK.test(each);
  const missing = ENDS.filter(({ meaning }) => table.symbolsFor(meaning).length === 0);
  const marks = table.unknown.filter((symbol) => known.PLAIN_MARKS.includes(symbol));
  const lone = table.unknown.filter(isLone).sort((a, b) => rank(a) - rank(b) || +a - +b || 0);
  const isPair = lone.length === missing.length && marks.every(isLone);
  return missing.flatMap(({ name, meaning, plain, usual }, i) => {
    const all = isPair ? [lone[i]] : marks.filter((each) => plain.includes(each));
    // Beside a goal that occurs once, a repeated letter other than G stands for enemies or boxes.
    const hasItems = meaning === GOAL && all.some(isLone);
    const letters = all.filter((each) => !hasItems || isLone(each) || each === 'G');
    const others = lone.filter((each) => usual.includes(each));
    const chosen = letters.length === 0 && others.length === 1 ? others : letters;
    table.assign(chosen, meaning);
    const isPlain = all.length < 2 && chosen.every((each) => plain.includes(each));
    return isPlain ? [] : `${chosen.map(known.nameOf).join(' or ')} as the ${name}`;
  });
}
