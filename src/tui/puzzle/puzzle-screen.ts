// The screen on which any room is played: the campaign's, a file's, a friend's or the daily.
import { LETTERS, STEPS, type Action } from '../../game/engine/actions';
import { countBits } from '../../game/engine/bits';
import { NOWHERE, type ItemKind } from '../../game/engine/level';
import { catcherOf } from '../../game/engine/state';
import { destination } from '../../game/engine/turn';
import type { Attempt } from '../../game/puzzles/attempt';
import { onScreen } from '../../maze/escape';
import { hintCostsStreak, noteHint } from '../../storage/daily-puzzles';
import { roomCommand } from '../../storage/room-code';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { shortened, widthOf } from '../draw/text';
import type { Theme } from '../draw/theme';
import { dangerBanner, drawBanner, type Banner } from '../level/banner';
import { legendOf } from '../level/legend';
import { monsterDesign } from '../level/pieces';
import { PLAIN_ROOM, RoomView } from '../level/room-view';
import type { Scenery } from '../level/scenery';
import { asPrinted, SharePage } from '../play/share';
import { drawChrome, type Message } from '../shell/chrome';
import {
  bind,
  directionOf,
  MOVE_KEYS,
  MOVE_LABEL,
  type Command,
  type Controls,
} from '../shell/commands';
import { confirm } from '../shell/dialogs';
import type { Host, Screen, View } from '../shell/screen';
import { Task } from '../shell/timers';
import type { Mouse } from '../terminal/terminal';
import { PuzzleController, type PlayOptions } from './controller';
import { intent, news, solvedBanner, wayBack } from './words';

export interface RoomSetup extends PlayOptions {
  /** Stands before the room's title. */
  heading?: string;
  scenery?: Scenery;
  /** A line that teaches, shown while there is nothing else to say. */
  lesson?: string;
  /** What Enter does once the room is solved. */
  next?: { label: string; run(): void };
  commands?: Command<PuzzleScreen>[];
}

/** Besides the board: the title above it, and the banner and the legend below. */
const TEXT_ROWS = 3;

export class PuzzleScreen implements Screen {
  readonly smallest = { width: 40, height: 12 };
  readonly controls: Controls;
  readonly game: PuzzleController;
  private readonly view = new RoomView();
  private rows!: Record<'title' | 'banner' | 'legend', Box>;
  private thinking: Task<void> | undefined;

  constructor(
    readonly host: Host,
    readonly setup: RoomSetup,
  ) {
    this.game = new PuzzleController(host, setup);
    this.controls = bind<PuzzleScreen>(this, [...PUZZLE_COMMANDS, ...(setup.commands ?? [])], {
      legend: () => legendOf(this.game.board, true),
    });
  }

  get attempt(): Attempt {
    return this.game.attempt;
  }

  get showsPlans(): boolean {
    return this.host.store.settings.get('puzzle.plans', true);
  }

  hint(): void {
    const { host, game } = this;
    const { level } = this.setup.room;
    const give = (): void => {
      noteHint(host.store, level);
      game.hint();
    };
    if (!hintCostsStreak(host.store, level)) return give();
    const warning = "This is today's puzzle. With a hint it will not add a day to your streak.";
    confirm(host, warning, 'Show a hint', give);
  }

  share(): void {
    const words = roomCommand(this.setup.room).split(' ');
    const item = { about: 'This room, to send to a friend', words, isCommand: true };
    this.host.farewells.set('room', asPrinted(item));
    this.host.open(new SharePage(this.host, [item]));
  }

  mouse({ action, right, x, y }: Mouse): void {
    const tile = this.view.tileAt(x, y);
    if (action === 'wheel-up' || (action === 'press' && right)) this.game.undo();
    else if (action === 'wheel-down') this.game.redo();
    else if (action === 'press' && tile !== undefined) this.game.stepToward(tile);
  }

