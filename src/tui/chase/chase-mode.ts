import { recipeFrom, type Recipe } from '../../generate/generate';
import { MAX_ARENA } from '../../game/chase/arena';
import { playOn } from '../../game/chase/autopilot';
import { startChase, takeTurn, type Chase } from '../../game/chase/chase';
import { difficultyOf, levelAfter } from '../../game/chase/difficulty';
import { makeLevel, seedFor, type LevelOrder } from '../../game/chase/level';
import { isOver, isWon, type Move, type Outcome } from '../../game/chase/rules';
import { keysIn } from '../../game/chase/state';
import { History } from '../../game/history';
import type { Puzzle } from '../../game/puzzle';
import { plural } from '../../maze/plural';
import { randomSeed } from '../../maze/random';
import type { LevelRecord, Verdict } from '../../storage/records';
import { centred } from '../draw/board';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { widthOf } from '../draw/text';
import { bind } from '../shell/commands';
import { suggestedName } from '../shell/export';
import type { Host, Message, Mode, Stat } from '../shell/mode';
import { makeMaze, withNextGenerator } from '../shell/new-maze';
import { PlayView } from '../shell/play-view';
import { Stopwatch } from '../shell/timers';
import type { Key } from '../terminal/terminal';
import { CHASE_COMMANDS } from './chase-commands';
import { chaseScene } from './chase-scene';
import { castList, coaching, completePanel, lostPanel } from './chase-text';
import { Pacer } from './pacer';

export class ChaseMode implements Mode {
  readonly name = 'chase';
  readonly controls = bind<ChaseMode>(this, CHASE_COMMANDS);
  readonly smallest = { width: 40, height: 10 };
  readonly legend: Mode['legend'] = [
    ['hero', 'you'],
    ['key', 'key'],
    ['lockedExit', 'locked exit'],
    ['goal', 'open exit'],
    ['mud', 'mud: five turns'],
    ['hunter', 'hunter: heads for you'],
    ['ambusher', 'ambusher: heads you off'],
    ['asleep', 'guard: wakes when you are near'],
    ['stunned', 'stunned: harmless'],
  ];
  readonly view = new PlayView();
  game!: Chase;
  /** The maze that the player set this chase in, if any. */
  puzzle: Puzzle | undefined;
  showsPlans = false;
  private last: Outcome | undefined;
  private pacer!: Pacer;
  private readonly verdicts = new WeakMap<Chase, Verdict<LevelRecord>>();
  private readonly replaced = new History<[Chase, Puzzle | undefined]>();
  private readonly stopwatch: Stopwatch;

  constructor(
    private readonly host: Host,
    chase: Chase,
    puzzle: Puzzle | undefined,
  ) {
    this.stopwatch = new Stopwatch(host);
    this.show(chase, puzzle);
  }

  private get isOver(): boolean {
    return isOver(this.game.level, this.game.state);
  }

  private get isWon(): boolean {
    return isWon(this.game.level, this.game.state);
  }

  receive(puzzle: Puzzle): void {
    this.begin({ seed: seedFor(puzzle), number: this.puzzle ? this.game.level.number : 1, puzzle });
  }

  press(move: Move): void {
    const { recharge } = this.game.state;
    if (this.isOver) return;
    if (move === 'x' && recharge > 0)
      this.host.say(`The stun is ready in ${plural(recharge, 'turn')}.`, 'warning');
    else this.pacer.press(move);
  }

  engageAutopilot(): void {
    const { game, host } = this;
    if (this.isOver) return;
    const drive = (moves: Move[] | undefined): void => {
      if (!moves)
        return host.say(
          'The autopilot sees no way to win from here without losing a life.',
          'warning',
        );
      game.helped = true;
      this.pacer.halt(false);
      this.pacer.script = moves;
    };
    if (game.state.turn === 0) drive([...game.level.solution]);
    else host.work('Looking for a way', playOn(game.level, game.state), drive);
  }

  /** Enter: on to the next level, another try, or a pause. */
  proceed(): void {
    const { seed, number } = this.game.level;
    if (this.isWon) this.begin({ seed, number: levelAfter(number), puzzle: this.puzzle });
    else if (this.isOver) this.retry();
    else if (this.game.realtime) this.pacer.paused = !this.pacer.paused;
  }

  retry(): void {
    this.replaceWith(startChase(this.game.level, this.game), this.puzzle);
  }

  newMaze(): void {
    const { number } = this.game.level;
    const recipe = this.puzzle?.source.recipe;
    if (this.isWon) this.proceed();
    else if (recipe) this.beginIn({ ...recipe, seed: randomSeed() });
    else this.begin({ seed: randomSeed(), number, puzzle: this.puzzle });
  }

  nextGenerator(): void {
    const { seed, number } = this.game.level;
    this.beginIn(
      withNextGenerator(
        this.puzzle?.source.recipe ?? recipeFrom({ ...difficultyOf(number).maze, seed }),
      ),
    );
  }

  undo(): void {
    const earlier = this.replaced.pop();
    if (earlier) this.show(...earlier);
    this.host.say(
      earlier ? 'Back in the game before.' : 'In a chase, a move cannot be taken back.',
    );
  }

