import { LETTERS, STEPS } from '../../game/engine/actions';
import { countBits } from '../../game/engine/bits';
import { doorToShut } from '../../game/engine/fixtures';
import { NOWHERE, type ItemKind } from '../../game/engine/level';
import { VIEW_COMMANDS } from '../play/view-commands';
import {
  directionOf,
  MOVE_KEYS,
  MOVE_LABEL,
  SHIFTED_ARROWS,
  type Command,
} from '../shell/commands';
import type { Chasing } from './chasing';

const isOver = ({ controller }: Chasing): boolean => controller.isOver;
const inPlay =
  (text: string) =>
  (chasing: Chasing): string | undefined =>
    isOver(chasing) ? undefined : text;

/** A tool's button shows while the hero holds one. */
const whileHeld =
  (kind: ItemKind, text: string) =>
  (chasing: Chasing): string | undefined => {
    const count = countBits(chasing.chase.state.itemsHeld & chasing.chase.board.itemBitsOf[kind]);
    return count > 0 ? inPlay(count > 1 ? `${text} ×${count}` : text)(chasing) : undefined;
  };

export const CHASE_COMMANDS: Command<Chasing>[] = [
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'move (also wasd, hjkl)',
    button: inPlay('move'),
    run: (chasing, key) => chasing.press(STEPS[directionOf(key)]),
  },
  {
    keys: ['z', ...SHIFTED_ARROWS],
    help: 'run on (also Shift+arrow)',
    run: (chasing, key) => chasing.run(STEPS[key === 'z' ? chasing.wayOn : directionOf(key)]),
  },
  {
    keys: [LETTERS.stun],
    help: 'stun monsters close by',
    button(chasing): string | undefined {
      const { recharge } = chasing.chase.state;
      return inPlay(recharge > 0 ? `Stun in ${recharge}` : 'Stun ready')(chasing);
    },
    lit: ({ chase }) => chase.state.recharge === 0,
    run: (chasing) => chasing.press('stun'),
  },
  {
    keys: [LETTERS.shut],
    help: 'shut a door; at the end, share',
    button: (chasing) =>
      isOver(chasing)
        ? 'Share'
        : chasing.chase.board.fixtureTiles.door.length > 0
          ? 'Shut'
          : undefined,
    lit: (chasing) =>
      !isOver(chasing) && doorToShut(chasing.chase.board, chasing.chase.state) !== NOWHERE,
    run: (chasing) => (isOver(chasing) ? chasing.share() : chasing.press('shut')),
  },
  {
    keys: [LETTERS.decoy],
    help: 'drop a decoy as bait',
    button: whileHeld('decoy', 'Decoy'),
    lit: () => true,
    run: (chasing) => chasing.press('decoy'),
  },
  {
    keys: [LETTERS.dig],
    help: 'raise the pick, to dig',
    button: whileHeld('pick', 'Dig'),
    lit: () => true,
    run: (chasing) => chasing.press('dig'),
  },
  {
    keys: [LETTERS.wait],
    help: 'wait a turn',
    button: inPlay('Wait'),
    run: (chasing) => chasing.press('wait'),
  },
  {
    keys: ['space'],
    help: "the monsters' plans",
    button: inPlay('Plans'),
    lit: (chasing) => chasing.showsPlans,
    run: ({ host, showsPlans }) => host.store.settings.set('chase.plans', !showsPlans),
  },
  {
    keys: ['p'],
    help: 'autopilot',
    button: inPlay('Autopilot'),
    run: (chasing) => chasing.engageAutopilot(),
  },
  { keys: ['enter'], help: 'go on; pause in real time', run: (chasing) => chasing.proceed() },
  {
    keys: ['v'],
    help: 'at the end: watch it again',
    when: isOver,
    button: 'Watch again',
    run: (chasing) => chasing.watch(),
  },
  {
    keys: ['r'],
    help: 'retry, which ends the score',
    button: 'Retry',
    run: (chasing) => chasing.retry(),
  },
  { keys: ['n'], help: 'new maze', run: (chasing) => chasing.newMaze() },
  { keys: ['g'], help: 'next generator', run: (chasing) => chasing.nextGenerator() },
  { keys: ['u', 'backspace'], help: 'undo r, n or g', run: (chasing) => chasing.undo() },
  ...VIEW_COMMANDS,
];