  update({ area, active }: View): void {
    const { game, view } = this;
    game.bursts.update(active);
    this.thinkWhile(active && game.par === undefined);
    const room = { ...area, y: area.y + 1, height: area.height - TEXT_ROWS };
    view.update(room, game.board.level.maze, this.attempt.state.hero);
    const { y, height } = view.placement.box;
    const gap = Number(room.height - height >= 2);
    const row = (at: number): Box => ({ ...area, y: at, height: 1 });
    const below = y + height + gap;
    this.rows = { title: row(y - 1 - gap), banner: row(below), legend: row(below + 1) };
  }

  draw(frame: Frame): void {
    const { theme } = frame;
    const { attempt, game, rows, setup } = this;
    const { board, par } = game;
    const { turn } = attempt.state;
    drawChrome(frame, {
      title: 'Puzzle',
      status: [
        ['Turn', turn, typeof par === 'number' && turn > par ? 'warning' : 'text'],
        ['Par', typeof par === 'number' ? par : par === 'lost' ? 'none' : '?'],
      ],
      message: this.message(),
      buttons: this.controls.buttons(),
      escape: this.host.screens.indexOf(this) > 0 ? 'back' : 'menu',
    });
    const { scenery = PLAIN_ROOM } = setup;
    const { playing: bursts } = game.bursts;
    const advised = game.advice && destination(board, attempt.state, game.advice);
    const options = { scenery, plans: this.showsPlans, before: attempt.before, bursts, advised };
    this.view.draw(frame, board, attempt.turn, options);

    const heading = setup.heading ? [theme.ink('dim', onScreen(setup.heading))] : [];
    const title = shortened(onScreen(setup.room.title), rows.title.width - 2);
    writeCentred(frame, rows.title, [theme.strong(scenery.accent, title), ...heading]);
    const banner = this.banner();
    if (banner) drawBanner(frame, rows.banner, banner);
    else writeCentred(frame, rows.banner, this.roster(theme));
    const legend = legendOf(board, false, attempt.state).slice(banner ? 0 : this.monsterKinds);
    writeCentred(
      frame,
      rows.legend,
      legend.map(([design, name]) => `${theme.sample(design)} ${theme.ink('dim', name)}`),
    );
  }

  /** The legend begins with these, which the roster names already. */
  private get monsterKinds(): number {
    return new Set(this.attempt.state.monsters.map(({ kind }) => kind)).size;
  }

  /** A large room is solved between keys, so that it can be played at once. */
  private thinkWhile(isWanted: boolean): void {
    if (isWanted) this.thinking ??= new Task(this.host, this.game.think(), (result) => result());
    this.thinking?.cancel();
    if (isWanted) this.thinking?.runSoon();
  }

  private banner(): Banner | undefined {
    const { state, isSolved, board } = this.attempt;
    if (isSolved) return solvedBanner(this.game.result);
    const catcher = state.monsters[catcherOf(state)];
    if (!catcher) return dangerBanner(board, state);
    return { text: `Caught by the ${catcher.kind}!`, ink: 'onBright', fill: [215, 215, 215] };
  }

  /** Each monster, and what it is about to do. Names are dropped if the line has no room for them. */
  private roster(theme: Theme): string[] {
    const { state, board } = this.attempt;
    const lineOf = (isNamed: boolean): string[] =>
      state.monsters.map(({ kind }, index) =>
        [
          theme.sample(monsterDesign(state, index)),
          ...(isNamed ? [kind] : []),
          theme.ink('dim', intent(board, state, index)),
        ].join(' '),
      );
    return lineOf(widthOf(lineOf(true).join(GAP)) <= this.rows.banner.width - 2);
  }