  interrupt({ name }: Key): boolean {
    const wasDriving = this.pacer.script.splice(0).length > 0;
    if (name === 'escape' && this.isOver) this.view.panelHidden = !this.view.panelHidden;
    else if (name === 'escape') this.pacer.paused = true;
    return wasDriving && name === 'p';
  }

  /** A chase with no turn in it never replaces the saved game. */
  save(): void {
    if (this.game.state.turn > 0 && !this.isOver) this.host.store.saves.changed(this.game);
  }

  sync(active: boolean): void {
    const isLive = active && !this.isOver;
    this.pacer.sync(isLive);
    this.stopwatch.set(
      isLive && this.last && !(this.game.realtime && this.pacer.paused) ? this.game : undefined,
    );
  }

  close(): undefined {
    this.save();
  }

  status(): Stat[] {
    const { level, state } = this.game;
    const keys = level.keys.length;
    const generator = level.source?.recipe?.generator;
    return [
      ['Level', level.number],
      ['Lives', state.lives, state.lives > 1 ? 'text' : 'warning'],
      state.recharge > 0 ? ['Stun in', state.recharge, 'dim'] : ['Stun', 'ready', 'good'],
      [
        'Keys',
        `${keys - keysIn(level, state).length}/${keys}`,
        state.keysLeft === 0 ? 'good' : 'text',
      ],
      ['Turn', state.turn],
      ['Seed', level.seed],
      ...(generator ? [['', generator] as Stat] : []),
    ];
  }

  message(): Message {
    const { game, pacer, last } = this;
    if (this.isOver)
      return {
        text: this.isWon ? 'Enter for the next level' : 'Caught! Enter to retry',
        tone: 'dim',
      };
    if (pacer.script.length > 0)
      return { text: 'The autopilot is playing. Any key takes control back.', tone: 'accent' };
    if (game.realtime && pacer.paused && last?.event !== 'caught') {
      return {
        text:
          game.state.turn > 0
            ? 'Paused. Move, or press Enter, to go on.'
            : 'Take the keys, then reach the exit. The clock starts when you move.',
        tone: 'accent',
      };
    }
    return coaching(game, last);
  }

  draw(frame: Frame, area: Box): void {
    const { game } = this;
    const scene = chaseScene(game, this.last, this.showsPlans && !this.isOver, frame.theme);
    const panel = this.isWon
      ? completePanel(frame, game, this.verdicts.get(game))
      : this.isOver
        ? lostPanel(frame, game)
        : undefined;
    this.view.draw(frame, area, scene, game.state.hero, panel);
    // The letters of the ascii theme speak for themselves.
    if (panel || frame.theme.isAscii || area.height < game.level.maze.height + 4) return;
    const cast = castList(game, frame.theme);
    const row = {
      ...area,
      y: area.y + ((area.height + game.level.maze.height) >> 1) + 1,
      height: 1,
    };
    if (widthOf(cast) <= area.width) frame.text(centred(row, widthOf(cast), 1), [cast]);
  }

  exported(): ReturnType<Mode['exported']> {
    const { maze } = this.game.level;
    return { maze, name: suggestedName(maze, 'png') };
  }

  private show(chase: Chase, puzzle: Puzzle | undefined): void {
    this.pacer?.sync(false);
    this.game = chase;
    this.puzzle = puzzle;
    this.pacer = new Pacer(this.host, chase, (move) => this.play(move));
    this.last = undefined;
    this.view.panelHidden = false;
    if (puzzle && puzzle.maze.tiles.length > chase.level.maze.tiles.length) {
      this.host.say(
        `This maze is large, so the chase is set in the ${MAX_ARENA} tiles a side round its start.`,
      );
    }
  }

  private replaceWith(chase: Chase, puzzle: Puzzle | undefined): void {
    if (this.game.state.turn > 0 && !this.isOver)
      this.host.say('u brings back the game that you were in.');
    if (!this.isOver)
      this.replaced.push([this.game, this.puzzle], (this.puzzle ?? this.game.level).maze);
    this.show(chase, puzzle);
  }

  private begin(order: LevelOrder): void {
    this.host.work('Making the level', makeLevel(order), (level) =>
      this.replaceWith(startChase(level, this.game), order.puzzle),
    );
  }

  private beginIn(recipe: Recipe): void {
    const { number } = this.game.level;
    makeMaze(this.host, recipe, (puzzle) => {
      this.host.say(`The chase is now set in a maze by ${recipe.generator}. u goes back.`);
      this.begin({ seed: recipe.seed, number, puzzle });
    });
  }

  private play(move: Move): void {
    const { game, host } = this;
    const outcome = takeTurn(game, move);
    if (outcome.event === 'refused') return;
    this.last = outcome;
    if (outcome.event === 'caught') this.pacer.halt(true);
    if (!this.isOver) return this.save();
    host.store.saves.finished(game);
    if (!this.isWon) return;
    host.store.track(
      host.store.records
        .addLevel(game)
        .then((verdict) => host.act(() => void this.verdicts.set(game, verdict))),
    );
  }
}
