// The solver's findings about the room on the screen, in words.
import { listed, plural } from '../../maze/wording';
import type { Message, Stat } from '../shell/chrome';
import { brushFor } from './palette';
import type { Review } from './review';
import type { RoomEditor } from './room-editor';

/** Stands on a piece that makes no difference, and on a tile that a proposal changes. */
export const [IDLE_MARK, CHANGE_MARK] = '*★';

export function parStat({ review }: RoomEditor): Stat {
  if (review.par !== undefined) return ['Par', review.par, 'good'];
  if (review.verdict?.outcome === 'lost') return ['Par', 'none', 'warning'];
  return ['Par', review.isDone ? '?' : '…'];
}

export function findings({ review, search, proposal, draftPar }: RoomEditor): Message {
  const { problem, verdict, par, idle, isWithheld } = review;
  const warning = (text: string): Message => ({ text, tone: 'warning' });
  if (search) {
    const text = `Looking for a harder room close by… ${Math.floor(100 * search.progress)}%`;
    return { text, tone: 'accent' };
  }
  if (problem) return warning(problem);
  if (isWithheld)
    return warning("This is today's puzzle. The solver keeps quiet until you solve it.");
  if (!verdict) return { text: 'Solving…', tone: 'dim' };
  if (verdict.outcome === 'lost') return warning('This room cannot be won.');
  if (par === undefined)
    return warning('Undecided: there are too many ways to try. Add walls, or take out a piece.');
  if (proposal) {
    const gain = draftPar === undefined ? '' : `, up from ${draftPar}`;
    return {
      text: `Harder: par ${par}${gain}. ${CHANGE_MARK} marks what has changed.`,
      tone: 'gold',
    };
  }
  const won = `Won in ${plural(par, 'turn')} at best.`;
  if (idle.length > 0)
    return warning(
      `Take out a piece marked ${IDLE_MARK} and par is still ${par}: ${idleNames(review)}.`,
    );
  const isEmpty = review.board?.level.monsterStarts.length === 0;
  const advice = isEmpty ? ' Add a monster: type M, or pick one on the right.' : '';
  return { text: won + advice, tone: 'good' };
}

/** Such as "hunter and pit ×2". */
function idleNames({ rows, idle }: Review): string {
  const cells = rows.join('');
  const names = idle.map((tile) => brushFor(cells[tile])?.name);
  return listed(
    [...new Set(names)].map((name) => {
      const count = names.filter((other) => other === name).length / (name === 'portal' ? 2 : 1);
      return `${name}${count > 1 ? ` ×${count}` : ''}`;
    }),
  );
}
