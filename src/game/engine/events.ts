import type { ItemKind } from './level';

/** Something that happened in a turn, and where. `monster` is an index into the state's list. */
export type TurnEvent = { tile: number } & (
  | { type: 'took'; item: ItemKind }
  | { type: 'stunned'; monsters: number[] }
  | { type: 'moved' | 'gaveUp' | 'shut' | 'opened' | 'dug' | 'dropped' | 'faded' | 'won' }
  | { type: 'pushed'; from: number }
  /** The hero or a monster came out of a portal. */
  | { type: 'warped'; from: number; monster?: number }
  /** A monster, or else a crate, fell into a pit or came onto a plate. */
  | { type: 'fell' | 'pressed'; monster?: number }
  | { type: 'stepped' | 'woke' | 'struck' | 'broke' | 'crushed' | 'caught'; monster: number }
  /** The hero changed A*'s answer: what its plan cost, and what it costs now. */
  | { type: 'replanned'; monster: number; before: number; after: number; breaksDoor: boolean }
  | { type: 'scored'; points: number }
  | { type: 'earnedLife' }
);

export function findEvent<Type extends TurnEvent['type']>(
  events: readonly TurnEvent[],
  type: Type,
): (TurnEvent & { type: Type }) | undefined {
  return events.find((event): event is TurnEvent & { type: Type } => event.type === type);
}
