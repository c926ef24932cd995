// The menu's page for a walk of the player's own choosing.
import { GENERATOR_NAMES, GENERATORS } from '../../generate/generators';
import { build, MAX_CELLS, recipeFrom, type Recipe } from '../../generate/generate';
import { GRADE_NAMES } from '../../generate/grades';
import { SHAPE_NAMES } from '../../generate/shapes';
import { LADDER_WON, LADDER } from '../../game/ladder';
import { checkSize } from '../../maze/checks';
import type { Size } from '../../maze/maze';
import { randomSeed } from '../../maze/random';
import { nextOf } from '../../maze/tables';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { askForFile, cellsToFill } from '../play/mazes';
import { Preview } from '../play/preview';
import { prompt, promptForWork } from '../shell/dialogs';
import { FormScreen, pickRow, switchRow, type FormPage, type FormRow } from '../shell/form';
import type { Host, View } from '../shell/screen';
import { LadderPage } from './ladder-page';
import { openRace, openWalk, openChosenWalk } from './open';

const FIT = 'fit the screen';
const SIZES = [FIT, '9x5', '13x7', '19x10', '30x15', '50x25', '100x50', '200x200'];
const GRADES = ['any', ...GRADE_NAMES] as const;
const SHAPES = ['rectangle', ...SHAPE_NAMES] as const;
const LOOPS = [0, 10, 25, 50, 100];
const MUD = [0, 5, 10, 20, 40];

function sizeFrom(text: string): Size {
  return checkSize(text, MAX_CELLS, 'in cells, such as 30x15');
}

export class WalkPage implements FormPage {
  readonly title = 'Walk';
  /** What the preview shows, where the player has named no seed. */
  private randomSeed = randomSeed();
  private readonly preview: Preview;

  constructor(private readonly host: Host) {
    this.preview = new Preview(host);
  }

  private get size(): string {
    const size = this.host.store.settings.get('walk.size', FIT);
    return /^[1-9]\d*x[1-9]\d*$/.test(size) &&
      size.split('x').every((side) => Number(side) <= MAX_CELLS)
      ? size
      : FIT;
  }

  private get recipe(): Recipe {
    const { host, size } = this;
    const { settings } = host.store;
    const [difficulty, shape] = [
      settings.oneOf('walk.difficulty', GRADES),
      settings.oneOf('walk.shape', SHAPES),
    ];
    return recipeFrom({
      ...(size === FIT ? cellsToFill(host) : sizeFrom(size)),
      seed: settings.get('walk.seed', '') || this.randomSeed,
      generator: settings.oneOf('walk.generator', GENERATOR_NAMES),
      loops: settings.oneOf('walk.loops', LOOPS),
      mud: settings.oneOf('walk.mud', MUD),
      ...(difficulty !== 'any' && { difficulty }),
      ...(shape !== 'rectangle' && { shape }),
    });
  }

  update({ active }: View): void {
    const { recipe } = this;
    this.preview.update(active, JSON.stringify(recipe), () => build(recipe));
  }

  start(): void {
    const { host, size, recipe } = this;
    host.launch(openChosenWalk(recipe, host.store.settings.get('walk.fog', false), size === FIT));
  }

  rows(): FormRow[] {
    const { host, size, recipe } = this;
    const { settings } = host.store;
    const fog = settings.get('walk.fog', false);
    const seed = settings.get('walk.seed', '');
    const percent = (share: number): string => (share > 0 ? `${share}%` : 'none');
    const rung = settings.count(LADDER_WON, LADDER.length - 1) + 1;
    return [
      {
        label: 'Walk this maze',
        about: 'The lines below change the maze, and this page remembers them.',
        choose: () => this.start(),
      },
      {
        label: `Climb the ladder: ${rung}/${LADDER.length}`,
        about: 'Ever harder mazes: grades, sizes, shapes and fog.',
        choose: () => host.open(new FormScreen(new LadderPage(host))),
      },
      {
        label: 'Size',
        value: size,
        hasGapAbove: true,
        about: 'In cells. Enter to type any size.',
        change: (by) => settings.set('walk.size', nextOf(SIZES, size, by)),
        choose: () =>
          prompt(
            host,
            {
              title: 'Size',
              hint: 'Width and height in cells.',
              suggestion: `${recipe.width}x${recipe.height}`,
            },
            (typed) => {
              const { width, height } = sizeFrom(typed);
              settings.set('walk.size', `${width}x${height}`);
            },
          ),
      },
      pickRow(settings, 'walk.difficulty', 'Difficulty', GRADES, 'How much the maze misleads you.'),
      pickRow(settings, 'walk.shape', 'Shape', SHAPES, 'The outline of the maze.'),
      pickRow(
        settings,
        'walk.generator',
        'Generator',
        GENERATOR_NAMES,
        GENERATORS[recipe.generator].about,
      ),
      pickRow(
        settings,
        'walk.loops',
        'Loops',
        LOOPS,
        'The share of dead ends that are opened, for more ways than one.',
        percent,
      ),
      pickRow(
        settings,
        'walk.mud',
        'Mud',
        MUD,
        'The share of floor that is mud, where a step costs 5.',
        percent,
      ),
      switchRow(
        settings,
        'walk.fog',
        'Fog',
        'In fog you see only what is in sight, and remember the walls.',
      ),
      {
        label: 'Seed',
        value: seed || 'random',
        about: 'The same seed gives the same maze. Enter to type one; ← → for a random one.',
        change: (): void => {
          this.randomSeed = randomSeed();
          settings.set('walk.seed', '');
        },
        choose: () =>
          prompt(
            host,
            {
              title: 'Seed',
              hint: 'Any text, or none for a random seed.',
              suggestion: seed,
              mayBeEmpty: true,
            },
            (typed) => settings.set('walk.seed', typed),
          ),
      },
      {
        label: 'Open a file or picture…',
        hasGapAbove: true,
        about: 'Walk a maze of your own: text, JSON or a picture.',
        choose: () => askForFile(host, (request) => host.launch(openWalk(request, fog, true))),
      },
      {
        label: "Race a friend's ghost…",
        about: 'Paste the code that a friend got by winning a walk.',
        choose: () =>
          promptForWork(
            host,
            { title: 'Race a ghost', hint: 'Paste the code, or the whole command.' },
            (code) => openRace(code)(host),
            (screen) => host.show(screen),
          ),
      },
    ];
  }

  drawPicture(frame: Frame, box: Box): void {
    this.preview.draw(frame, box);
  }
}
