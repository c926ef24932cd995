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
import type { ChaseController } from './chase-controller';

const isOver = ({ controller }: ChaseController): boolean => controller.isOver;
const inPlay =
  (text: string) =>
  (game: ChaseController): string | undefined =>
    isOver(game) ? undefined : text;

/** A tool's button shows while the hero holds one. */
const whileHeld =
  (kind: ItemKind, text: string) =>
  (game: ChaseController): string | undefined => {
    const count = countBits(game.chase.state.itemsHeld & game.chase.board.itemBitsOf[kind]);
    return count > 0 ? inPlay(count > 1 ? `${text} ×${count}` : text)(game) : undefined;
  };

export const CHASE_COMMANDS: Command<ChaseController>[] = [
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'move (also wasd, hjkl)',
    button: inPlay('move'),
    run: (game, key) => game.press(STEPS[directionOf(key)]),
  },
  {
    keys: ['z', ...SHIFTED_ARROWS],
    help: 'run on (also Shift+arrow)',
    run: (game, key) => game.run(STEPS[key === 'z' ? game.runDirection : directionOf(key)]),
  },
  {
    keys: [LETTERS.stun],
    help: 'stun monsters close by',
    button(game): string | undefined {
      const { recharge } = game.chase.state;
      return inPlay(recharge > 0 ? `Stun in ${recharge}` : 'Stun ready')(game);
    },
    lit: ({ chase }) => chase.state.recharge === 0,
    run: (game) => game.press('stun'),
  },
  {
    keys: [LETTERS.shut],
    help: 'shut a door; at the end, share',
    button: (game) =>
      isOver(game) ? 'Share' : game.chase.board.fixtureTiles.door.length > 0 ? 'Shut' : undefined,
    lit: (game) => !isOver(game) && doorToShut(game.chase.board, game.chase.state) !== NOWHERE,
    run: (game) => (isOver(game) ? game.share() : game.press('shut')),
  },
  {
    keys: [LETTERS.decoy],
    help: 'drop a decoy as bait',
    button: whileHeld('decoy', 'Decoy'),
    lit: () => true,
    run: (game) => game.press('decoy'),
  },
  {
    keys: [LETTERS.dig],
    help: 'raise the pick, to dig',
    button: whileHeld('pick', 'Dig'),
    lit: () => true,
    run: (game) => game.press('dig'),
  },
  {
    keys: [LETTERS.wait],
    help: 'wait a turn',
    button: inPlay('Wait'),
    run: (game) => game.press('wait'),
  },
  {
    keys: ['u', 'backspace'],
    help: 'undo a turn, or r, n or g',
    button: (game) => (game.canUndo ? 'Undo' : undefined),
    run: (game) => game.undo(),
  },
  {
    keys: ['y'],
    help: 'redo',
    button: (game) => (game.chase.future.length > 0 ? 'Redo' : undefined),
    run: (game) => game.redo(),
  },
  {
    keys: ['i'],
    help: 'caught: back to a known win',
    button({ canUndoCatch, offer: { turn } }): string | undefined {
      if (!canUndoCatch) return undefined;
      return `Back to ${turn === undefined ? 'the last turn' : `turn ${turn},`} where a win is known`;
    },
    run: (game) => game.acceptOffer(),
  },
  {
    keys: ['space'],
    help: "the monsters' plans",
    button: inPlay('Plans'),
    lit: (game) => game.showsPlans,
    run: ({ host, showsPlans }) => host.store.settings.set('chase.plans', !showsPlans),
  },
  {
    keys: ['p'],
    help: 'autopilot',
    button: inPlay('Autopilot'),
    run: (game) => game.startAutopilot(),
  },
  { keys: ['enter'], help: 'go on; pause in real time', run: (game) => game.proceed() },
  {
    keys: ['v'],
    help: 'at the end: watch it again',
    when: isOver,
    button: 'Watch again',
    run: (game) => game.watch(),
  },
  {
    keys: ['r'],
    help: 'retry, which ends the score',
    button: 'Retry',
    run: (game) => game.retry(),
  },
  { keys: ['n'], help: 'new maze', run: (game) => game.newMaze() },
  { keys: ['g'], help: 'next generator', run: (game) => game.nextGenerator() },
  ...VIEW_COMMANDS,
];
