import type { Move } from '../../game/chase/rules';
import { MOVE_LETTERS } from '../../maze/steps';
import { directionOf, MOVE_KEYS, MOVE_LABEL, type Command } from '../shell/commands';
import { VIEW_COMMANDS } from '../play/view-commands';
import type { Chasing } from './chasing';

export const CHASE_COMMANDS: Command<Chasing>[] = [
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'move (also wasd, hjkl)',
    button: 'move',
    run: (chase, key) => chase.press(MOVE_LETTERS[directionOf(key)] as Move),
  },
  { keys: ['x'], help: 'stun monsters close by', button: 'Stun', run: (chase) => chase.press('x') },
  { keys: ['.'], help: 'wait a turn', button: 'Wait', run: (chase) => chase.press('.') },
  {
    keys: ['space'],
    help: "the monsters' plans",
    button: 'Plans',
    lit: (chase) => chase.showsPlans,
    run: (chase) => (chase.showsPlans = !chase.showsPlans),
  },
  { keys: ['p'], help: 'autopilot', button: 'Autopilot', run: (chase) => chase.engageAutopilot() },
  { keys: ['enter'], help: 'next level; pause in real time', run: (chase) => chase.proceed() },
  { keys: ['r'], help: 'retry the level', run: (chase) => chase.retry() },
  { keys: ['n'], help: 'new maze', button: 'New maze', run: (chase) => chase.newMaze() },
  { keys: ['g'], help: 'next generator', run: (chase) => chase.nextGenerator() },
  { keys: ['u', 'backspace'], help: 'undo r, n or g', run: (chase) => chase.undo() },
  ...VIEW_COMMANDS,
];
