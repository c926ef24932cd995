// The screen on which any room is played: the campaign's, a file's, a friend's or the daily.
import { LETTERS, STEPS, type Action } from '../../game/engine/actions';
import { countBits } from '../../game/engine/bits';
import { NOWHERE, type ItemKind } from '../../game/engine/level';
import { catcherOf } from '../../game/engine/state';
import { destination } from '../../game/engine/turn';
import type { Attempt } from '../../game/puzzles/attempt';
import { onScreen } from '../../maze/escape';
import { hintCostsStreak, noteHint } from '../../storage/daily-puzzles';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { truncated } from '../draw/text';
import { dangerBanner, drawBanner, type Banner } from '../level/banner';
import { drawCaptionRow, drawCentred, monsterCaptions, pieceCaptions } from '../level/captions';
import { legendOf } from '../level/legend';
import { ALERT } from '../level/looks';
import { PLAIN_ROOM, RoomView } from '../level/room-view';
import type { Scenery } from '../level/scenery';
import { shareRoom } from '../play/share';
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
import { drawSidePanel } from './side-panel';
import { turnMessage, solvedBanner, goBackOffer } from './words';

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

/** The columns of the panel beside the board, with its margins. */
const PANEL = { least: 28, most: 40 };

export class PuzzleScreen implements Screen {
  readonly minSize = { width: 40, height: 12 };
  readonly controls: Controls;
  readonly game: PuzzleController;
  private readonly view = new RoomView(true);
  private layout!: { panel?: Box; title: Box; banner: Box; legend: Box };
  private analysis: Task<void> | undefined;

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
    shareRoom(this.host, this.setup.room, 'This room, to send to a friend');
  }

  mouse({ action, right, x, y }: Mouse): void {
    const tile = this.view.tileAt(x, y);
    if (action === 'wheel-up' || (action === 'press' && right)) this.game.undo();
    else if (action === 'wheel-down') this.game.redo();
    else if (action === 'press' && tile !== undefined) this.game.stepToward(tile);
  }

  update({ area, active }: View): void {
    const { game, view } = this;
    const { maze } = game.board.level;
    game.bursts.update(active);
    this.analyseWhile(active && game.par === undefined);
    // The words go beside the board, unless it can have larger tiles with them above and below.
    const beside = { ...area, width: area.width - PANEL.least, height: area.height - 1 };
    const between = { ...area, y: area.y + 1, height: area.height - 3 };
    const size = view.fittingSize(beside, maze);
    const hasPanel = size >= Math.max(1, view.fittingSize(between, maze));
    let panel: Box | undefined;
    if (hasPanel) {
      const { width } = view.sizeOnScreen(maze, size);
      const both = centred(beside, Math.min(area.width - 2, width + PANEL.most), beside.height);
      const x = (area.width - both.width) >> 1;
      view.update({ ...both, x, width }, maze, 0);
      panel = { ...both, x: x + width + 3, width: both.width - width - 3 };
    } else {
      view.update(between, maze, this.attempt.state.hero);
    }
    const { y, height } = view.box;
    const gap = Number(between.height - height >= 2);
    const row = (at: number): Box => ({ ...area, y: at, height: 1 });
    const banner = row(panel ? area.y + beside.height : y + height + gap);
    this.layout = { panel, title: row(y - 1 - gap), banner, legend: row(banner.y + 1) };
  }

  draw(frame: Frame): void {
    const { theme } = frame;
    const { attempt, game, layout, setup } = this;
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
    const title = truncated(onScreen(setup.room.title), Math.min(60, layout.title.width - 2));
    const head = [theme.strong(scenery.accent, title), ...heading];
    const monsters = monsterCaptions(board, attempt.state);
    const pieces = pieceCaptions(board, attempt.state);
    if (layout.panel) {
      drawSidePanel(frame, layout.panel, head, [...monsters, ...pieces], this.view.tileSize);
    } else {
      drawCentred(frame, layout.title, head);
      drawCaptionRow(frame, layout.banner, monsters, true);
      drawCaptionRow(frame, layout.legend, pieces);
    }
    const banner = this.banner();
    if (banner) drawBanner(frame, layout.banner, banner);
  }

  /** A large room is solved between keys, so that it can be played at once. */
  private analyseWhile(isWanted: boolean): void {
    if (isWanted) this.analysis ??= new Task(this.host, this.game.analyse(), (result) => result());
    this.analysis?.cancel();
    if (isWanted) this.analysis?.runSoon();
  }

  private banner(): Banner | undefined {
    const { state, isSolved, board } = this.attempt;
    if (isSolved) return solvedBanner(this.game.result);
    const catcher = state.monsters[catcherOf(state)];
    if (!catcher) return dangerBanner(board, state);
    return { text: `Caught by the ${catcher.kind}!`, ink: 'onBright', fill: ALERT };
  }

  private message(): Message {
    const { attempt, game, setup } = this;
    if (attempt.isSolved) {
      const again =
        game.result.turns === game.par && !attempt.counts.hints
          ? ''
          : 'r tries for the star: par, with no hint.';
      return { text: again, tone: 'text' };
    }
    if (game.lastWinnable !== undefined)
      return { text: goBackOffer(game.lastWinnable), tone: 'accent' };
    if (game.par === 'lost') return { text: 'This room cannot be won.', tone: 'warning' };
    const text = turnMessage(attempt);
    if (text) return { text, tone: 'text' };
    return { text: game.idea ?? setup.lesson ?? '', tone: 'accent' };
  }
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
    help: 'go on; if caught, go back',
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
    help: 'move (wasd, hjkl, a click)',
    button: (screen) => (screen.attempt.state.turn === 0 ? 'move' : undefined),
    run: ({ game }, key) => game.play(STEPS[directionOf(key)]),
  },
  tool('stun', 'Stun', 'use a stun', 'stun'),
  { ...tool('shut', 'Shut', 'shut a door beside you'), when: ({ attempt }) => !attempt.isSolved },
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
    keys: ['c', 'g'],
    help: 'share, once solved; g always',
    button: ({ attempt }) => (attempt.isSolved ? 'Share' : undefined),
    run: (screen) => screen.share(),
  },
];
