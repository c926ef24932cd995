// What the hero can do in a turn.
import type { Direction } from '../../maze/steps';

/** Each action's letter: its key, and its form in a solution and in a save. Searches try them in this order. */
export const LETTERS = {
  left: 'a',
  right: 'd',
  up: 'w',
  down: 's',
  wait: '.',
  stun: 'x',
  shut: 'c',
  decoy: 'b',
  dig: 'e',
} as const;

export type Action = keyof typeof LETTERS;
export const ACTIONS = Object.keys(LETTERS) as Action[];
/** Indexed by direction. */
export const STEPS: readonly Action[] = ['left', 'right', 'up', 'down'];

/** Returns -1 for an action that is no step. */
export function directionOfStep(action: Action): Direction {
  return STEPS.indexOf(action);
}

export function isStep(action: Action): boolean {
  return STEPS.includes(action);
}

export function actionOf(letter: string): Action | undefined {
  return ACTIONS.find((action) => LETTERS[action] === letter);
}

export function toLetters(actions: readonly Action[]): string {
  return actions.map((action) => LETTERS[action]).join('');
}

export function fromLetters(letters: string): Action[] {
  return [...letters].map((letter) => {
    const action = actionOf(letter);
    if (!action) throw new Error(`No action has the letter ${letter}`);
    return action;
  });
}
