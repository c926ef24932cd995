import type { ItemKind } from './state';

/** Something that happened in a turn, and where. `monster` is an index into the state's list. */
export type ChaseEvent = { tile: number } & (
  | { type: 'took'; item: ItemKind }
  | { type: 'stunned'; monsters: number[] }
  | { type: 'moved' | 'gaveUp' | 'shut' | 'opened' | 'dug' | 'dropped' | 'faded' | 'won' }
  /** The hero or a monster came out of a portal. */
  | { type: 'warped'; from: number; monster?: number }
  | { type: 'stepped' | 'woke' | 'struck' | 'broke' | 'caught'; monster: number }
  /** The hero changed A*'s answer: what its plan cost, and what it costs now. */
  | { type: 'replanned'; monster: number; before: number; after: number; breaksDoor: boolean }
  | { type: 'scored'; points: number }
  | { type: 'earnedLife' }
);

export function eventOf<Type extends ChaseEvent['type']>(
  events: readonly ChaseEvent[],
  type: Type,
): (ChaseEvent & { type: Type }) | undefined {
  return events.find((event): event is ChaseEvent & { type: Type } => event.type === type);
}
