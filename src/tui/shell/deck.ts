import { classicBoard } from '../../game/lab/boards';
import type { Puzzle } from '../../game/puzzle';
import { startWalk } from '../../game/walk';
import { startChase } from '../../game/chase/chase';
import { makeLevel, seedFor, type Level } from '../../game/chase/level';
import { MazeError } from '../../maze/errors';
import { randomSeed } from '../../maze/random';
import type { Work } from '../../maze/work';
import { settingsFrom } from '../../solve/solve';
import { ChaseMode } from '../chase/chase-mode';
import { LabMode } from '../lab/lab-mode';
import { WalkMode } from '../walk/walk-mode';
import type { Host, Mode, ModeName } from './mode';
import { makeMaze } from './new-maze';

const ORDER: ModeName[] = ['walk', 'chase', 'lab'];

/** The three modes. Each stays as it was left, and Tab hands the maze from one to the next. */
export class Deck {
  /** The modes opened so far, the one in view last. */
  private modes: Mode[];
  private carried: Puzzle | undefined;

  /** `chosen` says that the player picked the maze. Until then, the chase plays its own levels. */
  constructor(
    private readonly host: Host,
    first: Mode,
    private chosen: boolean,
  ) {
    this.modes = [first];
  }

  get mode(): Mode {
    return this.modes[this.modes.length - 1];
  }

  get all(): readonly Mode[] {
    return this.modes;
  }

  get hasUnsavedWork(): boolean {
    return this.modes.some((mode) => mode instanceof LabMode && mode.editor.unsaved);
  }

  turn(by: 1 | -1): void {
    const { host, mode } = this;
    if (mode.name === 'lab' && mode.puzzle !== this.carried) this.chosen = true;
    this.carried = mode.puzzle ?? this.carried;
    const name = ORDER[(ORDER.indexOf(mode.name) + by + ORDER.length) % ORDER.length];
    const puzzle = name === 'chase' && !this.chosen ? undefined : this.carried;
    const known = this.modes.find((other) => other.name === name);
    if (known) {
      this.show(known);
      if (puzzle && puzzle !== known.puzzle) known.receive(puzzle);
    } else if (name === 'lab') {
      this.show(new LabMode(host, puzzle ?? classicBoard(), settingsFrom({})));
    } else if (name === 'walk') {
      const walkIn = (maze: Puzzle): void => this.show(new WalkMode(host, startWalk(maze)));
      if (puzzle) walkIn(puzzle);
      else makeMaze(host, host.nextRecipe(undefined), walkIn);
    } else {
      host.work('Making the level', this.firstLevel(puzzle), (level) => {
        this.show(
          new ChaseMode(
            host,
            startChase(level, { fog: false, realtime: false }),
            level.source && puzzle,
          ),
        );
      });
    }
  }

  private *firstLevel(puzzle: Puzzle | undefined): Work<Level> {
    try {
      if (puzzle) return yield* makeLevel({ seed: seedFor(puzzle), number: 1, puzzle });
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.host.say(`${error.message} Here is a regular level instead.`, 'warning');
    }
    return yield* makeLevel({
      seed: randomSeed(),
      number: this.host.store.records.read().highestLevel,
    });
  }

  private show(mode: Mode): void {
    this.modes = [...this.modes.filter((other) => other !== mode), mode];
  }
}