  private message(): Message {
    const { attempt, game, setup } = this;
    if (attempt.isSolved) {
      const again =
        game.result.turns === game.par && !attempt.tally.hints
          ? ''
          : 'r tries for the star: par, with no hint.';
      return { text: again, tone: 'text' };
    }
    if (game.lastWinnable !== undefined)
      return { text: wayBack(game.lastWinnable), tone: 'accent' };
    if (game.par === 'lost') return { text: 'This room cannot be won.', tone: 'warning' };
    const text = news(attempt);
    if (text) return { text, tone: 'text' };
    return { text: game.idea ?? setup.lesson ?? '', tone: 'accent' };
  }
}

const GAP = '   ';

/** As many of the parts as fit the row. */
function writeCentred(frame: Frame, row: Box, parts: string[]): void {
  const line = parts.reduce((shown, part) => {
    const longer = shown ? shown + GAP + part : part;
    return widthOf(longer) <= row.width - 2 ? longer : shown;
  }, '');
  frame.text(centred(row, widthOf(line), 1), [line]);
}

const isInPlay = ({ attempt }: PuzzleScreen): boolean => !attempt.isSolved && !attempt.isCaught;

/** A tool's button shows while it can be used. */
function tool(action: Action, text: string, help: string, item?: ItemKind): Command<PuzzleScreen> {
  return {
    keys: [LETTERS[action]],
    help,
    button(screen): string | undefined {
      const { board, state } = screen.attempt;
      if (!isInPlay(screen) || destination(board, state, action) === NOWHERE) return undefined;
      const count = item ? countBits(state.itemsHeld & board.itemBitsOf[item]) : 1;
      return count > 1 ? `${text} ×${count}` : text;
    },
    lit: () => true,
    run: ({ game }) => game.play(action),
  };
}

export const PUZZLE_COMMANDS: Command<PuzzleScreen>[] = [
  {
    keys: ['enter'],
    help: 'next room; after a catch, go back',
    button: ({ attempt, game, setup }) =>
      attempt.isSolved
        ? setup.next?.label
        : game.lastWinnable === undefined
          ? undefined
          : 'Go back',
    lit: () => true,
    run({ attempt, game, setup }): void {
      if (attempt.isSolved) setup.next?.run();
      else if (game.lastWinnable !== undefined) game.goBack();
    },
  },
  {
    keys: MOVE_KEYS,
    label: MOVE_LABEL,
    help: 'move (also wasd, hjkl, a click)',
    button: (screen) => (screen.attempt.state.turn === 0 ? 'move' : undefined),
    run: ({ game }, key) => game.play(STEPS[directionOf(key)]),
  },
  tool('stun', 'Stun', 'use a stun', 'stun'),
  tool('shut', 'Shut', 'shut a door beside you'),
  tool('decoy', 'Decoy', 'drop a decoy', 'decoy'),
  tool('dig', 'Dig', 'raise the pick, to dig', 'pick'),
  {
    keys: [LETTERS.wait],
    help: 'wait a turn',
    button: (screen) => (isInPlay(screen) ? 'Wait' : undefined),
    run: ({ game }) => game.play('wait'),
  },
  { keys: ['u', 'backspace'], help: 'undo', button: 'Undo', run: ({ game }) => game.undo() },
  {
    keys: ['y'],
    help: 'redo',
    button: ({ attempt }) => (attempt.canRedo ? 'Redo' : undefined),
    run: ({ game }) => game.redo(),
  },
  { keys: ['r'], help: 'restart', button: 'Restart', run: ({ game }) => game.restart() },
  {
    keys: ['i'],
    help: 'a hint; again for more',
    when: ({ attempt }) => !attempt.isSolved,
    button: 'Hint',
    run: (screen) => screen.hint(),
  },
  {
    keys: ['space'],
    help: "the monsters' plans",
    run: ({ host, showsPlans }) => host.store.settings.set('puzzle.plans', !showsPlans),
  },
  {
    keys: ['g'],
    help: 'give the room to a friend',
    button: ({ attempt }) => (attempt.isSolved ? 'Send' : undefined),
    run: (screen) => screen.share(),
  },
];
