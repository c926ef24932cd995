import { playOn } from '../../game/chase/autopilot';
import { startChase, takeTurn, type Chase } from '../../game/chase/chase';
import { difficultyOf, levelAfter } from '../../game/chase/difficulty';
import { makeLevel, type LevelOrder } from '../../game/chase/level';
import { isOver, isWon, type Move, type Outcome } from '../../game/chase/rules';
import { recipeFrom, type Recipe } from '../../generate/generate';
import { plural } from '../../maze/plural';
import { randomSeed } from '../../maze/random';
import { addLevel } from '../../storage/chase-records';
import type { LevelRecord } from '../../storage/record-schema';
import type { Verdict } from '../../storage/records';
import { chaseCommand } from '../../words/commands';
import type { Daily } from '../../game/daily';
import type { Maze } from '../../maze/maze';
import { BoardView } from '../play/board-view';
import { Controller } from '../play/controller';
import { makeMaze, withNextGenerator } from '../play/mazes';
import { asPrinted } from '../play/share';
import type { Host } from '../shell/screen';
import { Pacer } from './pacer';

const AUTOPILOT_MS = 80;

/** What the player can do in a chase. The keys are in chase-commands, and the drawing in chase-screen. */
export class Chasing {
  readonly controller: Controller<Chase, Outcome>;
  readonly view = new BoardView();
  readonly pacer: Pacer;
  readonly verdicts = new WeakMap<Chase, Verdict<LevelRecord>>();
  showsPlans = false;

  constructor(
    readonly host: Host,
    chase: Chase,
  ) {
    this.controller = new Controller(
      host,
      {
        move: takeTurn,
        isOver: ({ level, state }): boolean => isOver(level, state),
        mazeOf: ({ puzzle, level }): Maze => (puzzle ?? level).maze,
        dailyOf: (): Daily | undefined => undefined,
        onEvents: (events): unknown =>
          events.some(({ event }) => event === 'caught') && this.pacer.halt(true),
        record: (ended): Promise<boolean> => this.record(ended),
      },
      chase,
    );
    this.pacer = new Pacer(host, this.controller);
  }

  get chase(): Chase {
    return this.controller.game;
  }

  get isWon(): boolean {
    return isWon(this.chase.level, this.chase.state);
  }

  press(move: Move): void {
    const { recharge } = this.chase.state;
    if (this.controller.isOver) return;
    if (move === 'x' && recharge > 0)
      this.host.say(`The stun is ready in ${plural(recharge, 'turn')}.`, 'warning');
    else this.pacer.press(move);
  }

  engageAutopilot(): void {
    const { chase, host, controller } = this;
    if (controller.isOver) return;
    const drive = (moves: Move[] | undefined): void => {
      if (!moves)
        return host.say(
          'The autopilot sees no way to win from here without losing a life.',
          'warning',
        );
      this.pacer.halt(false);
      controller.drive(AUTOPILOT_MS, () => moves.shift());
    };
    if (chase.state.turn === 0) drive([...chase.level.solution]);
    else host.work('Looking for a way', playOn(chase.level, chase.state), drive);
  }

  /** Enter: on to the next level, another try, or a pause. */
  proceed(): void {
    const { level, puzzle, realtime } = this.chase;
    if (this.isWon) this.begin({ seed: level.seed, number: levelAfter(level.number), puzzle });
    else if (this.controller.isOver) this.retry();
    else if (realtime) this.pacer.paused = !this.pacer.paused;
  }

  retry(): void {
    const { chase } = this;
    this.replaceWith(startChase(chase.level, chase, chase.puzzle));
  }

  newMaze(): void {
    const { level, puzzle } = this.chase;
    const recipe = puzzle?.source.recipe;
    if (this.isWon) this.proceed();
    else if (recipe) this.beginIn({ ...recipe, seed: randomSeed() });
    else this.begin({ seed: randomSeed(), number: level.number, puzzle });
  }

  nextGenerator(): void {
    const { level, puzzle } = this.chase;
    this.beginIn(
      withNextGenerator(
        puzzle?.source.recipe ??
          recipeFrom({ ...difficultyOf(level.number).maze, seed: level.seed }),
      ),
    );
  }

  undo(): void {
    const isBack = this.controller.bringBack();
    if (isBack) this.pacer.halt(false);
    this.host.say(isBack ? 'Back in the game before.' : 'In a chase, a move cannot be taken back.');
  }

  begin(order: LevelOrder): void {
    this.host.work('Making the level', makeLevel(order), (level) =>
      this.replaceWith(startChase(level, this.chase, order.puzzle)),
    );
  }

  private replaceWith(chase: Chase): void {
    if (this.chase.state.turn > 0 && !this.controller.isOver)
      this.host.say('u brings back the game that you were in.');
    this.controller.replace(chase);
    this.pacer.halt(false);
  }

  private beginIn(recipe: Recipe): void {
    const { number } = this.chase.level;
    makeMaze(this.host, recipe, (puzzle) => {
      this.host.say(`The chase is now set in a maze by ${recipe.generator}. u goes back.`);
      this.begin({ seed: recipe.seed, number, puzzle });
    });
  }

  private async record(chase: Chase): Promise<boolean> {
    if (!isWon(chase.level, chase.state)) return true;
    const words = chaseCommand(chase.level);
    if (words)
      this.host.farewells.set(
        'replay',
        asPrinted({ about: 'To play that level again', words, isCommand: true }),
      );
    const verdict = await addLevel(this.host.store.records, chase);
    this.verdicts.set(chase, verdict);
    return verdict.stored;
  }
}
